//! The guard on every output, and users' text on its way to the terminal.

use std::fs;

use crate::support::*;

const GAME: &str = "--display none --input bot --seed 1 --duration 4 --size 64x48";

#[track_caller]
fn assert_kept(sandbox: &Sandbox, file: &str, command: &str) {
    let before = fs::read(sandbox.path(file)).unwrap();
    sandbox.run(&format!("{command} {file}")).refused(&["would overwrite", file]);
    assert!(fs::read(sandbox.path(file)).unwrap() == before, "{command}");
}

#[test]
fn each_output_replaces_its_own_kind_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{GAME} --record a.jsonl")).succeeded();
    sandbox.write("quick.toml", "points.loads = 1").run("new view mine").succeeded();
    let check = format!("check {} --rubric quick.toml", sandbox.install("tutorial-step3", "."));
    let outputs = [
        (format!("{GAME} --events"), "jsonl"),
        (format!("{GAME} --view text --screenshot"), "png"),
        (format!("{GAME} --view text --animation"), "gif"),
        (format!("{GAME} --view text --audio-out"), "wav"),
        ("report a.jsonl --csv".into(), "csv"),
        ("report a.jsonl --html".into(), "html"),
        (format!("{check} --csv"), "csv"),
        (format!("{check} --html"), "html"),
        (format!("{check} --junit"), "xml"),
        (format!("{check} --gradescope"), "json"),
        ("pack mine --output".into(), "zip"),
    ];
    let mut kinds = vec![sandbox.read("a.jsonl").into_bytes(), b"question,answer\n1+1,2".to_vec()];
    for (number, (command, extension)) in outputs.iter().enumerate() {
        let file = format!("{number}.{extension}");
        for _ in 0..2 {
            sandbox.run(&format!("{command} {file}")).succeeded();
        }
        kinds.push(fs::read(sandbox.path(&file)).unwrap());
    }
    for (number, (command, extension)) in outputs.iter().enumerate() {
        for (_, bytes) in kinds.iter().enumerate().filter(|(kind, _)| *kind != number + 2) {
            let file = format!("other.{extension}");
            assert_kept(sandbox.write(&file, bytes), &file, command);
        }
    }
    for _ in 0..2 {
        sandbox.run("manual man").succeeded();
    }
    sandbox.write("man/headlong-dev.1", "mine").run("manual man").refused(&["headlong-dev.1"]);
}

#[test]
fn nothing_that_a_run_reads_is_replaced_even_by_its_own_kind() {
    let sandbox = Sandbox::new();
    sandbox.screenshot(&format!("{GAME} --view text"));
    let picture = fs::read(sandbox.path("shot.png")).unwrap();
    sandbox.run("new view mine").succeeded();
    sandbox.write("mine/src/lib.rs", "include_bytes!(\"../star.png\"); export_view!(Mine);");
    sandbox
        .write("mine/star.png", &picture)
        .write("cards/fox.png", &picture)
        .write("empty.toml", "");
    let cards = "--view cards --set views.cards.pictures=cards";
    for (file, command) in [
        ("empty.toml", format!("{GAME} --config empty.toml --events")),
        ("empty.toml", "check text --rubric empty.toml --csv".into()),
        ("cards/fox.png", format!("{GAME} {cards} --screenshot")),
        ("mine/star.png", format!("{GAME} --view ./mine --screenshot")),
        ("mine/star.png", format!("dev mine {GAME} --screenshot")),
        ("mine/star.png", format!("showcase mine {GAME} --screenshot")),
    ] {
        assert_kept(&sandbox, file, &command);
    }
    fs::hard_link(sandbox.path("cards/fox.png"), sandbox.path("link.png")).unwrap();
    let fox = "--view cards --set views.cards.pictures=cards/fox.png";
    assert_kept(&sandbox, "link.png", &format!("{GAME} {fox} --screenshot"));

    sandbox.write("data/profiles/bo.toml", "");
    for command in [
        "check text --csv o --html ./o",
        "--display none --profile ada --events data/profiles/ada.toml",
        "--display none --events data/scores.json",
    ] {
        sandbox.run(command).refused(&["would overwrite"]);
    }
}

#[test]
#[cfg(unix)]
fn users_text_never_commands_the_terminal() {
    const NASTY: &str = "a\u{1b}[2Jb\rc\u{9b}d\u{202e}e";
    let sandbox = Sandbox::new();
    let key = r#""a\u001b[2Jb\rc\u009bd\u202ee""#;
    sandbox.write("key.toml", format!("{key} = 1")).write("note.txt", NASTY);
    sandbox.write(
        "value.toml",
        format!("quiz.questions = [{{ question = {key}, answer = 1, wrong = 2 }}]"),
    );
    sandbox.write("mine/Cargo.toml", NASTY).write(&format!("old/{NASTY}.jsonl"), "");
    let view = sandbox.install("bad-view", ".");
    let mut typed = sandbox.command("");
    typed.arg(NASTY);
    let commands = [
        "--config key.toml",
        "config show --config value.toml",
        "pack mine",
        "report old",
        &format!("{GAME} --view {view} --set views.bad-view.file=note.txt"),
    ];
    for mut command in commands.map(|line| sandbox.command(line)).into_iter().chain([typed]) {
        let run = Run::of(&mut command);
        let shown = run.out + &run.err;
        assert!(!shown.contains(['\u{1b}', '\r', '\u{9b}', '\u{202e}']), "{shown:?}");
        assert!(shown.to_lowercase().contains("202e"), "{shown}");
    }
}
