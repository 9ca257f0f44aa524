//! Judged: wraps the controller that asks, and ends each of its cues with one outcome.
//!
//! It sees only the controller's [`Ask`] and the player's actions, so it fits any game. In a session
//! that waits, it also says when a window is about to close unanswered.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Ask, Axis, CueKind, Event, EventKind, Outcome, Topic, Verdict};

use super::Running;

/// Seconds after a window closes at which to see whether its cue has gone.
const JUST_AFTER: f64 = 1e-6;
/// How far an axis must be moved to count as an answer.
const FIRM: f32 = 0.25;

/// The cue that is up, and what has happened to it.
struct Current {
    ask: Ask,
    /// A press that did not answer it, with its time. If the game drops the cue at that instant, that was why.
    stray_press: Option<(Action, f64)>,
    /// The same for an axis that was moved the right way too early.
    early_move: Option<(Action, f64)>,
    hurt_at: Option<f64>,
    /// The game time at which the game began to wait for it.
    waiting_since: Option<f64>,
    /// Whether the close of its window has been dealt with.
    has_closed: bool,
    has_outcome: bool,
}

pub(crate) struct Judged<C> {
    inner: C,
    inner_hears: Vec<Topic>,
    waits: bool,
    running: Running,
    current: Option<Current>,
}

impl Current {
    fn new(ask: Ask) -> Self {
        Self {
            ask,
            stray_press: None,
            early_move: None,
            hurt_at: None,
            waiting_since: None,
            has_closed: false,
            has_outcome: false,
        }
    }

    fn pressed(&mut self, action: Action, out: &mut Outbox) {
        if self.ask.takes(action) && out.now() > self.ask.opens {
            self.answered(action, out.now(), out);
        } else if self.ask.takes(action) || action.is_tap() {
            self.stray_press = Some((action, out.now()));
        }
    }

    fn moved(&mut self, axis: Axis, value: f32, out: &mut Outbox) {
        for side in self.ask.sides.iter() {
            let action = self.ask.action_on(side);
            if !Axis::behind(action).any(|(own, full)| own == axis && value * full >= FIRM) {
                continue;
            }
            if out.now() > self.ask.opens {
                self.answered(action, out.now(), out);
            } else {
                self.early_move = Some((action, out.now()));
            }
        }
    }

    fn answered(&mut self, action: Action, t: f64, out: &mut Outbox) {
        let verdict = if !self.ask.takes(action) {
            Verdict::Missed
        } else if t < self.ask.opens {
            Verdict::Slipped
        } else {
            Verdict::Made
        };
        // Any direction does for a tap, and none of them is a side that the player chose.
        let chosen =
            if self.ask.takes(action) { self.ask.action.unwrap_or(action) } else { action };
        self.end(verdict, Some(chosen), t, out);
    }

    /// The game has moved on to another cue, or to none.
    fn withdrawn(&mut self, out: &mut Outbox) {
        let now = out.now();
        let press = self.stray_press.filter(|&(_, t)| t == now);
        if let Some((action, t)) = press.or(self.early_move) {
            self.answered(action, t, out);
        } else if let Some(t) = self.hurt_at {
            self.end(Verdict::Missed, None, t, out);
        } else if now < self.ask.closes {
            self.end(Verdict::Dropped, None, now, out);
        } else if self.ask.kind == CueKind::Refrain {
            self.end(Verdict::Made, None, now, out);
        } else {
            self.end(Verdict::Missed, None, self.ask.closes, out);
        }
    }

    fn end(&mut self, verdict: Verdict, chosen: Option<Action>, t: f64, out: &mut Outbox) {
        if self.has_outcome {
            return;
        }
        self.has_outcome = true;
        // The times here are on a clock that stands still while the game is held.
        let lag = self.waiting_since.unwrap_or(out.game_time()) - out.now();
        let waited = self.waiting_since.map_or(0.0, |since| out.game_time() - since);
        let late_by = (t - self.ask.closes).max(waited);
        let is_late = late_by > 0.0 && verdict == Verdict::Made && chosen.is_some();
        let outcome = Outcome {
            cue: self.ask.id,
            asked: self.ask.what,
            sides: self.ask.sides,
            chosen,
            verdict,
            opened: self.ask.opens + lag,
            decided: t + lag + waited,
            late_by: is_late.then_some(late_by as f32),
        };
        out.publish(EventKind::CueEnded { outcome });
    }
}

