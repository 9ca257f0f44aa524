//! Finding and loading plugins, and what happens when they go wrong.

use std::fs;

use serde_json::Value;

use crate::support::*;

fn with_bad_plugins() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.install("bad-view", "plugins");
    sandbox.install("bad-input", "plugins");
    sandbox.write("a.toml", "plugin_dirs = 'plugins'\nseed = 1\ndisplay = 'none'");
    sandbox
}

fn listed(sandbox: &Sandbox, name: &str) -> Value {
    let all: Vec<Value> =
        serde_json::from_str(&sandbox.run("plugins --json").succeeded().out).unwrap();
    all.into_iter().find(|plugin| plugin["name"] == name).unwrap()
}

#[test]
fn a_bundled_plugin_is_a_library_that_loads_by_path_too() {
    let sandbox = Sandbox::new();
    let bar = listed(&sandbox, "color-bar");
    assert_eq!((&bar["kind"], &bar["options"][0]["name"]), (&"view".into(), &"style".into()));
    assert_eq!(listed(&sandbox, "bot")["kind"], "input");
    fs::copy(bar["path"].as_str().unwrap(), sandbox.path(&library_name("mine"))).unwrap();
    let shot = |view: &str| sandbox.screenshot(&format!("--seed 1 --duration 4.5 --view {view}"));
    assert!(shot(&library_name("mine")) == shot("color-bar"));
    assert!(shot("text") != shot("color-bar"));
    sandbox.run("--view mine").refused(&["no view called `mine`"]);
}

#[test]
fn one_library_serves_twice_with_different_options_in_a_worker_or_in_process() {
    let sandbox = with_bad_plugins();
    sandbox.write(
        "b.toml",
        "views = [{ plugin = 'bad-view', shade = 10 }, { plugin = 'bad-view', shade = 250 }]",
    );
    for isolation in ["", "--in-process"] {
        let shot = sandbox
            .screenshot(&format!("--config a.toml --config b.toml --duration 4 {isolation}"));
        assert_eq!([shot.at(0.25, 0.5), shot.at(0.75, 0.5)], [[10, 0, 0], [250, 0, 0]]);
    }
}

#[test]
fn paths_start_at_the_file_that_set_them_and_plugin_logs_reach_the_host() {
    let sandbox = Sandbox::new();
    let library = sandbox.install("bad-view", "class/built").replace("class/", "");
    sandbox
        .write("class/a.toml", format!("views = [{{ plugin = '{library}', file = 'note.txt' }}]"));
    sandbox.write("class/note.txt", "inner").write("note.txt", "outer");
    let play = "--display none --duration 0 --config class/a.toml";
    for isolation in ["", "--in-process"] {
        sandbox
            .run(&format!("{play} {isolation}"))
            .ended(0, &["[bad-view] the file says inner length=5"]);
    }
    sandbox.run(&format!("{play} --set views.bad-view.file=note.txt")).ended(0, &["says outer"]);
    sandbox
        .write("007", "bond")
        .run(&format!("{play} --set views.bad-view.file=007"))
        .ended(0, &["says bond"]);
    sandbox.write("shown.toml", sandbox.run("config show --config class/a.toml").out);
    sandbox.run("--display none --duration 0 --config shown.toml").ended(0, &["says inner"]);
    assert!(!Run::of(sandbox.command(play).env("HEADLONG_LOG", "warn")).err.contains("says"));
}

#[test]
fn two_plugins_under_one_name_are_refused_with_both_paths() {
    let sandbox = Sandbox::new();
    let paths = ["one", "two"].map(|folder| {
        sandbox.install("bad-view", folder).replace('/', std::path::MAIN_SEPARATOR_STR)
    });
    sandbox
        .run("--plugin-dir one --plugin-dir two --view bad-view")
        .refused(&[&paths[0], &paths[1]]);
}

