//! Lanes: moves the player sideways. While something lies ahead on the segment, `left` and `right` do
//! that too, and are kept from the steering. Once the way is clear they turn.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Event, EventKind, Topic};

use super::layout::Layout;
use crate::kit::Running;
use crate::runner::Course;

pub(super) struct Lanes {
    layout: Layout,
    course: Course,
    running: Running,
    lane: i8,
    /// Metres before the segment's end at which its last obstacle ends.
    clear_from: Option<f64>,
}

impl Lanes {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            course: Course::default(),
            running: Running::default(),
            lane: 0,
            clear_from: None,
        }
    }

    fn is_clear(&self, t: f64) -> bool {
        let Some(metres) = self.clear_from else { return true };
        // A runner who stands at an obstacle has no time of arrival.
        self.course.time_within(metres).is_some_and(|then| t >= then)
            || self.course.end - self.course.motion.distance_at(t) <= metres
    }
}

impl Controller for Lanes {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "lanes",
            hears: &[
                ActionPerformed,
                ActiveTrackChanged,
                MotionChanged,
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
            publishes: &[LaneChanged],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.course.follow(event);
        self.running.follow(event);
        let step = match event.kind {
            EventKind::ActiveTrackChanged { index, length, .. } => {
                let laid = self.layout.lay(index, length);
                return self.clear_from = laid.last().map(|last| last.before_end - last.length);
            }
            EventKind::ActionPerformed { action } if self.running.is_on() => match action {
                Action::LANE_LEFT => -1,
                Action::LANE_RIGHT => 1,
                Action::LEFT if !self.is_clear(event.t) => -1,
                Action::RIGHT if !self.is_clear(event.t) => 1,
                _ => return,
            },
            _ => return,
        };
        out.stop();
        if (self.lane + step).abs() <= 1 {
            self.lane += step;
            out.publish(EventKind::LaneChanged { lane: self.lane });
        }
    }

    fn describe(&self, page: &mut Page) {
        page.player().lane = Some(self.lane);
    }
}
