//! Fly-over: a gate that holds the countdown back while the level is shown. Anyone's fire skips it.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Event, EventKind, Gauge};

use crate::world::wiring;

pub(super) struct Flyover {
    seconds: f64,
    /// While it lasts: when it ends, and the length of the countdown that waits for it.
    under_way: Option<(f64, f64)>,
    is_suspended: bool,
}

impl Flyover {
    pub(super) fn new(seconds: f64) -> Self {
        Self { seconds, under_way: None, is_suspended: false }
    }
}

impl Controller for Flyover {
    fn wiring(&self) -> Wiring {
        wiring!("fly-over": [CountdownStarted, ActionPerformed, Suspended, Continued] -> [FlyoverEnded])
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::CountdownStarted { seconds } => {
                self.under_way = Some((event.t + self.seconds, seconds));
                out.stop();
            }
            EventKind::Suspended | EventKind::Continued => {
                self.is_suspended = event.kind == EventKind::Suspended
            }
            EventKind::ActionPerformed { action: Action::FIRE | Action::TAP | Action::CHOOSE }
                if !self.is_suspended =>
            {
                self.wake(out)
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.under_way.map(|(ends, _)| ends)
    }

    fn wake(&mut self, out: &mut Outbox) {
        if let Some((_, countdown)) = self.under_way.take() {
            out.publish(EventKind::FlyoverEnded { countdown });
        }
    }

    fn describe(&self, page: &mut Page) {
        if let Some((ends, _)) = self.under_way {
            let flown = self.seconds - (ends - page.game.t).max(0.0);
            page.game.gauges.push(Gauge::of_all(Gauge::FLYOVER, flown, Some(self.seconds)));
            page.game.skip = Some(Action::FIRE);
        }
    }
}
