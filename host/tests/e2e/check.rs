//! `headlong check` and `headlong showcase`, on plugins that are already built.

use headlong_check::CHECKS;
use serde_json::Value;

use crate::support::*;

pub fn reports(run: &Run) -> Vec<Value> {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err))
}

pub fn failed(report: &Value) -> Vec<&str> {
    let failed =
        report["checks"].as_array().unwrap().iter().filter(|check| check["status"] == "failed");
    failed.map(|check| check["check"].as_str().unwrap()).collect()
}

#[test]
fn each_check_catches_the_plugin_made_to_fail_it() {
    let sandbox = Sandbox::new();
    let [view, input] = ["flawed-view", "flawed-input"].map(|plugin| sandbox.install(plugin, "."));
    sandbox.run(&format!("check {view} {input}")).succeeded();
    // `sound.rs` has the checks that go by ear.
    for check in CHECKS.iter().filter(|check| check.name != "mono") {
        let plugin = if check.audience() == "inputs" { &input } else { &view };
        sandbox.write("one.toml", format!("points.{} = 1", check.name));
        let run = Run::of(
            sandbox
                .command(&format!("check --json --rubric one.toml {plugin}"))
                .env("FLAW", check.name),
        );
        assert_eq!(failed(&reports(&run.ended(1, &[]))[0]), [check.name]);
    }
}

#[test]
fn every_bundled_plugin_starter_and_example_passes() {
    let sandbox = Sandbox::new();
    let examples =
        ["shapes", "text", "image", "animation", "sound"].map(|name| format!("example-{name}"));
    let lessons =
        ["starter-view", "starter-input", "tutorial-step2", "tutorial-step3", "tutorial-input"];
    examples
        .iter()
        .map(String::as_str)
        .chain(lessons)
        .for_each(|plugin| drop(sandbox.install(plugin, "all")));
    assert!(
        sandbox
            .run("check all text color-bar whack-a-mole map cards sound keyboard pointer gamepad script bot")
            .succeeded()
            .out
            .contains("21 of 21 passed")
    );
    for style in ["radial", "field"] {
        sandbox
            .write("style.toml", format!("options.style = '{style}'"))
            .run("check color-bar --rubric style.toml")
            .succeeded();
    }
}

#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn the_3d_view_and_example_pass() {
    let sandbox = Sandbox::new();
    let examples = ["example-scene", "example-model"].map(|name| sandbox.install(name, "."));
    sandbox.run(&format!("check 3d {}", examples.join(" "))).succeeded();
}

#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn neither_path_of_the_temple_flashes_among_obstacles_or_at_the_fastest() {
    let sandbox = Sandbox::new();
    for (path, preset) in [("tiles", "temple"), ("spline", "temple"), ("tiles", "insane")] {
        let scenario = format!(
            "{{ name = 'run', at = 9, set = ['preset={preset}', 'seed=3', 'rules.countdown=0'] }}"
        );
        sandbox.write(
            "r.toml",
            format!("points.flashes = 1\noptions.path = '{path}'\nscenarios = [{scenario}]"),
        );
        sandbox.run("check 3d --rubric r.toml").succeeded();
    }
}

#[test]
fn an_overlay_need_not_be_playable() {
    let sandbox = Sandbox::new();
    let report = &reports(
        &sandbox
            .run(&format!("check --json {}", sandbox.install("example-overlay", ".")))
            .succeeded(),
    )[0];
    assert_eq!(
        (&report["checks"][11]["status"], &report["max_score"]),
        (&"skipped".into(), &15.0.into())
    );
}

#[test]
#[cfg(unix)]
fn the_command_for_a_failure_opens_that_moment() {
    let sandbox = Sandbox::new();
    sandbox.install("flawed-view", "it's $(here)");
    let run = Run::of(sandbox.command("check --json .").env("FLAW", "options"));
    let command = reports(&run)[0]["checks"][7]["command"]
        .as_str()
        .unwrap()
        .replacen("headlong", HEADLONG, 1);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("{command} --display none")]).current_dir(sandbox.path(""));
    shell.env("FLAW", "options").env("HEADLONG_CACHE_DIR", sandbox.path("cache"));
    Run::of(&mut shell).ended(1, &["attempt to divide by zero"]);
}

#[test]
fn a_rubric_chooses_checks_points_and_scenarios() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "rubric.toml",
        r#"
        [points]
        left-right = 5
        contrast = 2.5
        [[scenarios]]
        name = "many lives"
        set = ["rules.lives=9"]
        at = 4
        shows = "9"
        points = 3
        [[scenarios]]
        name = "streak"
        at = 6
        shows = "streak: 2"
    "#,
    );
    let [early, finished] =
        ["tutorial-step1", "tutorial-step3"].map(|plugin| sandbox.install(plugin, "."));
    let all = reports(
        &sandbox
            .run(&format!("check --json --rubric rubric.toml {early} {finished}"))
            .ended(1, &[]),
    );
    assert_eq!(failed(&all[0]), ["left-right", "many lives", "streak"]);
    assert_eq!([&all[0]["score"], &all[1]["score"], &all[1]["max_score"]], [2.5, 11.5, 11.5]);

    sandbox
        .write("bad.toml", "points.grayscale = 1")
        .run("check text --rubric bad.toml")
        .refused(&["bad.toml", "`greyscale`?"]);
    sandbox.write("bad.toml", "scenarios = [{ name = 'a', at = 1, set = ['rules.livs=1'] }]");
    sandbox.run("check text --rubric bad.toml").refused(&["`scenarios[0].set`", "`lives`?"]);
    sandbox.run("check text --csv nowhere/a.csv").refused(&["nowhere"]);
    sandbox.run("check nothing-here").refused(&["does not exist"]);
}

