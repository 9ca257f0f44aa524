//! Gives each hum one note, and turns that note into signals that rest at zero.

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::Trigger;

use crate::ear::Frame;
use crate::pitch::{self, HIGHEST, LOWEST, semitones};

const PITCH: &str = "pitch";
/// Decibels over the room's noise. A fridge has a pitch too, but it is part of the room.
const AUDIBLE: f32 = 8.0;
/// The frames for which a pitch must stay within a semitone, as a voice slides up to its note.
const STEADY: usize = 8;
/// The frames without a pitch that end a hum. Fewer are a crack in the voice.
const ENDED: usize = 8;
/// Semitones between the notes that have a signal.
const SPACING: f32 = 2.0;
/// Semitones from its note at which a signal is zero. It is over the usual threshold within 3.
const WIDTH: f32 = 5.0;

#[derive(Clone)]
pub struct Hum {
    /// Hertz.
    split: f32,
    /// The signals' names and hertz.
    notes: Vec<(String, f32)>,
    /// The latest pitches, while they agree.
    steady: Vec<f32>,
    /// This hum's note. It is held to the end, so that a slide or a waver is no second action.
    note: Option<f32>,
    silent_frames: usize,
}

impl Hum {
    pub fn new(options: &mut Options) -> Result<Self> {
        let help = "In pitch mode, the hertz between a low hum and a high one, until calibrated";
        let split = options.number("split", help, 200.0, LOWEST..=HIGHEST)?;
        let notes = (0..).map(|step| LOWEST * (step as f32 * SPACING / 12.0).exp2());
        let notes = notes.take_while(|&hertz| hertz <= HIGHEST);
        let notes = notes.map(|hertz| (format!("hum_{hertz:.0}"), hertz)).collect();
        Ok(Self { split, notes, steady: Vec::new(), note: None, silent_frames: 0 })
    }

    pub fn usual_triggers() -> Vec<Trigger> {
        vec![Trigger::new(PITCH, Action::LEFT, -1.0), Trigger::new(PITCH, Action::RIGHT, 1.0)]
    }

    pub fn hear(&mut self, frame: &Frame) {
        let heard = if frame.loudness >= AUDIBLE { pitch::of(&frame.samples) } else { None };
        let Some(hertz) = heard else {
            self.steady.clear();
            self.silent_frames += 1;
            self.note.take_if(|_| self.silent_frames >= ENDED);
            return;
        };
        self.silent_frames = 0;
        if self.note.is_none() {
            if self.steady.first().is_some_and(|&first| semitones(hertz, first).abs() > 1.0) {
                self.steady.clear();
            }
            self.steady.push(hertz);
            self.note = (self.steady.len() >= STEADY).then_some(hertz);
        }
    }

    /// Each signal's name and value.
    ///
    /// Both of a player's hums may lie on one side of `split`, and calibrating would then give them
    /// the same trigger. So a lesson hears only the notes, of which each hum moves its own.
    pub fn signals(&self, is_lesson: bool) -> impl Iterator<Item = (&str, f32)> {
        let side = self.note.map_or(0.0, |note| (note - self.split).signum());
        let notes = self.notes.iter().map(|(name, hertz)| {
            let nearness = |note| (1.0 - (semitones(note, *hertz) / WIDTH).powi(2)).max(0.0);
            (name.as_str(), self.note.map_or(0.0, nearness))
        });
        notes.chain((!is_lesson).then_some((PITCH, side)))
    }
}
