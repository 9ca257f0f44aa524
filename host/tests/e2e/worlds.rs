//! Convoy and arena, through the whole program.

use crate::support::*;

#[test]
fn the_bot_finishes_each_game_with_no_display_and_that_replays_exactly() {
    for game in ["convoy", "arena"] {
        let sandbox = Sandbox::new();
        let flags = format!(
            "--display none --events - --preset {game} --input bot --view text --fps 1 --seed 4 --record a.jsonl"
        );
        let played = sandbox.run(&flags).succeeded().out;
        let log = parse_log(&played);
        assert_eq!(
            (named(&log, "LevelFinished").len(), named(&log, "WayLost").len()),
            (1, 0),
            "{game}"
        );
        assert_eq!(
            sandbox
                .run("replay a.jsonl --display none --view text --fps 1 --events -")
                .succeeded()
                .out,
            played
        );
        assert!(sandbox.run("report a.jsonl --html a.html").succeeded().out.contains("a.jsonl"));
    }
}

#[test]
fn every_view_that_goes_by_cues_shows_a_turn_unlike_a_shot_and_sound_alone_has_the_cues() {
    let (sandbox, game) = (
        Sandbox::new(),
        "--preset arena --input bot --set inputs.bot.reaction=1 --set rules.countdown=0",
    );
    for view in ["text", "color-bar", "whack-a-mole", "map", "cards"] {
        let [turn, shot] = [0.9, 2.1].map(|t| {
            sandbox.screenshot(&format!("{game} --view {view} --size 480x270 --duration {t}"))
        });
        assert!(
            turn.pixels.iter().zip(&shot.pixels).filter(|(a, b)| a != b).count() > 500,
            "{view}"
        );
    }
    for (views, is_heard) in [("--view sound", true), ("--view sound --view text", false)] {
        let quiet = "--set audio.speech=false --set views.sound.outcome_volume=0";
        sandbox
            .run(&format!("--display none {game} {views} {quiet} --duration 0.9 --audio-out a.wav"))
            .succeeded();
        assert_eq!(
            Wav::open(&sandbox.path("a.wav")).first_sound(0.0).is_some(),
            is_heard,
            "{views}"
        );
    }
}

#[test]
fn a_bot_takes_the_other_seat_whichever_that_is_and_gets_nowhere_alone() {
    for (driver, goes) in [(0, false), (1, true)] {
        let log = Sandbox::new().events(&format!(
            "--preset convoy --input script --view text --fps 1 --set convoy.driver={driver}"
        ));
        let died = named(&log, "PlayerDied");
        let metres = died[0]["distance"].as_f64().unwrap();
        assert!(died.len() == 2 && metres < 80.0 && (metres > 50.0) == goes, "{died:?}");
    }
}

#[test]
fn a_printed_level_plays_as_the_own_does_and_a_mistake_in_it_names_its_line() {
    let sandbox = Sandbox::new();
    let (level, flags) = (
        sandbox.run("level Convoy").succeeded().out,
        "--preset convoy --input bot --view text --fps 1 --seed 1 --duration 25",
    );
    let saved_on_windows = format!("\u{FEFF}{}", level.replace('\n', "\r\n"));
    let mine = format!("{flags} --set level.file=mine.toml");
    assert_eq!(sandbox.write("mine.toml", saved_on_windows).events(&mine), sandbox.events(flags));

    let line_of = |words| {
        format!("line {}", level.lines().position(|line| line.contains(words)).unwrap() + 1)
    };
    for (old, new, words) in [
        ("seconds = 240", "seconds = 0", "from 1 to"),
        ("\"keg\"", "\"kegg\"", "Did you mean `keg`?"),
        ("on = \"bells\"", "on = \"bell\"", "nothing emits"),
        ("\"hornet\", at", "\"hornet\" at", "expected"),
        ("\"bomb\", at", "\"bomb\", place", "place"),
    ] {
        sandbox.write("mine.toml", level.replacen(old, new, 1)).run(&mine).refused(&[
            "mine.toml",
            &line_of(old),
            words,
        ]);
    }
    sandbox
        .write("mine.toml", level.replace("seconds", "secnds"))
        .run(&mine)
        .refused(&["mine.toml", "Did you mean `seconds`?"]);
    sandbox
        .write("mine.toml", level.replace("\"exit\"", "\"crate\""))
        .run(&mine)
        .refused(&["mine.toml", "exactly one"]);
    sandbox
        .write("mine.toml", level.replace("\"exit\", at = [", "\"exit\", at = [1"))
        .run(&mine)
        .refused(&[&line_of("\"exit\""), "not on the route"]);
    sandbox.run("--preset arena --players 2").refused(&["--players", "arena is for 1"]);
}

#[test]
#[cfg(unix)]
fn the_arena_is_played_by_lines_and_presses_alone_and_its_weapons_reload_live() {
    let sandbox = Sandbox::new();
    let config = |magazine| {
        format!("game = 'arena'\nrules.countdown = 0\narena.weapons.pistol.magazine = {magazine}")
    };
    let mut pty = pty::Pty::start(
        sandbox.write("a.toml", config(10)),
        "--display lines --config a.toml --seed 1 --duration 99 --events log.jsonl",
    );
    pty.await_text("Left, 16°, 24 m");
    pty.press("a");
    pty.await_text("Fire");
    sandbox.write("a.toml", config(1));
    pty.await_text("The saved settings apply now.");
    for shots in [1, 2] {
        let is_fired = || {
            pty.press("f");
            std::thread::sleep(std::time::Duration::from_millis(900));
            sandbox.read("log.jsonl").matches("ShotFired").count() >= shots
        };
        eventually(is_fired, || sandbox.read("log.jsonl"));
    }
    sandbox.await_logged("ThingBroke", 1);
    pty.await_text("Reload");
    pty.press("3");
    pty.await_text("Knife");
}

