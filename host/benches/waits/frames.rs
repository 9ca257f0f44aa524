//! Live play: the frames shown in a second, and the CPU that each takes.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::support::pty::Pty;
use crate::support::xvfb::Xvfb;
use crate::support::{Sandbox, workers_of};

const PLAY: &str = "--input bot --seed 11 --set rules={lives=unlimited,countdown=0} --duration 600";
const SIZES: [&str; 3] = ["1280x720", "1920x1080", "3840x2160"];
/// Long enough for 3D to settle on its size.
const WARM_UP: Duration = Duration::from_millis(2000);
const WATCH: Duration = Duration::from_millis(2500);

const CASES: &[&str] = &[
    "--view text",
    "--view color-bar",
    "--view whack-a-mole",
    "--view map",
    "--view cards --preset sums",
    "--view 3d",
    "--preset temple",
    "--preset flight",
    "--preset convoy --set convoy.flyover=0",
    "--preset arena",
    "--preset flappy",
    "--preset red-light",
    "--preset circuit",
    "--preset favourites",
    "--preset versus --set screen=split",
];

/// Seconds of CPU that a process and its workers have had.
fn cpu(process: u32) -> f64 {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let nanoseconds = threads.filter_map(|thread| {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse::<f64>()
            .ok()
    });
    nanoseconds.sum::<f64>() / 1e9 + workers_of(process).into_iter().map(cpu).sum::<f64>()
}

/// The share of one core that a running game takes.
fn load(process: u32) -> f64 {
    sleep(WARM_UP);
    let before = cpu(process);
    sleep(WATCH);
    (cpu(process) - before) / WATCH.as_secs_f64()
}

fn in_a_window(x: &Xvfb, flags: &str) -> String {
    let sandbox = Sandbox::new();
    let log = std::fs::File::create(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(&format!("{PLAY} {flags}"));
    let window = x.open_command(command.env("HEADLONG_LOG", "debug").stderr(log));
    let load = load(window.process.id());
    let log = sandbox.read("log");
    let rates = log.lines().filter_map(|line| {
        line.strip_suffix(" frames a second")?.rsplit(' ').next()?.parse::<f64>().ok()
    });
    let rates: Vec<_> = rates.skip(WARM_UP.as_secs() as usize).collect();
    let rate = rates.iter().sum::<f64>() / rates.len() as f64;
    format!("{rate:.0}, {:.1} ms", 1e3 * load / rate)
}

pub fn measure(word: &str) {
    let x = Xvfb::of_size(SIZES[2]);
    println!("| Frames a second, CPU a frame | {} |\n|---|---|---|---|", SIZES.join(" | "));
    for flags in CASES.iter().filter(|flags| flags.contains(word)) {
        let cells = SIZES.map(|size| in_a_window(&x, &format!("{flags} --size {size}")));
        println!("| `{flags}` | {} |", cells.join(" | "));
    }

    println!("\n| Share of a core | Small | Large |\n|---|---|---|");
    for flags in ["--display terminal --view text", "--display terminal --view 3d"]
        .iter()
        .filter(|it| it.contains(word))
    {
        let [small, large] = [(80, 24), (240, 80)].map(|(columns, rows)| {
            let sandbox = Sandbox::new();
            100.0
                * load(
                    Pty::of_size(
                        &sandbox,
                        &sandbox.command(&format!("{PLAY} {flags}")),
                        columns,
                        rows,
                    )
                    .id(),
                )
        });
        println!("| `{flags}`, 80x24 and 240x80 | {small:.0}% | {large:.0}% |");
    }
    for flags in ["--display lines"].iter().filter(|it| it.contains(word)) {
        let [small, large] = [1, 10].map(|players| {
            let sandbox = Sandbox::new();
            let mut command = sandbox.command(&format!("{PLAY} {flags} --players {players}"));
            let mut game = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let load = load(game.id());
            game.kill().and_then(|()| game.wait()).unwrap();
            100.0 * load
        });
        println!("| `{flags}`, 1 and 10 players | {small:.1}% | {large:.1}% |");
    }
}
