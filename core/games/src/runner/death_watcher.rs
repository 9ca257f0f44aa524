//! Death watcher: says when the player runs out of path.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, Topic};

use super::course::Course;

#[derive(Default)]
pub(super) struct DeathWatcher {
    course: Course,
    due: Option<f64>,
}

impl Controller for DeathWatcher {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "death watcher",
            hears: &[ActiveTrackChanged, MotionChanged],
            publishes: &[PlayerFailed],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        self.course.follow(event);
        self.due = self.course.time_within(0.0);
    }

    fn deadline(&self) -> Option<f64> {
        self.due
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.due = None;
        out.publish(EventKind::PlayerFailed);
    }
}
