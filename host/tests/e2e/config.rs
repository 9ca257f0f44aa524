//! Layers, origins, and one clear message for each mistake.

use crate::support::*;

/// The value and the origin that `config show` gives for the first key called `key`.
#[track_caller]
fn shown(run: &Run, key: &str) -> (String, String) {
    let line = run.out.lines().find_map(|line| line.strip_prefix(&format!("{key} = ")));
    let (value, origin) = line
        .unwrap_or_else(|| panic!("no {key} in {}{}", run.out, run.err))
        .split_once(" # ")
        .unwrap();
    (value.trim().into(), origin.into())
}

fn pair(value: &str, origin: &str) -> (String, String) {
    (value.into(), origin.into())
}

#[test]
fn later_layers_win_and_each_value_knows_its_origin() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "preset = ' Hard '\n[rules]\ncooldown = 7\nlives = 2\nmax_speed = 30");
    let mut command = sandbox.command("config show --set rules.lives=unlimited --config a.toml");
    let run = Run::of(command.env("HEADLONG_RULES__MAX_SPEED", "20").env("HEADLONG_STRAY", "1"));
    assert_eq!(shown(&run, "grace"), pair("0.25", "default"));
    assert_eq!(shown(&run, "turn_distance"), pair("3", "preset hard"));
    assert_eq!(shown(&run, "cooldown"), pair("7", "a.toml"));
    assert_eq!(shown(&run, "max_speed"), pair("20", "HEADLONG_RULES__MAX_SPEED"));
    assert_eq!(shown(&run, "lives"), pair("\"unlimited\"", "--set"));

    assert_eq!(shown(&sandbox.run("config show --config a.toml --preset easy"), "cooldown").0, "0");
    assert_eq!(shown(&sandbox.run("config show --preset easy --config a.toml"), "cooldown").0, "7");
}

#[test]
fn what_config_show_prints_is_a_config_for_the_same_game() {
    let sandbox = Sandbox::new();
    let flags = "--preset insane --seed 5 --input bot --set inputs.bot.error_rate=0.2 --view text";
    sandbox.write("shown.toml", sandbox.run(&format!("config show {flags}")).succeeded().out);
    assert_eq!(sandbox.events("--config shown.toml"), sandbox.events(flags));
}

#[test]
fn the_presets_are_the_published_ones_and_medium_is_the_default() {
    let sandbox = Sandbox::new();
    let keys = [
        "initial_speed",
        "max_speed",
        "acceleration",
        "turn_distance",
        "min_length",
        "max_length",
        "cooldown",
    ];
    let medium = "5 10 0.2 4 7 14 1";
    for (flags, values) in [
        ("", medium),
        ("--preset medium", medium),
        ("--preset easy", "5 8 0.2 5 9 18 0"),
        ("--preset hard", "5 12 0.3 3 7 15 1"),
        ("--preset INSANE", "8 15 0.4 2 10 22 3"),
    ] {
        let run = sandbox.run(&format!("config show {flags}"));
        assert_eq!(keys.map(|key| shown(&run, key).0).join(" "), values);
    }
    let listed: serde_json::Value =
        serde_json::from_str(&sandbox.run("presets --json").out).unwrap();
    assert_eq!(listed[3]["name"], "insane");
}

#[test]
fn a_flag_replaces_the_list_and_keeps_the_options_of_that_name() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.toml",
        "[[views]]\nplugin = 'text'\n[[views]]\nplugin = 'Color-Bar'\nstyle = 'radial'",
    );
    let mut command = sandbox.command("config show --config a.toml --view color-bar");
    let run = Run::of(command.env("HEADLONG_VIEWS__COLOR_BAR__HUE", "9"));
    assert_eq!(run.out.matches("[[views]]").count(), 1);
    assert_eq!(shown(&run, "style"), pair("\"radial\"", "a.toml"));
    assert_eq!(shown(&run, "hue"), pair("9", "HEADLONG_VIEWS__COLOR_BAR__HUE"));
}

#[test]
fn a_file_with_a_bom_and_crlf_reads_like_a_clean_one() {
    let sandbox = Sandbox::new();
    let clean = "seed = 3\n\n[rules]\nlives = 1 # one\n";
    sandbox
        .write("clean.toml", clean)
        .write("windows.toml", format!("\u{feff}{}", clean.replace('\n', "\r\n")));
    let events = sandbox.events("--config windows.toml");
    assert_eq!(events, sandbox.events("--config clean.toml"));
    assert_eq!(named(&events, "PlayerFailed").len(), 1);
}

