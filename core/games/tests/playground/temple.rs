use proptest::prelude::*;

use super::*;

/// A steady 5 m/s along 40 m to a left turn, with only these on it.
fn run(kinds: &[&str], seed: u64) -> Run {
    let track = json!({ "segments": [{ "length": 40, "exits": "left" }] });
    Run::start(
        json!({ "obstacles": { "kinds": kinds, "spacing": 3 }, "rules": { "acceleration": 0 }, "track": track }),
        1,
        seed,
    )
}

/// Whether the first obstacle is cleared by these actions, each so many seconds before it.
fn clears(kind: &str, actions: &[(f64, Action)]) -> bool {
    let mut run = run(&[kind], 1);
    let arrives = run.game().player().distances.obstacle.unwrap() / 5.0;
    for &(before, action) in actions {
        run.wait(arrives - before - run.bus.now());
        run.act(0, action);
    }
    run.wait(arrives + 0.01 - run.bus.now());
    let player = run.game().player().clone();
    // Hit or not, the runner runs on.
    assert_eq!((player.speed, player.lives), (5.0, Some(3 - run.count(Topic::ObstacleHit) as u32)));
    assert_eq!(run.count(Topic::ObstacleHit) + run.count(Topic::ObstacleCleared), 1);
    run.count(Topic::ObstacleCleared) == 1
}

#[test]
fn each_obstacle_takes_its_own_move_at_its_own_time() {
    let (up, down) = (Action::UP, Action::DOWN);
    let tries: [&[(f64, Action)]; 6] =
        [&[], &[(0.3, up)], &[(0.7, up)], &[(0.9, up)], &[(0.3, down)], &[(0.9, up), (0.3, up)]];
    let results = |kind| tries.map(|actions| u8::from(clears(kind, actions)));
    assert_eq!(results("hurdle"), [0, 1, 1, 0, 0, 1]);
    assert_eq!(results("gap"), [0, 1, 0, 0, 0, 1]);
    assert_eq!(results("beam"), [0, 0, 0, 0, 1, 0]);
    assert_eq!(results("wall"), [0, 0, 0, 0, 0, 1]);
}

#[test]
fn jumps_and_slides_are_allowed_at_any_time_and_start_no_cool_down() {
    let mut run = run(&["coin"], 1);
    run.await_window(0);
    [Action::UP, Action::UP, Action::UP, Action::DOWN]
        .into_iter()
        .for_each(|action| run.act(0, action));
    assert_eq!((run.count(Topic::Jumped), run.game().player().stance), (2, Stance::Sliding));
    run.act(0, Action::LEFT);
    assert_eq!((run.count(Topic::TurnRefused), run.count(Topic::TurnSucceeded)), (0, 1));
}

#[test]
fn left_and_right_change_lane_until_the_way_is_clear_and_coins_count_in_their_lane() {
    for lane in [-1, 0, 1] {
        let mut run = run(&["coin"], 3);
        let coins = run
            .game()
            .player()
            .obstacles
            .iter()
            .filter(|coin| coin.segment == 0 && coin.is_in(lane))
            .count();
        [Action::LEFT; 3]
            .into_iter()
            .chain(vec![Action::LANE_RIGHT; (lane + 1) as usize])
            .for_each(|action| run.act(0, action));
        assert_eq!((run.game().player().lane, run.count(Topic::TurnRequested)), (Some(lane), 0));
        run.await_window(0);
        let player = run.game().player().clone();
        assert_eq!(
            (run.count(Topic::CoinTaken), player.score),
            (coins, player.distances.total + 10.0 * coins as f64)
        );
    }
}

#[test]
fn a_runner_who_loses_their_last_life_to_an_obstacle_stops_there() {
    let mut run = Run::start(
        json!({ "obstacles": { "kinds": "beam" }, "rules": { "lives": 1 }, "track": { "start_length": 60 } }),
        1,
        1,
    );
    let metres = run.game().player().distances.obstacle.unwrap();
    run.wait(60.0);
    assert_eq!(run.last(), EventKind::GameOver);
    assert!((run.game().player().score - metres).abs() < 1e-9);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_generated_track_can_be_passed_by_following_its_cues(
        seed: u64,
        (slowest, faster) in (1.0..12.0, 0.0..10.0),
        spacing in 1.2..2.0,
        (perform, recover) in prop_oneof![Just((0.0, 0.0)), (0.0..0.1, 0.0..0.05), (0.0..2.0, 0.0..1.0)],
        reaction in 0.0..0.25_f32,
    ) {
        let top: f64 = slowest + faster;
        let mut run = Run::start(json!({
            "obstacles": { "kinds": ["hurdle", "beam", "wall", "gap", "block", "coin"], "spacing": spacing },
            "rules": { "initial_speed": slowest, "max_speed": top, "acceleration": 1, "turn_seconds": 0.5 },
            "track": { "start_length": 3.0 * top, "min_length": 5.0 * top, "max_length": 12.0 * top },
            "movement": { "perform": perform, "recover": recover },
        }), 1, seed);
        run.follow_cues(70.0, reaction);
        prop_assert_eq!(run.game().player().lives, Some(3), "{:#?}", run.log.iter().find(|event| matches!(event.kind, EventKind::ObstacleHit { .. } | EventKind::PlayerFailed)));
        prop_assert!(run.count(Topic::ObstacleCleared) >= 2 && run.count(Topic::TurnSucceeded) >= 2);
    }
}
