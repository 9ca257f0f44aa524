//! Countdown: three, two, one, go.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Topic};

#[derive(Default)]
pub(crate) struct Countdown {
    began: f64,
    ends: f64,
    /// The number to call next, where zero is "go".
    next: Option<u32>,
}

impl Controller for Countdown {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "countdown",
            hears: &[CountdownStarted, FlyoverEnded],
            publishes: &[CountdownTick, GameStarted],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        if let EventKind::CountdownStarted { seconds }
        | EventKind::FlyoverEnded { countdown: seconds } = event.kind
        {
            let next = Some(seconds.ceil() as u32);
            *self = Self { began: event.t, ends: event.t + seconds, next };
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.next.map(|number| (self.ends - f64::from(number)).max(self.began))
    }

    fn wake(&mut self, out: &mut Outbox) {
        let Some(remaining) = self.next else { return };
        self.next = remaining.checked_sub(1);
        out.publish(match remaining {
            0 => EventKind::GameStarted,
            _ => EventKind::CountdownTick { remaining },
        });
    }

    fn describe(&self, page: &mut Page) {
        page.game.countdown = (self.ends - page.game.t).max(0.0) as f32;
    }
}
