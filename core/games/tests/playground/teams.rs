use proptest::prelude::*;

use super::*;

fn run(team: Value, players: PlayerId) -> Run {
    Run::start(json!({ "team": team, "track": { "junctions": 0, "left_share": 1 } }), players, 1)
}

fn lives(run: &Run) -> Vec<u32> {
    run.game().players.iter().map(|player| player.lives.unwrap()).collect()
}

/// These players make the next turn, and the segment is run to its end.
fn turn(run: &mut Run, players: &[PlayerId]) {
    let closes_in = run.await_window(run.game().cues[0].player).closes_in;
    players.iter().for_each(|&player| run.act(player, Action::LEFT));
    run.wait(closes_in + 0.001);
}

#[test]
fn in_versus_whoever_misses_loses_a_life_and_the_last_one_left_wins() {
    let mut run = run(json!({ "mode": "versus" }), 3);
    turn(&mut run, &[0, 2, 2]);
    assert_eq!(
        (lives(&run), run.count(Topic::Pause), run.count(Topic::TurnRefused)),
        (vec![3, 2, 3], 0, 0)
    );
    (0..2).for_each(|_| turn(&mut run, &[2]));
    assert_eq!((lives(&run), run.game().phase), (vec![1, 0, 3], Phase::Playing));
    turn(&mut run, &[2]);
    let stances: Vec<_> = run.game().players.iter().map(|player| player.stance).collect();
    assert_eq!(
        (run.last(), stances),
        (EventKind::GameOver, vec![Stance::Fallen, Stance::Fallen, Stance::Standing])
    );
}

#[test]
fn players_who_lose_their_last_lives_together_draw() {
    let mut run = run(json!({ "mode": "versus" }), 2);
    run.wait(60.0);
    assert_eq!(
        (lives(&run), run.count(Topic::PlayerFinished), run.count(Topic::GameOver)),
        (vec![0, 0], 0, 1)
    );
}

#[test]
fn in_coop_a_turn_takes_n_of_m_and_without_them_everyone_fails() {
    let mut run = run(json!({ "mode": "coop", "quorum": 2 }), 3);
    run.await_window(0);
    [0, 0].into_iter().for_each(|player| run.act(player, Action::LEFT));
    assert!(
        run.cue(0).is_answered && !run.cue(1).is_answered && run.count(Topic::TurnSucceeded) == 0
    );
    run.act(2, Action::LEFT);
    assert_eq!(run.count(Topic::TurnSucceeded), 3);
    turn(&mut run, &[1]);
    assert_eq!((lives(&run), run.count(Topic::Pause)), (vec![2; 3], 3));
    // One who asked for the failed turn has not asked for the next.
    run.wait(1.0);
    run.await_window(0);
    run.act(0, Action::LEFT);
    assert_eq!(run.count(Topic::QuorumReached), 1);
}

#[test]
fn each_player_has_the_window_of_their_own_movement() {
    let movement = json!({ "players": [{ "player": 1, "perform": 2, "recover": 1 }] });
    let run = Run::start(json!({ "team": { "mode": "versus" }, "movement": movement }), 2, 1);
    let (quick, slow) = (run.cue(0), run.cue(1));
    assert!(
        (quick.opens_in - slow.opens_in - 2.0).abs() < 1e-5
            && quick.closes_in == slow.closes_in
            && slow.opens_in > 0.0
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_team_stays_in_step_whatever_is_pressed(
        seed: u64,
        players in 2..=8_u8,
        mode in prop::sample::select(vec!["versus", "coop"]),
        (quorum, has_obstacles, waits) in (1..9, any::<bool>(), any::<bool>()),
        presses in prop::collection::vec((0.0..0.2, 0..8_u8, 0..3_usize), 300),
    ) {
        let mut run = Run::start(json!({
            "team": { "mode": mode, "quorum": quorum },
            "rules": { "lives": 6, "cooldown": 0.1 },
            "session": { "wait": waits && mode == "coop" && !has_obstacles },
            "movement": { "players": [{ "player": 1, "perform": 0.5 }] },
            "obstacles": { "kinds": if has_obstacles { vec!["hurdle"] } else { vec![] } },
            "track": { "max_length": 40 },
        }), players, seed);
        for (gap, player, action) in presses {
            run.wait(gap);
            run.act(player % players, [Action::LEFT, Action::RIGHT, Action::UP][action]);
            let game = run.game();
            let places: Vec<_> = game.players.iter().filter(|player| player.stance != Stance::Fallen).map(|player| (player.distances.total, player.track[0])).collect();
            prop_assert!(places.iter().all(|place| *place == places[0]), "{places:?}");
        }
        prop_assert!(run.count(Topic::GameOver) <= 1);
    }
}
