//! Finds where an utterance begins and ends, against whatever noise the room has.

use super::bands::{Bands, COUNT, Filters};
use super::print::Print;
use crate::ear::Frame;

/// Decibels over the room's noise at which a frame is part of an utterance.
const SOUNDING: f32 = 4.0;
/// Decibels over the room's noise that an utterance must reach.
const SPOKEN: f32 = 8.0;
/// Decibels under an utterance's peak at which what is left is breath and echo.
const FADED: f32 = 30.0;
/// The quiet frames that end an utterance. This is most of the delay before an action, but the
/// silence before the "t" of "left" must not end it.
const GAP: usize = 15;
/// The frames kept on each side, for consonants too soft to count as sounding.
const MARGIN: usize = 4;
/// An utterance of fewer frames is a click.
const SHORTEST: usize = 8;
/// An utterance of more frames is talk or music.
pub const LONGEST: usize = 200;
/// The quiet frames over which the room's noise is averaged.
const NOISE_FRAMES: f32 = 50.0;

pub struct Utterance {
    pub print: Print,
    /// The sum of its frames' loudness, which is small for a click or a far-off voice.
    pub weight: f32,
}

pub struct Cutter {
    filters: Filters,
    noise: Bands,
    quiet_frames_heard: f32,
    /// The margin before the utterance, and the utterance so far.
    frames: Vec<Bands>,
    sound: Option<Sound>,
}

/// An utterance in progress.
#[derive(Default)]
struct Sound {
    peak: f32,
    weight: f32,
    length: usize,
    /// The quiet frames at its end.
    gap: usize,
}

impl Cutter {
    pub fn new() -> Self {
        let (filters, noise) = (Filters::new(), [0.0; COUNT]);
        Self { filters, noise, quiet_frames_heard: 0.0, frames: Vec::new(), sound: None }
    }

    pub fn is_quiet(&self) -> bool {
        self.sound.is_none()
    }

    /// Takes the next frame, and gives the utterance that it ends.
    pub fn hear(&mut self, frame: &Frame) -> Option<Utterance> {
        let powers = self.filters.powers(&frame.samples);
        if self.is_quiet() && frame.loudness < SOUNDING {
            self.hear_noise(powers);
            return None;
        }
        let sound = self.sound.get_or_insert_default();
        sound.peak = sound.peak.max(frame.loudness);
        sound.weight += frame.loudness;
        sound.length += 1;
        let is_sounding = frame.loudness >= SOUNDING.max(sound.peak - FADED);
        sound.gap = if is_sounding { 0 } else { sound.gap + 1 };
        if sound.length <= LONGEST + GAP {
            self.frames.push(powers);
        }

        let sound = self.sound.take_if(|sound| sound.gap >= GAP)?;
        let frames = std::mem::take(&mut self.frames);
        let is_word = sound.peak >= SPOKEN && (SHORTEST..=LONGEST).contains(&(sound.length - GAP));
        is_word.then(|| Utterance {
            print: Print::new(&frames[..frames.len() - GAP + MARGIN], &self.noise),
            weight: sound.weight,
        })
    }

    fn hear_noise(&mut self, powers: Bands) {
        self.quiet_frames_heard = (self.quiet_frames_heard + 1.0).min(NOISE_FRAMES);
        for (noise, power) in self.noise.iter_mut().zip(powers) {
            *noise += (power - *noise) / self.quiet_frames_heard;
        }
        self.frames.push(powers);
        if self.frames.len() > MARGIN {
            self.frames.remove(0);
        }
    }
}
