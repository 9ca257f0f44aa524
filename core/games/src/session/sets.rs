//! Sets: counts repetitions, rests the player between sets, and finishes after the last.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, Name, Stance, Topic};

use crate::SessionShape;

pub(super) struct Sets {
    repetitions: u32,
    sets: u32,
    rest: f64,
    counts_only: Option<Name>,
    /// Repetitions in the current set.
    done: u32,
    /// From 1.
    set: u32,
    rests_until: Option<f64>,
    is_over: bool,
}

impl Sets {
    pub(super) fn for_session(session: &SessionShape, counts_only: Option<Name>) -> Option<Self> {
        Some(Self {
            repetitions: session.repetitions?,
            sets: session.sets,
            rest: session.rest,
            counts_only,
            done: 0,
            set: 1,
            rests_until: None,
            is_over: false,
        })
    }

    fn count_one(&mut self, out: &mut Outbox) {
        self.done += 1;
        if self.done == self.repetitions && self.set == self.sets {
            out.publish(EventKind::PlayerFinished);
        } else if self.done == self.repetitions {
            self.rests_until = Some(out.now() + self.rest);
            out.publish(EventKind::RestStarted { seconds: self.rest });
        }
    }
}

impl Controller for Sets {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "sets",
            hears: &[CueEnded, PlayerDied, PlayerFinished, GameLeft],
            publishes: &[RestStarted, RestEnded, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        if let EventKind::CueEnded { outcome } = &event.kind {
            let counts = self.counts_only.is_none_or(|only| only == outcome.asked);
            if counts && outcome.is_repetition() && !self.is_over {
                self.count_one(out);
            }
        } else {
            self.is_over = true;
            self.rests_until = None;
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.rests_until
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.rests_until = None;
        self.done = 0;
        self.set += 1;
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
