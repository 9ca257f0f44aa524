//! Commands that end by themselves: the time from start to exit.

use std::time::{Duration, Instant};

use crate::support::Sandbox;

const BOT: &str = "--display none --input bot --seed 11 --set rules.lives=unlimited";

/// What is timed, the smaller size, and the command. `N` is the size and `BOT` a bot's unwatched game.
const CASES: &[(&str, u32, &str)] = &[
    ("runner, N s", 3600, "BOT --duration N"),
    ("temple, N s", 360, "BOT --preset temple --duration N"),
    ("flight, N s", 360, "BOT --preset flight --duration N"),
    ("convoy, N s", 15, "BOT --preset convoy --duration N"),
    ("arena, N s", 15, "BOT --preset arena --duration N"),
    ("flappy, N s", 360, "BOT --preset flappy --duration N"),
    ("red-light, N s", 360, "BOT --preset red-light --set red_light.goal=1000 --duration N"),
    ("circuit, N rounds", 10, "BOT --preset circuit --set circuit.rounds=N"),
    ("favourites, N s", 60, "BOT --preset favourites --set favourites.seconds=N"),
    ("versus, N players for 360 s", 6, "BOT --preset versus --players N --duration 360"),
    ("quiz, a file of N questions", 500, "BOT --preset quiz --set quiz.file=N.csv --duration 10"),
    ("`--view 3d`, N s unseen", 10, "BOT --view 3d --duration N"),
    ("`--audio-out`, N s", 60, "BOT --view sound --duration N --audio-out a.wav"),
    ("`--animation` of `map`, N s", 2, "BOT --view map --duration N --animation a.gif"),
    ("`--screenshot` of `3d`, N by 720", 384, "BOT --duration 4 --size Nx720 --screenshot a.png"),
    ("`replay`, N s", 3600, "replay N.jsonl --display none"),
    ("`report`, N s", 3600, "report N.jsonl --csv a.csv --html a.html"),
    ("`simulate`, N runs", 500, "simulate --runs N --set rules.lives=unlimited"),
    ("`showcase` of N views", 2, "showcase N-views --display none --duration 5 --screenshot a.png"),
    ("`check` of N built views", 1, "check N-views"),
    ("`pack` of N files", 400, "pack N-files -o a.zip"),
    ("`config show`, N segments", 500, "config show --config N.toml"),
    ("`plugins`, with N more", 2, "plugins --plugin-dir N-views"),
];
const SIZELESS: &[&str] =
    &["check 3d", "new view fresh", "presets", "config schema", "doctor", "completions bash"];

/// Makes whichever file or folder a command names.
fn prepare(sandbox: &Sandbox, command: &str, size: u32) {
    let rows = |row: &dyn Fn(u32) -> String| (0..size).map(row).collect::<String>();
    if command.contains("N.csv") {
        let rows = rows(&|row| format!("What follows {row}?,{},{}\n", row + 1, row + 2));
        sandbox.write(&format!("{size}.csv"), format!("question,answer,wrong\n{rows}"));
    } else if command.contains("N.toml") {
        sandbox.write(
            &format!("{size}.toml"),
            rows(&|row| format!("[[track.segments]]\nlength = {}\nexits = 'left'\n", 9 + row % 5)),
        );
    } else if command.contains("N.jsonl") {
        sandbox.run(&format!("{BOT} --duration {size} --record {size}.jsonl")).succeeded();
    } else if command.contains("N-files") {
        sandbox.run(&format!("new view {size}-files")).succeeded();
        (0..size).for_each(|file| {
            _ = sandbox.write(
                &format!("{size}-files/src/notes/{file}.txt"),
                format!("{file} ").repeat(500),
            )
        });
    } else if command.contains("N-views") {
        let plugins: Vec<serde_json::Value> =
            serde_json::from_str(&sandbox.run("plugins --json").out).unwrap();
        let path = plugins
            .iter()
            .find(|it| it["name"] == "whack-a-mole")
            .and_then(|it| it["path"].as_str());
        let library = std::fs::read(path.unwrap()).unwrap();
        (0..size).for_each(|copy| {
            _ = sandbox.write(&format!("{size}-views/libview{copy}.so"), &library)
        });
    }
}

/// The middle of three runs, or of one if that is slow.
fn time(sandbox: &Sandbox, command: &str) -> String {
    let mut times = Vec::new();
    while times.len() < 3 && times.first() < Some(&Duration::from_secs(2)) {
        let _ = std::fs::remove_dir_all(sandbox.path("fresh"));
        let began = Instant::now();
        sandbox.run(command).succeeded();
        times.push(began.elapsed());
    }
    times.sort();
    format!("{} ms", times[times.len() / 2].as_millis())
}

pub fn measure(word: &str) {
    println!("\n| Start to exit | N | Small | Large |\n|---|---|---|---|");
    for &(what, small, command) in CASES.iter().filter(|case| case.0.contains(word)) {
        let sandbox = Sandbox::new();
        let [a, b] = [small, 10 * small].map(|size| {
            prepare(&sandbox, command, size);
            time(&sandbox, &command.replace('N', &size.to_string()).replace("BOT", BOT))
        });
        println!("| {what} | {small}, {} | {a} | {b} |", 10 * small);
    }
    for command in SIZELESS.iter().filter(|command| command.contains(word)) {
        println!("| `{command}` | | {} | |", time(&Sandbox::new(), command));
    }
}
