//! The bytes that cross the boundary. Plugin authors never need this module.
//!
//! Messages are MessagePack with named fields, so both sides skip what they do not know. A new
//! field must have a default. Draw commands are too many for that, and have [their own
//! format](list).

pub mod list;

use headlong_core::options::{Declared, Given, OptionError};
use headlong_core::{Event, Snapshot};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::draw::Frame;
use crate::sound::{Listening, Soundtrack};
use crate::{Actions, DeviceEvent, Source};

/// What the host asks of a plugin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "nearly every request is a step")]
pub enum Request {
    /// Say what you are, and from now on send logs up to this level, such as `INFO`.
    Describe {
        /// The most verbose level the host shows.
        log_level: String,
    },
    /// Make the instance, with these options.
    Create(Given),
    /// Let the instance open its devices.
    Start,
    /// Move the instance on.
    Step(Step),
    /// Drop the instance.
    Destroy,
    /// Have an input list the devices it could use.
    Survey,
}

/// What has happened since an instance's last step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    /// Events to hear, first.
    pub events: Vec<Event>,
    /// For an input, device events to hear, second.
    pub devices: Vec<DeviceEvent>,
    /// The game now.
    pub game: Snapshot,
    /// For a view, the frame to draw, if one is wanted.
    pub frame: Option<Frame>,
    /// For a view, what its sounds are for, if any are wanted.
    pub listening: Option<Listening>,
}

/// A plugin's answer.
pub type Reply = Result<Output, Failure>;

/// What came of a request. Each request fills in its own part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Output {
    /// What the plugin is.
    pub manifest: Option<Manifest>,
    /// How to play with an input that has just started, or was updated under a menu.
    pub hint: String,
    /// A view's display list.
    #[serde(with = "serde_bytes")]
    pub list: Vec<u8>,
    /// Whether the view wants another frame even if nothing happens.
    pub animate: bool,
    /// An input's actions.
    pub actions: Actions,
    /// A view's sounds.
    pub soundtrack: Soundtrack,
    /// The devices that an input found.
    pub devices: Vec<String>,
}

/// What a plugin is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// A view or an input.
    pub kind: Kind,
    /// The `description` in its Cargo.toml.
    pub about: String,
    /// Its options.
    pub options: Vec<Declared>,
    /// For an input, where its actions come from.
    pub source: Source,
    /// For a view, whether it only decorates another.
    pub overlay: bool,
    /// For a view, whether it only sounds.
    pub unseen: bool,
    /// For an input, whether it serves every player.
    pub crowd: bool,
    /// For an input, whether it has no use for entities.
    pub skips_entities: bool,
    /// For an input, whether it listens through a microphone.
    pub microphone: bool,
    /// For an input, whether it can play for anyone who has none.
    pub stands_in: bool,
}

/// The two kinds of plugin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Shows the game.
    #[default]
    View,
    /// Plays the game.
    Input,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(if *self == Self::View { "view" } else { "input" })
    }
}

/// Why a request failed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Failure {
    /// What went wrong.
    pub message: String,
    /// For a panic, its `file:line:column`.
    pub panicked_at: Option<String>,
    /// For a bad option, which one.
    pub option: Option<Box<OptionError>>,
    /// Whether the plugin was stopped for taking too long.
    pub is_hang: bool,
}

impl Failure {
    /// A failure with only a message.
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.panicked_at {
            Some(place) => write!(f, "panicked at {place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Failure {}

/// What a plugin may tell the host at any time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// A `tracing` event.
    Log {
        /// Its level, such as `WARN`.
        level: String,
        /// Its message and fields.
        message: String,
    },
    /// An input has news.
    Wake,
}

/// A message as bytes.
pub fn encode(message: &impl Serialize) -> Result<Vec<u8>, Failure> {
    rmp_serde::to_vec_named(message).map_err(Failure::new)
}

/// Bytes as a message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Failure> {
    rmp_serde::from_slice(bytes).map_err(|why| Failure::new(format!("unreadable message: {why}")))
}
