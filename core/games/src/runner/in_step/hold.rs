//! Hold: the last gate. It keeps a good request from `Turn`, and makes that turn when everyone does: at
//! the quorum in a co-operative game, and at the segment's end in a contest.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Direction, Event, EventKind, Topic};

use crate::runner::Course;

#[derive(Default)]
pub(crate) struct Hold {
    /// Whether it takes the death watcher's place, as in a contest.
    watches_the_end: bool,
    course: Course,
    /// When the window opened.
    opened: Option<f64>,
    committed: Option<Direction>,
    /// Whether the end of this segment is still to come, and whether a miss there has been paid for.
    is_awaited: bool,
    is_hurt: bool,
    is_out: bool,
}

impl Hold {
    pub(crate) fn new(watches_the_end: bool) -> Self {
        Self { watches_the_end, ..Self::default() }
    }

    fn turn(&mut self, otherwise: Direction, out: &mut Outbox) {
        self.is_awaited = false;
        self.opened = None;
        let (direction, forced) = (self.committed.unwrap_or(otherwise), self.committed.is_none());
        out.publish(EventKind::TurnSucceeded { direction, forced });
    }
}

impl Controller for Hold {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "hold",
            hears: &[
                ActiveTrackChanged,
                MotionChanged,
                TurnWindowOpened,
                TurnRequested,
                QuorumReached,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[TurnCommitted, TurnSucceeded, PlayerHurt],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.course.follow(event);
        match event.kind {
            EventKind::ActiveTrackChanged { .. } => {
                self.opened = None;
                self.committed = None;
                self.is_awaited = true;
                self.is_hurt = false;
            }
            EventKind::TurnWindowOpened { .. } => self.opened = Some(event.t),
            // A second press, from someone who is waiting for the others, is no slip.
            EventKind::TurnRequested { .. } if self.committed.is_some() => out.stop(),
            EventKind::TurnRequested { direction }
                if self.opened.is_some_and(|t| t < event.t)
                    && self.course.exits.contains(direction) =>
            {
                self.committed = Some(direction);
                out.publish(EventKind::TurnCommitted { direction });
                out.stop();
            }
            EventKind::QuorumReached { direction } if !self.is_out => self.turn(direction, out),
            EventKind::PlayerDied | EventKind::PlayerFinished => self.is_out = true,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.course
            .time_within(0.0)
            .filter(|_| self.watches_the_end && self.is_awaited && !self.is_out)
    }

    /// A miss takes two calls, so that a player whose last life it was never turns.
    fn wake(&mut self, out: &mut Outbox) {
        if self.committed.is_none() && !std::mem::replace(&mut self.is_hurt, true) {
            return out.publish(EventKind::PlayerHurt);
        }
        self.turn(self.course.exits.iter().last().unwrap_or(Direction::Right), out);
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        if self.committed.is_some() {
            *ask = None;
        }
    }

    fn amend(&self, page: &mut Page) {
        if let Some(cue) = page.cue(self.course.index) {
            cue.is_answered = self.committed.is_some();
        }
    }
}
