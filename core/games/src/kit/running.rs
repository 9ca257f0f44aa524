//! What a controller can work out of whether its player is on the move.

use headlong_core::{Event, EventKind};

#[derive(Clone, Copy, Default)]
pub(crate) struct Running {
    is_going: bool,
    is_suspended: bool,
    is_out: bool,
}

impl Running {
    pub(crate) fn follow(&mut self, event: &Event) {
        use EventKind::*;
        match event.kind {
            GameStarted | Resume | RestEnded => self.is_going = true,
            Pause | RestStarted { .. } => self.is_going = false,
            Suspended | Continued => self.is_suspended = event.kind == Suspended,
            PlayerDied | PlayerFinished | GameLeft => self.is_out = true,
            _ => {}
        }
    }

    /// Whether the player's actions count now.
    pub(crate) fn is_on(self) -> bool {
        self.is_under_way() && !self.is_suspended
    }

    /// The same, but still true while the user pauses.
    pub(crate) fn is_under_way(self) -> bool {
        self.is_going && !self.is_out
    }
}
