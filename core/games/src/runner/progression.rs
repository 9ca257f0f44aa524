//! Progression: narrows the window after each turn that is made, and may widen it after each that is
//! not.
//!
//! For a target success rate this is a weighted staircase. The two steps are in the inverse ratio of
//! the wanted successes and misses, so the window stops drifting just where the player has that rate.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, Topic};

use crate::Session;

/// The size of a step down and a step up together, as a natural logarithm. It settles within a few
/// dozen turns, and one miss changes the window by about a fifth.
const STRIDE: f64 = 0.25;
/// The window never grows beyond this many times its configured size.
const WIDEST: f64 = 8.0;

pub(super) struct Progression {
    after_success: f64,
    after_miss: f64,
    narrowest: f64,
    scale: f64,
    /// Whether the turn ahead has already counted as a miss.
    is_late: bool,
}

impl Progression {
    pub(super) fn for_session(session: &Session) -> Option<Self> {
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
            scale: 1.0,
            is_late: false,
        })
    }
}

impl Controller for Progression {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "progression",
            hears: &[PlayerWaiting, TurnSucceeded],
            publishes: &[WindowScaled],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        let EventKind::TurnSucceeded { forced, .. } = event.kind else {
            return self.is_late = true;
        };
        let step = if std::mem::take(&mut self.is_late) || forced {
            self.after_miss
        } else {
            self.after_success
        };
        let scale = (self.scale * step).clamp(self.narrowest, WIDEST);
        if std::mem::replace(&mut self.scale, scale) != scale {
            out.publish(EventKind::WindowScaled { scale });
        }
    }
}