impl<C: Controller> Judged<C> {
    /// With `waits`, no window closes until it has been answered.
    pub(crate) fn new(inner: C, waits: bool) -> Self {
        let inner_hears = super::topics_heard_by(&inner);
        Self { inner, inner_hears, waits, running: Running::default(), current: None }
    }

    /// Catches up with what the controller inside is asking now.
    fn look(&mut self, out: &mut Outbox) {
        let mut ask = None;
        if self.running.is_under_way() {
            self.inner.ask(out.now(), &mut ask);
        }
        match (&mut self.current, ask) {
            (Some(current), Some(ask)) if current.ask.id == ask.id => {
                current.has_closed &= current.ask.closes == ask.closes;
                current.ask = ask;
            }
            (current, _) => {
                if let Some(current) = current {
                    current.withdrawn(out);
                }
                *current = ask.map(Current::new);
            }
        }
    }

    /// When the close of the window must be dealt with, and whether that is by waiting.
    fn closing(&self) -> Option<(f64, bool)> {
        let current = self.current.as_ref().filter(|current| !current.has_closed)?;
        let waits = self.waits && !current.has_outcome && current.ask.kind != CueKind::Refrain;
        Some((current.ask.closes + if waits { 0.0 } else { JUST_AFTER }, waits))
    }
}

impl<C: Controller> Controller for Judged<C> {
    fn wiring(&self) -> Wiring {
        self.inner.wiring()
    }

    fn wrappings(&self) -> Vec<Wiring> {
        use Topic::*;
        vec![Wiring {
            name: "judged",
            hears: &[
                ActionPerformed,
                AxisMoved,
                GameStarted,
                Suspended,
                Continued,
                PlayerHurt,
                PlayerDied,
                PlayerFinished,
                GameLeft,
            ],
            publishes: &[CueEnded, PlayerWaiting],
        }]
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        if let Some(current) = &mut self.current {
            let can_answer = self.running.is_on() && current.ask.kind != CueKind::Refrain;
            match event.kind {
                EventKind::ActionPerformed { action } if can_answer => current.pressed(action, out),
                EventKind::AxisMoved { axis, value } if can_answer => {
                    current.moved(axis, value, out)
                }
                EventKind::PlayerHurt => current.hurt_at = Some(event.t),
                _ => {}
            }
        }
        self.running.follow(event);
        if event.kind.topic().is_some_and(|topic| self.inner_hears.contains(&topic)) {
            self.inner.hear(event, out);
        }
        self.look(out);
    }

    fn deadline(&self) -> Option<f64> {
        let closes = self.closing().map(|(t, _)| t);
        closes.into_iter().chain(self.inner.deadline()).reduce(f64::min)
    }

    fn wake(&mut self, out: &mut Outbox) {
        match (self.closing(), &mut self.current) {
            (Some((closes, waits)), Some(current)) if closes <= out.now() => {
                current.has_closed = true;
                if waits {
                    current.waiting_since = Some(out.game_time());
                    out.publish(EventKind::PlayerWaiting);
                }
            }
            _ => self.inner.wake(out),
        }
        self.look(out);
    }

    fn retune(&mut self, settings: &dyn Any, out: &mut Outbox) {
        self.inner.retune(settings, out);
    }

    fn ask(&self, now: f64, ask: &mut Option<Ask>) {
        // A cue may stay on show for a moment after it has been answered.
        if self.current.as_ref().is_none_or(|current| !current.has_outcome) {
            self.inner.ask(now, ask);
        }
    }

    fn describe(&self, page: &mut Page) {
        self.inner.describe(page);
    }

    fn amend(&self, page: &mut Page) {
        self.inner.amend(page);
    }

    fn odometer(&self, t: f64) -> Option<f64> {
        self.inner.odometer(t)
    }
}
