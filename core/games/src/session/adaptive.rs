//! Adaptive: narrows the window after each cue that is made in time, and may widen it after each that is
//! not. Each game makes its own windows that much shorter or longer.
//!
//! For a target success rate this is a weighted staircase. The two steps are in the inverse ratio of
//! the wanted successes and misses, so the window stops drifting just where the player has that rate.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, Name, Topic, Verdict};

use crate::SessionShape;

/// The size of a step down and a step up together, as a natural logarithm. It settles within a few
/// dozen cues, and one miss changes the window by about a fifth.
const STRIDE: f64 = 0.25;
/// The window never grows beyond this many times its configured size.
const WIDEST: f64 = 8.0;

pub(super) struct Adaptive {
    after_success: f64,
    after_miss: f64,
    narrowest: f64,
    counts_only: Option<Name>,
    scale: f64,
    /// Whether the time for the cue that is up has run out, for this player or for their team.
    has_run_out: bool,
    is_over: bool,
}

impl Adaptive {
    pub(super) fn for_session(session: &SessionShape, counts_only: Option<Name>) -> Option<Self> {
        let (after_success, after_miss) = match session.target_success {
            // libm's `exp` gives the same bits on every platform, as a recording needs.
            Some(target) => (libm::exp(-STRIDE * (1.0 - target)), libm::exp(STRIDE * target)),
            None if session.narrow_by > 0.0 => (1.0 - session.narrow_by, 1.0),
            None => return None,
        };
        Some(Self {
            after_success,
            after_miss,
            narrowest: session.narrowest,
            counts_only,
            scale: 1.0,
            has_run_out: false,
            is_over: false,
        })
    }

    fn step(&mut self, was_in_time: bool, out: &mut Outbox) {
        let step = if was_in_time { self.after_success } else { self.after_miss };
        let scale = (self.scale * step).clamp(self.narrowest, WIDEST);
        if scale != self.scale {
            self.scale = scale;
            out.publish(EventKind::WindowScaled { scale });
        }
    }
}

impl Controller for Adaptive {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "adaptive",
            hears: &[CueEnded, PlayerWaiting, PlayerFailed, PlayerDied, PlayerFinished, GameLeft],
            publishes: &[WindowScaled],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match &event.kind {
            EventKind::CueEnded { outcome } => {
                let is_missed = outcome.verdict == Verdict::Missed;
                let counts = self.counts_only.is_none_or(|only| only == outcome.asked);
                // Keeping still, or being in the free lane already, says nothing of the window.
                if counts && !self.is_over && (is_missed || outcome.is_repetition()) {
                    let is_early = outcome.decided < outcome.opened;
                    let is_late = self.has_run_out || outcome.late_by.is_some();
                    self.step(!is_missed && !is_early && !is_late, out);
                }
                self.has_run_out = false;
            }
            EventKind::PlayerWaiting | EventKind::PlayerFailed => self.has_run_out = true,
            _ => self.is_over = true,
        }
    }
}
