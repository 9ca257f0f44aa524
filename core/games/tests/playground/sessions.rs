//! Sets, waiting and teams, in a game that has no code for any of them.

use super::*;

/// Each cue of this circuit is answered by `up`.
fn circuit(mut config: Value, players: PlayerId) -> Run {
    config["game"] = json!("circuit");
    config["circuit"] = json!({ "exercises": [{ "action": "up", "name": "Reach" }], "rounds": 4 });
    Run::start(config, players, 1)
}

fn answer(run: &mut Run, player: PlayerId) {
    run.await_window(player);
    run.act(player, Action::UP);
}

fn miss(run: &mut Run, player: PlayerId) {
    run.wait(run.cue(player).closes_in + 0.01);
}

fn lives(run: &Run) -> Vec<u32> {
    run.game().players.iter().map(|player| player.lives.unwrap()).collect()
}

fn outcomes(run: &Run) -> Vec<Outcome> {
    let mut all = Vec::new();
    for event in &run.log {
        if let EventKind::CueEnded { outcome } = event.kind {
            all.push(outcome);
        }
    }
    all
}

#[test]
fn a_rest_holds_the_game_and_takes_no_presses() {
    let mut run = circuit(json!({ "session": { "repetitions": 1, "sets": 2, "rest": 60 } }), 1);
    answer(&mut run, 0);
    run.wait(30);
    run.act(0, Action::UP);
    assert!(run.game().cues.is_empty());
    run.wait(30.01);
    assert_eq!((outcomes(&run).len(), lives(&run)), (1, vec![3]));
    answer(&mut run, 0);
    assert_eq!((run.count(Topic::RestStarted), run.last()), (1, EventKind::GameOver));
}

#[test]
fn a_game_that_waits_costs_no_life_and_calls_the_answer_late() {
    let mut run = circuit(json!({ "session": { "wait": true } }), 1);
    run.wait(run.cue(0).closes_in + 100.0);
    run.act(0, Action::UP);
    let [outcome] = outcomes(&run)[..] else { panic!("{:?}", run.log) };
    assert!(outcome.is_repetition() && (outcome.late_by.unwrap() - 100.0).abs() < 0.01);
    assert_eq!(lives(&run), [3]);
}

#[test]
fn the_last_one_left_wins_a_contest() {
    let mut run = circuit(json!({ "team": { "mode": "versus" }, "rules": { "lives": 1 } }), 2);
    answer(&mut run, 1);
    miss(&mut run, 0);
    assert_eq!((run.game().phase, run.game().winner), (Phase::Over, Some(1)));
}

#[test]
fn a_team_loses_one_life_for_a_cue_that_too_few_make() {
    let mut run = circuit(json!({ "team": { "mode": "coop" } }), 2);
    miss(&mut run, 0);
    assert_eq!((run.count(Topic::PlayerHurt), lives(&run)), (2, vec![2, 2]));

    let mut run = circuit(json!({ "team": { "mode": "coop", "quorum": 1 } }), 2);
    answer(&mut run, 1);
    miss(&mut run, 0);
    assert_eq!(lives(&run), [3, 3]);
    miss(&mut run, 1);
    assert_eq!(lives(&run), [2, 2]);
}
