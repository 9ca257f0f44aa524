//! Sets: counts good turns, rests the player between sets, and finishes after the last.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, Stance, Topic};

use crate::Session;

pub(crate) struct Sets {
    repetitions: u32,
    sets: u32,
    rest: f64,
    /// Good turns in the current set.
    done: u32,
    /// From 1.
    set: u32,
    rests_until: Option<f64>,
}

impl Sets {
    pub(crate) fn for_session(session: &Session) -> Option<Self> {
        let Session { sets, rest, .. } = *session;
        Some(Self {
            repetitions: session.repetitions?,
            sets,
            rest,
            done: 0,
            set: 1,
            rests_until: None,
        })
    }
}

impl Controller for Sets {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "sets",
            hears: &[TurnSucceeded, PlayerFinished],
            publishes: &[RestStarted, RestEnded, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::TurnSucceeded { forced: false, .. } => self.done += 1,
            EventKind::PlayerFinished => return self.rests_until = None,
            _ => return,
        }
        if self.done == self.repetitions && self.set == self.sets {
            out.publish(EventKind::PlayerFinished);
        } else if self.done == self.repetitions {
            self.rests_until = Some(event.t + self.rest);
            out.publish(EventKind::RestStarted { seconds: self.rest });
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.rests_until
    }

    fn wake(&mut self, out: &mut Outbox) {
        (self.rests_until, self.done, self.set) = (None, 0, self.set + 1);
        out.publish(EventKind::RestEnded);
    }

    fn describe(&self, page: &mut Page) {
        page.gauge(Gauge::REPETITIONS, self.done.into(), self.repetitions.into());
        page.gauge(Gauge::SET, self.set.into(), self.sets.into());
        if let Some(until) = self.rests_until {
            page.gauge(Gauge::REST, until - page.game.t, self.rest);
            page.player().stance = Stance::Standing;
        }
    }
}
