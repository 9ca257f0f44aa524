//! The speaker: what a view sounds on.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Sample, Sound, Voice};
use crate::draw::Sent;

/// The most sounds in one call: several times as many as anyone can tell apart.
pub const MOST_SOUNDS: usize = 256;

/// What the host says about the sounds it wants.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Listening {
    /// The menus and the state of the game, put into words since the last call.
    pub narration: Vec<String>,
    /// The preview that the player has just picked in the menu.
    pub preview: Option<String>,
    /// Whether the player has no picture.
    pub is_alone: bool,
}

/// What a view asked for in one call.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Soundtrack {
    /// Numbers for WAV files, for this and later calls.
    pub samples: Vec<(u64, ByteBuf)>,
    /// The sounds.
    pub sounds: Vec<Sound>,
    /// The labels of the previews on offer.
    pub previews: Vec<String>,
}

/// One call's sounds.
///
/// ```
/// # use headlong_plugin_api::prelude::*;
/// # let (mut speaker, cue) = (Speaker::default(), Cue::default());
/// // A bell in the left ear, at the very moment that the window opens.
/// speaker.tone(880.0, 0.3).fade().pan(-1.0).after(cue.opens_in).named(cue.id);
/// ```
#[derive(Debug, Default)]
pub struct Speaker {
    listening: Listening,
    track: Soundtrack,
    sent: Sent,
}

impl Speaker {
    pub(crate) fn resume(listening: Listening, sent: Sent) -> Self {
        Self { listening, track: Soundtrack::default(), sent }
    }

    pub(crate) fn finish(self) -> (Soundtrack, Sent) {
        (self.track, self.sent)
    }

    /// Plays a note of so many hertz, for so many seconds.
    #[track_caller]
    pub fn tone(&mut self, hertz: f32, seconds: f32) -> &mut Sound {
        self.add(Voice::Tone { hertz, seconds })
    }

    /// Plays a WAV file.
    #[track_caller]
    pub fn sample(&mut self, sample: Sample) -> &mut Sound {
        let define = |number| self.track.samples.push((number, ByteBuf::from(sample.0)));
        let number = self.sent.number_static(sample.0, define);
        self.add(Voice::Sample { number }).volume(1.0)
    }

    /// Speaks, cutting off any earlier speech. On a machine with no voice, nothing is heard.
    #[track_caller]
    pub fn say(&mut self, words: impl ToString) -> &mut Sound {
        self.add(Voice::Speech { words: words.to_string() }).volume(1.0)
    }

    /// What a player with no screen needs to be told since the last call, in their language: the
    /// menus, lives and rests. Pass it to [`say`](Self::say).
    pub fn narration(&self) -> Option<String> {
        Some(self.listening.narration.join("\n")).filter(|words| !words.is_empty())
    }

    /// Offers an item in the menu's list of sounds, and says whether the player has just picked it.
    pub fn preview(&mut self, label: &str) -> bool {
        self.track.previews.push(label.into());
        self.listening.preview.as_deref() == Some(label)
    }

    /// Whether sound is all that the player has to go by.
    pub fn is_alone(&self) -> bool {
        self.listening.is_alone
    }

    /// Everything asked for so far.
    pub fn sounds(&self) -> &[Sound] {
        &self.track.sounds
    }

    #[track_caller]
    fn add(&mut self, voice: Voice) -> &mut Sound {
        assert!(self.sounds().len() < MOST_SOUNDS, "made more than {MOST_SOUNDS} sounds at once");
        self.track.sounds.push_mut(Sound { voice, ..Sound::default() })
    }
}
