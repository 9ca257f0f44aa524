//! Convoy.

use headlong_core::*;

use crate::rig::*;

const DRIVER: PlayerId = 0;
const GUNNER: PlayerId = 1;

/// A straight road with pollen under the buggy, and these things.
fn on_a_road(things: &str, settings: &str) -> Run {
    let road = "{ kind = 'buggy', at = [0, 0] }, { kind = 'road', at = [0, 10], to = [0, -200] }, { kind = 'flower', at = [0, 0] }";
    Run::start("convoy", &level(&format!("{road}, {things}")), settings)
}

#[test]
fn two_who_follow_their_cues_finish_in_about_three_minutes_and_the_divider_turns_only_while_shut() {
    let (mut run, mut last, mut turns) = (Run::start("convoy", CONVOY, ""), Divider::default(), 0);
    run.follow_cues(&[DRIVER, GUNNER], 0.1, 300.0, |game| {
        let divider = game.divider.unwrap();
        if divider.is_stacked != last.is_stacked {
            // Each look is three ticks after the last, and a tick moves it by under a hundredth.
            assert!(last.share <= 0.031 && divider.share <= 0.031, "{last:?} became {divider:?}");
            turns += 1;
        }
        assert!(
            divider.anchored == DRIVER && (divider.share - last.share).abs() < 0.04 || game.t < 0.3
        );
        last = divider;
    });
    let finish = run.heard(Topic::LevelFinished).next();
    assert!(
        matches!(finish, Some(EventKind::LevelFinished { seconds: 140.0..=200.0, .. })),
        "{finish:?} at {:?}",
        run.the("buggy")
    );
    assert_eq!(
        (run.count(Topic::WayLost), run.count(Topic::TrapSprung), run.count(Topic::GateOpened)),
        (0, 1, 1)
    );
    assert!(turns >= 6 && run.count(Topic::Exploded) >= 6);
}

#[test]
fn slow_players_finish_too_but_neither_does_alone() {
    let finishes = |players: &[PlayerId], settings: &str| {
        let mut run = Run::start("convoy", CONVOY, settings);
        run.follow_cues(players, 0.7, 600.0, |_| {});
        assert_eq!(run.game().phase, Phase::Over, "{:?}", run.the("buggy"));
        run.count(Topic::LevelFinished) == 1
    };
    assert!(finishes(&[DRIVER, GUNNER], "session.pace = 0.6"));
    assert!(!finishes(&[DRIVER], "") && !finishes(&[GUNNER], ""));
}

#[test]
fn a_waterline_matches_the_density_for_small_and_large_bodies() {
    for (size, density) in [
        ([0.6, 0.3, 0.6], 0.2),
        ([0.6, 0.3, 0.6], 0.8),
        ([9.0, 1.6, 9.0], 0.35),
        ([150.0, 20.0, 90.0], 0.2),
        ([150.0, 20.0, 90.0], 0.8),
    ] {
        let mut run = on_a_road(
            &format!("{{ kind = 'raft', at = [200, 0, 0], size = {size:?}, density = {density} }}"),
            "",
        );
        let under = 0.5 - f64::from(run.wait(25.0).the("raft").position[1]) / size[1];
        assert_near(under, density, 0.01);
    }
    assert!(
        on_a_road("{ kind = 'raft', at = [50, 0], density = 2 }", "")
            .wait(30.0)
            .all("raft")
            .is_empty()
    );
}

#[test]
fn a_blast_on_one_part_moves_the_whole_and_not_what_is_loose_beside_it() {
    let swing_of_the_next_part = |group: &str| {
        let rafts = format!(
            "{{ kind = 'raft', at = [15, -30], to = [37.4, -30], count = 3, {group} density = 0.35 }}"
        );
        let mut run = on_a_road(
            &format!("{rafts}, {{ kind = 'mine', at = [11, -23.5] }}"),
            "convoy.blasts.mine_force = 100",
        );
        let far = |run: &Run| run.all("raft")[1].position;
        let before = far(run.wait(3.0));
        while run.count(Topic::Exploded) == 0 && run.bus.now() < 20.0 {
            run.follow_cues(&[GUNNER], 0.1, 0.3, |_| {});
        }
        assert_eq!(run.count(Topic::Exploded), 1);
        (0..10)
            .map(|_| far(run.wait(0.03)))
            .map(|now| (now[1] - before[1]).hypot(now[2] - before[2]))
            .fold(0.0, f32::max)
    };
    let (joined, apart) = (swing_of_the_next_part("group = 'barge',"), swing_of_the_next_part(""));
    assert!(joined > 0.02 && joined > 3.0 * apart, "{joined} and {apart}");
}

