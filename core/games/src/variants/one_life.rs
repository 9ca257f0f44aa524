//! One life: in a quiz, takes the place of `Lives`. A wrong answer costs a life at once, so running
//! out of path at that same question costs no other.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Refusal, Topic};

use crate::lives::Lives;

pub(super) struct OneLife {
    lives: Lives,
    has_erred: bool,
    has_paid: bool,
}

impl OneLife {
    pub(super) fn new(lives: Lives) -> Self {
        Self { lives, has_erred: false, has_paid: false }
    }
}

impl Controller for OneLife {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        let hears = &[ActiveTrackChanged, TurnRefused, PlayerFailed, PlayerHurt];
        Wiring { name: "one life", hears, ..self.lives.wiring() }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::ActiveTrackChanged { .. } => {
                self.has_erred = false;
                self.has_paid = false;
            }
            EventKind::TurnRefused { reason: Refusal::WrongWay, .. } => self.has_erred = true,
            EventKind::PlayerFailed | EventKind::PlayerHurt if !self.has_paid => {
                self.has_paid = self.has_erred;
                self.lives.hear(event, out);
            }
            _ => {}
        }
    }

    fn describe(&self, page: &mut Page) {
        self.lives.describe(page);
    }
}
