//! The app's sound: the settings of the mix, and `--audio-out`.

use std::io;

use headlong_config::Mixing;

use crate::App;

/// Seconds that the file runs on after game over, for the last sounds and the score.
const TAIL: f64 = 4.0;

impl App {
    /// Gives the mix the engine's settings.
    pub(crate) fn tune_sound(&self) {
        let settings = self.engine.settings();
        let mixing = Mixing { speech: Some(self.engine.speaks()), ..settings.audio };
        self.desktop.audio.borrow_mut().retune(&mixing, settings.language.code);
    }

    /// Writes the file up to a real time, which the views' next sounds count from.
    pub(crate) fn save_sound_until(&mut self, real_time: f64) -> io::Result<()> {
        if let Some(file) = &mut self.wav {
            while let Some(piece) = self.desktop.audio.borrow_mut().record_to(real_time) {
                file.write(&piece)?;
            }
        }
        Ok(())
    }

    pub(crate) fn finish_sound(&mut self) -> io::Result<()> {
        let session = &self.engine.session;
        self.save_sound_until(
            session.real_time() + if session.ended_at().is_some() { TAIL } else { 0.0 },
        )?;
        self.wav.as_mut().map_or(Ok(()), |file| file.flush())
    }
}
