//! Recordings: JSON Lines, written as the game goes. docs/recordings.md gives the format.
//!
//! A recording is only ever data. This crate cannot load a library, start an input or open a socket.

mod playback;
mod read;
mod run;
mod write;

use headlong_core::options::{Given, Options, Read, Table};
use headlong_core::{Action, Axis, Event, EventKind, MOST_PLAYERS, PlayerId};
use headlong_games::Game;
use serde::{Deserialize, Serialize};

pub use read::{Item, Recording};
pub use run::Run;
pub use write::Recorder;

/// The format that is written. Every earlier one must still be read.
const VERSION: u32 = 3;

/// A recording's first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    headlong_recording: u32,
    /// When it began, in RFC 3339 with the local offset.
    pub started: String,
    /// How many played its first game.
    pub players: PlayerId,
    /// Whether a bot or a script was among the inputs.
    pub has_bot: bool,
    /// The merged config, with every default written out.
    pub config: Table,
}

impl Header {
    /// For a recording that begins now.
    pub fn new(players: PlayerId, has_bot: bool, config: Table) -> Self {
        let started = jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string();
        Self { headlong_recording: VERSION, started, players, has_bot, config }
    }

    /// Whether its events include each cue's outcome.
    pub fn has_outcomes(&self) -> bool {
        self.headlong_recording >= 3
    }

    /// Whether a recording of this one's format would hold such an event.
    pub fn logs(&self, event: &Event) -> bool {
        let is_outcome =
            matches!(event.kind, EventKind::CueEnded { .. } | EventKind::LevelLeft { .. });
        event.is_logged() && (self.has_outcomes() || !is_outcome)
    }
}

/// Something done to the game from outside. These alone decide its events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Cause {
    /// A new game waits at its title. `t` is that of the game before.
    Game {
        /// Its seed.
        seed: u64,
    },
    /// A player acted.
    Act {
        /// Who.
        player: PlayerId,
        /// How.
        action: Action,
    },
    /// A player moved an axis.
    Move {
        /// Who.
        player: PlayerId,
        /// Which.
        axis: Axis,
        /// Its new level.
        value: f32,
    },
    /// A player turned their aim.
    Look {
        /// Who.
        player: PlayerId,
        /// Degrees to the right, and up.
        by: [f32; 2],
    },
    /// The config was changed.
    Change {
        /// Whether a bot or a script is now among the inputs.
        has_bot: bool,
        /// The whole of the new one.
        config: Table,
    },
    /// The program ended.
    End,
}

/// A cause and its game time: one line of a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    /// The game time.
    pub t: f64,
    /// What was done.
    #[serde(flatten)]
    pub cause: Cause,
}

/// The game in a recorded config, and its number of players. Its views, inputs and plugin folders are
/// never looked at.
pub fn game_in(config: &Table) -> Read<(Game, PlayerId)> {
    let mut options = Options::new(Given { values: config.clone(), ..Given::default() });
    let players = options.number("players", "", 1, 1..=MOST_PLAYERS)?;
    let game = Game::read(&mut options)?;
    if !game.suits(players) {
        return Err(options.error("players", "is wrong for its game."));
    }
    Ok((game, players))
}
