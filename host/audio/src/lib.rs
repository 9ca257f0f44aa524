//! Sound: views' soundtracks in, one mix out, to a device and to a WAV file.
//!
//! Times here are seconds since the program began, pauses included. The device and the file each have
//! a mixer, and both mixers are given the same notes.

mod clip;
mod device;
mod mixer;
mod note;
mod part;
mod speech;
mod wav;

use std::time::Instant;

use anyhow::Result;
use headlong_config::Mixing;
use headlong_plugin_api::sound::Soundtrack;

use self::device::Device;
pub use self::device::probe as probe_speaker;
use self::mixer::Mixer;
pub use self::part::Part;
use self::speech::Speech;
pub use self::speech::probe as probe_speech;
pub use self::wav::Wav;

/// Frames a second in a recorded mix.
pub const RATE: u32 = 48_000;

/// The left and the right ear's pressure at one instant, from -1 to 1.
pub type Frame = [f32; 2];

/// The host's sound.
pub struct Audio {
    mixing: Mixing,
    speech: Speech,
    device: Option<Device>,
    tape: Option<Mixer>,
}

impl Audio {
    /// Sound that goes nowhere yet. With `waits`, speech is ready the moment it is asked for, however
    /// long that takes, so that the mix is repeatable.
    pub fn new(mixing: &Mixing, language: &str, waits: bool) -> Self {
        let speech = Speech::new(language, mixing.speech_rate, waits);
        Self { mixing: mixing.clone(), speech, device: None, tape: None }
    }

    /// Plays on the system's speaker, which is opened for the first sound. Time began at `epoch`.
    /// `changed` is called, on another thread, when the speaker goes or comes back.
    pub fn play_aloud(&mut self, epoch: Instant, changed: fn()) {
        self.device = Some(Device::new(epoch, changed));
    }

    /// Whether there should be a speaker, and is none.
    pub fn lacks_speaker(&self) -> bool {
        self.device.as_ref().is_some_and(Device::is_missing)
    }

    /// Keeps the mix for [`record_to`](Self::record_to).
    pub fn keep_tape(&mut self) {
        self.tape = Some(Mixer::new(RATE));
    }

    /// Whether the sound goes anywhere.
    pub fn is_heard(&self) -> bool {
        self.device.is_some() || self.tape.is_some()
    }

    /// Whether the speaker is saying something, or about to.
    pub fn is_speaking(&self) -> bool {
        self.device.as_ref().is_some_and(Device::is_speaking)
    }

    /// Uses other settings for the sounds to come.
    pub fn retune(&mut self, mixing: &Mixing, language: &str) {
        self.speech.retune(language, mixing.speech_rate);
        self.mixing = mixing.clone();
    }

    /// Takes what a view asked for at time `now`, in a game that runs at `speed`. An error says what
    /// the view did wrong.
    pub fn play(
        &mut self,
        part: &mut Part,
        track: &Soundtrack,
        now: f64,
        speed: f64,
    ) -> Result<()> {
        for entry in part.follow(track, now, speed, &self.mixing, &mut self.speech)? {
            self.tape.iter_mut().for_each(|tape| tape.add(entry.clone(), now));
            self.device.iter_mut().for_each(|device| device.add(entry.clone(), now));
        }
        Ok(())
    }

    /// Mixes the next piece of the tape; `None` once that has reached time `t`.
    pub fn record_to(&mut self, t: f64) -> Option<Vec<Frame>> {
        const LONGEST_PIECE: usize = 1024;
        let tape = self.tape.as_mut()?;
        let length = ((t - tape.time) * f64::from(RATE)).round() as usize;
        let mut piece = vec![Frame::default(); length.min(LONGEST_PIECE)];
        (length > 0).then(|| tape.mix(&mut piece)).map(|()| piece)
    }
}

#[cfg(test)]
mod tests;
