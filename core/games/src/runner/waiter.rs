//! Waiter: in place of the death watcher, has the runner wait at the end of the segment. The window
//! stays open there, so the player cannot miss.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Stance, Topic};

use super::course::Course;

#[derive(Default)]
pub(super) struct Waiter {
    course: Course,
    /// The segment at whose end the runner last waited.
    waited_at: Option<u64>,
}

impl Waiter {
    fn is_waiting(&self) -> bool {
        self.waited_at == Some(self.course.index)
    }
}

impl Controller for Waiter {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "waiter",
            hears: &[ActiveTrackChanged, MotionChanged],
            publishes: &[PlayerWaiting],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        self.course.follow(event);
    }

    fn deadline(&self) -> Option<f64> {
        self.course.time_within(0.0).filter(|_| !self.is_waiting())
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.waited_at = Some(self.course.index);
        out.publish(EventKind::PlayerWaiting);
    }

    fn describe(&self, page: &mut Page) {
        if self.is_waiting() {
            page.player().speed = 0.0;
            page.player().stance = Stance::Standing;
            // Views take a cue to be about to close, and never to have closed.
            let own = page.game.cues.iter_mut().filter(|cue| cue.player == page.id);
            for cue in own {
                cue.closes_in = cue.opens_in.max(0.0) + 0.001;
            }
        }
    }
}
