//! Body: `up` jumps, and jumps once more in the air; `down` slides. Neither is ever a slip.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Event, EventKind, Stance, Topic};

use crate::kit::Running;

/// Seconds that a jump or a slide lasts.
pub(super) const MOVE_SECONDS: f64 = 0.8;
/// Metres that a jump adds at its peak.
const LIFT: f64 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Move {
    #[default]
    Run,
    Jump,
    DoubleJump,
    Slide,
}

/// What a controller can work out from `Jumped` and `Slid`.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    last: Move,
    pub(super) since: f64,
    /// The height that a second jump began at.
    from: f64,
}

impl Pose {
    pub(super) fn follow(&mut self, event: &Event) {
        let last = match event.kind {
            EventKind::Jumped { double: false } => Move::Jump,
            EventKind::Jumped { double: true } => Move::DoubleJump,
            EventKind::Slid => Move::Slide,
            _ => return,
        };
        *self = Self { last, since: event.t, from: self.height(event.t) };
    }

    pub(super) fn at(self, t: f64) -> Move {
        if t < self.since + MOVE_SECONDS { self.last } else { Move::Run }
    }

    fn height(self, t: f64) -> f64 {
        let done = (t - self.since) / MOVE_SECONDS;
        match self.at(t) {
            Move::Jump => 4.0 * LIFT * done * (1.0 - done),
            Move::DoubleJump => (1.0 - done) * (self.from + 6.0 * LIFT * done),
            _ => 0.0,
        }
    }
}

#[derive(Default)]
pub(super) struct Body {
    pose: Pose,
    running: Running,
}

impl Controller for Body {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "body",
            hears: &[
                ActionPerformed,
                Jumped,
                Slid,
                GameStarted,
                Pause,
                Resume,
                RestStarted,
                RestEnded,
                Suspended,
                Continued,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[Jumped, Slid],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.pose.follow(event);
        self.running.follow(event);
        let EventKind::ActionPerformed { action } = event.kind else { return };
        match (action, self.pose.at(event.t)) {
            _ if !self.running.is_on() => {}
            (Action::UP, Move::DoubleJump) => {}
            (Action::UP, now) => out.publish(EventKind::Jumped { double: now == Move::Jump }),
            (Action::DOWN, _) => out.publish(EventKind::Slid),
            _ => {}
        }
    }

    fn amend(&self, page: &mut Page) {
        let t = page.game.t;
        let player = page.player();
        if player.stance == Stance::Running {
            player.height = self.pose.height(t) as f32;
            player.stance = match self.pose.at(t) {
                Move::Run => Stance::Running,
                Move::Slide => Stance::Sliding,
                Move::Jump | Move::DoubleJump => Stance::Jumping,
            };
        }
    }
}
