//! The menu and what it remembers, with keys and with one switch, as a screen reader is given it.

use std::thread::sleep;
use std::time::Duration;

use headlong_config::Preset;

use crate::support::pty::Pty;
use crate::support::*;

const DOWN: &str = "\x1b[B";

/// Someone who goes by the last line that was written.
struct Listener(Pty);

impl Listener {
    fn start(sandbox: &Sandbox, flags: &str) -> Self {
        let pty = Pty::start(sandbox, &format!("--display lines --events log.jsonl {flags}"));
        eventually(|| pty.written().contains(" 1 "), || "the title".into());
        Self(pty)
    }

    fn last_line(&self) -> String {
        self.0.written().lines().last().unwrap_or_default().into()
    }

    /// Sends a key's press and release, as a terminal that reports both does, and waits for an answer.
    #[track_caller]
    fn press(&mut self, key: &str) {
        let before = self.0.written().len();
        self.0.press(&match key {
            DOWN => format!("{DOWN}\x1b[1;1:3B"),
            _ => format!("\x1b[{0}u\x1b[{0};1:3u", key.as_bytes()[0]),
        });
        let has_answer = || self.0.written().len() > before && self.0.written().ends_with('\n');
        eventually(has_answer, || format!("an answer to {key:?} in\n{}", self.0.written()));
        sleep(Duration::from_millis(30));
    }

    /// Goes down to each item in turn, and takes it.
    #[track_caller]
    fn choose(&mut self, items: &[&str]) {
        for item in items {
            for _ in 0..20 {
                if !self.last_line().starts_with(item) {
                    self.press(DOWN);
                }
            }
            assert!(self.last_line().starts_with(item), "no {item} in\n{}", self.0.written());
            self.press("\r");
        }
    }

    /// Waits for scanning to come to an item.
    #[track_caller]
    fn await_item(&self, item: &str) {
        eventually(
            || self.last_line().starts_with(item),
            || format!("{item} in\n{}", self.0.written()),
        );
    }
}

fn shown(sandbox: &Sandbox, flags: &str, key: &str) -> String {
    let out = sandbox.run(&format!("config show {flags}")).succeeded().out;
    let line = out.lines().find_map(|line| line.strip_prefix(&format!("{key} = ")));
    line.unwrap().split(" #").next().unwrap().trim().into()
}

#[test]
fn the_menu_changes_settings_at_once_and_each_profile_remembers_its_own() {
    let sandbox = Sandbox::new();
    let mut ada = Listener::start(&sandbox, "--profile Ada --preset easy");
    ada.choose(&[
        "Settings",
        "Game",
        "Runner",
        "Difficulty: Easy",
        "Insane",
        "View",
        "Text",
        "Sight",
        "High contrast: off",
        "Back",
    ]);
    ada.choose(&["Language", "Deutsch", "Zurück"]);
    ada.0.press("\x03");
    assert!(ada.0.await_restored());

    assert_eq!(shown(&sandbox, "--profile ADA", "initial_speed"), "8");
    assert_eq!(shown(&sandbox, "--profile ada", "high_contrast"), "true");
    assert_eq!(shown(&sandbox, "--profile ada", "show"), "\"text\"");
    assert_eq!(shown(&sandbox, "--profile ben", "high_contrast"), "false");
    // Later layers win, and whoever names views gets them.
    assert_eq!(shown(&sandbox, "--profile ada --preset easy", "initial_speed"), "5");
    assert_eq!(shown(&sandbox, "--preset easy --profile ada", "initial_speed"), "8");
    for flags in ["--view color-bar", "--preset moles"] {
        assert_eq!(shown(&sandbox, &format!("--profile ada {flags}"), "show"), "\"\"");
    }
    assert_eq!(sandbox.screenshot("--profile ada --duration 4").at(0.5, 0.98), [0; 3]);
    sandbox.run("--profile ../ada").refused(&["cannot be a file's name"]);
}

