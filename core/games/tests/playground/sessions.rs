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

#[test]
fn a_team_is_done_once_its_quorum_has_finished() {
    let mut run = circuit(json!({ "team": { "mode": "coop", "quorum": 1 } }), 2);
    for _ in 0..4 {
        answer(&mut run, 0);
    }
    run.wait(100);
    assert_eq!((run.game().phase, run.count(Topic::PlayerDied)), (Phase::Over, 0));
}

/// Answers every cue of player 0 only after the game has waited for so many seconds.
fn dawdle(run: &mut Run, seconds: f64) -> usize {
    let mut movements = 0;
    while run.game().phase == Phase::Playing && run.bus.now() < 5000.0 {
        let waits = run.count(Topic::PlayerWaiting);
        run.wait(0.1);
        if run.count(Topic::PlayerWaiting) > waits {
            run.wait(seconds);
            let cue = run.cue(0);
            assert!(cue.is_open(), "{cue:?}");
            run.act(0, cue.choices[0].action);
            movements += 1;
        }
    }
    movements
}

#[test]
fn a_slow_player_makes_just_the_dose_and_is_never_hurt() {
    let obstacles = json!({ "kinds": ["hurdle", "beam", "wall", "gap", "block", "coin"] });
    for game in ["runner", "red-light", "flappy", "circuit"] {
        for seconds in [0.37, 3.0, 11.0] {
            let session = json!({ "wait": true, "repetitions": 10, "sets": 3, "pace": 0.6 });
            let config = json!({ "game": game, "session": session, "obstacles": obstacles });
            let mut run = Run::start(config, 1, 1);
            assert_eq!(dawdle(&mut run, seconds), 30, "{game} {seconds}");
            assert_eq!((run.count(Topic::PlayerHurt), run.count(Topic::RestStarted)), (0, 2));
            for outcome in outcomes(&run) {
                assert_ne!(outcome.verdict, Verdict::Missed, "{game}: {outcome:?}");
                assert_eq!(outcome.is_repetition(), outcome.late_by.is_some(), "{outcome:?}");
            }
        }
    }
}

#[test]
fn a_runners_team_shares_the_lives_that_obstacles_cost() {
    let config = json!({ "team": { "mode": "coop" }, "obstacles": { "kinds": "hurdle" } });
    let mut run = Run::start(config, 2, 1);
    while run.count(Topic::ObstacleHit) == 0 {
        let cue = run.await_window(0);
        if cue.choices[0].action != Action::UP {
            run.act(1, cue.choices[0].action);
        }
        run.act(0, cue.choices[0].action);
        run.wait(cue.closes_in + 0.01);
    }
    assert_eq!((run.count(Topic::ObstacleHit), lives(&run)), (1, vec![2, 2]));
}

#[test]
fn red_light_ends_for_a_team_that_never_steps_and_scores_no_more_than_its_sets() {
    let mut run = Run::start(json!({ "game": "red-light", "team": { "mode": "versus" } }), 2, 1);
    run.wait(100);
    assert_eq!((run.game().phase, run.count(Topic::PlayerDied)), (Phase::Over, 2));

    let rules = json!({ "lives": "unlimited" });
    let config = json!({ "game": "red-light", "rules": rules, "session": { "repetitions": 30 } });
    let mut run = Run::start(config, 1, 1);
    while run.game().phase == Phase::Playing {
        run.wait(0.6);
        run.act(0, Action::TAP);
    }
    assert_eq!(run.count(Topic::Scored), 30);
}
