//! Made-up sounds through the ear and the shared stage, with the sound's own time for a clock.

use std::f32::consts::TAU;

use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::core::options::{Given, Table, Value};
use headlong_plugin_api::signal::Shaper;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const RATE: u32 = 44_100;

/// A note with an overtone, whose hertz and level may change with the seconds since it began.
fn hum(seconds: f32, hertz: impl Fn(f32) -> f32, level: impl Fn(f32) -> f32) -> Vec<f32> {
    let mut phase = 0.0;
    let sample = |index| {
        let t = index as f32 / RATE as f32;
        phase = (phase + TAU * hertz(t) / RATE as f32) % TAU;
        level(t) * (phase.sin() + (2.0 * phase).sin())
    };
    (0..(seconds * RATE as f32) as usize).map(sample).collect()
}

fn note(hertz: f32) -> Vec<f32> {
    hum(0.4, |_| hertz, |_| 0.1)
}

fn silence(seconds: f32) -> Vec<f32> {
    vec![0.0; (seconds * RATE as f32) as usize]
}

fn with_hiss(sound: &[f32], level: f32) -> Vec<f32> {
    let mut random = Pcg32::seed_from_u64(1);
    let mut hiss = || 2.0 * random.next_u32() as f32 / u32::MAX as f32 - 1.0;
    sound.iter().map(|sample| sample + level * hiss()).collect()
}

/// The frames of these sounds, with pauses around them, in a room with this level of hiss.
fn frames(sounds: &[Vec<f32>], hiss: f32) -> Vec<Frame> {
    let pause = silence(0.7);
    let sound = [&pause[..], &sounds.join(&pause[..]), &pause].concat();
    Ear::new(RATE).hear(&with_hiss(&sound, hiss))
}

fn perform(mode: &str, triggers: Option<&[Trigger]>, frames: &[Frame]) -> Vec<Action> {
    let mut voice = Voice::new(&mut Options::default().with("mode", mode)).unwrap();
    let mut shaper = Shaper::new(TUNING, triggers.unwrap_or(voice.listener.triggers()));
    for (index, frame) in frames.iter().enumerate() {
        voice.hum.hear(frame);
        for (signal, value) in voice.hum.signals(false).chain([(LOUDNESS, frame.loudness)]) {
            shaper.value(index as f64 / 100.0, signal, value);
        }
    }
    Actions { edges: shaper.take_edges(), ..Actions::default() }.performed()
}

#[test]
fn each_sound_acts_once_in_a_silent_room_or_a_loud_one() {
    for hiss in [0.0, 0.001, 0.015] {
        let sounds = [note(150.0), hum(3.0, |_| 400.0, |_| 0.1)];
        assert_eq!(perform("loudness", None, &frames(&sounds, hiss)), [Action::LEFT; 2], "{hiss}");
    }
    assert_eq!(perform("loudness", None, &frames(&[silence(5.0)], 0.3)), []);
}

#[test]
fn a_sound_that_wavers_around_the_threshold_acts_once() {
    let frames = frames(&[hum(3.0, |_| 200.0, |t| 0.032 + 0.012 * (TAU * 3.0 * t).sin())], 0.017);
    let is_over = |frame: &Frame| frame.loudness > TUNING.threshold * FULL_SOUND;
    assert!(frames.windows(2).filter(|pair| is_over(&pair[0]) != is_over(&pair[1])).count() > 10);
    assert_eq!(perform("loudness", None, &frames), [Action::LEFT]);
}

#[test]
fn a_fan_that_starts_acts_once_and_then_is_the_room() {
    let fan = with_hiss(&[silence(7.0), note(150.0), silence(1.0)].concat(), 0.015);
    assert_eq!(perform("loudness", None, &frames(&[fan], 0.0)), [Action::LEFT; 2]);
}

#[test]
fn a_faulty_sample_does_not_deafen_it() {
    let sound = [silence(1.0), vec![f32::NAN, f32::INFINITY], silence(1.0), note(150.0)].concat();
    assert_eq!(perform("loudness", None, &Ear::new(RATE).hear(&sound)), [Action::LEFT]);
}

#[test]
fn a_pitch_is_found_at_any_sample_rate() {
    for rate in [8000, 16_000, 22_050, 48_000, 96_000] {
        let wave = |index| 0.1 * (TAU * 140.0 * index as f32 / rate as f32).sin();
        let (sound, mut ear) = ((0..rate).map(wave).collect::<Vec<_>>(), Ear::new(rate));
        let last = sound.chunks(37).flat_map(|block| ear.hear(block)).last().unwrap();
        assert!((pitch::of(&last.samples).unwrap() - 140.0).abs() < 1.0, "{rate}");
    }
}

