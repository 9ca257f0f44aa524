//! Pause gate: refuses requests unless the player is running.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, Refusal, Topic};

#[derive(Default)]
pub(super) struct PauseGate {
    running: bool,
    suspended: bool,
}

impl Controller for PauseGate {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "pause gate",
            hears: &[
                GameStarted,
                Pause,
                Resume,
                RestStarted,
                RestEnded,
                Suspended,
                Continued,
                TurnRequested,
            ],
            publishes: &[TurnRefused],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::GameStarted | EventKind::Resume | EventKind::RestEnded => {
                self.running = true
            }
            EventKind::Pause | EventKind::RestStarted { .. } => self.running = false,
            EventKind::Suspended => self.suspended = true,
            EventKind::Continued => self.suspended = false,
            EventKind::TurnRequested { direction } if self.suspended || !self.running => {
                let reason = Refusal::Paused;
                out.publish(EventKind::TurnRefused { direction, reason, early_by: None });
                out.stop();
            }
            _ => {}
        }
    }
}
