//! Recordings, replays and reports.

use std::fs;

use crate::support::*;

const CLUMSY: &str = "--input bot --seed 5 --set inputs.bot.error_rate=0.2";

fn record(sandbox: &Sandbox, file: &str, flags: &str) -> String {
    sandbox.run(&format!("--display none --events - --record {file} {flags}")).succeeded().out
}

#[track_caller]
fn replayed(sandbox: &Sandbox, file: &str) -> String {
    sandbox.run(&format!("replay {file} --display none --events -")).succeeded().out
}

#[test]
fn a_replay_gives_the_original_log_byte_for_byte() {
    let sandbox = Sandbox::new();
    for (index, flags) in [
        "",
        "--preset rehab --preset squat",
        "--preset adaptive --preset insane",
        "--duration 7.77",
    ]
    .iter()
    .enumerate()
    {
        let log = record(&sandbox, &format!("{index}.jsonl"), &format!("{CLUMSY} {flags}"));
        assert!(
            log.contains("TurnSucceeded") && replayed(&sandbox, &format!("{index}.jsonl")) == log,
            "{flags}"
        );
    }
    sandbox
        .write("saved.jsonl", format!("\u{feff}{}", sandbox.read("0.jsonl").replace('\n', "\r\n")));
    assert_eq!(replayed(&sandbox, "saved.jsonl"), replayed(&sandbox, "0.jsonl"));
}

/// These files are never changed. If this fails, the rules have changed under people's recordings.
#[test]
fn the_kept_recordings_still_replay_and_report() {
    let sandbox = Sandbox::new();
    for name in [
        "runner-1",
        "runner-1-rehab",
        "temple-1-versus",
        "compass-1-sums-coop",
        "flappy-1",
        "red-light-1",
        "circuit-1",
        "favourites-1",
        "flight-1",
        "convoy-1",
        "convoy-1-no-ground",
        "arena-1",
        "quiz-1-wrong",
        "sums-1-versus-wrong",
        "temple-2-coop-wait",
        "flappy-2-rehab",
    ]
    .map(|name| format!("{name}.jsonl"))
    .iter()
    {
        let kept = fs::read_to_string(repository().join("host/tests/frozen").join(name)).unwrap();
        let events: String =
            kept.split_inclusive('\n').filter(|line| line.contains("\"event\":")).collect();
        assert_eq!(replayed(sandbox.write(name, &kept), name), events);
        assert!(sandbox.run(&format!("report {name}")).succeeded().out.contains(name));
    }
}

