//! Every game through the commands that are written once for all of them. The matrix test has their rules.

use std::collections::BTreeSet;

use headlong_config::Preset;
use serde_json::Value;

use crate::support::*;

const SMALL: &str = "--size 320x180 --fps 2";

/// The rows of the report of a bot's game.
fn report_of(sandbox: &Sandbox, flags: &str) -> (Vec<Value>, Vec<csv::StringRecord>) {
    let log = sandbox.events(&format!("--input bot --seed 3 --record a.jsonl {flags}"));
    sandbox.run("report a.jsonl --csv a.csv").succeeded();
    let rows = csv::Reader::from_path(sandbox.path("a.csv")).unwrap().into_records();
    (log, rows.map(Result::unwrap).collect())
}

const SIDE: usize = 6;
const OUTCOME: usize = 8;
const ASKED: usize = 13;

#[test]
fn a_replay_with_no_view_named_looks_as_its_game_did() {
    for game in ["flappy", "red-light", "circuit", "favourites", "sums"] {
        let sandbox = Sandbox::new();
        let flags = format!("--preset {game} --input bot --seed 3 --record a.jsonl");
        let live = sandbox.screenshot(&format!("{flags} {SMALL} --duration 5"));
        sandbox
            .run(&format!("replay a.jsonl --display none {SMALL} --duration 5 --screenshot a.png"))
            .succeeded();
        assert!(Image::open(&sandbox.path("a.png")) == live, "{game}");
    }
}

#[test]
fn a_view_that_does_not_know_a_game_shows_its_cue_and_no_world() {
    let sandbox = Sandbox::new();
    let shot = |game: &str, view: &str, t: f64| {
        sandbox.screenshot(&format!(
            "--preset {game} --view {view} --input script --seed 3 {SMALL} --duration {t}"
        ))
    };
    // Both views fall back on the same badges.
    for game in ["red-light", "circuit"] {
        assert!(shot(game, "3d", 4.0) == shot(game, "map", 4.0), "{game}");
    }
    assert!(shot("red-light", "map", 4.0) != shot("circuit", "map", 4.0));
    assert!(shot("flappy", "3d", 3.2) != shot("flappy", "map", 3.2));
}

#[test]
fn each_obstacle_that_is_hit_is_a_row_of_the_report() {
    let flags = "--preset temple --set inputs.bot.error_rate=0.5 --set rules.lives=unlimited --duration 200";
    let (log, rows) = report_of(&Sandbox::new(), flags);
    let hits = rows.iter().filter(|row| &row[ASKED] != "turn" && &row[OUTCOME] == "missed");
    let hits = hits.count();
    assert!(hits > 5 && hits == named(&log, "ObstacleHit").len(), "{hits}");
    let asked: BTreeSet<_> = rows.iter().map(|row| &row[ASKED]).collect();
    assert!(["turn", "hurdle", "beam", "gap", "block"].iter().all(|name| asked.contains(name)));
}

#[test]
fn a_report_names_each_exercise_and_each_open_side() {
    let exercises = "circuit.exercises=[{action=down,name=Squat},{action=up,name=Reach}]";
    let (_, rows) = report_of(&Sandbox::new(), &format!("--preset circuit --set {exercises}"));
    let asked: BTreeSet<_> = rows.iter().map(|row| &row[ASKED]).collect();
    assert_eq!(asked, BTreeSet::from(["Reach", "Squat"]));

    let (_, rows) =
        report_of(&Sandbox::new(), "--preset compass --set track.junctions=0 --duration 200");
    let sides: BTreeSet<_> = rows.iter().map(|row| &row[SIDE]).collect();
    assert!(sides.len() == 8 && !sides.contains("either"), "{sides:?}");
}

#[test]
fn every_game_is_simulated() {
    for game in Preset::names_in("game") {
        let run =
            Sandbox::new().run(&format!("simulate --preset {game} --runs 2 --duration 40 --json"));
        let summary: Value = serde_json::from_str(&run.succeeded().out).unwrap();
        assert!(summary["turns"].as_u64().unwrap() > 0, "{game}");
    }
}

#[test]
fn a_mix_that_a_game_cannot_honour_is_refused_with_what_to_change() {
    Sandbox::new().run("--display none --preset convoy --preset rehab").refused(&[
        "preset rehab",
        "does not go with convoy",
        "Leave the sets out",
    ]);
}

#[test]
fn a_rest_is_counted_down_over_a_game_that_stands_still() {
    let sandbox = Sandbox::new();
    let flags = format!("--preset flappy --preset rehab --input bot --seed 3 {SMALL}");
    let log = sandbox.events(&format!("{flags} --duration 60"));
    let began = named(&log, "RestStarted")[0]["t"].as_f64().unwrap();
    let after = |seconds: f64, menus: bool| {
        sandbox.screenshot(&format!("{flags} --set menus={menus} --duration {}", began + seconds))
    };
    assert!(after(5.0, false) == after(10.0, false));
    assert!(after(5.0, true) != after(10.0, true));
}
