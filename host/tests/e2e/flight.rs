//! Flight and its axes, through the whole program.

use serde_json::Value;

use crate::support::*;

/// Nothing to hit, so that a test can take its time.
#[cfg(unix)]
const OPEN_LAND: &str =
    "--preset flight --set flight={initial_density=0,max_density=0} --set rules.countdown=0";

/// The levels that a recording has given an axis so far.
fn levels(sandbox: &Sandbox, axis: &str) -> Vec<f64> {
    let lines = sandbox.read("a.jsonl");
    let lines = lines.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    lines.filter(|line| line["axis"] == axis).filter_map(|line| line["value"].as_f64()).collect()
}

#[test]
fn a_flood_of_moves_makes_a_small_recording_that_replays_exactly() {
    let sandbox = Sandbox::new();
    let moves = (0..4000).map(|step| {
        let t = 3.0 + f64::from(step) / 1000.0;
        format!("{{ t = {t}, axis = 'steer', value = {} }},", 0.9 * (7.0 * t).sin() + 0.05)
    });
    let script = format!("[[inputs]]\nplugin = 'script'\nmoves = [{}]", moves.collect::<String>());
    let flags = "--display none --events - --config a.toml --seed 2 --duration 99";
    let played = sandbox
        .write("a.toml", script)
        .run(&format!("{flags} --preset flight --record a.jsonl"))
        .succeeded()
        .out;
    let count = levels(&sandbox, "steer").len();
    assert!((30..=121).contains(&count) && played.contains("GameOver"), "{count} {played}");
    assert_eq!(sandbox.run("replay a.jsonl --display none --events -").succeeded().out, played);
    assert!(sandbox.run("report a.jsonl").succeeded().out.contains("a.jsonl"));

    let unsteered: String = sandbox
        .read("a.jsonl")
        .split_inclusive('\n')
        .filter(|line| !line.contains("\"do\":\"move\""))
        .collect();
    sandbox
        .write("b.jsonl", unsteered)
        .run("replay b.jsonl --display none")
        .refused(&["It was changed"]);
    std::fs::remove_file(sandbox.path("a.jsonl")).unwrap();
    sandbox.run(&format!("{flags} --record a.jsonl")).succeeded();
    assert_eq!(levels(&sandbox, "steer"), [0.0; 0], "the runner has no axes");
}

#[test]
fn the_bot_gets_through_the_densest_forest_at_a_human_reaction_time() {
    for (seed, reaction) in (0..10).zip([0.2, 0.3, 0.4, 0.5, 0.6].into_iter().cycle()) {
        let log = Sandbox::new().events(&format!(
            "--preset flight --view text --input bot --set inputs.bot.reaction={reaction} --seed {seed} --duration 150 --fps 1"
        ));
        assert!(
            named(&log, "PlayerHurt").is_empty() && named(&log, "Banked").len() > 60,
            "seed {seed}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_flies_by_presses_and_one_switch_takes_the_way_that_is_cued() {
    for (flags, key) in [("", "a"), ("--preset one-switch", "1")] {
        let sandbox = Sandbox::new();
        let mut pty = pty::Pty::start(
            &sandbox,
            &format!(
                "--display lines {OPEN_LAND} {flags} --seed 1 --duration 99 --events log.jsonl"
            ),
        );
        pty.await_text("Go!");
        eventually(
            || ["Left", "Right"].iter().any(|way| pty.written().contains(way)),
            || pty.written(),
        );
        let cued = if pty.written().contains("Right") && key == "1" { "right" } else { "left" };
        pty.press(key);
        assert_eq!(sandbox.await_logged("Banked", 1)[0]["direction"], cued);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xdotool"]
fn a_pointer_alone_flies_and_pauses_and_no_hold_outlives_a_pause_a_retry_or_the_focus() {
    let (sandbox, screen) = (Sandbox::new(), xvfb::Xvfb::start());
    let window = screen
        .open(&sandbox, &format!("{OPEN_LAND} --view text --events log.jsonl --record a.jsonl"));
    let xdotool = |words: &str| drop(screen.client(&format!("xdotool {words}")));
    let touch_item = |later: usize| {
        let marked = || {
            (300..720).find(|&y| screen.screen().at(0.25, y as f32 / 720.0) == [0xFF, 0xD8, 0x4D])
        };
        eventually(|| marked().is_some(), || "a menu".into());
        xdotool(&format!("mousemove 640 {} click 1", marked().unwrap() + 20 + 58 * later));
    };
    let await_levels = |axis, wanted: &[f64]| {
        eventually(
            || levels(&sandbox, axis).ends_with(wanted),
            || format!("{wanted:?} in {:?}", levels(&sandbox, axis)),
        );
    };
    touch_item(0);
    sandbox.await_logged("GameStarted", 1);
    xdotool("mousemove 640 500 mousedown 1");
    await_levels("brake", &[1.0]);
    xdotool("mousemove 300 500");
    await_levels("steer", &[-1.0]);
    xdotool("mouseup 1");
    await_levels("steer", &[-1.0, 0.0]);

    // A key that is let go under the menu is not held once the game goes on.
    xdotool("keydown s");
    await_levels("brake", &[1.0, 0.0, 1.0]);
    xdotool("mousemove 640 30 click 1");
    sandbox.await_logged("Suspended", 1);
    xdotool("keyup s");
    touch_item(0);
    await_levels("brake", &[1.0, 0.0, 1.0, 0.0]);

    // Nor is one whose release goes to another window.
    xdotool("keydown d");
    await_levels("steer", &[0.0, 1.0]);
    xdotool(&format!("windowunmap --sync {}", window.id));
    sandbox.await_logged("Suspended", 2);
    xdotool(&format!("keyup d windowmap --sync {0} windowfocus --sync {0}", window.id));
    touch_item(0);
    await_levels("steer", &[0.0, 1.0, 0.0]);

    // One that is still down in the next game counts there, until it comes up.
    xdotool("keydown s mousemove 640 30 click 1");
    sandbox.await_logged("Suspended", 3);
    touch_item(1);
    sandbox.await_logged("GameStarted", 2);
    xdotool("keyup s");
    await_levels("brake", &[1.0, 1.0, 0.0]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_picture_of_a_flight_and_of_its_crash_does_not_flash() {
    for flags in [
        "",
        "--set flight.start=9000",
        "--set flight.start=9000 --set preferences.high_contrast=true",
    ] {
        let sandbox = Sandbox::new();
        // The bot flies well for a while, and then the script throws it into the trees.
        let inputs = "inputs = ['bot', { plugin = 'script', moves = [{ t = 9, axis = 'steer', value = 1 }] }]";
        let game =
            format!("--preset flight --config a.toml --seed 1 --set rules.countdown=0 {flags}");
        let log = sandbox
            .write("a.toml", inputs)
            .events(&format!("{game} --view text --duration 40 --record a.jsonl"));
        assert_eq!(named(&log, "GameOver").len(), 1);
        let contrast = flags.find("--set preferences").map_or("", |at| &flags[at..]);
        sandbox
            .run(&format!("replay a.jsonl --view 3d {contrast} --size 256x192 --animation a.gif"))
            .succeeded();

        assert!(assert_no_flash(&sandbox.path("a.gif"), flags) > 9.0);
    }
}
