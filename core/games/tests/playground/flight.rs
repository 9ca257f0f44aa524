//! Flight.

use proptest::prelude::*;

use super::*;

fn fly(flight: Value, seed: u64) -> Run {
    Run::start(json!({ "game": "flight", "flight": flight }), 1, seed)
}

fn open_land() -> Run {
    fly(json!({ "initial_density": 0, "max_density": 0 }), 1)
}

impl Run {
    fn hold(&mut self, axis: Axis, value: f32, seconds: f64) {
        self.bus.move_axis(self.bus.now(), 0, axis, value);
        self.wait(seconds);
    }

    fn gauge(&self, name: &str) -> f64 {
        self.game().gauge(name).unwrap().value
    }

    fn trees(&self) -> Vec<Entity> {
        self.game().entities_of(Entity::TREE).cloned().collect()
    }

    /// Answers each cue after the delay that `reaction` gives for the seconds that its window has.
    fn pilot(&mut self, seconds: f64, mut reaction: impl FnMut(f32) -> f32) {
        let end = self.bus.now() + seconds;
        while self.bus.now() < end && self.count(Topic::GameOver) == 0 {
            let Some(cue) = self.game().cue().cloned() else {
                self.wait(0.05);
                continue;
            };
            let choice = &cue.choices[0];
            let delay = reaction(cue.closes_in - cue.opens_in - choice.perform);
            self.wait((cue.opens_in + delay).max(0.0) + choice.perform);
            self.act(0, choice.action);
            self.wait(choice.recover);
        }
    }
}

#[test]
fn tilt_rolls_the_plane_and_the_bank_stays_until_it_is_corrected() {
    let mut run = open_land();
    run.hold(Axis::STEER, -0.5, 0.5);
    run.hold(Axis::STEER, 0.0, 1.0);
    let (bank, across) = (run.gauge(Gauge::BANK), run.gauge(Gauge::ACROSS));
    assert!((bank + 0.45).abs() < 1e-9 && across < -5.0, "{bank} {across}");
    run.wait(5.0);
    assert!(run.gauge(Gauge::BANK) == bank && run.gauge(Gauge::ACROSS) < across - 25.0);
    run.hold(Axis::STEER, 0.25, 1.0);
    assert!(run.gauge(Gauge::BANK).abs() < 1e-9);
    run.hold(Axis::STEER, 1e30, 9.0);
    run.hold(Axis::STEER, f32::NAN, 1.0);
    assert_eq!(run.gauge(Gauge::BANK), 1.0);
}

#[test]
fn a_press_banks_by_a_notch_but_not_in_a_pause() {
    let mut run = open_land();
    let (left, right, pause) = (Action::LEFT, Action::RIGHT, Action::PAUSE);
    for (presses, bank) in [
        (&[left][..], -0.5),
        (&[left, left], -1.0),
        (&[right, right], 0.0),
        (&[pause, right, pause], 0.0),
    ] {
        presses.iter().for_each(|&action| run.act(0, action));
        run.wait(1.0);
        assert_eq!(run.gauge(Gauge::BANK), bank);
    }
}

#[test]
fn a_hold_slows_the_plane_while_it_lasts_and_a_press_for_a_moment() {
    let mut run = fly(json!({ "initial_density": 0, "max_density": 0, "max_speed": 26 }), 1);
    let speed = |run: &Run| (run.game().player().speed * 10.0).round() / 10.0;
    run.hold(Axis::BRAKE, 1.0, 9.0);
    assert_eq!(speed(&run), 14.3);
    run.hold(Axis::BRAKE, -1.0, 1.0);
    assert_eq!(speed(&run), 26.0);
    run.act(0, Action::DOWN);
    run.wait(0.5);
    assert_eq!(speed(&run), 14.3);
    run.wait(0.5);
    assert_eq!(speed(&run), 26.0);
}

#[test]
fn the_score_is_the_distance_and_speed_and_density_grow_with_it() {
    let mut run = fly(json!({}), 4);
    let stages = [3.0, 50.0, 90.0].map(|seconds| {
        run.pilot(seconds, |_| 0.3);
        let player = run.game().player().clone();
        assert_eq!(player.score, player.distances.total);
        (player.score, player.speed, run.trees().len())
    });
    assert!(stages.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1 && a.2 < b.2), "{stages:?}");
    assert!(stages[2].1 == 46.0 && stages[2].2 < 220, "{stages:?}");
    assert!(run.count(Topic::Scored) > 30);
}

#[test]
fn one_crash_ends_the_run_against_a_tree_that_was_shown() {
    for seed in 0..20 {
        let mut run = fly(json!({}), seed);
        run.wait(120.0);
        assert_eq!(
            [Topic::ObstacleHit, Topic::PlayerDied, Topic::GameOver].map(|topic| run.count(topic)),
            [1; 3]
        );
        let gap =
            |tree: &Entity| tree.position[0].hypot(tree.position[2]) - (tree.size[0] + 4.6) / 2.0;
        let nearest = run.trees().iter().map(gap).fold(f32::MAX, f32::min);
        assert!((-0.7..0.05).contains(&nearest), "{nearest}");
        let [.., died, over] = run.log[..] else { panic!() };
        assert!((over.t - died.t - 1.8).abs() < 1e-9 && over.distance == died.distance);
        assert!(run.game().cues.is_empty() && run.bus.deadline().is_none());
    }
}

