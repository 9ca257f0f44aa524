//! Keeps what a view sounds, for the checks to listen to.

use std::collections::HashSet;

use anyhow::Result;
use headlong_audio::{Audio, Frame, Part};
use headlong_config::Mixing;
use headlong_plugin_api::sound::{Soundtrack, Voice};

/// What was heard of one game.
#[derive(Default)]
pub(crate) struct Tape {
    /// The mix, without the speech.
    pub(crate) frames: Vec<Frame>,
    /// What was said, and when.
    pub(crate) words: Vec<(f64, String)>,
    /// The time of the call in which each new sound was asked for.
    pub(crate) starts: Vec<f64>,
}

/// Checks one instance's sounds as the host would, and may keep them.
pub(crate) struct Deck {
    audio: Audio,
    part: Part,
    /// The names that have been asked for, and those of them that have been spoken.
    asked: HashSet<u64>,
    spoken: HashSet<u64>,
    pub(crate) tape: Option<Tape>,
    /// Whether the view has asked for any sound.
    pub(crate) has_sounded: bool,
}

impl Deck {
    pub(crate) fn new() -> Self {
        let audio = Audio::new(&Mixing { speech: Some(false), ..Mixing::default() }, "en", true);
        let (part, asked, spoken) = Default::default();
        Self { audio, part, asked, spoken, tape: None, has_sounded: false }
    }

    pub(crate) fn record(&mut self) {
        self.audio.keep_tape();
        self.tape = Some(Tape::default());
    }

    /// Takes what the view asked for at game time `t`.
    pub(crate) fn play(&mut self, track: &Soundtrack, t: f64) -> Result<()> {
        /// The gap between a film's frames, in seconds.
        const FRAME: f32 = 1.0 / 60.0;
        self.has_sounded |= !track.sounds.is_empty();
        if let Some(tape) = &mut self.tape {
            tape.frames.extend(std::iter::from_fn(|| self.audio.record_to(t)).flatten());
            for sound in &track.sounds {
                if sound.name.is_none_or(|name| self.asked.insert(name)) {
                    tape.starts.push(t);
                }
                if let Voice::Speech { words } = &sound.voice
                    && sound.name.is_none_or(|name| sound.after < FRAME && self.spoken.insert(name))
                {
                    tape.words.push((t + f64::from(sound.after.max(0.0)), words.clone()));
                }
            }
        }
        self.audio.play(&mut self.part, track, t, 1.0)
    }
}
