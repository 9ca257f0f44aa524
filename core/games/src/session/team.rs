//! `[team]`: how several players play.

use headlong_core::options::{Options, Read};
use headlong_core::{MOST_PLAYERS, PlayerId};

/// How several players play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Team {
    /// Each has their own game, on the same track.
    Race,
    /// Whoever misses loses a life. The last one left wins.
    Versus,
    /// They share their lives, and lose one when fewer than so many are keeping up.
    Coop(PlayerId),
}

impl Team {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let modes = [("race", Self::Race), ("versus", Self::Versus), ("coop", Self::Coop(0))];
        let mode =
            o.choice("mode", "Each for themselves, against each other, or together", &modes)?;
        let quorum = o.optional_number(
            "quorum",
            "In `coop`, how many must make each cue; all if unset",
            1..=MOST_PLAYERS,
        )?;
        Ok(if let Self::Coop(_) = mode {
            Self::Coop(quorum.unwrap_or(PlayerId::MAX))
        } else {
            mode
        })
    }
}