#[test]
fn a_file_that_is_not_a_whole_plugin_is_refused_in_plain_words() {
    let sandbox = Sandbox::new();
    let (name, whole) = (library_name("x"), fs::read(example("bad-view")).unwrap());
    for isolation in ["", "--in-process"] {
        let load = || sandbox.run(&format!("--display none --view {name} {isolation}"));
        for (bytes, cause) in [
            (&b""[..], "not a dynamic library"),
            (b"fn main() { println!(\"hello\"); }", "not a dynamic library"),
            (&whole[..4096], "cut short"),
            (&whole[..whole.len() / 4], "cut short"),
        ] {
            sandbox.write(&name, bytes);
            load().refused(&[&name, cause]);
        }
        fs::remove_file(sandbox.path(&name)).unwrap();
        load().refused(&[&name, "does not exist"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_library_that_is_no_plugin_or_for_another_machine_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.c", "int answer(void) { return 42; }");
    let mut cc = std::process::Command::new("cc");
    Run::of(cc.args(["-shared", "-o", "plain.so", "plain.c"]).current_dir(sandbox.path("")))
        .succeeded();
    sandbox
        .run("--view plain.so")
        .refused(&["plain.so is a library, but not a headlong plugin", "export_view!"]);

    sandbox
        .run(&format!("--view {}", sandbox.install("alien", ".")))
        .refused(&["boundary that does not match"]);

    let mut other = fs::read(example("bad-view")).unwrap();
    // The ELF header's machine field: RISC-V.
    other[18..20].copy_from_slice(&243_u16.to_le_bytes());
    sandbox
        .write("other.so", other)
        .run("--view other.so")
        .refused(&["another kind of processor (Riscv64)"]);
    let mach_o = [&0xFEED_FACF_u32.to_le_bytes()[..], &[0; 60]].concat();
    sandbox.write("mac.dylib", mach_o).run("--view mac.dylib").refused(&["built for macOS"]);
}

#[test]
fn a_panic_names_the_authors_line_and_costs_only_that_view() {
    let sandbox = with_bad_plugins();
    let source = fs::read_to_string(repository().join("host/tests/plugins/bad_view.rs")).unwrap();
    let line = source.lines().position(|line| line.contains("the bar fell off")).unwrap() + 1;
    for isolation in ["", "--in-process"] {
        let flags = "--view bad-view --view text --set views.bad-view.fault=panic --set views.bad-view.from=4";
        let run = sandbox.run(&format!("--config a.toml --events - {flags} {isolation}"));
        let run = run.ended(
            1,
            &[
                "the view `bad-view` panicked at",
                &format!("bad_view.rs:{line}:"),
                "the bar fell off",
            ],
        );
        assert_eq!(parse_log(&run.out), sandbox.events("--seed 1"));
    }
}

#[test]
fn a_failed_input_ends_an_unwatched_run() {
    let sandbox = with_bad_plugins();
    sandbox.write("b.toml", PATIENT);
    for (fault, cause) in [
        ("panic", "the pad caught fire"),
        ("chatter", "1000 times in an instant"),
        ("crowd-chatter", "1000 times in an instant"),
        ("crowd-flood", "10000 times in one update"),
        ("exit", "exit(0)"),
    ] {
        let run = sandbox.run(&format!(
            "--config a.toml --config b.toml --input bad-input --set inputs.bad-input.fault={fault}"
        ));
        run.ended(1, &["the input `bad-input`", cause]);
    }
}

#[test]
fn an_input_with_a_device_wakes_the_host_and_makes_the_clock_real() {
    let sandbox = with_bad_plugins();
    sandbox.write("b.toml", PATIENT);
    for isolation in ["", "--in-process"] {
        let events = sandbox.events(&format!(
            "--config a.toml --config b.toml --input bad-input --duration 2 {isolation}"
        ));
        assert_eq!(named(&events, "TurnSucceeded").len(), 1);
    }
}
