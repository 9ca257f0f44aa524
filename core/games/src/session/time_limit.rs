//! Time limit: finishes the player's game when the time is up.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, Topic};

pub(crate) struct TimeLimit {
    seconds: f64,
    /// What was left when the clock last stood still.
    left: f64,
    ends: Option<f64>,
}

impl TimeLimit {
    pub(crate) fn new(seconds: f64) -> Self {
        Self { seconds, left: seconds, ends: None }
    }

    fn left_at(&self, t: f64) -> f64 {
        self.ends.map_or(self.left, |ends| (ends - t).max(0.0))
    }
}

impl Controller for TimeLimit {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "time limit",
            hears: &[GameStarted, PlayerDied, PlayerFinished],
            publishes: &[PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        self.left = self.left_at(event.t);
        self.ends = (event.kind == EventKind::GameStarted).then_some(event.t + self.seconds);
    }

    fn deadline(&self) -> Option<f64> {
        self.ends
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.ends = None;
        self.left = 0.0;
        out.publish(EventKind::PlayerFinished);
    }

    fn describe(&self, page: &mut Page) {
        page.gauge(Gauge::TIME, self.left_at(page.game.t), self.seconds);
    }
}
