//! Cool-down: a gate that shuts for a while after a slip, so that mashing keys never works.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Event, EventKind, Refusal, Topic};

use super::{Handling, Settings};

pub(super) struct Cooldown {
    seconds: f64,
    grace: f64,
    shut_until: f64,
}

impl Cooldown {
    pub(super) fn new(rules: &Handling) -> Self {
        Self { seconds: rules.cooldown, grace: rules.grace, shut_until: 0.0 }
    }
}

impl Controller for Cooldown {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "cool-down",
            hears: &[TurnRequested, TurnRefused, ActiveTrackChanged],
            publishes: &[TurnRefused],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::TurnRequested { direction } if event.t < self.shut_until => {
                let reason = Refusal::CoolingDown;
                out.publish(EventKind::TurnRefused { direction, reason, early_by: None });
                out.stop();
            }
            EventKind::TurnRefused { reason, early_by, .. } => {
                // A tremor just before the window must not lock the player out of it.
                let forgiven = early_by.is_some_and(|seconds| seconds <= self.grace);
                if reason != Refusal::Paused && !forgiven {
                    self.shut_until = event.t + self.seconds;
                }
            }
            // One slip costs at most one turn.
            EventKind::ActiveTrackChanged { .. } => self.shut_until = 0.0,
            _ => {}
        }
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut Outbox) {
        if let Some(Settings { rules, .. }) = settings.downcast_ref() {
            *self = Self { shut_until: self.shut_until, ..Self::new(rules) };
        }
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        if let Some(ask) = ask {
            ask.opens = ask.opens.max(self.shut_until);
        }
    }

    fn describe(&self, page: &mut Page) {
        page.player().cooldown = (self.shut_until - page.game.t).max(0.0) as f32;
    }
}
