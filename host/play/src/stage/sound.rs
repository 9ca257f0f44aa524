//! The stage's sound: the mix, its file, and the narration for views that speak.

use std::io;
use std::path::Path;

use headlong_audio::{Audio, Wav};
use headlong_config::{Mixing, Settings};

use crate::narrator::{Detail, Moment, Narrator};

/// Seconds that the file runs on after game over, for the last sounds and the score.
const TAIL: f64 = 4.0;

pub(crate) struct Sound {
    pub(crate) audio: Audio,
    /// Whether the game is being hurried through, and should not be heard.
    pub(crate) is_hushed: bool,
    /// The real time of the game that the views are being shown, and that game's speed.
    pub(super) now: f64,
    pub(super) speed: f64,
    file: Option<Wav>,
    narrator: Narrator,
    speaks_by_default: bool,
}

impl Sound {
    pub(super) fn new(settings: &Settings, waits: bool) -> Self {
        Self {
            audio: Audio::new(&settings.audio, settings.language.code, waits),
            is_hushed: false,
            now: 0.0,
            speed: 1.0,
            file: None,
            narrator: Narrator::new(Detail::State),
            speaks_by_default: true,
        }
    }

    /// A screen reader will be reading the same words, so views speak only if `audio.speech` says so.
    pub(crate) fn leave_speech_to_the_reader(&mut self, settings: &Settings) {
        self.speaks_by_default = false;
        self.retune(settings);
    }

    pub(crate) fn speaks(&self, mixing: &Mixing) -> bool {
        mixing.speech.unwrap_or(self.speaks_by_default)
    }

    pub(crate) fn record(&mut self, path: &Path) -> io::Result<()> {
        self.file = Some(Wav::create(path)?);
        self.audio.keep_tape();
        Ok(())
    }

    /// Writes the file up to the real time `now`, which the views' next sounds count from.
    pub(crate) fn advance(&mut self, now: f64, speed: f64) -> io::Result<()> {
        (self.now, self.speed) = (now, speed);
        let Some(file) = &mut self.file else { return Ok(()) };
        std::iter::from_fn(|| self.audio.record_to(now)).try_for_each(|piece| file.write(&piece))
    }

    pub(crate) fn finish(&mut self, is_over: bool) -> io::Result<()> {
        self.advance(self.now + if is_over { TAIL } else { 0.0 }, self.speed)?;
        self.file.as_mut().map_or(Ok(()), Wav::flush)
    }

    pub(super) fn retune(&mut self, settings: &Settings) {
        let mixing = Mixing { speech: Some(self.speaks(&settings.audio)), ..settings.audio };
        self.audio.retune(&mixing, settings.language.code);
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.audio.is_heard() && !self.is_hushed
    }

    pub(super) fn narrate(&mut self, moment: &Moment) -> Vec<String> {
        if self.is_wanted() { self.narrator.tell(moment) } else { Vec::new() }
    }
}
