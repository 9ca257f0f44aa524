//! Presets, simulation, the schema and live changes.

use headlong_config::Preset;
use serde_json::Value;

use crate::support::*;

fn on_axis(axis: &str) -> impl Iterator<Item = &'static str> {
    Preset::all().into_iter().filter(move |preset| preset.group == axis).map(|preset| preset.name)
}

#[test]
fn a_bot_that_keeps_to_the_profile_wins_every_preset_and_every_pair() {
    let sandbox = Sandbox::new();
    let pairs = on_axis("difficulty").flat_map(|level| {
        on_axis("movement").chain(on_axis("session")).map(move |other| format!("{level},{other}"))
    });
    let shaped = on_axis("session")
        .flat_map(|shape| on_axis("movement").map(move |movement| format!("{shape},{movement}")));
    // `playground.rs` plays the other games.
    let runners =
        Preset::all().into_iter().filter(|preset| !["game", "players"].contains(&preset.group));
    for presets in runners.map(|preset| preset.name.to_owned()).chain(pairs).chain(shaped) {
        // An adaptive window narrows until its player misses, so the bot must be quick to beat it.
        let flags =
            "--input bot --set inputs.bot.reaction=0.02 --set views=[] --seed 3 --duration 240";
        let events = sandbox.events(&format!("--set preset=[{presets}] {flags}"));
        let slips =
            ["PlayerFailed", "PlayerWaiting", "TurnRefused"].map(|name| named(&events, name).len());
        assert!(
            slips == [0; 3] && named(&events, "TurnSucceeded").len() >= 6,
            "{presets}: {slips:?}"
        );
    }
}

#[test]
fn the_bot_takes_the_profiles_time_to_move() {
    let events = Sandbox::new()
        .events("--preset squat --set movement.latency=0.2 --input bot --duration 12");
    let t = |name| named(&events, name)[0]["t"].as_f64().unwrap();
    assert!((t("TurnSucceeded") - t("TurnWindowOpened") - 2.3).abs() < 1e-5);
}

#[test]
fn a_config_that_cannot_be_won_is_refused_with_the_number_to_change() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "rules.max_speed = 500").run("--config a.toml").refused(&[
        "a.toml",
        "`rules.turn_distance`",
        "Raise it to 10 or more",
    ]);
    sandbox
        .run("--preset sit-to-stand --set session.seconds=4")
        .refused(&["`session.seconds`", "Raise it to 5 or more"]);
}

fn simulated(flags: &str) -> Value {
    serde_json::from_str(&Sandbox::new().run(&format!("simulate --json {flags}")).succeeded().out)
        .unwrap()
}

#[test]
fn a_simulation_matches_what_can_be_worked_out_by_hand() {
    // One 95% interval in twenty misses, so this allows twice its reach.
    let holds = |estimate: &Value, truth: f64| {
        let [low, value, high] =
            ["low", "value", "high"].map(|key| estimate[key].as_f64().unwrap());
        (value - truth).abs() < high - low && high - low < 0.02
    };
    // A window as long as the mean reaction is made half the time.
    let steady =
        "--set rules.turn_seconds=0.3 --set session.speed_up=false --set model.wrong_way=0";
    let result = simulated(&format!("--runs 4000 {steady}"));
    assert!(holds(&result["success_rate"], 0.5) && result["survived"]["value"] == 0.0, "{result}");
    // A wrong way loses a corner, given the cool-down, and four segments in five are corners.
    let result = simulated("--runs 4000 --set model.jitter=0 --set model.wrong_way=0.25");
    assert!(holds(&result["success_rate"], 0.8), "{result}");
    let timed = "--set session.repetitions=none --set session.sets=1 --set session.seconds=500";
    assert_eq!(simulated(&format!("--runs 9 --preset rehab {timed}"))["seconds"]["value"], 503.0);
    let result = simulated("--runs 50 --preset rehab --preset squat");
    assert_eq!((&result["turns"], &result["survived"]["value"]), (&1500.into(), &1.0.into()));
}

#[test]
fn a_simulation_sweeps_a_setting_and_solves_for_one() {
    let sweep = simulated("--runs 300 --sweep rules.turn_distance=1:4:4");
    let rates: Vec<_> = sweep
        .as_array()
        .unwrap()
        .iter()
        .map(|point| point["success_rate"]["value"].as_f64().unwrap())
        .collect();
    assert!(
        rates.is_sorted() && rates[0] < 0.2 && rates[3] > 0.9 && sweep[1]["value"] == "2",
        "{rates:?}"
    );

    // 80% of reactions lie below the mean plus 0.84 deviations: 0.367 s.
    let solved = simulated(
        "--set model.wrong_way=0 --set session.speed_up=false --solve rules.turn_seconds=0.1:1 --target 80%",
    );
    assert!(
        (solved["value"].as_str().unwrap().parse::<f64>().unwrap() - 0.367).abs() < 0.006,
        "{solved}"
    );
    let sandbox = Sandbox::new();
    sandbox.run("simulate --runs 50 --solve rules.turn_distance=5:6").refused(&["Widen the range"]);
    let no_spread = "--set model.jitter=0 --set model.wrong_way=0";
    sandbox
        .run(&format!("simulate --runs 20 {no_spread} --solve rules.turn_seconds=0.1:2"))
        .refused(&["jumps from 0.0%"]);
    sandbox.run("simulate --sweep rules.live=1,2").refused(&["--sweep", "`lives`?"]);
    assert!(sandbox.run("simulate --runs 50").succeeded().out.contains("|####"));
}

