//! The whole input, listening through a real sound server.

use std::f32::consts::TAU;
use std::thread;
use std::time::{Duration, Instant};

use headlong_input_voice::Voice;
use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::core::options::{Given, Value};
use headlong_plugin_api::prelude::*;

use super::server::{Server, in_private};
use super::speech::{Manner, RATE, say};
use super::trial::ACTIONS;

fn start(mut options: Options) -> Voice {
    let mut voice = Voice::new(&mut options).unwrap();
    options.finish().unwrap();
    voice.start(Waker::default()).unwrap();
    voice
}

fn update_until(voice: &mut Voice, game: &Snapshot, is_done: impl Fn(&Actions) -> bool) -> Actions {
    let (began, mut out) = (Instant::now(), Actions::default());
    while !is_done(&out) {
        assert!(began.elapsed() < Duration::from_secs(60), "it got no further than {out:?}");
        thread::sleep(Duration::from_millis(10));
        voice.update(game, &mut out);
    }
    out
}

/// Each sound, with a pause after it.
fn in_turn(sounds: &[Vec<f32>]) -> Vec<f32> {
    let pause = vec![0.0; RATE as usize * 3 / 4];
    sounds.iter().flat_map(|sound| sound.iter().chain(&pause)).copied().collect()
}

/// A second of a note, whose level depends on the time.
fn hum(hertz: f32, level: impl Fn(f32) -> f32) -> Vec<f32> {
    let times = (0..RATE).map(|index| index as f32 / RATE as f32);
    times.map(|t| level(t) * (TAU * hertz * t).sin()).collect()
}

#[test]
#[ignore = "needs pulseaudio and pulseaudio-utils"]
fn a_wavering_sound_acts_once_and_a_lost_microphone_is_found_again() {
    in_private(|folder| {
        let (mut voice, game) = (start(Options::default()), Snapshot::default());
        assert!(voice.survey().is_err());
        for _ in 0..2 {
            assert_eq!(voice.hint(), "Waiting for the microphone.");
            let server = Server::start(folder);
            update_until(&mut voice, &game, |out| out.has_signal);
            assert_eq!(voice.hint(), "Make a sound to turn.");
            assert_eq!(voice.survey().unwrap(), ["Monitor of Room"]);
            // In a silent room, the threshold is at a level of 0.0045.
            server
                .play(&in_turn(&[vec![], hum(300.0, |t| 0.005 + 0.0015 * (TAU * 3.0 * t).sin())]));
            let out = update_until(&mut voice, &game, |out| out.edges.len() >= 2);
            assert_eq!(out.performed(), [Action::LEFT]);
            drop(server);
            update_until(&mut voice, &game, |out| out.lost && !out.has_signal);
        }
    });
}

#[test]
#[ignore = "needs pulseaudio and pulseaudio-utils"]
fn hums_turn_through_a_microphone_picked_by_name() {
    in_private(|folder| {
        let (server, game) = (Server::start(folder), Snapshot::default());
        let mut voice = start(Options::default().with("mode", "pitch").with("device", "room"));
        update_until(&mut voice, &game, |out| out.has_signal);
        server.play(&in_turn(&[120.0, 330.0].map(|hertz| hum(hertz, |_| 0.1))));
        let out = update_until(&mut voice, &game, |out| out.edges.len() >= 4);
        assert_eq!(out.performed(), [Action::LEFT, Action::RIGHT]);
    });
}

#[test]
#[ignore = "needs pulseaudio, pulseaudio-utils and espeak-ng"]
fn words_taught_in_a_lesson_are_known_afterwards() {
    in_private(|folder| {
        let server = Server::start(folder);
        let mut voice = start(Options::default().with("mode", "words"));
        let mut out = Actions::default();
        for (index, action) in [Action::LEFT, Action::RIGHT].into_iter().enumerate() {
            let lesson = Some(Lesson { action: Some(action) });
            let game = Snapshot { lesson, ..Snapshot::default() };
            update_until(&mut voice, &game, |out| out.has_signal);
            server.play(&in_turn(&[say(action.name(), Manner("en", 165, 50))]));
            out = update_until(
                &mut voice,
                &game,
                |out| matches!(out.learned.get("examples"), Some(Value::List(all)) if all.len() > index),
            );
        }
        assert!(out.readings.unwrap().values.keys().eq(["loudness"]));
        drop(voice);

        let given = Given { values: out.learned, actions: ACTIONS.into(), ..Given::default() };
        let (mut voice, game) = (start(Options::new(given)), Snapshot::default());
        update_until(&mut voice, &game, |out| out.has_signal);
        assert_eq!(voice.hint(), "Say your word for each way.");
        let texts = ["right", "seven", "left"];
        server.play(&in_turn(&texts.map(|text| say(text, Manner("en", 140, 60)))));
        let out = update_until(&mut voice, &game, |out| out.sent.len() >= 2);
        assert_eq!(out.sent, [Action::RIGHT, Action::LEFT]);
    });
}