#[test]
fn with_more_lives_a_crash_costs_one_and_shields_from_the_next() {
    let mut run = fly(json!({ "lives": 5, "initial_density": 0.95 }), 2);
    run.wait(300.0);
    let hurts = run.log.iter().filter(|event| event.kind == EventKind::PlayerHurt);
    let times: Vec<_> = hurts.map(|event| event.t).collect();
    assert!(times.len() == 5 && times.is_sorted_by(|a, b| b - a > 2.0), "{times:?}");
    assert_eq!(run.last(), EventKind::GameOver);
}

#[test]
fn trees_stand_still_to_the_millimetre_after_ten_thousand_kilometres() {
    let mut run = fly(json!({ "start": 1e7 }), 3);
    let places = |run: &Run| {
        let (along, across) = (run.gauge(Gauge::ALONG), run.gauge(Gauge::ACROSS));
        let place = |tree: Entity| {
            (tree.id, [across + f64::from(tree.position[0]), along - f64::from(tree.position[2])])
        };
        run.trees().into_iter().map(place).collect::<std::collections::BTreeMap<_, _>>()
    };
    run.pilot(20.0, |_| 0.3);
    let before = places(&run);
    run.wait(0.513);
    let shifts: Vec<_> = (places(&run).iter())
        .filter_map(|(id, [x, z])| before.get(id).map(|was| (x - was[0]).hypot(z - was[1])))
        .collect();
    assert!(shifts.len() > 40 && shifts.iter().all(|&shift| shift < 1e-3), "{shifts:?}");
}

#[test]
fn looking_at_a_flight_does_not_change_it() {
    let ends = [1, 700].map(|looks| {
        let mut run = fly(json!({}), 5);
        run.hold(Axis::STEER, 0.125, 0.0);
        for look in 1..=looks {
            run.bus.advance_to(60.0 * f64::from(look) / f64::from(looks));
            run.act(0, Action::NEXT_VIEW);
        }
        run.log.into_iter().filter(Event::is_logged).collect::<Vec<_>>()
    });
    assert!(ends[0] == ends[1] && ends[0].last().unwrap().kind == EventKind::GameOver);
}

#[test]
fn someone_who_only_follows_the_cues_gets_through() {
    for seed in 0..12 {
        let mut run = fly(json!({ "ramp": 600 }), seed);
        run.follow_cues(30.0, 0.25 + 0.025 * seed as f32);
        assert_eq!(run.count(Topic::PlayerHurt), 0, "seed {seed}");
    }
}

#[test]
fn with_any_way_one_key_flies_it() {
    let mut run = Run::start(json!({ "game": "flight", "session": { "any_way": true } }), 1, 7);
    for _ in 0..20 {
        run.wait(run.cue(0).opens_in + 0.3);
        run.act(0, Action::LEFT);
    }
    assert_eq!((run.count(Topic::Banked), run.count(Topic::PlayerHurt)), (20, 0));
}

#[test]
fn the_cues_lead_most_who_have_strayed_back_to_the_way() {
    let gets_back = |&seed: &u64| {
        let mut run = fly(json!({}), seed);
        run.pilot(8.0, |_| 0.3);
        run.act(0, if seed % 2 == 0 { Action::LEFT } else { Action::RIGHT });
        run.pilot(30.0, |_| 0.3);
        run.count(Topic::PlayerHurt) == 0
    };
    let back = (0..100).filter(gets_back).count();
    assert!(back >= 90, "{back}");
}

#[test]
fn a_window_too_long_for_its_leg_is_refused() {
    let error = read(json!({ "flight": { "window": 1 } })).unwrap_err();
    assert!(
        error.contains("flight.window") && error.contains("raise `flight.leg` to 2.4"),
        "{error}"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The pilot presses anywhere in each window, its very ends included.
    #[test]
    fn there_is_always_a_way_through(
        seed: u64,
        (slowest, faster, start) in (5.0..60.0, 1.0..2.5, prop_oneof![Just(0.0), 0.0..1e7]),
        (spacing, tree_width, wingspan) in (6.0..20.0, 0.5..12.0, 0.5..12.0),
        (drift, notches, roll_rate) in (0.1..1.0, 2..=4, 2.0..9.0),
        (window, slack, pace) in (0.4..1.5_f64, 2.401..4.0, 0.3..2.0),
        shares in prop::collection::vec(prop_oneof![Just(0.01_f32), Just(0.99), 0.01..0.99_f32], 7),
    ) {
        let flight = json!({
            "initial_speed": slowest, "max_speed": slowest * faster, "start": start,
            "initial_density": 1, "max_density": 1, "spacing": spacing, "tree_width": tree_width,
            "wingspan": wingspan, "drift": drift, "notches": notches, "roll_rate": roll_rate,
            "window": window, "leg": window * slack, "sight": 40,
        });
        let mut run = Run::start(json!({ "game": "flight", "flight": flight, "session": { "pace": pace } }), 1, seed);
        let mut shares = shares.iter().cycle();
        run.pilot(60.0, |window| window * shares.next().unwrap());
        prop_assert_eq!(run.count(Topic::PlayerHurt), 0);
    }

    #[test]
    fn a_human_reaction_gets_through_with_any_movement(
        seed: u64,
        (perform, recover) in prop_oneof![Just((0.0, 0.0)), (0.0..3.0, 0.0..3.0)],
        reactions in prop::collection::vec(0.15..0.6_f32, 7),
    ) {
        let movement = json!({ "perform": perform, "recover": recover });
        let mut run = Run::start(json!({ "game": "flight", "movement": movement }), 1, seed);
        let mut reactions = reactions.iter().cycle();
        run.pilot(150.0, |_| *reactions.next().unwrap());
        prop_assert_eq!(run.count(Topic::PlayerHurt), 0);
    }
}