#[test]
fn low_is_left_and_high_is_right_and_a_hiss_is_neither() {
    let sounds = [note(75.0), note(230.0), with_hiss(&silence(0.5), 0.3), note(170.0), note(800.0)];
    let turns = [Action::LEFT, Action::RIGHT, Action::LEFT, Action::RIGHT];
    assert_eq!(perform("pitch", None, &frames(&sounds, 0.02)), turns);
}

#[test]
fn a_hum_that_wavers_around_the_split_acts_once() {
    let waver = hum(3.0, |t| 200.0 + 12.0 * (TAU * 2.0 * t).sin(), |_| 0.1);
    assert_eq!(perform("pitch", None, &frames(&[waver], 0.002)).len(), 1);
}

#[test]
fn calibrating_tells_apart_two_hums_on_one_side_of_the_split() {
    let best_trigger = |(hertz, action)| {
        let mut hum = Hum::new(&mut Options::default()).unwrap();
        let sound = [silence(1.0), note(hertz)].concat();
        Ear::new(RATE).hear(&sound).iter().for_each(|frame| hum.hear(frame));
        let best = hum.signals(true).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
        Trigger::new(best.0, action, best.1)
    };
    let triggers = [(100.0, Action::LEFT), (160.0, Action::RIGHT)].map(best_trigger);
    let frames = frames(&[110.0, 148.0, 92.0, 175.0].map(note), 0.002);
    let turns = [Action::LEFT, Action::RIGHT, Action::LEFT, Action::RIGHT];
    assert_eq!(perform("pitch", Some(&triggers), &frames), turns);
}

/// A whistle that slides between two hertz, which stands in for a word.
fn slide(from: f32, to: f32, seconds: f32) -> Vec<f32> {
    hum(seconds, |t| from + (to - from) * t / seconds, |_| 0.1)
}

fn recognised(words: &mut Words, frames: &[Frame]) -> Vec<Action> {
    frames.iter().filter_map(|frame| words.hear(frame)).collect()
}

fn given(values: Table) -> Options {
    Options::new(Given { values, actions: vec![Action::LEFT, Action::RIGHT], ..Given::default() })
}

#[test]
fn a_lesson_keeps_one_word_from_each_demonstration() {
    let mut words = Words::new(&mut Options::default()).unwrap();
    let (rising, falling) = (|s| slide(400.0, 2000.0, s), |s| slide(2000.0, 400.0, s));
    let cough = || with_hiss(&silence(0.15), 0.1);
    // The word for right begins late, and ends in the rest.
    let late = frames(&[falling(0.4)], 0.002);
    let lesson = [
        (Some(Action::LEFT), &frames(&[cough(), rising(0.4), cough()], 0.002)[..]),
        (None, &frames(&[note(300.0)], 0.002)),
        (Some(Action::UP), &frames(&[], 0.002)),
        (Some(Action::RIGHT), &late[..60]),
        (None, &late[60..]),
    ];
    for (action, frames) in lesson {
        words.learn(Lesson { action });
        assert_eq!(recognised(&mut words, frames), []);
    }
    let learned = words.learn(Lesson::default());
    assert!(matches!(&learned["examples"], Value::List(examples) if examples.len() == 2));

    let mut words = Words::new(&mut given(learned)).unwrap();
    let sounds = [falling(0.55), cough(), note(300.0), rising(0.3), rising(3.0)];
    assert_eq!(recognised(&mut words, &frames(&sounds, 0.01)), [Action::RIGHT, Action::LEFT]);
}

#[test]
fn a_damaged_example_is_named_with_its_fix() {
    let row = Table::from([("action".into(), "left".into()), ("print".into(), "v1:00".into())]);
    let values = Table::from([("examples".into(), Value::List(vec![Value::Table(row)]))]);
    let error = Voice::new(&mut given(values)).err().unwrap().to_string();
    assert!(error.starts_with("`examples[0].print` is damaged"), "{error}");
}

#[test]
fn the_hint_says_what_is_missing() {
    let hint = |mode| Voice::new(&mut Options::default().with("mode", mode)).unwrap().hint();
    assert_eq!(hint("words"), "Teach it your words with: headlong calibrate");
    assert_eq!(hint("pitch"), "Waiting for the microphone.");
}