#[test]
fn the_unnamed_profile_lies_under_everything_and_never_reaches_an_unwatched_run() {
    let sandbox = Sandbox::new();
    // Format version 1, with a comment and a key that were added by hand.
    let saved = "version = 1\npreset = \"insane\"\n# for the hall\nfps = 30\n\n[preferences]\ntext_scale = 1.5\n";
    sandbox.write("data/profiles/default.toml", saved);
    assert_eq!(shown(&sandbox, "", "initial_speed"), "8");
    assert_eq!(shown(&sandbox, "--preset easy", "initial_speed"), "5");
    assert_eq!(shown(&sandbox, "--display none", "initial_speed"), "5");

    Listener::start(&sandbox, "").choose(&["Settings", "Sight", "Text size: 150%", "200%"]);
    assert_eq!(sandbox.read("data/profiles/default.toml"), saved.replace("1.5", "2"));
    sandbox
        .write("data/profiles/default.toml", "version = 2")
        .run("config show")
        .refused(&["default.toml", "a later version"]);
}

#[test]
fn a_game_changed_and_restarted_from_the_menu_still_replays() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PATIENT);
    let mut player = Listener::start(&sandbox, "--config a.toml --record run.jsonl");
    player.choose(&["Start"]);
    player.press("a");
    player.press("i");
    assert_eq!(player.last_line(), "10 metres. Lives: 3.");
    player.press("p");
    player.choose(&["Settings", "Difficulty", "Hard", "Back", "Start again"]);
    sandbox.await_logged("PlayerFailed", 1);
    player.0.press("\x03");
    assert!(player.0.await_restored());
    let again = sandbox.run("replay run.jsonl --display none --events -").succeeded();
    assert_eq!(again.out, sandbox.read("log.jsonl"));
    assert_eq!(sandbox.logged("GameStarted").len(), 2);
}

#[test]
fn the_menu_lists_every_game_and_a_replay_follows_a_change_of_game() {
    let sandbox = Sandbox::new();
    let mut player = Listener::start(&sandbox, "--set rules.countdown=0 --record run.jsonl");
    player.choose(&["Settings", "Game"]);
    let items = Preset::names_in("game").len() + 1;
    assert!(player.last_line().ends_with(&format!("of {items}")), "{}", player.last_line());
    player.choose(&["Convoy", "Game: Convoy", "Circuit", "Back", "Start"]);
    sandbox.await_logged("GameStarted", 1);
    player.0.press("\x03");
    assert!(player.0.await_restored());

    let shot = |flags: &str| {
        sandbox
            .run(&format!("replay run.jsonl --display none --screenshot a.png {flags}"))
            .succeeded();
        Image::open(&sandbox.path("a.png"))
    };
    assert!(shot("") == shot("--view cards") && shot("") != shot("--view color-bar"));
}

#[test]
fn one_switch_starts_plays_pauses_changes_a_setting_retries_and_quits() {
    let sandbox = Sandbox::new();
    // Three turns that are open at once, and then one that is far off.
    let far = PATIENT.replace("\"left\" }]", "\"left\" }, { length = 200, exits = \"left\" }]");
    sandbox.write(
        "a.toml",
        format!("preset = 'one-switch'\nswitch = {{ scan = 0.8, delay = 0, debounce = 0 }}\n{far}"),
    );
    let mut player = Listener::start(&sandbox, "--config a.toml --set rules.lives=2");
    (0..3).for_each(|_| player.press(" "));
    player.0.press("\x1b[32u\x1b[32;1:3u");
    let ways: Vec<_> = sandbox
        .await_logged("TurnSucceeded", 3)
        .iter()
        .map(|turn| turn["direction"].clone())
        .collect();
    assert_eq!(ways, ["left", "right", "left"]);
    player.0.press(&"\x1b[32u\x1b[32;1:3u".repeat(3));
    sandbox.await_logged("Suspended", 1);

    for item in ["Settings", "Difficulty", "Insane", "Back", "Start again", "Start again, 2 of 3"] {
        player.await_item(item);
        player.press(" ");
    }
    // A turn that goes by with no press pauses the game too.
    sandbox.await_logged("Suspended", 2);
    sleep(Duration::from_millis(800));
    player.press(" ");
    sandbox.await_logged("GameOver", 1);
    sleep(Duration::from_millis(800));
    player.await_item("Play again");
    player.press(" ");
    sandbox.await_logged("Suspended", 3);
    player.await_item("Quit");
    player.press(" ");
    player.await_item("Quit, 2 of 3");
    player.0.press("\x1b[32u");
    assert!(player.0.await_restored());
}

