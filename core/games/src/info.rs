//! What a game says of itself. The host lists, titles, loads and refuses from this, and names no game.

use std::sync::Arc;

use headlong_core::options::{Options, Read};
use headlong_core::{Action, PlayerId};

use crate::sheet::Sheet;
use crate::world::Kind;
use crate::{Common, Rules};

/// Every game, the default first.
pub static GAMES: &[&GameInfo] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// The games' presets: each one's name, group, game and text. They come from `presets/GROUP/NAME.toml`.
pub static GAME_PRESETS: &[(&str, &str, &GameInfo, &str)] =
    include!(concat!(env!("OUT_DIR"), "/presets.rs"));

/// Each game's `meanings.toml`, which gives its own numbers for presets such as `hard`.
pub static MEANINGS: &[&str] = include!(concat!(env!("OUT_DIR"), "/meanings.rs"));

/// The games' words: a language's code, and a Fluent file in it. They come from `words/CODE.ftl`.
pub static GAME_WORDS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// What is true of a game whatever its settings.
#[derive(Debug)]
pub struct GameInfo {
    /// What `--game` calls it.
    pub name: &'static str,
    /// Declares its settings and reads them.
    pub read: fn(&mut Options, &Common) -> Read<Arc<dyn Rules>>,
    /// How many play it, if it takes no other number. A bot fills any seat that has no input.
    pub players: Option<PlayerId>,
    /// The view that shows it unless others are named.
    pub view: &'static str,
    /// A view to lay over that one.
    pub overlay: Option<&'static str>,
    /// The inputs that play it unless others are named.
    pub inputs: &'static [&'static str],
    /// Its actions, beyond the eight directions.
    pub actions: &'static [Action],
    /// What it cannot do, each with a sentence that says why.
    pub cannot: &'static [(Feature, &'static str)],
    /// Whether its events are too many for each to get a frame of its own.
    pub is_busy: bool,
    /// Its level, if it has one.
    pub level: Option<LevelInfo>,
    /// The sheet that it can take rows from.
    pub sheet: Option<Sheet>,
    /// Its parts that the menu can switch off.
    pub parts: Option<Parts>,
    /// Pairs of keys in which the first is not used once the second is set.
    pub replaced_keys: &'static [(&'static str, &'static str)],
}

impl GameInfo {
    /// A game for any number of players, which is shown by its cues and can do everything.
    pub const fn new(
        name: &'static str,
        read: fn(&mut Options, &Common) -> Read<Arc<dyn Rules>>,
    ) -> Self {
        Self {
            name,
            read,
            players: None,
            view: "color-bar",
            overlay: None,
            inputs: &["keyboard"],
            actions: &[],
            cannot: &[],
            is_busy: false,
            level: None,
            sheet: None,
            parts: None,
            replaced_keys: &[],
        }
    }

    /// The game with this name, as a person might type it.
    pub fn find(name: &str) -> Option<&'static Self> {
        GAMES.iter().copied().find(|info| info.name.eq_ignore_ascii_case(name.trim()))
    }
}

/// Something that a session can ask of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Counting repetitions, and resting between sets.
    Sets,
    /// A window that narrows or adapts.
    Adapting,
    /// Taking any direction for the right one.
    AnyWay,
    /// A movement that takes over [`Feature::SLOW`] seconds with its recovery, such as a squat.
    SlowMovement,
    /// Versus and co-op.
    Teams,
}

impl Feature {
    /// The seconds beyond which a movement is slow.
    pub const SLOW: f64 = 2.5;
}

/// A game's level.
#[derive(Debug)]
pub struct LevelInfo {
    /// The one that is played unless `level.file` names another.
    pub text: &'static str,
    /// What it may be made of.
    pub(crate) kinds: &'static [&'static Kind],
    /// The kind that the players start in.
    pub(crate) start: &'static Kind,
}

/// Flags that switch parts of a game off.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    /// The section that they are in.
    pub section: &'static str,
    /// Each one's key in that section, and what it is.
    pub names: &'static [(&'static str, &'static str)],
}
