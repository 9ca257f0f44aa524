//! Every game and variant, through the whole program: played by the bot, shown in each view that goes by
//! cues, and replayed.

use headlong_config::Preset;

use crate::support::*;

const QUESTIONS: &str = "question,answer,wrong\n\"7, doubled\",14,49\nCapital of Perú,Lima,Quito\n";

/// The flags for each game, and for the mixes that are most likely to clash.
fn games() -> Vec<String> {
    let presets =
        Preset::all().into_iter().filter(|preset| ["game", "players"].contains(&preset.group));
    let mixes = [
        "temple --preset versus",
        "sums --preset coop --preset squat",
        "compass --set quiz.kind=colours",
        "flappy --players 3",
        "one-key",
        "flight --players 2",
    ];
    presets
        .map(|preset| preset.name)
        // worlds.rs has these, whose cues are always open.
        .filter(|name| !["convoy", "crew", "arena"].contains(name))
        .chain(mixes)
        .map(|name| format!("--preset {name} --input bot --seed 3"))
        .collect()
}

#[test]
fn the_bot_plays_every_game_without_a_miss_and_every_game_replays_exactly() {
    for game in games() {
        for (bot, slips) in [("error_rate=0", false), ("error_rate=0.5", true)] {
            let sandbox = Sandbox::new();
            let flags = format!(
                "--display none --events - {game} --set inputs.bot.{bot} --duration 60 --record a.jsonl"
            );
            let played = sandbox.run(&flags).succeeded().out;
            let log = parse_log(&played);
            let count =
                |names: &[&str]| names.iter().map(|name| named(&log, name).len()).sum::<usize>();
            assert!(
                slips
                    || count(&[
                        "TurnSucceeded",
                        "Scored",
                        "CardSwiped",
                        "PlayerHurt",
                        "PlayerFailed"
                    ]) >= 3,
                "{game}"
            );
            let can_slip = !game.contains("favourites") && !game.contains("one-key");
            assert!(
                !can_slip || (count(&["PlayerFailed", "PlayerHurt", "TurnRefused"]) > 0) == slips,
                "{game} {bot}"
            );
            assert_eq!(
                sandbox.run("replay a.jsonl --display none --events -").succeeded().out,
                played,
                "{game}"
            );
            sandbox.run("report a.jsonl").succeeded();
        }
    }
}

#[test]
fn every_game_shows_its_moment_in_every_view_that_goes_by_cues() {
    let sandbox = Sandbox::new();
    // With a reaction of 0.2 s, the window opens that long before the bot's first move.
    for game in games().iter().filter(|game| !game.contains("squat") && !game.contains("red-light"))
    {
        let game = format!("{game} --set inputs.bot.reaction=0.2 --set audio.speech=false");
        let log = sandbox.events(&format!("{game} --duration 20"));
        let moves =
            ["TurnRequested", "Jumped", "Slid", "LaneChanged", "Scored", "CardSwiped", "Banked"];
        let first =
            log.iter().find(|event| moves.iter().any(|name| event["event"] == *name)).unwrap();
        let opens = first["t"].as_f64().unwrap() - 0.2;
        for view in ["text", "color-bar", "whack-a-mole", "map", "cards"] {
            let at = |t: f64| {
                sandbox
                    .screenshot(&format!(
                        "{game} --view {view} --size 480x270 --fps 1 --duration {t}"
                    ))
                    .pixels
            };
            let changed =
                |from: f64, to: f64| at(from).iter().zip(at(to)).filter(|(a, b)| **a != *b).count();
            assert!(
                changed(opens - 0.001, opens + 0.001) > 100 + changed(opens - 0.003, opens - 0.001),
                "{game} in {view}"
            );
        }
        let flags = format!(
            "--display none {game} --view sound --set views.sound.approach=silent --set views.sound.outcome_volume=0"
        );
        sandbox.run(&format!("{flags} --duration {} --audio-out a.wav", opens + 0.1)).succeeded();
        let heard =
            Wav::open(&sandbox.path("a.wav")).first_sound(0.0).unwrap_or_else(|| panic!("{game}"));
        assert!((heard - opens).abs() < 0.002, "{game}: {heard} {opens}");
    }
}

#[test]
#[cfg(unix)]
fn a_red_light_says_stop_in_every_view_and_in_lines() {
    let sandbox = Sandbox::new();
    let flags = "--preset red-light --set rules.countdown=0 --set red_light={green=1.5,red=500} --duration 400";
    for view in ["--view text", "--view color-bar", "--view whack-a-mole", "--display lines"] {
        pty::Pty::start(&sandbox, &format!("--display terminal {flags} {view}")).await_text("STOP");
    }
    sandbox
        .run(&format!(
            "--display none {flags} --duration 5 --set audio.speech=false --audio-out a.wav"
        ))
        .succeeded();
    assert!(Wav::open(&sandbox.path("a.wav")).strength(4.5, 0, 123.0) > 0.1);
}