#[test]
#[cfg(unix)]
fn one_switch_skips_the_fly_over_and_drives() {
    let sandbox = Sandbox::new();
    let flags = "--display lines --preset convoy --preset one-switch --set convoy.flyover=60 --set rules.countdown=0 --duration 50 --events log.jsonl";
    let mut pty = pty::Pty::start(&sandbox, flags);
    sandbox.await_logged("CountdownStarted", 1);
    pty.press("1");
    pty.await_text("Player 1: Go");
    // The preset ignores a second press for half a second.
    std::thread::sleep(std::time::Duration::from_secs(1));
    pty.press("2");
    sandbox.await_logged("PickedUp", 1);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xdotool"]
fn a_captured_mouse_aims_and_fires_until_the_pause_and_that_replays() {
    let (sandbox, screen) = (Sandbox::new(), xvfb::Xvfb::start());
    let mut window = screen.open(&sandbox, "--preset arena --view text --set rules.countdown=0 --size 640x360 --events log.jsonl --record a.jsonl");
    let xdotool = |words: &str| screen.client(&format!("xdotool {words}"));
    let turned = || {
        let lines: Vec<serde_json::Value> = sandbox
            .read("a.jsonl")
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect();
        lines.iter().filter_map(|line| line["by"][0].as_f64()).sum::<f64>()
    };
    let escapes = || xdotool("mousemove 1000 600 getmouselocation").starts_with("x:1000 ");
    xdotool("mousemove 100 100");
    screen.press("Return");
    sandbox.await_logged("GameStarted", 1);
    eventually(|| !escapes(), || "the mouse to be captured".into());
    // Far more than the window is wide.
    eventually(
        || xdotool("mousemove_relative 300 0").is_empty() && turned() > 120.0,
        || turned().to_string(),
    );
    xdotool("click 1");
    sandbox.await_logged("ShotFired", 1);
    xdotool("click 5");
    assert_eq!(sandbox.await_logged("WeaponDrawn", 1)[0]["weapon"], 2);
    screen.press("Escape");
    eventually(escapes, || "the mouse to be let go".into());
    screen.press("q");
    assert_eq!(window.await_exit(), Some(0));
    assert_eq!(
        sandbox.run("replay a.jsonl --display none --view text --events -").succeeded().out,
        sandbox.read("log.jsonl")
    );
}

#[test]
#[ignore = "needs a graphics adapter"]
fn neither_games_picture_flashes_in_the_thick_of_it() {
    for (game, from, to) in
        [("convoy", 2, 8), ("convoy", 14, 21), ("convoy", 54, 60), ("arena", 14, 21)]
    {
        let sandbox = Sandbox::new();
        sandbox.events(&format!("--preset {game} --input bot --view text --fps 1 --seed 1 --duration {to} --record a.jsonl"));
        for view in ["3d", "text"] {
            sandbox.run(&format!("replay a.jsonl --view {view} --from {from} --size 256x192 --animation {view}.gif")).succeeded();
            assert!(
                assert_no_flash(
                    &sandbox.path(&format!("{view}.gif")),
                    &format!("{game} in {view}")
                ) > f64::from(to - from - 1)
            );
        }
    }
}

#[test]
fn a_level_that_cannot_be_finished_is_refused_and_its_neighbour_is_not() {
    let sandbox = Sandbox::new();
    let level = |ground: &str, more: &str| {
        let things = [
            "{ kind = 'buggy', at = [0, 0] }",
            "{ kind = 'way', at = [0, 0] }",
            "{ kind = 'way', at = [0, -140] }",
            "{ kind = 'exit', at = [0, -70] }",
            "{ kind = 'road', at = [0, 10], to = [0, -30] }",
            &format!("{{ kind = 'road', at = [0, {ground}], to = [0, -72] }}"),
            more,
        ];
        // PowerShell's `>` writes this encoding.
        let text = format!("\u{feff}things = [\n{}\n]", things.join(",\n"));
        sandbox.write("a.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        sandbox.run("config show --preset convoy --set level.file=a.toml")
    };
    let crates = |count| vec!["{ kind = 'crate', at = [4, -9] }"; count].join(",");
    let chain = |first: &str| {
        format!(
            "{{ kind = 'gate', at = [0, -60], on = 'b' }}, {{ kind = 'area', at = [0, -9], emits = 'a'{first} }},
            {{ kind = 'bell', at = [0, -20], emits = 'b' }}, {{ kind = 'bell', at = [3, -20], emits = 'b', on = 'a' }}"
        )
    };
    level("-37", &crates(3)).succeeded();
    level("-30", &chain("")).succeeded();
    let area = |z: i32| format!("{{ kind = 'area', at = [0, {z}], emits = 'a' }}");
    for (ground, opened) in [
        ("-30", "{ kind = 'gate', at = [0, -40], on = 'a' }"),
        ("-50", "{ kind = 'road', at = [0, -30], to = [0, -50], on = 'a' }"),
    ] {
        level(ground, &format!("{opened}, {}", area(-20))).succeeded();
        level(ground, &format!("{opened}, {}", area(-60))).refused(&["line 8", "lies beyond"]);
    }
    level("-50", "").refused(&["a.toml, line 4", "20.0 m with no ground, from [0, -30]"]);
    sandbox
        .run("--preset convoy --set level.seconds=20")
        .refused(&["`level.seconds` is 20", "Raise it"]);
    level("-30", &crates(300)).refused(&["a.toml, line 8", "inside 8 other things"]);
    level("-30", &chain(", on = 'b'")).refused(&["a.toml, line 8", "wait on each other"]);
}