#[test]
fn a_setting_that_would_lock_a_switch_out_is_undone_unless_it_is_kept() {
    let sandbox = Sandbox::new();
    let mut player =
        Listener::start(&sandbox, "--preset one-switch --set switch={scan=0.6,delay=0,debounce=0}");
    let mut scan_to = |items: &[&str]| {
        for item in items {
            player.await_item(item);
            player.press(" ");
        }
    };
    // With the one switch off, Space can only take the first item.
    scan_to(&["Settings", "Controls", "One switch: on", "Undo", "Minimum hold: off", "0.5 s"]);
    player.await_item("Keep it");
    player.0.press("\x1b[32u");
    sleep(Duration::from_millis(100));
    player.0.press("\x1b[32;1:3u");
    player.await_item("Minimum hold: off");
    assert_eq!(sandbox.read("data/profiles/default.toml"), "");
}

#[test]
fn a_picked_difficulty_keeps_the_sessions_cool_down_and_one_switch_keeps_the_inputs() {
    let sandbox = Sandbox::new();
    sandbox.write("data/profiles/ada.toml", "preset = 'hard'").write("a.toml", "inputs = ['bot']");
    assert_eq!(
        ["cooldown", "max_speed"].map(|key| shown(&sandbox, "--preset rehab --profile ada", key)),
        ["0", "12"]
    );
    assert!(
        sandbox
            .run("config show --config a.toml --preset one-switch")
            .out
            .contains("plugin = \"bot\"")
    );
}

#[test]
fn a_preset_that_names_a_game_wins_over_the_one_that_is_remembered() {
    let sandbox = Sandbox::new();
    sandbox.write("data/profiles/default.toml", "game = 'circuit'");
    for preset in headlong_config::Preset::all()
        .into_iter()
        .filter(|preset| ["game", "players"].contains(&preset.group))
    {
        let game = shown(&sandbox, &format!("--preset {}", preset.name), "game");
        assert_eq!(game == "\"circuit\"", preset.name == "circuit");
    }
    // A circuit cannot be played with any key, and no one asked for a circuit this time.
    assert_eq!(shown(&sandbox, "--preset toddler", "game"), "\"runner\"");
    assert_eq!(shown(&sandbox, "--preset rehab", "game"), "\"circuit\"");
}

#[test]
fn a_minimum_hold_ignores_a_brush_and_a_delay_ignores_a_second_press() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PATIENT);
    let mut player = Listener::start(&sandbox, "--config a.toml --set switch={hold=1,delay=10}");
    player.choose(&["Start"]);
    player.0.press("\x1b[100u");
    sleep(Duration::from_millis(100));
    player.0.press("\x1b[100;1:3u\x1b[97u");
    let held = sandbox.await_logged("TurnRequested", 1);
    assert!(held[0]["direction"] == "left" && held[0]["t"].as_f64().unwrap() > 0.9);
    player.0.press("\x1b[100u");
    sleep(Duration::from_millis(1300));
    player.press("p");
    assert_eq!(sandbox.logged("TurnRequested").len(), 1);
}

#[test]
fn each_sound_can_be_previewed() {
    let sandbox = Sandbox::new();
    let mut player = Listener::start(&sandbox, "--audio-out heard.wav");
    player.choose(&["Settings", "Sound", "Learn the sounds"]);
    (0..2).for_each(|_| player.press(DOWN));
    assert_eq!(player.last_line(), "Right, 3 of 8");
    player.0.press("\x1b[13u");
    sleep(Duration::from_millis(2500));
    player.0.press("\x03");
    assert!(player.0.await_restored());
    let heard = Wav::open(&sandbox.path("heard.wav"));
    let bell = heard.first_sound(0.0).unwrap() + 1.6;
    assert!(heard.strength(bell, 1, 1046.0) > 0.3 && heard.strength(bell, 0, 1046.0) < 0.01);
}
