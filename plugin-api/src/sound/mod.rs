//! Sound. A view lists what it wants on a [`Speaker`], and the host mixes and plays it.

mod speaker;

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

pub use speaker::{Listening, MOST_SOUNDS, Soundtrack, Speaker};

/// A WAV file. It is sent to the host the first time it is played, and after that costs only its
/// number. Make one with `Sample::new(include_bytes!("ding.wav"))`.
#[derive(Clone, Copy, Debug)]
pub struct Sample(&'static [u8]);

impl Sample {
    /// From a file's bytes. `include_bytes!` takes a path that starts at the source file's folder.
    pub const fn new(file: &'static [u8]) -> Self {
        Self(file)
    }
}

/// The shape of a tone, which gives it its timbre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Wave {
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like a clarinet.
    Square,
    /// Buzzing, like a brass horn.
    Saw,
    /// A hiss. A lower pitch makes it a rumble.
    Noise,
    /// Pure, like a whistle.
    #[default]
    #[serde(other)]
    Sine,
}

/// What a sound is made of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Voice {
    /// A note.
    Tone {
        /// Its frequency. Middle C is 262.
        hertz: f32,
        /// Its length.
        seconds: f32,
    },
    /// A [`Sample`].
    Sample {
        /// The number it was sent under.
        number: u64,
    },
    /// Words, in the system's voice for the player's language.
    Speech {
        /// What is said.
        words: String,
    },
    /// Something from a later version of headlong.
    #[default]
    #[serde(other)]
    Unknown,
}

/// One sound, made by a [`Speaker`]. Chain calls on it to place and shape it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sound {
    /// What it is made of.
    pub voice: Voice,
    /// A tone's timbre.
    pub wave: Wave,
    /// Seconds until it is heard; below zero if it should have begun already.
    pub after: f32,
    /// From -1, the left ear, to 1, the right.
    pub pan: f32,
    /// What its frequency is multiplied by.
    pub pitch: f32,
    /// What a tone's frequency has been multiplied by when it ends.
    pub glide: f32,
    /// From 0 to 1.
    pub volume: f32,
    /// Whether it dies away, as a bell does.
    pub fades: bool,
    /// The hash of its name, if it has one.
    pub name: Option<u64>,
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            voice: Voice::Unknown,
            wave: Wave::Sine,
            after: 0.0,
            pan: 0.0,
            pitch: 1.0,
            glide: 1.0,
            volume: 0.5,
            fades: false,
            name: None,
        }
    }
}

impl Sound {
    /// Has it heard so many game seconds from now. The host starts it early by the output's latency,
    /// so a sound for "now" arrives on time even in wireless headphones.
    pub fn after(&mut self, seconds: f32) -> &mut Self {
        self.after = seconds;
        self
    }

    /// Makes it the same sound as the one of this name in the last call, so that you can ask for it
    /// every time, as you draw a shape in every frame. It plays once, at the time you last gave, and
    /// is called off or cut short when you stop asking. A name is anything like `("now", cue.id)`.
    pub fn named(&mut self, name: impl Hash) -> &mut Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        self.name = Some(hasher.finish());
        self
    }

    /// Puts it between -1, the left ear, and 1, the right. Some players hear only one, so let
    /// something else differ too.
    pub fn pan(&mut self, pan: f32) -> &mut Self {
        self.pan = pan;
        self
    }

    /// Multiplies its frequency: 2 is an octave up. A sample or speech also gets that much faster.
    pub fn pitch(&mut self, ratio: f32) -> &mut Self {
        self.pitch = ratio;
        self
    }

    /// Slides a tone, so that it ends at this many times the frequency it began at.
    pub fn glide(&mut self, ratio: f32) -> &mut Self {
        self.glide = ratio;
        self
    }

    /// Sets its loudness, from 0 to 1. A tone starts at 0.5, and anything else at 1.
    pub fn volume(&mut self, volume: f32) -> &mut Self {
        self.volume = volume;
        self
    }

    /// Sets a tone's timbre.
    pub fn wave(&mut self, wave: Wave) -> &mut Self {
        self.wave = wave;
        self
    }

    /// Makes it die away, as a bell does.
    pub fn fade(&mut self) -> &mut Self {
        self.fades = true;
        self
    }
}
