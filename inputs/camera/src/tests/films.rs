//! Gestures through the shared stage, with the film's own time for a clock.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::Shaper;

use super::puppet::*;
use crate::gestures::Gestures;
use crate::picture::RATE;
use crate::{TUNING, usual_triggers};

const EACH: [Action; 4] = [Action::LEFT, Action::DOWN, Action::RIGHT, Action::UP];

const LIGHTS: [(&str, Lighting); 7] = [
    ("dusk", |_, _| 0.3),
    ("a switch", |t, _| if t % 1.4 < 0.7 { 1.0 } else { 0.45 }),
    ("a dimmer", |t, _| 0.9 + 0.5 * (2.0 * t).sin()),
    ("flicker", |t, _| 1.0 + 0.25 * (TAU * 11.0 * t).sin()),
    ("rolling bands", |t, place| 1.0 + 0.2 * (TAU * (4.0 * place.y + 3.0 * t)).sin()),
    ("a lamp on one side", |t, place| 1.0 + 0.6 * (5.0 * t).sin() * (-place.x).max(0.0)),
    (
        "a hard shadow",
        |t, place| if t % 1.4 > 0.7 && place.x + 0.2 * place.y > 0.5 { 0.5 } else { 1.0 },
    ),
];

fn watch(film: &[Vec<u8>]) -> Vec<Action> {
    let (mut gestures, mut shaper) = (Gestures::new(5.0), Shaper::new(TUNING, &usual_triggers()));
    for (index, grey) in film.iter().enumerate() {
        for (signal, value) in gestures.see(grey[..].try_into().unwrap()) {
            shaper.value(index as f64 / RATE as f64, signal, value);
        }
    }
    Actions { edges: shaper.take_edges(), ..Actions::default() }.performed()
}

fn each_gesture(seconds: f32) -> Vec<(Move, f32)> {
    let after_a_rest = |gesture| [(STILL, 0.7), (gesture, seconds)];
    [WAVE_LEFT, DUCK, WAVE_RIGHT, RISE].into_iter().flat_map(after_a_rest).collect()
}

#[test]
fn each_gesture_gives_one_action_at_any_pace_and_in_any_clothes() {
    for seconds in [1.0, 2.0, 5.0] {
        for clothes in [30.0, 80.0, 220.0] {
            let film = Studio { clothes, ..Studio::PLAIN }.film(&each_gesture(seconds));
            assert_eq!(watch(&film), EACH, "{seconds} s, in grey {clothes}");
        }
    }
}

#[test]
fn the_player_can_be_nearer_or_further_and_a_little_to_one_side() {
    for (scale, aside) in [(0.8, 0.06), (1.0, -0.12), (1.2, 0.06)] {
        let film =
            Studio { scale, aside, clothes: 200.0, ..Studio::PLAIN }.film(&each_gesture(2.5));
        assert_eq!(watch(&film), EACH, "{scale} times the size, {aside} aside");
    }
}

#[test]
fn changing_light_neither_acts_nor_hides_a_gesture() {
    for (name, light) in LIGHTS {
        let studio = Studio { light, ..Studio::PLAIN };
        assert_eq!(watch(&studio.film(&[(STILL, 4.0)])), [], "{name}");
        assert_eq!(watch(&studio.film(&each_gesture(1.5))), EACH, "{name}");
    }
}

#[test]
fn sensor_noise_neither_acts_nor_hides_a_gesture() {
    let noisy = |noise| Studio { noise, ..Studio::PLAIN };
    assert_eq!(watch(&noisy(8.0).film(&each_gesture(1.5))), EACH);
    assert_eq!(watch(&noisy(40.0).film(&[(STILL, 4.0)])), []);
    assert_eq!(watch(&Studio { light: |_, _| 0.03, ..noisy(5.0) }.film(&[(STILL, 4.0)])), []);
}

#[test]
fn a_camera_of_ten_pictures_a_second_will_do() {
    let film = Studio::PLAIN.film(&each_gesture(2.0));
    let repeated: Vec<_> = (0..film.len()).map(|index| film[index / 3 * 3].clone()).collect();
    assert_eq!(watch(&repeated), EACH);
}

#[test]
fn an_arm_that_is_held_out_and_then_lowered_acts_once() {
    let reach: Move = |part| Pose { height: 0.0, arms: [1.6 * out_and_back(part), 0.0] };
    assert_eq!(watch(&Studio::PLAIN.film(&[(reach, 4.0), (STILL, 1.0)])), [Action::LEFT]);
}

#[test]
fn ducks_with_no_rest_between_them_are_never_rises() {
    assert_eq!(watch(&Studio::PLAIN.film(&[(DUCK, 1.5); 5])), [Action::DOWN; 5]);
}

#[test]
fn a_tremor_around_the_threshold_acts_once() {
    let tremble: Move = |part| Pose {
        height: out_and_back(part) * (-0.09 + 0.02 * (12.0 * TAU * part).sin()),
        ..Pose::default()
    };
    assert_eq!(watch(&Studio::PLAIN.film(&[(tremble, 4.0), (STILL, 1.0)])), [Action::DOWN]);
}

#[test]
fn swaying_and_breathing_do_nothing() {
    let fidget: Move =
        |part| Pose { height: 0.02 * (TAU * part).sin(), arms: [0.1 * out_and_back(part); 2] };
    assert_eq!(watch(&Studio::PLAIN.film(&[(fidget, 1.5); 6])), []);
}

#[test]
fn a_player_who_sits_down_for_good_can_rise_from_there() {
    let (sit, seated): (Move, Move) = (|part| DUCK(part / 2.0), |_| DUCK(0.5));
    let stand: Move = |part| DUCK(0.5 + part / 2.0);
    let film = Studio::PLAIN.film(&[(sit, 1.0), (seated, 5.5), (stand, 1.0)]);
    assert_eq!(watch(&film), [Action::DOWN, Action::UP]);
}
