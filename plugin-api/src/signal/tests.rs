use headlong_core::{Action, Axis};

use super::{Shaper, Trigger, Tuning};

/// Left is a weak side, that goes a fifth as far.
fn shaper(tuning: Tuning) -> Shaper {
    let triggers = [(Action::LEFT, -2.0), (Action::RIGHT, 10.0)];
    Shaper::new(tuning, &triggers.map(|(action, reach)| Trigger::new("x", action, reach)))
}

/// The presses from a signal that is sampled 100 times a second between two times.
fn presses(
    shaper: &mut Shaper,
    from: f64,
    to: f64,
    mut signal: impl FnMut(f64) -> f32,
) -> Vec<Action> {
    for step in (from * 100.0) as u32..(to * 100.0) as u32 {
        let t = f64::from(step) / 100.0;
        shaper.advance(t);
        shaper.value(t, "x", signal(t));
    }
    shaper.take_edges().iter().filter(|edge| edge.is_down).map(|edge| edge.action).collect()
}

/// Numbers from -1 to 1, the same for the same seed.
fn noise(mut seed: u64) -> impl FnMut() -> f32 {
    move || {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 40) as f32 / (1 << 23) as f32 - 1.0
    }
}

fn between(t: f64, from: f64, to: f64, value: f32) -> f32 {
    if (from..to).contains(&t) { value } else { 0.0 }
}

#[test]
fn each_side_is_scaled_on_its_own_from_a_measured_rest() {
    let moves = |t| {
        70.0 + between(t, 1.0, 1.5, -1.5) + between(t, 2.0, 2.5, 1.5) + between(t, 3.0, 3.5, 7.5)
    };
    assert_eq!(
        presses(&mut shaper(Tuning::default()), 0.0, 4.0, moves),
        [Action::LEFT, Action::RIGHT]
    );
}

#[test]
fn noise_around_the_threshold_gives_one_action() {
    for (seed, tuning) in (0..200).zip([Tuning::default(), Tuning::IMMEDIATE].into_iter().cycle()) {
        let mut noise = noise(seed);
        let hover = |t| between(t, 1.0, 9.0, 6.0 + 2.5 * noise());
        assert_eq!(presses(&mut shaper(tuning), 0.0, 10.0, hover), [Action::RIGHT], "seed {seed}");
    }
}

#[test]
fn a_spike_or_a_rebound_is_no_movement() {
    let spike = |t| between(t, 1.0, 1.015, 12.0);
    assert_eq!(presses(&mut shaper(Tuning::default()), 0.0, 2.0, spike), []);
    let rebound = |t| between(t, 1.0, 1.4, 10.0) + between(t, 1.45, 1.8, -2.0);
    assert_eq!(presses(&mut shaper(Tuning::default()), 0.0, 3.0, rebound), [Action::RIGHT]);
}

#[test]
fn a_stick_can_be_flicked_straight_across() {
    let flick = |t| between(t, 1.0, 1.4, 10.0) + between(t, 1.4, 1.8, -2.0);
    assert_eq!(
        presses(&mut shaper(Tuning::IMMEDIATE), 0.0, 3.0, flick),
        [Action::RIGHT, Action::LEFT]
    );
}

#[test]
fn the_baseline_follows_a_slow_drift() {
    let drifting = |t| -0.01 * t as f32 + between(t, 500.0, 501.0, 7.0);
    assert_eq!(presses(&mut shaper(Tuning::default()), 0.0, 600.0, drifting), [Action::RIGHT]);
}

#[test]
fn rest_is_measured_again_only_when_the_signal_is_still() {
    let mut shaper = shaper(Tuning::default());
    presses(&mut shaper, 0.0, 5.0, |t| between(t, 1.0, 5.0, 20.0));
    shaper.measure_rest();
    presses(&mut shaper, 5.0, 8.0, |t| 20.0 + between(t, 7.7, 8.0, 10.0));
    shaper.measure_rest();
    assert_eq!(
        presses(&mut shaper, 8.0, 11.0, |t| 20.0 + between(t, 10.0, 10.5, -1.5)),
        [Action::LEFT]
    );
}

#[test]
fn numbers_that_are_not_numbers_change_nothing() {
    let mut odd = [f32::NAN, f32::INFINITY, -f32::MAX].into_iter().cycle();
    let signal = |t: f64| match ((t * 100.0).round() as u32).is_multiple_of(2) {
        true => odd.next().unwrap(),
        false => between(t, 1.0, 1.5, 10.0),
    };
    assert_eq!(presses(&mut shaper(Tuning::default()), 0.0, 2.0, signal), [Action::RIGHT]);
}

#[test]
fn a_lost_signal_must_come_back_to_rest() {
    let mut shaper = shaper(Tuning::default());
    presses(&mut shaper, 0.0, 1.0, |_| 0.0);
    shaper.advance(2.9);
    assert!(shaper.has_signal());
    shaper.advance(3.1);
    assert!(!shaper.has_signal());
    let back = |t| between(t, 4.0, 5.0, 10.0) + between(t, 6.0, 6.5, -2.0);
    assert_eq!(presses(&mut shaper, 4.0, 7.0, back), [Action::LEFT]);
}

#[test]
fn an_angle_rests_across_the_wrap() {
    let mut shaper = Shaper::new(Tuning::default(), &[Trigger::new("yaw", Action::RIGHT, 30.0)]);
    for step in 0..300 {
        let degrees = [179.0, -179.0][step % 2] + if step > 200 { 25.0 } else { 0.0 };
        shaper.angle(step as f64 / 100.0, "yaw", degrees);
        assert_eq!(shaper.has_edges(), step > 210, "{step}");
    }
}

#[test]
fn an_analog_movement_steers_by_how_far_it_goes_in_place_of_a_press() {
    let mut shaper = shaper(Tuning { analog: true, ..Tuning::IMMEDIATE });
    shaper.answer_to(&[Axis::STEER]);
    for (t, value, level) in
        [(0.0, 2.0, 0.0), (1.0, -1.3, -0.5), (2.0, f32::NAN, -0.5), (3.0, 99.0, 1.0)]
    {
        assert_eq!(presses(&mut shaper, t, t + 1.0, |_| value), []);
        assert_eq!(shaper.level_of(Axis::STEER), level);
    }
    shaper.lose();
    assert_eq!(shaper.level_of(Axis::STEER), 0.0);
    shaper.answer_to(&[]);
    assert_eq!(presses(&mut shaper, 4.0, 6.0, |t| between(t, 5.0, 6.0, -2.0)), [Action::LEFT]);
}

#[test]
fn a_button_still_presses_and_brakes_while_it_is_held() {
    let button = |action| Trigger { is_button: true, ..Trigger::new("x", action, 1.0) };
    for (action, levels) in [(Action::LEFT, [0.0, 0.0]), (Action::DOWN, [0.0, 1.0])] {
        let mut shaper =
            Shaper::new(Tuning { analog: true, ..Tuning::IMMEDIATE }, &[button(action)]);
        shaper.answer_to(&[Axis::STEER, Axis::BRAKE]);
        assert_eq!(presses(&mut shaper, 0.0, 1.0, |_| 1.0), [action]);
        assert_eq!([Axis::STEER, Axis::BRAKE].map(|axis| shaper.level_of(axis)), levels);
        presses(&mut shaper, 1.0, 2.0, |_| 0.0);
        assert_eq!(shaper.level_of(Axis::BRAKE), 0.0);
    }
}