#[test]
fn the_three_explosives_differ_in_their_reach_and_only_the_mine_floats() {
    // The keg sets off the bomb, and only the bomb reaches the mine.
    let row = "{ kind = 'keg', at = [0, -20] }, { kind = 'bomb', at = [5, -24] }, { kind = 'mine', at = [18, -24] }";
    let mut run = on_a_road(row, "");
    run.look(GUNNER, 0.0, -5.0).act(GUNNER, Action::FIRE).wait(1.0);
    let radii = run
        .heard(Topic::Exploded)
        .map(|kind| if let EventKind::Exploded { radius, .. } = kind { radius } else { 0.0 });
    assert_eq!(radii.collect::<Vec<_>>(), [10.0, 18.0, 8.0]);

    let mut run = on_a_road(
        "{ kind = 'mine', at = [30, -9] }, { kind = 'keg', at = [40, -9] }, { kind = 'bomb', at = [50, -9] }",
        "",
    );
    run.wait(15.0);
    assert_eq!(
        ["mine", "keg", "bomb"].map(|kind| run.the(kind).position[1] > 0.0),
        [true, false, false]
    );
}

#[test]
fn a_press_after_its_cue_has_gone_is_an_ordinary_one() {
    let mut run = on_a_road("{ kind = 'wax', at = [0, -30] }", "");
    run.follow_cues(&[DRIVER], 0.1, 6.0, |_| {});
    let stopped = run.the("buggy").position[2];
    assert!(
        stopped < -14.0
            && run.act(DRIVER, Action::DOWN).wait(2.0).the("buggy").position[2] > stopped + 5.0
    );
}

#[test]
fn a_sessions_time_ends_the_game_well() {
    let mut run = on_a_road("{ kind = 'area', at = [0, -99] }", "session.seconds = 5");
    assert_eq!(
        (
            run.wait(9.0).count(Topic::PlayerFinished),
            run.count(Topic::PlayerDied),
            run.gauge(Gauge::ELAPSED)
        ),
        (2, 0, 5.0)
    );
}

#[test]
fn the_turrets_limits_hold_against_a_mouse_a_stick_and_presses_and_turn_with_the_buggy() {
    let mut run = on_a_road(
        "{ kind = 'area', at = [0, -99] }",
        "convoy.turret = { yaw = 100, lowest = -10, highest = 40 }",
    );
    let faces = |run: &mut Run, wanted: [f64; 2]| {
        angles(&run.wait(0.05).the("turret"))
            .into_iter()
            .zip(wanted)
            .for_each(|(found, wanted)| assert_near(found, wanted, 0.1))
    };
    faces(run.look(GUNNER, 250.0, 250.0), [100.0, 40.0]);
    faces(
        run.hold(GUNNER, Axis::STEER, -1.0).hold(GUNNER, Axis::ADVANCE, -1.0).wait(5.0),
        [-100.0, -10.0],
    );
    run.hold(GUNNER, Axis::STEER, 0.0).hold(GUNNER, Axis::ADVANCE, 0.0);
    faces(run.act(GUNNER, Action::LEFT).act(GUNNER, Action::UP).wait(1.0), [-100.0, -2.5]);
    faces(run.act(DRIVER, Action::RIGHT).wait(1.0).look(DRIVER, 50.0, 0.0), [-85.0, -2.5]);
}

#[test]
fn pollen_comes_only_from_flowers_and_a_shot_needs_some() {
    let mut run = on_a_road("{ kind = 'area', at = [0, -99] }", "convoy.pollen.regrow = 600");
    assert_eq!(run.gauge(Gauge::AMMO), 4.0);
    run.hold(GUNNER, Axis::FIRE, 1.0).hold(DRIVER, Axis::FIRE, 1.0).wait(2.0);
    assert_eq!(
        (run.gauge(Gauge::AMMO), run.count(Topic::ShotFired), run.count(Topic::OutOfAmmo)),
        (0.0, 4, 1)
    );
}

#[test]
fn a_fall_returns_to_the_checkpoint_which_restores_its_stretch_and_announces_each_respawn() {
    let things = "{ kind = 'wax', at = [5, -14] }, { kind = 'checkpoint', at = [0, -20] }, { kind = 'flower', at = [0, -20] }, { kind = 'wax', at = [0, -75] }, { kind = 'ball', at = [0, -30] }";
    let mut run = on_a_road(things, "");
    run.follow_cues(&[GUNNER], 0.1, 3.0, |_| {});
    run.follow_cues(&[DRIVER, GUNNER], 0.1, 10.0, |_| {});
    let (ball, announced, elapsed) =
        (run.the("ball"), run.count(Topic::Respawned), run.gauge(Gauge::ELAPSED));
    assert!(
        run.all("wax").is_empty()
            && ball.position[2] < -35.0
            && run.count(Topic::CheckpointReached) == 1
    );

    run.hold(DRIVER, Axis::ADVANCE, 1.0).hold(DRIVER, Axis::STEER, 0.25);
    assert!(run.meets(Topic::WayLost, 20.0) && run.meets(Topic::StretchReset, 3.0));
    let [wax] = &run.all("wax")[..] else { panic!("only this stretch's wax should be back") };
    let new = run.the("ball");
    assert_eq!(
        (wax.position[2], new.position[2], run.the("buggy").position[2].round()),
        (-75.0, -30.0, -20.0)
    );
    let respawns: Vec<_> = run.heard(Topic::Respawned).skip(announced).collect();
    assert!(respawns.contains(&EventKind::Respawned { thing: new.id as u32, was: ball.id as u32 }));
    assert!(respawns.iter().any(
        |kind| matches!(kind, EventKind::Respawned { thing, .. } if u64::from(*thing) == wax.id)
    ));
    assert!(run.gauge(Gauge::ELAPSED) > elapsed + 2.0, "the gate keeps closing");
}

