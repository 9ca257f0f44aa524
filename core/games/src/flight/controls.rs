//! Controls: turns presses into notches of bank and touches of the brake, while the plane flies.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Action, Direction, Event, EventKind, Topic};

use crate::kit::Running;

pub(super) struct Controls {
    /// Whether left and right both bank the way that was last advised.
    any_way: bool,
    advised: Option<Direction>,
    running: Running,
}

impl Controls {
    pub(super) fn new(any_way: bool) -> Self {
        Self { any_way, advised: None, running: Running::default() }
    }
}

impl Controller for Controls {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "controls",
            hears: &[
                ActionPerformed,
                CourseAdvised,
                GameStarted,
                Suspended,
                Continued,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[Banked, Braked],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.running.follow(event);
        match event.kind {
            EventKind::CourseAdvised { direction } if self.any_way => {
                self.advised = Some(direction)
            }
            EventKind::ActionPerformed { action } if self.running.is_on() => {
                match Direction::of(action) {
                    Some(side @ (Direction::Left | Direction::Right)) => {
                        out.publish(EventKind::Banked { direction: self.advised.unwrap_or(side) });
                    }
                    _ if action == Action::DOWN => out.publish(EventKind::Braked),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
