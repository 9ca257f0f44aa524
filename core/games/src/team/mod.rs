//! Several players on one run. Each still has their own list of controllers, on the same track. A gate
//! holds back each good turn until the moment when all of them turn, so they stay in step.

mod hold;
mod quorum;
mod referee;

use headlong_core::options::{Options, Read};
use headlong_core::{MOST_PLAYERS, PlayerId};

pub(crate) use self::hold::Hold;
use crate::seats::{Seat, with};

/// `[team]`: how several players play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Team {
    /// Each has their own game, on the same track.
    Race,
    /// All stay in step, and whoever misses loses a life. The last one left wins.
    Versus,
    /// A turn takes this many of them, or all if fewer are left.
    Coop(PlayerId),
}

impl Team {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let modes = [("race", Self::Race), ("versus", Self::Versus), ("coop", Self::Coop(0))];
        let mode = o.choice(
            "mode",
            "Each for themselves, in step against each other, or together",
            &modes,
        )?;
        let quorum = o.optional_number(
            "quorum",
            "In `coop`, how many must make each turn; all if unset",
            1..=MOST_PLAYERS,
        )?;
        Ok(if let Self::Coop(_) = mode {
            Self::Coop(quorum.unwrap_or(PlayerId::MAX))
        } else {
            mode
        })
    }

    /// The controller that hears every player. It goes after all of theirs.
    pub(crate) fn overseer(self, players: PlayerId) -> Seat {
        match self {
            Self::Race => None,
            Self::Versus => with(referee::Referee::new(players)),
            Self::Coop(needed) => with(quorum::Quorum::new(needed, players)),
        }
    }
}