#[test]
fn the_schema_has_the_settings_and_every_plugins_options() {
    let sandbox = Sandbox::new();
    sandbox.install("bad-view", "plugins");
    let schema: Value =
        serde_json::from_str(&sandbox.run("config schema --plugin-dir plugins").succeeded().out)
            .unwrap();
    for (pointer, expected) in [
        ("/movement/properties/left/properties/perform/maximum", Value::from(60)),
        ("/views/anyOf/1/properties/color-bar/properties/style/enum/1", "radial".into()),
        ("/views/anyOf/1/properties/bad-view/properties/shade/default", 200.into()),
        (
            "/inputs/anyOf/1/properties/script/properties/presses/items/properties/t/type/0",
            "number".into(),
        ),
    ] {
        assert_eq!(schema["properties"].pointer(pointer), Some(&expected), "{pointer}");
    }
}

#[test]
fn a_view_can_be_put_anywhere_and_serve_any_player() {
    let sandbox = Sandbox::new();
    sandbox.install("bad-view", "plugins");
    sandbox.write("a.toml", "
        players = 2
        plugin_dirs = 'plugins'
        inputs = [{ plugin = 'bot' }, { plugin = 'bot', player = 1 }]
        views = [{ plugin = 'bad-view', player = 0, shade = 10 }, { plugin = 'bad-view', player = 1, shade = 99, region = [0.5, 0.5, 0.25, 0.5] }]
    ");
    let shot = sandbox.screenshot("--config a.toml --duration 4");
    assert_eq!([(0.45, 0.8), (0.55, 0.8), (0.8, 0.8)].map(|(x, y)| shot.at(x, y)[0]), [10, 99, 10]);
}

#[cfg(unix)]
mod live {
    use super::*;
    use crate::support::pty::Pty;

    #[test]
    fn a_saved_config_applies_and_a_broken_one_changes_nothing() {
        let sandbox = Sandbox::new();
        let save = |top: &str, lives: &str| {
            sandbox.write(
                "a.toml",
                format!(
                    "{top}\n{}",
                    PATIENT.replace("[rules]", &format!("[rules]\nlives = {lives}"))
                ),
            )
        };
        save("views = ['text']", "3");
        let mut pty = Pty::start(
            &sandbox,
            "--config a.toml --display terminal --events log.jsonl --record a.jsonl",
        );
        pty.await_text("Enter chooses");
        pty.press("\ra");
        pty.await_text(" 10 m ");

        save("views = ['color-bar']\ninputs = [{ plugin = 'keyboard', right = 'l' }]", "9");
        pty.await_text("♥ 9");
        pty.await_text("Right NOW");
        pty.press("dl");
        pty.await_text(" 20 m ");
        for (top, lives, reason) in [
            ("players = 2", "7", "needs a restart"),
            ("session.wait = true\nviews = ['color-bar']", "7", "from the next game"),
            ("views = ['text']", "-1", "`rules.lives` is -1"),
            ("views = ['txt']", "7", "`text`?"),
        ] {
            save(top, lives);
            pty.await_text(reason);
            assert!(["♥ 9", "Left NOW"].iter().all(|text| pty.screen().contents().contains(text)));
        }
        pty.press("\x03");
        assert!(pty.await_restored());
        assert_eq!(
            (sandbox.logged("CountdownStarted").len(), sandbox.logged("TurnRequested").len()),
            (1, 2)
        );
        assert_eq!(
            sandbox.run("replay a.jsonl --display none --events -").succeeded().out,
            sandbox.read("log.jsonl")
        );
        assert!(
            !sandbox.path("data/scores.json").exists(),
            "a game under two sets of rules set a score"
        );
    }

    #[test]
    fn for_a_toddler_any_key_turns_and_none_quits() {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(
            &sandbox,
            "--preset toddler --display terminal --view text --events log.jsonl --set rules={turn_seconds=99,countdown=0} --set track.run_up=none",
        );
        pty.await_text("Press any key");
        pty.press("\rqpz7");
        assert_eq!(sandbox.await_logged("TurnSucceeded", 4).len(), 4);
        assert!(
            sandbox.logged("TurnRefused").iter().all(|event| event["reason"] == "paused")
                && sandbox.logged("Suspended").is_empty()
        );
    }
}
