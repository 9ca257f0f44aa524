//! Seeded properties that hold for any settings and any presses.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

prop_compose! {
    fn any_settings()(
        (initial, extra) in (0.5..20.0, 0.0..20.0),
        acceleration in prop_oneof![Just(0.0), 0.0..5.0],
        (shortest, spread) in (1.0..20.0, 0.0..20.0),
        (turn_distance, cooldown, countdown) in (0.2..25.0, 0.0..3.0, 0.0..4.0),
        in_seconds in proptest::bool::weighted(0.3),
        lives in proptest::option::of(1_u32..6),
    ) -> Settings {
        let mut settings = defaults();
        let (rules, track) = (&mut settings.rules, &mut settings.track);
        (rules.initial_speed, rules.max_speed) = (initial, initial + extra);
        rules.acceleration = acceleration;
        rules.window = if in_seconds { Window::Seconds(turn_distance / 10.0) } else { Window::Metres(turn_distance) };
        rules.cooldown = cooldown;
        (settings.common.countdown, settings.common.lives) = (countdown, lives);
        (track.min_length, track.max_length) = (shortest, shortest + spread);
        settings
    }
}

/// Gaps in seconds, each followed by a press.
fn any_presses() -> impl Strategy<Value = Vec<(f64, Action)>> {
    let action = prop_oneof![Just(Action::LEFT), Just(Action::RIGHT)];
    proptest::collection::vec((0.0..1.5, action), 1..80)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn distances_agree(settings in any_settings(), seed: u64, presses in any_presses()) {
        let mut bus = started(&settings, seed);
        let (mut before, mut laid) = (0.0, 0.0);
        for (gap, action) in presses {
            bus.act(bus.now() + gap, 0, action);
            for event in bus.drain() {
                if let EventKind::ActiveTrackChanged { length, .. } = event.kind {
                    laid += length;
                }
            }
            let game = bus.snapshot();
            let d = game.player().distances;
            prop_assert!(laid == 0.0 || d.track == laid);
            prop_assert!((d.track - d.total - d.death).abs() < 1e-9);
            prop_assert!((d.relative + d.death - d.segment).abs() < 1e-9);
            prop_assert!(d.death >= 0.0 && d.relative >= 0.0 && d.total >= before);
            prop_assert!(game.player().speed <= settings.rules.max_speed);
            if let Some(cue) = game.cue() {
                let is_at_the_start = d.relative < 1e-9;
                prop_assert!(is_at_the_start || cue.is_open() == (d.death < d.turn && game.player().cooldown == 0.0));
            }
            before = d.total;
        }
    }

    #[test]
    fn any_frame_rate_gives_the_same_events(
        settings in any_settings(), seed: u64, presses in any_presses(), fps in 1.0..240.0,
    ) {
        let play = |frame: f64| {
            let (mut bus, mut t) = (started(&settings, seed), 0.0);
            for &(gap, action) in &presses {
                t += gap;
                while bus.now() + frame < t {
                    bus.advance_to(bus.now() + frame);
                }
                bus.act(t, 0, action);
            }
            events(&mut bus)
        };
        prop_assert_eq!(play(1.0 / fps), play(f64::INFINITY));
    }

    #[test]
    fn a_player_who_keeps_to_any_movement_profile_makes_every_turn(
        mut settings in any_settings(), seed: u64, times in proptest::array::uniform4(0.0..4.0),
    ) {
        let [left, right] = [0, 2].map(|side| Effort { perform: times[side], recover: times[side + 1] });
        settings.common.movement = Movement { left, right };
        let (mut bus, mut ready) = (started(&settings, seed), 0.0_f64);
        bus.advance_to(settings.common.countdown);
        for turn in 0..100 {
            let game = bus.snapshot();
            let cue = game.cue().unwrap();
            let choice = &cue.choices[turn % cue.choices.len()];
            let starts = (game.t + f64::from(cue.opens_in) + 0.002).max(ready);
            bus.act(starts + f64::from(choice.perform), 0, choice.action);
            ready = bus.now() + f64::from(choice.recover);
            prop_assert_eq!(bus.snapshot().player().track[0].index, turn as u64 + 1);
        }
        prop_assert_eq!(bus.drain().find(|event| event.kind == EventKind::PlayerFailed), None);
    }

    #[test]
    fn perfect_play_never_fails(settings in any_settings(), seed: u64, share in 0.01_f32..0.99) {
        let mut bus = started(&settings, seed);
        bus.advance_to(settings.common.countdown);
        for _ in 0..200 {
            let game = bus.snapshot();
            let cue = game.cue().unwrap();
            let wait = cue.opens_in + share * (cue.closes_in - cue.opens_in);
            bus.act(game.t + f64::from(wait), 0, cue.choices[0].action);
        }
        let slips = |e: &Event| matches!(e.kind, EventKind::PlayerFailed | EventKind::TurnRefused { .. });
        prop_assert_eq!(bus.drain().find(slips), None);
        prop_assert_eq!(bus.snapshot().player().track[0].index, 200);
    }
}