#[test]
#[cfg(unix)]
fn a_question_is_read_out_and_one_switch_takes_the_answer_on_offer() {
    let sandbox = Sandbox::new();
    sandbox.write("q.csv", "question,answer,wrong\nRed,rojo,Blue\n");
    let flags = "--display lines --preset one-switch --set quiz.file=q.csv --set rules={countdown=0,turn_distance=100,initial_speed=0.01} --set switch.scan=0.6";
    let mut pty = pty::Pty::start(
        &sandbox,
        &format!(
            "{flags} --set switch.delay=0 --set preferences.language=es --duration 99 --events log.jsonl"
        ),
    );
    for turns in 1..=5 {
        eventually(|| pty.written().matches("Red. Izquierda: ").count() == turns, || pty.written());
        eventually(|| pty.written().trim_end().ends_with("rojo?"), || pty.written());
        std::thread::sleep(std::time::Duration::from_millis(50));
        pty.press(["1", "2"][turns % 2]);
    }
    sandbox.await_logged("TurnSucceeded", 5);
    // An instructor's own words are never translated.
    assert!(sandbox.logged("TurnRefused").is_empty() && pty.written().contains("Blue"));
}

#[test]
fn questions_read_the_same_however_a_spreadsheet_saved_them() {
    let sandbox = Sandbox::new();
    let questions = |file: &[u8]| {
        let shown = sandbox
            .write("class/q.csv", file)
            .write("class/a.toml", "quiz.file = 'q.csv'")
            .run("config show --config class/a.toml");
        shown
            .succeeded()
            .out
            .lines()
            .find(|line| line.starts_with("questions = "))
            .unwrap()
            .to_owned()
    };
    let clean = questions(QUESTIONS.as_bytes());
    assert!(
        clean.contains(
            r#"{ answer = "14", question = "7, doubled", wrong = ["49"] }, { answer = "Lima""#
        ),
        "{clean}"
    );
    for saved in [
        "\u{FEFF}Question;Answer;Wrong answer 1;Wrong answer 2\r\n7, doubled;14;49;\r\nCapital of Perú;Lima;Quito;\r\n;;;\r\n",
        "sep=;\nWeek 3, Tuesday\n\n WRONG ;Questions;Correct answer;Notes\n49;7, doubled;14;easy\n\nQuito;\"Capital of\nPerú\"; Lima\u{A0};",
        "\tquestion\tanswer\tincorrect\r\t7, doubled\t14\t49\r\tCapital of Perú\tLima\tQuito",
    ] {
        assert_eq!(questions(saved.as_bytes()), clean, "{saved}");
    }
    let faults: [(&[u8], &[&str]); 4] = [
        (b"7 x 2,14,15\n", &["q.csv: no row has the headings", "`question`, `answer`"]),
        (b"question,answer\r\n\r\na,b\r\nc,\r\n", &["q.csv, line 4", "`answer` is empty"]),
        (b"question,answer\n7, doubled,14\n", &["line 2", "put quotes round"]),
        (b"question,answer 1,answer 2\na,b,c\n", &["no column says which answer is right"]),
    ];
    faults.into_iter().for_each(|(file, parts)| {
        sandbox.write("q.csv", file).run("--set quiz.file=q.csv").refused(parts)
    });
}

#[test]
fn a_recording_holds_its_questions_and_cards() {
    let sandbox = Sandbox::new();
    sandbox
        .write("q.csv", QUESTIONS)
        .write("c.csv", "Name,Colour\nPizza,orange\nSoup,#00ff00\nRice,\n");
    for (name, flags) in
        [("a", "--set quiz.file=q.csv"), ("b", "--game favourites --set favourites.file=c.csv")]
    {
        sandbox.events(&format!("{flags} --input bot --duration 9 --record {name}.jsonl"));
    }
    ["q.csv", "c.csv"]
        .into_iter()
        .for_each(|file| std::fs::remove_file(sandbox.path(file)).unwrap());
    for (name, words) in [("a", "Capital of Perú. Left: "), ("b", "Pizza. Left: No. Right: Like.")]
    {
        let lines = sandbox.run(&format!("replay {name}.jsonl --display lines")).succeeded().out;
        assert!(lines.contains(words), "{lines}");
    }
}

#[test]
fn a_team_shares_one_picture_unless_it_is_split() {
    let sandbox = Sandbox::new();
    let lit_cards = |flags: &str| {
        let flags = format!(
            "--preset versus --view text --set track.segments=[{{length=10,exits=left}}] --duration 4.3 {flags}"
        );
        let shot = sandbox.screenshot(&flags);
        let is_lit = |x: u8| {
            (0..100_u8)
                .any(|y| shot.at(f32::from(x) / 128.0, f32::from(y) / 100.0) == [0xFF, 0xD8, 0x4D])
        };
        let row: Vec<_> = (0..128).map(is_lit).collect();
        row.windows(2).filter(|pair| !pair[0] && pair[1]).count()
    };
    assert_eq!([lit_cards(""), lit_cards("--set screen=split")], [1, 2]);
    // Someone whose movement is their own gets their own "now".
    assert_eq!(lit_cards("--set movement.players=[{player=1,recover=1}]"), 2);
}

#[test]
#[cfg(target_os = "linux")]
fn excels_plain_csv_is_read_in_the_encoding_of_the_users_country() {
    let sandbox = Sandbox::new();
    for (locale, bytes, answer) in [
        ("en_GB.UTF-8", &b"\xA35"[..], "£5"),
        ("C", b"\xBD", "½"),
        ("pl_PL.UTF-8", b"\xA3\xF3d\x9F", "Łódź"),
        ("ja_JP.UTF-8", b"\x82\xA2\x82\xCA", "いぬ"),
    ] {
        sandbox.write("q.csv", [b"question,wrong,answer\nWhat?,no,", bytes].concat());
        let run = Run::of(sandbox.command("config show --set quiz.file=q.csv").env("LANG", locale));
        assert!(
            run.ended(0, &["it is read as"]).out.contains(&format!("answer = \"{answer}\"")),
            "{locale}"
        );
    }
}