#[test]
fn a_mistake_in_a_file_is_named_with_its_place_and_fix() {
    let sandbox = Sandbox::new();
    for (text, parts) in [
        ("[rules]\nmax_sped = 3", &["`rules.max_sped`", "Did you mean `max_speed`?"][..]),
        ("[rulez]\nlives = 3", &["`rulez`", "Did you mean `rules`?"]),
        ("lives = 3", &["Did you mean `rules.lives`?"]),
        ("[rules]\nseed = 3", &["above the first [section]"]),
        ("'rules.lives' = 3", &["without the quotes"]),
        ("duration = 00:01:30", &["a date or a time"]),
        ("seed = 1\nseed = 2", &["Keep only one"]),
        ("seed\u{a0}= 1", &["no-break space"]),
        ("[[view]]\nplugin = 'text'", &["Did you mean `views`?"]),
        ("[[views]]\nplugin = 'text'\nregoin = 'tile'", &["Did you mean `region`?"]),
        (
            "inputs = [{ plugin = 'script', presses = [{ time = 1, action = 'left' }] }]",
            &["`inputs.script.presses[0].time`"],
        ),
        ("[views.3d]\ncamra = 'snap'", &["Did you mean `camera`?"]),
        ("[rules]\nmax_speed = nan", &["`rules.max_speed` is NaN", "from 0.01 to 1000"]),
        ("[rules]\nmax_speed = 1e300", &["`rules.max_speed` is 1e300"]),
        ("[rules]\ninitial_speed = -5", &["`rules.initial_speed` is -5"]),
        ("[rules]\nlives = 0", &["`rules.lives` is 0", "\"unlimited\""]),
        ("[track]\nmin_length = 20", &["`track.min_length` is 20, above `track.max_length`"]),
        ("[track]\nsegments = [{ length = 5, exits = [] }]", &["`track.segments[0].exits`"]),
        ("preset = 'eazy'", &["Did you mean `easy`?"]),
        ("game = 'runer'", &["Did you mean `runner`?"]),
        ("\npreset = easy", &["line 2", "double quotes"]),
        ("[rules]\ncooldown = 0,5", &["line 2", "with a point"]),
        ("preset = “easy”", &["straight quotes"]),
        ("[views]\nplugin = 'text'", &["double brackets"]),
        ("[[views]]\nplugn = 'text'", &["Did you mean `plugin`?"]),
        ("[[views]]\nplugin = 'colour-bar'", &["Did you mean `color-bar`?"]),
        ("[[views]]\nplugin = 'color-bar'\nstile = 1", &["`views.color-bar.stile`", "`style`?"]),
        ("[[views]]\nplugin = 'text'\nplayer = 1", &["`views.text.player` is 1"]),
        ("[[views]]\nplugin = 'text'\nregion = [0, 0, 2, 1]", &["`views.text.region`"]),
        ("[[views]]\nplugin = \"C:\\temp\\new.dll\"", &["single quotes"]),
        ("[[inputs]]\nplugin = 'keyboard'\nleft = 'spase'", &["Did you mean `space`?"]),
        (
            "[[inputs]]\nplugin = 'script'\npresses = [{ t = 1, action = 'lfet' }]",
            &["`inputs.script.presses[0].action`", "`left`?"],
        ),
    ] {
        sandbox
            .write("bad.toml", text)
            .run("--display none --config bad.toml")
            .refused(&[&["bad.toml: "], parts].concat());
    }
    let utf16: Vec<_> = "\u{feff}seed = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shown = sandbox.write("wide.toml", utf16).run("config show --config wide.toml").succeeded();
    assert!(shown.out.contains("seed = 1 "));
}

#[test]
fn a_mistake_in_a_flag_is_named_with_its_fix() {
    let sandbox = Sandbox::new();
    for (flags, parts) in [
        ("--config patinet.toml", &["patinet.toml", "no such file"][..]),
        ("--preset herd", &["--preset", "`hard`?"]),
        ("--view whack", &["--view", "`whack-a-mole`?"]),
        ("--view keyboard", &["Use --input"]),
        ("--input bot --input bot --set inputs.bot.reaction=1", &["matches 2 inputs", "`id`"]),
        ("--set views.color-bar.style=radial", &["matches none", "--view color-bar"]),
        ("--preset insane --set rules.max_speed=6", &["preset insane and --set"]),
        ("--set rules.lives", &["KEY=VALUE"]),
        ("--size 0x0", &["--size", "WIDTHxHEIGHT"]),
        ("--duration -1", &["--duration", "is -1"]),
        ("--fps fast", &["--fps", "whole number"]),
        ("--players 2 --input script", &["player = 1"]),
        ("--players 2 --input bot --set inputs.bot.player=1", &["player = 0"]),
        ("--events a.png --screenshot a.png", &["would overwrite"]),
        ("--plugin-dir nowhere", &["nowhere"]),
        ("--display lines --events -", &["both write to standard output"]),
        ("--display terminal", &["needs a terminal"]),
        ("--display none --screenshot nowhere/a.png", &["--screenshot", "nowhere"]),
        ("--display none --events nowhere/a.jsonl", &["--events", "nowhere"]),
    ] {
        sandbox.run(flags).refused(parts);
    }
}

#[test]
fn a_mistake_leaves_an_earlier_event_log_as_it_was() {
    let earlier = r#"{"t":0.0,"event":"GameStarted"}"#;
    let sandbox = Sandbox::new();
    sandbox
        .write("log.jsonl", earlier)
        .run("--display none --events log.jsonl --view nope")
        .refused(&["nope"]);
    assert_eq!(sandbox.read("log.jsonl"), earlier);
    sandbox
        .write("a.toml", "seed = 1")
        .run("--config a.toml --events ./a.toml")
        .refused(&["would overwrite"]);
    assert_eq!(sandbox.read("a.toml"), "seed = 1");
}

#[test]
fn a_variable_that_is_nearly_a_setting_is_pointed_out() {
    let run = Run::of(Sandbox::new().command("config show").env("HEADLONG_RULES_MAX_SPEED", "8"));
    run.ended(0, &["Did you mean HEADLONG_RULES__MAX_SPEED?"]);
}
