//! One life: a gate before the lives, in a quiz. A wrong answer costs a life at once, so running out of
//! path at that same question costs no other.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, Refusal, Topic};

#[derive(Default)]
pub(super) struct OneLife {
    has_erred: bool,
    has_paid: bool,
}

impl Controller for OneLife {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        let hears = &[ActiveTrackChanged, TurnRefused, PlayerFailed, PlayerHurt];
        Wiring { name: "one life", hears, publishes: &[] }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::ActiveTrackChanged { .. } => *self = Self::default(),
            EventKind::TurnRefused { reason: Refusal::WrongWay, .. } => self.has_erred = true,
            EventKind::PlayerFailed | EventKind::PlayerHurt if self.has_paid => out.stop(),
            EventKind::PlayerFailed | EventKind::PlayerHurt => self.has_paid = self.has_erred,
            _ => {}
        }
    }
}
