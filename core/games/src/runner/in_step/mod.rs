//! Keeps a team on one run. Each player still has their own list of controllers, on the same track. A gate
//! holds back each good turn until the moment when all of them turn.

mod hold;
mod quorum;

use headlong_core::{Event, EventKind, Snapshot, Stance};

pub(super) use self::hold::Hold;
pub(super) use self::quorum::Quorum;

/// A shared picture shows the turns that the team takes, and no one player's slips.
pub(super) fn for_everyone(event: &Event, game: &Snapshot) -> Option<Event> {
    match event.kind {
        EventKind::TurnRefused { .. } | EventKind::TurnCommitted { .. } | EventKind::PlayerHurt => {
            None
        }
        EventKind::TurnSucceeded { direction, .. } => {
            let forced = game.players[usize::from(event.player?)].stance == Stance::Stumbling;
            Some(Event { kind: EventKind::TurnSucceeded { direction, forced }, ..*event })
        }
        _ => Some(*event),
    }
}