#[test]
#[cfg(unix)]
fn names_stay_text_in_every_report() {
    let sandbox = Sandbox::new();
    let name = "=1+1;<img src=x onerror=\"alert(1)\">&\x1b[2J";
    sandbox.install("tutorial-step1", &format!("class/{name}"));
    sandbox.install("tutorial-step3", "class/Zoë");
    sandbox.write("class/empty/notes.txt", "").write("class/index.html", "");
    let run =
        sandbox.run("check class --csv a.csv --junit a.xml --html a.html").ended(1, &["[3/3]"]);
    assert!(
        run.out.contains("1 of 3 passed")
            && run.out.contains("it holds notes.txt, but no Cargo.toml")
    );
    let [sheet, xml, page] = ["a.csv", "a.xml", "a.html"].map(|file| sandbox.read(file));
    assert!([&run.out, &run.err, &sheet, &xml, &page].iter().all(|text| !text.contains('\x1b')));
    assert!(
        [&xml, &page]
            .iter()
            .all(|text| !text.contains("<img src=x") && text.contains("&lt;img src=x"))
    );
    assert_eq!(
        (page.matches("data:image/png").count(), xml.matches("<testsuite ").count()),
        (8, 3)
    );

    let rows: Vec<_> =
        csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(rows[0][0].starts_with("'=1+1"));
    assert_eq!(rows[1].iter().take(3).collect::<Vec<_>>(), ["Zoë", "19", "19"]);
}

#[test]
fn no_hand_in_is_guessed_at_counted_twice_or_left_out() {
    let sandbox = Sandbox::new();
    sandbox.install("tutorial-step3", "class/ada/final");
    sandbox.install("tutorial-step3", "class/bob/final");
    sandbox.install("tutorial-step1", "class/bob/backup");
    sandbox.write("class/eve.pdf", "");
    let run = sandbox.run("check class").ended(1, &[]);
    assert!(
        ["1 of 3 passed", "it holds 2 plugins (backup", "it is a .pdf file"]
            .iter()
            .all(|part| run.out.contains(part)),
        "{}",
        run.out
    );
    for (student, score) in [("ada", 19.0), ("bob", 0.0)] {
        sandbox.run(&format!("check class/{student} --gradescope a.json"));
        let results: Value = serde_json::from_str(&sandbox.read("a.json")).unwrap();
        assert_eq!(
            (&results["score"], &results["tests"][0]["output_format"]),
            (&score.into(), &"text".into())
        );
    }
}

#[test]
fn a_plugin_is_marked_away_from_its_authors_files() {
    let sandbox = Sandbox::new();
    sandbox.write("note.txt", "here").write("rubric.toml", "options.file = 'note.txt'");
    let run = sandbox
        .run(&format!("check {} --rubric rubric.toml", sandbox.install("bad-view", ".")))
        .ended(1, &[]);
    assert!(
        run.out.contains("include_bytes!") && run.out.contains("18 more: not run"),
        "{}",
        run.out
    );
}

#[test]
fn the_showcase_is_a_grid_or_a_playlist_and_leaves_out_what_is_no_view() {
    let sandbox = Sandbox::new();
    sandbox.install("bad-view", "class/ada");
    sandbox.install("flawed-input", "class/bea");
    sandbox.install("example-image", "class/cy");
    let shot = |flags: &str| {
        let run = sandbox.run(&format!("showcase class --display none --screenshot a.png {flags}"));
        run.ended(0, &["bea is left out: it is an input"]);
        let image = Image::open(&sandbox.path("a.png"));
        [0.1, 0.9].map(|across| image.at(across, 0.8) == [200, 0, 0])
    };
    assert_eq!(shot("--duration 3.5"), [true, false]);
    assert_eq!(shot("--duration 3.5 --playlist --each 4"), [true, true]);
    assert_eq!(shot("--duration 4.5 --playlist --each 4"), [false, false]);
}

#[test]
#[cfg(unix)]
fn the_showcase_captions_by_name_or_by_number() {
    let sandbox = Sandbox::new();
    sandbox.install("example-shapes", "class/ada");
    crate::support::pty::Pty::start(&sandbox, "showcase class --display terminal")
        .await_text(" ada ");
    let pty =
        crate::support::pty::Pty::start(&sandbox, "showcase class --anonymous --display terminal");
    pty.await_text(" View 1 ");
    assert!(!pty.screen().contents().contains("ada"));
}
