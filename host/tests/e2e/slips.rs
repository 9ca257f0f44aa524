//! The player is safe from slips: their own, a helper's and a small child's.

use std::thread::sleep;
use std::time::Duration;

use crate::support::pty::Pty;
use crate::support::*;

const LINES: &str = "--display lines --events log.jsonl --set rules.countdown=0";

#[test]
fn a_wrong_answer_costs_one_life_alone_and_in_a_team() {
    let sandbox = Sandbox::new();
    for team in ["", "--players 2 --set team.mode=versus", "--players 2 --set team.mode=coop"] {
        let erring = "--input bot --set inputs.bot.error_rate=1 --set rules.lives=4 --seed 2";
        let events = sandbox.events(&format!("--preset sums {team} {erring}"));
        let mut wrong = named(&events, "TurnRefused");
        wrong.retain(|event| event["player"] == 0 && event["reason"] == "wrong way");
        assert_eq!(wrong.len(), 4, "{team}");
    }
    // With no answer at all, the corner costs the life.
    let events = sandbox.events("--preset sums --input script --set rules.lives=4");
    assert_eq!(named(&events, "PlayerFailed").len(), 4);
}

#[test]
fn with_one_switch_the_answer_on_offer_is_taken_right_or_wrong() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "quiz.questions = [{ question = 'Sky', answer = 'blue', wrong = 'red' }]\nrules.turn_seconds = 0.5\ntrack = { start_length = 3, min_length = 3, max_length = 3 }");
    let flags =
        "--preset quiz --config a.toml --preset one-switch --set switch.scan=1 --set rules.lives=9";
    let mut pty = Pty::start(&sandbox, &format!("{LINES} {flags} --seed 1 --record a.jsonl"));
    pty.await_text("when your answer lights up");
    pty.press(" ");
    let mut take = |answer: &str| {
        let before = pty.written().len();
        eventually(|| pty.written()[before..].trim_end().ends_with(answer), || pty.written());
        pty.press(" ");
    };
    // The window is stretched, so that the second answer has its turn too.
    for count in 1..=4 {
        take("blue?");
        sandbox.await_logged("TurnSucceeded", count);
    }
    let turns = sandbox.logged("TurnSucceeded");
    assert!(
        turns.iter().all(|turn| turn["forced"] != true) && sandbox.logged("PlayerHurt").is_empty()
    );
    assert!(turns.iter().any(|turn| turn["direction"] != turns[0]["direction"]));
    take("red?");
    sandbox.await_logged("PlayerHurt", 1);
    pty.press("\x03");
    assert!(pty.await_restored());
    let replayed = sandbox.run("replay a.jsonl --display none --events -").succeeded().out;
    assert_eq!(replayed, sandbox.read("log.jsonl"));
}

#[test]
fn no_mashing_stops_a_toddlers_game_and_the_typed_word_does() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &format!("{LINES} --preset toddler"));
    pty.await_text("type: menu");
    let escape = "\x1b[27u";
    let keys = [
        escape, "q", "\t", "\r", "p", " ", "r", "\x1b[A", "\x1b[B", "v", "m", "e", "\x11", "\x1b[O",
    ];
    for turn in 0..250 {
        pty.press(keys[(turn + turn / keys.len() * 5) % keys.len()]);
    }
    pty.press("xmenu");
    pty.await_text("Continue, 1 of 4");
    let count = |name| sandbox.await_logged(name, 1).len();
    assert_eq!([count("Suspended"), count("CountdownStarted")], [1, 1]);
    pty.press(escape);
    sandbox.await_logged("Continued", 1);
    pty.press(escape);
    sleep(Duration::from_millis(1500));
    pty.press("\x11");
    assert!(pty.await_restored() && count("Suspended") == 1);
}

#[test]
fn a_pause_does_not_cost_a_slow_mover_the_turn() {
    let sandbox = Sandbox::new();
    let flags = "--set movement.perform=3 --set rules.turn_seconds=0.2 --set track.segments=[{length=1,exits=left}]";
    let mut pty = Pty::start(&sandbox, &format!("{LINES} {flags} --duration 99"));
    sandbox.await_logged("TurnWindowOpened", 1);
    sleep(Duration::from_secs(2));
    pty.press("p");
    sandbox.await_logged("Suspended", 1);
    pty.press("\r");
    sleep(Duration::from_secs(2));
    pty.press("a");
    sandbox.await_logged("TurnSucceeded", 1);
    assert!(sandbox.logged("PlayerFailed").is_empty());
}

#[test]
fn a_name_close_to_a_profiles_is_asked_about_and_the_title_says_whose_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write("data/profiles/ada.toml", "version = 1\nrules.lives = 8");
    sandbox.run("config show --profile adda").refused(&["`adda`", "`ada`?", "--new-profile"]);
    sandbox.run("config show --profile bernard").succeeded();
    for (answer, whose) in [("9\r1\r", "Profile: ada\r"), ("2\r", "Profile: adda\r")] {
        let mut pty = Pty::start(&sandbox, "--display lines --profile Adda");
        pty.await_text("Who is playing?");
        pty.press(answer);
        eventually(|| pty.written().contains(whose), || pty.written());
    }
    sandbox.run("config show --profile adda").succeeded();
    sandbox.run("config show --profile ava --new-profile").succeeded();
    sandbox.run("config show --profile ava").succeeded();
}

#[test]
fn a_game_from_the_menu_stays_out_of_a_command_that_names_a_plugin_or_an_output() {
    let sandbox = Sandbox::new();
    sandbox.write("data/profiles/default.toml", "version = 1\ngame = 'flappy'");
    sandbox.write("mix.toml", "views = ['text']");
    for (flags, is_flappy) in [
        ("", true),
        ("--preset by-ear", true),
        ("--profile default --view text", true),
        ("--view text", false),
        ("--input bot", false),
        ("--config mix.toml", false),
    ] {
        let shown = sandbox.run(&format!("config show {flags}")).succeeded().out;
        assert_eq!(shown.contains("game = \"flappy\""), is_flappy, "{flags}");
    }
    for output in ["--display lines", "--size 16x16 --view text --animation a.gif"] {
        sandbox
            .run(&format!("{output} --duration 0.1 --set rules.countdown=0 --events log.jsonl"))
            .succeeded();
        assert_eq!(sandbox.logged("ActiveTrackChanged").len(), 1, "{output}");
    }
}

#[test]
fn up_and_down_flap_as_left_and_right_do() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(
        &sandbox,
        &format!("{LINES} --preset flappy --set rules.lives=unlimited --duration 99"),
    );
    sandbox.await_logged("GameStarted", 1);
    for (count, key) in (1..).zip(["w", "s", "\x1b[A", "\x1b[B", "a", " "]) {
        pty.press(key);
        sandbox.await_logged("Jumped", count);
    }
}
