//! Every output on a full disk: the failure is named, and what was there before is still whole.

use std::fs;

use crate::support::*;

const GAME: &str = "--display none --input bot --seed 1 --duration 5";

/// A sandbox whose plugins are already unpacked.
fn warmed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("plugins").succeeded();
    sandbox
}

fn run_full(sandbox: &Sandbox, arguments: &str) -> Run {
    Run::of(&mut sandbox.command_with_room(0, arguments))
}

fn count(sandbox: &Sandbox, folder: &str) -> usize {
    fs::read_dir(sandbox.path(folder)).unwrap().count()
}

#[test]
fn an_earlier_picture_report_or_zip_is_kept_and_no_draft_is_left() {
    let sandbox = warmed();
    sandbox.run(&format!("{GAME} --record a.jsonl")).succeeded();
    sandbox.run("new view mine").succeeded();
    fs::create_dir(sandbox.path("out")).unwrap();
    let outputs = [
        (format!("{GAME} --view text --screenshot"), "out/a.png"),
        ("report a.jsonl --csv".into(), "out/a.csv"),
        ("report a.jsonl --html".into(), "out/a.html"),
        ("check script --csv".into(), "out/b.csv"),
        ("pack mine --output".into(), "out/a.zip"),
    ];
    for (command, file) in &outputs {
        sandbox.run(&format!("{command} {file}")).succeeded();
        let earlier = fs::read(sandbox.path(file)).unwrap();
        let run = run_full(&sandbox, &format!("{command} {file}")).ended(1, &["cannot be written"]);
        assert!(fs::read(sandbox.path(file)).unwrap() == earlier);
        assert!(!run.out.contains("FAILED"), "a full disk cost someone marks");
    }
    assert_eq!(count(&sandbox, "out"), outputs.len());
}

#[test]
fn a_report_goes_through_a_link_and_into_a_device() {
    let sandbox = Sandbox::new();
    sandbox.write("real.csv", "").run(&format!("{GAME} --record a.jsonl")).succeeded();
    std::os::unix::fs::symlink("real.csv", sandbox.path("link.csv")).unwrap();
    let run = sandbox.run("report a.jsonl --csv link.csv --html /dev/stdout").succeeded();
    assert!(sandbox.read("real.csv").contains("started") && run.out.contains("<html"));
}

#[test]
fn a_stream_that_cannot_be_written_fails_the_run() {
    let sandbox = warmed();
    for output in ["--events a.jsonl", "--view text --animation a.gif", "--audio-out a.wav"] {
        run_full(&sandbox, &format!("{GAME} {output}")).ended(1, &["could not be written"]);
    }
}

#[test]
fn a_new_crate_is_whole_or_absent_so_the_next_try_works() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/.git/HEAD", "earlier");
    Run::of(&mut sandbox.command_with_room(4, "new view mine")).ended(1, &["cannot be written"]);
    assert_eq!((count(&sandbox, "mine"), sandbox.read("mine/.git/HEAD")), (1, "earlier".into()));
    sandbox.run("new view mine").succeeded();
}

#[test]
fn a_full_cache_says_what_to_do_and_works_once_there_is_room() {
    let sandbox = Sandbox::new();
    run_full(&sandbox, GAME).ended(1, &["cannot be written", "HEADLONG_CACHE_DIR"]);
    sandbox.run(GAME).succeeded();
}

#[test]
fn scores_and_a_profile_stay_as_they_were() {
    let sandbox = warmed();
    let files = [
        ("data/scores.json", r#"{"version":1,"best":{"defaults":412.5}}"#),
        ("data/profiles/default.toml", "version = 1"),
    ];
    files.iter().for_each(|(file, text)| _ = sandbox.write(file, text));
    let flags = "--display lines --view text --set rules.countdown=0";
    let mut pty = pty::Pty::start_command(&sandbox, &sandbox.command_with_room(0, flags));
    eventually(|| pty.written().contains(" 1 "), || "the title".into());
    // Going down the title's menu and choosing comes to a setting sooner or later.
    let saves = || {
        pty.press("\x1b[B\r");
        std::thread::sleep(std::time::Duration::from_millis(100));
        pty.written().contains("the setting was not saved")
    };
    eventually(saves, || "a setting to be picked".into());
    let game = sandbox.command_with_room(0, &format!("{flags} --duration 0.3"));
    let pty = pty::Pty::start_command(&sandbox, &game);
    eventually(|| pty.written().contains("the best score was not saved"), || pty.written());
    files.iter().for_each(|(file, text)| assert_eq!(sandbox.read(file), *text));
}