#[test]
fn a_replay_shows_through_any_view_and_as_an_animation() {
    let sandbox = Sandbox::new();
    let live = sandbox.screenshot(&format!("{CLUMSY} --view whack-a-mole --duration 4.3"));
    record(&sandbox, "a.jsonl", CLUMSY);
    sandbox
        .run("replay a.jsonl --display none --view whack-a-mole --duration 4.3 --screenshot a.png")
        .succeeded();
    assert!(Image::open(&sandbox.path("a.png")) == live);

    sandbox
        .run("replay a.jsonl --view text --size 160x90 --from 3 --duration 5 --animation a.gif")
        .succeeded();
    let frames: Vec<_> = gif::Decoder::new(fs::File::open(sandbox.path("a.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert!(
        (41..=42).contains(&frames.len()) && frames[5].buffer != frames[25].buffer,
        "{}",
        frames.len()
    );
}

#[test]
fn a_recording_that_does_not_match_its_actions_is_never_shown() {
    let sandbox = Sandbox::new();
    record(&sandbox, "a.jsonl", CLUMSY);
    let good = sandbox.read("a.jsonl");
    for (from, to, message) in [
        ("\"seed\":5}", "\"seed\":6}", "do not give its events"),
        ("\"acceleration\":0.2", "\"acceleration\":0.3", "do not give its events"),
        ("\"action\":\"left\"", "\"action\":\"right\"", "do not give its events"),
        ("\"headlong_recording\":3", "\"headlong_recording\":4", "later version"),
        ("{\"t\":3.0,", "{\"t\":3.0;", "is damaged"),
        ("\"player\":0,\"action\"", "\"player\":7,\"action\"", "a player who was not there"),
    ] {
        assert!(good.contains(from), "{from}");
        sandbox
            .write("bad.jsonl", good.replacen(from, to, 1))
            .run("replay bad.jsonl --display none --events -")
            .refused(&["bad.jsonl", message]);
    }
    sandbox
        .write("log.jsonl", replayed(&sandbox, "a.jsonl"))
        .run("report log.jsonl")
        .refused(&["not a headlong recording"]);
    sandbox.run("replay a.jsonl --display none --preset hard").ended(0, &["its own rules"]);
}

#[test]
fn opening_a_recording_loads_nothing_that_it_names() {
    let sandbox = Sandbox::new();
    sandbox.install("bad-view", "plugins");
    record(
        &sandbox,
        "a.jsonl",
        &format!(
            "{CLUMSY} --plugin-dir plugins --view bad-view --set views.bad-view.fault=print --duration 0.1"
        ),
    );
    assert!(sandbox.read("a.jsonl").contains("bad-view"));
    assert_eq!(sandbox.run("replay a.jsonl --display none").succeeded().err, "");
    assert_eq!(sandbox.run("report a.jsonl").succeeded().err, "");
}

#[test]
fn a_recording_cut_anywhere_opens_up_to_there() {
    let sandbox = Sandbox::new();
    let log = record(&sandbox, "a.jsonl", &format!("{CLUMSY} --duration 8"));
    let whole = sandbox.read("a.jsonl");
    for cut in (whole.find('\n').unwrap()..whole.len()).step_by(97) {
        let part =
            replayed(sandbox.write("cut.jsonl", format!("{}\0\0", &whole[..cut])), "cut.jsonl");
        assert!(
            log.starts_with(&part)
                && part.lines().count() + 1 >= whole[..cut].matches("\"event\"").count(),
            "{cut}"
        );
    }
}

#[test]
fn nothing_overwrites_a_recording() {
    let sandbox = Sandbox::new();
    record(&sandbox, "a.jsonl", CLUMSY);
    let before = sandbox.write("notes.txt", "mine").read("a.jsonl");
    for flags in [
        "--record a.jsonl",
        "--record notes.txt",
        "replay a.jsonl --events a.jsonl",
        "report a.jsonl --csv a.jsonl",
    ] {
        sandbox.run(flags).refused(&["overwrite"]);
    }
    assert_eq!((sandbox.read("a.jsonl"), sandbox.read("notes.txt")), (before, "mine".into()));
}

#[test]
#[cfg(unix)]
fn a_full_disk_stops_the_recording_but_not_the_game() {
    let sandbox = Sandbox::new();
    let log = sandbox.events(CLUMSY);
    let flags = format!("--display none --events - --record a.jsonl {CLUMSY}");
    // The header, and a few blocks of the game.
    sandbox.run(&format!("--display none --record whole.jsonl {CLUMSY}")).succeeded();
    let room = sandbox.read("whole.jsonl").find('\n').unwrap() as u32 / 512 + 4;
    let run = Run::of(&mut sandbox.command_with_room(room, &flags));
    assert_eq!(parse_log(&run.ended(1, &["Recording has stopped"]).out), log);
    let kept = parse_log(&replayed(&sandbox, "a.jsonl"));
    assert!(kept.len() > 10 && kept.len() < log.len() && log.starts_with(&kept));
}

#[test]
#[cfg(unix)]
fn an_interactive_run_is_recorded_through_pauses_retries_and_a_kill() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PATIENT);
    let flags = "--config a.toml --display terminal --view text --events log.jsonl --set session.repetitions=2";
    let mut pty = pty::Pty::start(&sandbox, flags);
    pty.await_text("Enter chooses");
    assert!(!sandbox.path("data").exists());
    pty.press("\rap\rd");
    pty.await_text("Well done!");
    pty.press("\ra");
    sandbox.await_logged("TurnSucceeded", 3);
    signal(pty.id(), "KILL");
    let files = || {
        fs::read_dir(sandbox.path("data/recordings"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect::<Vec<_>>()
    };
    let file = format!("data/recordings/{}", files()[0].file_name().unwrap().display());
    assert_eq!(replayed(&sandbox, &file), sandbox.read("log.jsonl"));

    let mut watching =
        pty::Pty::start(&sandbox, &format!("replay {file} --display terminal --view text"));
    watching.await_text("ended");
    watching.press("q");
    assert!(watching.await_restored());
    let mut unrecorded =
        pty::Pty::start(&sandbox, &format!("{flags} --set record=false --duration 0.2"));
    assert!(unrecorded.await_restored() && files().len() == 1);
}

#[test]
fn the_sheet_has_each_attempt_with_its_timing_and_assists() {
    let sandbox = Sandbox::new();
    // Each window is from 1.2 s to 2 s into its segment.
    sandbox.write("a.toml", r#"
        rules = { countdown = 0, acceleration = 0, cooldown = 0.5 }
        track = { segments = [{ length = 10, exits = "left" }, { length = 10, exits = "right" }, { length = 10, exits = ["left", "right"] }] }
        [[inputs]]
        plugin = "script"
        presses = [
            { t = 0.5, action = "left" }, { t = 0.7, action = "left" }, { t = 1.5, action = "left" },
            { t = 3, action = "left" }, { t = 3.75, action = "right" },
        ]
    "#);
    record(&sandbox, "=cmd.jsonl", "--config a.toml --duration 7");
    let summary = sandbox.run("report =cmd.jsonl --csv a.csv").succeeded().out;
    let figures: Vec<_> = summary.lines().nth(1).unwrap().split_whitespace().skip(2).collect();
    assert_eq!(figures, ["0.1", "3", "33%", "100%", "0%", "0.67", "s", "3", "=cmd.jsonl"]);

    let rows: Vec<_> = csv::Reader::from_path(sandbox.path("a.csv"))
        .unwrap()
        .into_records()
        .map(Result::unwrap)
        .collect();
    let middle: Vec<_> =
        rows.iter().map(|row| row.iter().skip(4).take(8).collect::<Vec<_>>().join("|")).collect();
    assert_eq!(
        middle,
        [
            "1|0.500|left|left|early|0.700||",
            "1|0.700|left|left|locked out|||",
            "1|1.500|left|left|success|||0.300",
            "2|3.000|right|left|wrong way|||0.300",
            "2|3.500|right|right|late||0.250|1.050",
            "3|6.500|either||missed|||",
        ]
    );
    assert_eq!(
        (&rows[0][0], &rows[0][12]),
        ("'=cmd.jsonl", "window 4.00 m, no speed-up, bot or script")
    );
}

#[test]
fn a_turn_that_was_waited_at_and_never_made_counts_as_missed() {
    let sandbox = Sandbox::new();
    for (index, ending) in ["", "--duration 60"].iter().enumerate() {
        record(
            &sandbox,
            &format!("{index}.jsonl"),
            &format!("--preset gentle --input script {ending}"),
        );
        sandbox.run(&format!("report {index}.jsonl --csv a.csv")).succeeded();
        assert_eq!(sandbox.read("a.csv").matches("\"missed\"").count(), 1);
    }
}

#[test]
#[cfg(unix)]
fn the_page_stands_alone_and_a_bad_file_in_a_folder_hides_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("ada/damaged.jsonl", "{");
    record(
        &sandbox,
        "ada/<script>.jsonl",
        "--input bot --seed 1 --preset rehab --set inputs.bot.reaction=2",
    );
    record(&sandbox, "ada/b.jsonl", "--input bot --seed 1 --preset rehab");
    let run = sandbox
        .run("report ada ada/b.jsonl --html a.html")
        .ended(1, &["left out ada/damaged.jsonl"]);
    assert!(
        run.out
            .lines()
            .any(|line| line.starts_with("All") && line.contains(" 60 ") && line.contains("50%")),
        "{}",
        run.out
    );
    let page = sandbox.read("a.html");
    assert!(
        page.contains("&lt;script&gt;.jsonl")
            && ["<script", "src=", "href="].iter().all(|part| !page.contains(part))
    );
    assert_eq!((page.matches("<svg").count(), page.matches("<circle").count()), (5, 4));
}
