//! The rules: one folder a game, one file a controller.
//!
//! Everything here is pure. There is no clock, file, thread or global, so a run is a function of
//! its settings, its seed and its timestamped actions.

mod countdown;
mod game;
mod lives;
mod movement;
pub mod runner;
mod session;
mod sets;
mod time_limit;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, PlayerId};

pub use crate::movement::{Effort, Movement};
pub use crate::session::Session;

/// A game, with its settings.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    /// Run, and turn before the path ends.
    Runner(runner::Settings),
}

impl Game {
    /// Reads `game`, and then that game's own settings.
    pub fn read(options: &mut Options) -> Read<Self> {
        type Reader = fn(&mut Options) -> Read<Game>;
        let runner: Reader = |options| runner::Settings::read(options).map(Game::Runner);
        options.choice("game", "The game to play", &[("runner", runner)])?(options)
    }

    /// The actions its rules answer to, beside start and pause.
    pub fn actions(&self) -> &'static [Action] {
        match self {
            Self::Runner(_) => &[Action::LEFT, Action::RIGHT],
        }
    }

    /// How long the player's movements take.
    pub fn movement(&self) -> &Movement {
        match self {
            Self::Runner(settings) => &settings.movement,
        }
    }

    /// The shape of its session.
    pub fn session(&self) -> &Session {
        match self {
            Self::Runner(settings) => &settings.session,
        }
    }

    /// Whether a run of this game can go on as `other`. A session of another shape is another list of
    /// controllers, and its numbers may be winnable only in that shape.
    pub fn can_become(&self, other: &Self) -> bool {
        self.session().has_the_shape_of(other.session())
    }

    /// Gives these settings to a run whose game [can become](Self::can_become) this one.
    pub fn retune(&self, run: &mut Bus) {
        match self {
            Self::Runner(settings) => run.retune(settings),
        }
    }

    /// A new run, waiting at its title for [`Action::START`].
    pub fn build(&self, players: PlayerId, seed: u64) -> Bus {
        match self {
            Self::Runner(settings) => runner::build(settings, players, seed),
        }
    }
}