#[test]
fn a_trap_slows_the_world_and_grows_the_gunners_side_and_costs_the_bridge_unless_the_hornet_drops()
{
    let things = "{ kind = 'trap', at = [0, -10], emits = 'a' }, { kind = 'hornet', at = [8, -40], on = 'a' }, { kind = 'hornet', at = [0, -190] }, { kind = 'bridge', at = [14, -60] }, { kind = 'bomb', at = [5, -60] }";
    for (players, is_won) in [(&[DRIVER, GUNNER][..], true), (&[DRIVER], false)] {
        let (mut run, mut slowest, mut widest) = (on_a_road(things, ""), 1.0_f64, 0.0_f32);
        assert_eq!(run.all("hornet").len(), 1);
        run.follow_cues(players, 0.3, 11.5, |game| {
            (slowest, widest) = (
                slowest.min(game.gauge(Gauge::PACE).unwrap().value),
                widest.max(game.divider.unwrap().share),
            );
        });
        assert_eq!(run.heard(Topic::TrapEnded).next(), Some(EventKind::TrapEnded { is_won }));
        assert!(slowest < 0.31 && widest > 0.65);
        assert_eq!(
            run.heard(Topic::WayLost).next(),
            (!is_won).then_some(EventKind::WayLost { is_fall: false })
        );
    }
}

#[test]
fn a_role_goes_to_whoever_claims_it_first_and_the_fly_over_can_be_skipped() {
    let mut run = Run::begin("convoy", CONVOY, "");
    let roles = |run: &mut Run| {
        run.game().players.into_iter().filter_map(|player| player.role).collect::<Vec<_>>()
    };
    assert_eq!(roles(run.wait(1.0)), ["Driver", "Gunner"]);
    assert_eq!(
        roles(run.hold(1, Axis::STEER, -1.0).act(0, Action::LEFT).hold(1, Axis::STEER, 0.0)),
        ["Gunner", "Driver"]
    );
    assert_eq!((run.wait(1.0).gauge(Gauge::FLYOVER), run.game().phase), (2.0, Phase::Countdown));
    run.act(0, Action::FIRE)
        .act(0, Action::LEFT)
        .act(1, Action::RIGHT)
        .hold(1, Axis::ADVANCE, 1.0)
        .wait(2.0);
    assert_eq!(
        (roles(&mut run), run.game().divider.unwrap().anchored),
        (vec!["Gunner".into(), "Driver".into()], 1)
    );
    assert!(run.the("buggy").position[2] < -5.0);
}

#[test]
fn a_level_with_a_mistake_names_the_thing_and_the_fix() {
    for (things, words) in [
        ("{ kind = 'crat', at = [0, 0] }", "`level.things[1].kind`"),
        ("{ kind = 'crate' }", "`level.things[1].at` is missing"),
        ("{ kind = 'crate', at = [1] }", "must be [x, z] or [x, y, z]"),
        ("{ kind = 'crate', at = [1, 1], size = [1, 0, nan] }", "`level.things[1].size`"),
        ("{ kind = 'crate', at = [1, 1], count = 3 }", "`level.things[1].to` is missing"),
        ("{ kind = 'road', at = [1, 1], group = 'a' }", "is not loose"),
        (
            "{ kind = 'bell', at = [1, 1], emits = 'bells' }, { kind = 'gate', at = [1, 1], on = 'bell' }",
            "Did you mean `bells`?",
        ),
        (
            "{ kind = 'bell', at = [1, 1], emits = 'a' }, { kind = 'checkpoint', at = [1, 1] }, { kind = 'gate', at = [1, 1], on = 'a' }",
            "the other side of a checkpoint",
        ),
        ("{ kind = 'bell', at = [1, 1], emits = 'a', on = 'a' }", "emits itself"),
        ("{ kind = 'way', at = [1, 1], emits = 'a' }", "neither entered nor broken"),
        ("{ kind = 'buggy', at = [1, 1], on = 'a' }", "is always there"),
        ("{ kind = 'mine', at = [1, 1], to = [20, 1] }", "is round"),
        ("{ kind = 'crate', at = [1, 1], to = [9, 9], count = 1000 }", "inside each other"),
        ("{ kind = 'gate', at = [1, 1] }", "would never open"),
        ("{ kind = 'road', at = [0, 10] }", "`level.things[0].at` has no ground under it"),
        ("{ kind = 'buggy', at = [1, 1] }", "has 2 of the kind `buggy`"),
        (
            &["{ kind = 'flower', at = [1, 1], to = [9, 9], count = 1000 }"; 3].join(","),
            "past 3000 things",
        ),
    ] {
        let error =
            read("convoy", &level(&format!("{{ kind = 'buggy', at = [0, 0] }}, {things}")), "")
                .unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}
