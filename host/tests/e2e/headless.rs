//! Whole games with no screen: the event log, the script, the bot and the demo.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

#[test]
fn a_scripted_press_is_judged_at_its_own_time_at_any_frame_rate() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.toml",
        r#"
        seed = 1
        track.segments = [{ length = 10, exits = ["left"] }]
        views = ["text"]
        [[inputs]]
        plugin = "script"
        presses = [{ t = 5.003, action = "right" }, { t = 4.6, action = " LEFT " }]
    "#,
    );
    let [slow, usual, fast] =
        [15, 60, 240].map(|fps| sandbox.events(&format!("--config a.toml --fps {fps}")));
    let turn = json!({ "t": 4.6, "event": "TurnSucceeded", "player": 0, "direction": "left", "distance": 10.0 });
    assert_eq!(named(&usual, "TurnSucceeded")[0], turn);
    assert_eq!(named(&usual, "TurnRefused")[0]["reason"], "early");
    assert_eq!(usual.last().unwrap()["event"], "GameOver");
    assert!(usual.iter().all(|event| event["distance"].is_number()));
    assert!(slow == usual && usual == fast);
}

#[test]
fn the_bot_wins_every_preset_and_its_slips_follow_the_seed() {
    let sandbox = Sandbox::new();
    for preset in ["easy", "medium", "hard", "insane"] {
        let events =
            sandbox.events(&format!("--preset {preset} --input bot --seed 9 --duration 300"));
        assert!(
            named(&events, "TurnSucceeded").len() > 200
                && named(&events, "PlayerFailed").is_empty()
        );
    }
    let clumsy = "--input bot --seed 9 --duration 1500 --set inputs.bot.error_rate=0.25 --set rules.lives=unlimited";
    let events = sandbox.events(clumsy);
    let share = named(&events, "PlayerFailed").len() as f32
        / named(&events, "TurnWindowOpened").len() as f32;
    assert!((0.2..0.3).contains(&share), "{share}");
    assert_eq!(events, sandbox.events(&format!("{clumsy} --fps 7 --view text")));
}

#[test]
fn the_bot_presses_its_reaction_time_after_the_window_opens() {
    let events = Sandbox::new().events("--input bot --set inputs.bot.reaction=0.3 --duration 5");
    let t = |name| named(&events, name)[0]["t"].as_f64().unwrap();
    assert!((t("TurnSucceeded") - t("TurnWindowOpened") - 0.3).abs() < 1e-6);
}

#[test]
fn a_fresh_seed_is_shown_and_gives_the_same_game_again() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("--display none --events -").succeeded();
    let seed = run.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(parse_log(&run.out), sandbox.events(&format!("--seed {seed}")));
}

#[test]
fn a_run_that_would_never_end_stops_with_a_notice() {
    let sandbox = Sandbox::new();
    sandbox.run("--display none --input bot").ended(0, &["after an hour"]);
    let pause = "--display none --input script --set inputs.script.presses=[{t=4,action=pause}]";
    sandbox.run(pause).ended(0, &["no input can continue"]);
}

#[test]
fn with_no_screen_and_no_terminal_the_bot_shows_one_game() {
    let sandbox = Sandbox::new();
    let flags = if cfg!(target_os = "linux") { "--seed 2" } else { "--seed 2 --display lines" };
    let out = sandbox.run(flags).succeeded().out;
    for part in ["the bot shows one short game", "Now left!", "Good. 10 metres.", "Game over"] {
        assert!(out.contains(part), "no {part:?} in {out}");
    }
    assert!(!out.contains(['\x1b', '\r']));
    assert!(!sandbox.path("data").exists(), "a bot's game set a best score");
}

#[test]
fn a_reader_that_closes_the_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.command("--display none --seed 1 --input bot --duration 1e9 --events -");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    Sandbox::new().run("--display none --events /dev/full").ended(1, &["could not be written"]);
}

#[test]
fn each_player_has_their_own_input_and_events() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.toml",
        "players = 2\ninputs = [{ plugin = 'script' }, { plugin = 'bot', player = 1 }]",
    );
    let events = sandbox.events("--config a.toml --duration 30");
    assert_eq!(
        named(&events, "PlayerFailed").iter().map(|e| e["player"].as_u64()).collect::<Vec<_>>(),
        [Some(0); 3]
    );
    assert!(named(&events, "GameOver").is_empty());
}
