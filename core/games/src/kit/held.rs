//! Held: wraps a controller, and stops its clock during a rest or while the game waits for an answer.
//!
//! The controller inside never learns of either. So any game can be held, with no code of its own.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Event, EventKind, Topic};

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Rest,
    Wait,
}

pub(crate) struct Held<C> {
    inner: C,
    inner_hears: Vec<Topic>,
    /// Why its clock stands still, if it does.
    reason: Option<Reason>,
    /// What its clock last said, and the game time then.
    own_time: f64,
    game_time: f64,
    /// Seconds by which its clock is behind the game's.
    lag: f64,
}

impl<C: Controller> Held<C> {
    pub(crate) fn new(inner: C) -> Self {
        let inner_hears = super::topics_heard_by(&inner);
        Self { inner, inner_hears, reason: None, own_time: 0.0, game_time: 0.0, lag: 0.0 }
    }

    fn own_time_at(&self, game_time: f64) -> f64 {
        if self.reason.is_some() || game_time == self.game_time {
            return self.own_time;
        }
        self.own_time.max(game_time - self.lag)
    }

    fn release(&mut self, game_time: f64) {
        self.reason = None;
        self.lag = game_time - self.own_time;
    }

    /// Lets the controller inside write on the page, as of its own time.
    fn on_own_time(&self, page: &mut Page, write: impl FnOnce(&mut Page)) {
        let game_time = page.game.t;
        page.game.t = self.own_time_at(game_time);
        write(page);
        page.game.t = game_time;
    }
}

impl<C: Controller> Controller for Held<C> {
    fn wiring(&self) -> Wiring {
        self.inner.wiring()
    }

    fn wrappings(&self) -> Vec<Wiring> {
        use Topic::*;
        let hears = &[RestStarted, RestEnded, PlayerWaiting, CueEnded];
        let mut all = self.inner.wrappings();
        all.push(Wiring { name: "held", hears, publishes: &[] });
        all
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.own_time = self.own_time_at(event.t);
        self.game_time = event.t;
        match event.kind {
            EventKind::RestStarted { .. } => self.reason = Some(Reason::Rest),
            EventKind::PlayerWaiting => self.reason = Some(Reason::Wait),
            EventKind::RestEnded => self.release(event.t),
            EventKind::CueEnded { .. } if self.reason == Some(Reason::Wait) => {
                self.release(event.t)
            }
            EventKind::ActionPerformed { .. } if self.reason == Some(Reason::Rest) => return,
            _ => {}
        }
        if event.kind.topic().is_some_and(|topic| self.inner_hears.contains(&topic)) {
            out.set_clock(self.own_time);
            self.inner.hear(&Event { t: self.own_time, ..*event }, out);
        }
    }

    fn deadline(&self) -> Option<f64> {
        if self.reason.is_some() {
            return None;
        }
        Some(self.inner.deadline()? + self.lag)
    }

    fn wake(&mut self, out: &mut Outbox) {
        // Adding the lag and taking it off again can round to either side of the deadline.
        self.own_time = self.own_time.max(self.inner.deadline().unwrap_or(0.0));
        self.game_time = out.now();
        out.set_clock(self.own_time);
        self.inner.wake(out);
    }

    fn ask(&self, now: f64, ask: &mut Option<Ask>) {
        let own_time = self.own_time_at(now);
        let mut own = None;
        self.inner.ask(own_time, &mut own);
        if let Some(own) = own
            && self.reason != Some(Reason::Rest)
        {
            let closes = own.closes + now - own_time;
            *ask = Some(Ask { opens: own.opens + self.lag, closes, ..own });
        }
    }

    fn describe(&self, page: &mut Page) {
        let earlier_cues = page.game.cues.len();
        self.on_own_time(page, |page| self.inner.describe(page));
        if self.reason == Some(Reason::Rest) {
            page.game.cues.truncate(earlier_cues);
        }
    }

    fn amend(&self, page: &mut Page) {
        self.on_own_time(page, |page| self.inner.amend(page));
    }

    fn odometer(&self, t: f64) -> Option<f64> {
        self.inner.odometer(self.own_time_at(t))
    }
}
