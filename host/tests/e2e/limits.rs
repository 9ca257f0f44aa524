//! Files that are too large, have no end, or never begin. docs/limits.md lists the limits.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::support::*;

/// Each command, the file that it reads, and that file's limit.
const READERS: &[(&str, &str, &str)] = &[
    ("--config a.toml", "a.toml", "16 MiB"),
    ("config show --profile ada", "data/profiles/ada.toml", "16 MiB"),
    ("check text --rubric a.toml", "a.toml", "16 MiB"),
    ("--preset quiz --set quiz.file=a.csv", "a.csv", "16 MiB"),
    ("--game favourites --set favourites.file=a.csv", "a.csv", "16 MiB"),
    ("new view mine --template a.rs", "a.rs", "64 MiB"),
    ("replay a.jsonl", "a.jsonl", "512 MiB"),
    ("report a.jsonl", "a.jsonl", "512 MiB"),
];

/// A sandbox in which `name` has been made by `make`.
fn with(name: &str, make: fn(&std::path::Path)) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    make(&sandbox.path(name));
    sandbox
}

/// Eight gibibytes that take no room on the disk.
fn huge(path: &std::path::Path) {
    File::create(path).unwrap().set_len(8 << 30).unwrap();
}

fn pipe(path: &std::path::Path) {
    Run::of(Command::new("mkfifo").arg(path)).succeeded();
}

#[test]
fn a_huge_or_endless_file_is_refused_with_its_limit() {
    for (command, file, limit) in READERS {
        with(file, huge).run(command).refused(&[file, limit]);
        with(file, |path| symlink("/dev/zero", path).unwrap()).run(command).refused(&[file, limit]);
    }
}

#[test]
fn a_pipe_with_no_writer_is_refused_and_one_with_a_writer_is_read() {
    for (command, file, _) in READERS {
        with(file, pipe).run(command).refused(&[file, "a pipe that nothing is writing to"]);
    }
    with("a.zip", pipe).run("new view mine --template a.zip").refused(&["a.zip", "not a file"]);

    let sandbox = Sandbox::new();
    let mut command = sandbox.command("config show --config /dev/stdin");
    let mut host = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    host.stdin.take().unwrap().write_all(b"seed = 424242").unwrap();
    assert!(String::from_utf8(host.wait_with_output().unwrap().stdout).unwrap().contains("424242"));
}

#[test]
fn a_huge_library_or_a_pipe_fails_its_check_without_being_copied() {
    for (make, cause) in [(huge as fn(&_), "at most 512 MiB"), (pipe, "a pipe")] {
        let run = with("a.so", make).run("check a.so").ended(1, &[]);
        assert!(run.out.contains(cause), "{}", run.out);
    }
}

#[test]
fn scores_that_cannot_be_read_are_left_alone_and_the_game_goes_on() {
    for (make, cause) in [(huge as fn(&_), "at most 16 MiB"), (pipe, "a pipe")] {
        let sandbox = with("data/scores.json", make);
        let before = fs::metadata(sandbox.path("data/scores.json")).unwrap().len();
        let pty =
            pty::Pty::start(&sandbox, "--display lines --duration 0.3 --set rules.countdown=0");
        eventually(|| pty.written().contains(cause), || pty.written());
        assert_eq!(fs::metadata(sandbox.path("data/scores.json")).unwrap().len(), before);
    }
}

#[test]
fn a_count_past_its_limit_is_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", format!("question,answer,wrong\n{}", "Why?,a,b\n".repeat(10_001)));
    sandbox.write("b.csv", format!("question,answer,wrong\n{}", "Why?,a,b\n".repeat(1_000_000)));
    sandbox.write("a.toml", (0..20_000).map(|key| format!("k{key} = 1\n")).collect::<String>());
    for (command, limit) in [
        ("--config a.toml", "a.toml: a config can have 2000 keys"),
        ("--preset quiz --set quiz.file=b.csv", "over 10000 rows"),
        ("--players 65", "64"),
        ("--size 16385x1", "16384"),
        ("--duration 1e10", "1000000000"),
        ("simulate --runs 10000001", "10000000"),
        ("--preset quiz --set quiz.file=a.csv", "10000"),
    ] {
        sandbox.run(command).refused(&[limit]);
    }
}
