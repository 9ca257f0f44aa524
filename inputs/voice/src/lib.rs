//! A microphone: any sound, a low or a high hum, or a few words taught by example.
//!
//! Samples go from the `microphone` to the [`ear`], which cuts them into frames. The mode decides
//! what is made of each frame: its loudness, its `hum`, or its place in one of the [`words`].

pub mod ear;
mod hum;
mod microphone;
mod pitch;
mod resampler;
pub mod words;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::{Feed, Listener, Trigger, Tuning};

use ear::{Ear, Frame};
use hum::Hum;
use microphone::Microphone;
use words::Words;

const LOUDNESS: &str = "loudness";
/// Decibels over the room's noise. At the usual threshold a sound then acts from 15 dB.
const FULL_SOUND: f32 = 25.0;

/// Every signal is measured from silence, so it rests at zero. `settle` spans the gaps inside a word.
const TUNING: Tuning =
    Tuning { smoothing: 0.015, dwell: 0.04, settle: 0.15, timeout: 2.0, ..Tuning::IMMEDIATE };

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Loudness,
    Pitch,
    Words,
}

/// The input.
pub struct Voice {
    mode: Mode,
    device: String,
    hum: Hum,
    /// Shared with the microphone's thread.
    words: Arc<Mutex<Words>>,
    is_taught: bool,
    listener: Listener,
}

impl Input for Voice {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Device;
    const MICROPHONE: bool = true;

    fn new(options: &mut Options) -> Result<Self> {
        let modes = [("loudness", Mode::Loudness), ("pitch", Mode::Pitch), ("words", Mode::Words)];
        let mode = options.choice("mode", "What it listens for", &modes)?;
        let help = "Part of the microphone's name; the system's own choice if empty";
        let device = options.text("device", help, "")?.trim().to_owned();
        let (hum, words) = (Hum::new(options)?, Words::new(options)?);
        let usual = match mode {
            Mode::Loudness => vec![Trigger::new(LOUDNESS, Action::LEFT, FULL_SOUND)],
            Mode::Pitch => Hum::usual_triggers(),
            Mode::Words => Vec::new(),
        };
        let listener = Listener::new(options, TUNING, &usual)?;
        let is_taught = words.is_taught();
        Ok(Self { mode, device, hum, words: Arc::new(Mutex::new(words)), is_taught, listener })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        self.warn_of_what_cannot_act();
        let (mode, device) = (self.mode, self.device.clone());
        let (fresh_hum, words) = (self.hum.clone(), self.words.clone());
        self.listener.start(waker, move |feed| {
            let mut microphone = Microphone::open(&device)?;
            let (mut ear, mut hum) = (Ear::new(microphone.rate()), fresh_hum.clone());
            lock(&words).interrupt();
            while feed.is_wanted() {
                for frame in ear.hear(&microphone.read()?) {
                    feed.hear();
                    match mode {
                        Mode::Loudness => feed.value(LOUDNESS, frame.loudness),
                        Mode::Pitch => feed_hum(&mut hum, &frame, feed),
                        Mode::Words => feed_words(&mut lock(&words), &frame, feed),
                    }
                }
            }
            Ok(())
        });
        Ok(())
    }

    fn survey(&self) -> Result<Vec<String>> {
        microphone::names()
    }

    fn hint(&self) -> String {
        match self.mode {
            Mode::Words if !self.is_taught => "Teach it your words with: headlong calibrate",
            _ if !self.listener.has_signal() => "Waiting for the microphone.",
            Mode::Loudness => "Make a sound to turn.",
            Mode::Pitch => "Hum low for left, high for right.",
            Mode::Words => "Say your word for each way.",
        }
        .into()
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.listener.update(game, out);
        if let Some(lesson) = game.lesson.filter(|_| self.mode == Mode::Words) {
            out.learned = lock(&self.words).learn(lesson);
            out.learned.insert("mode".into(), "words".into());
        }
    }
}

impl Voice {
    /// These are not errors, since `headlong calibrate` must start the input to mend them.
    fn warn_of_what_cannot_act(&self) {
        for Trigger { signal, .. } in self.listener.triggers() {
            let is_fed = match self.mode {
                Mode::Loudness => signal == LOUDNESS,
                Mode::Pitch => self.hum.signals(false).any(|(name, _)| name == signal),
                Mode::Words => false,
            };
            if !is_fed {
                warn!("this mode has no signal `{signal}`. Remove its trigger, or change `mode`.");
            }
        }
    }
}

fn feed_hum(hum: &mut Hum, frame: &Frame, feed: &Feed) {
    hum.hear(frame);
    hum.signals(feed.is_learning()).for_each(|(name, value)| feed.value(name, value));
}

fn feed_words(words: &mut Words, frame: &Frame, feed: &Feed) {
    if feed.is_learning() {
        feed.value(LOUDNESS, frame.loudness);
    }
    if let Some(action) = words.hear(frame) {
        feed.send(action);
    }
}

fn lock(words: &Mutex<Words>) -> MutexGuard<'_, Words> {
    words.lock().unwrap_or_else(PoisonError::into_inner)
}

export_input!(Voice);

#[cfg(test)]
mod tests;
