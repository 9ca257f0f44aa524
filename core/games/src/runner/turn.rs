//! Turn: opens the window, judges the requests that passed the gates, and shows the cue.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Choice, Cue, CueKind, Direction, Event, EventKind, Refusal, Topic};

use super::Rules;
use super::course::Course;

pub(super) struct Turn {
    turn_distance: f64,
    course: Course,
    /// When the window opens; `None` while the player stands still.
    opens: Option<f64>,
    /// The segment whose window was last announced.
    announced: Option<u64>,
}

impl Turn {
    pub(super) fn new(rules: &Rules) -> Self {
        let course = Course::default();
        Self { turn_distance: rules.turn_distance, course, opens: None, announced: None }
    }

    fn judge(&self, direction: Direction, now: f64) -> EventKind {
        let refuse = |reason, early_by| EventKind::TurnRefused { direction, reason, early_by };
        let death_distance = self.course.end - self.course.motion.distance_at(now);
        if death_distance >= self.turn_distance {
            refuse(Refusal::Early, self.opens.map(|opens| (opens - now).max(0.0)))
        } else if self.course.exits.contains(direction) {
            EventKind::TurnSucceeded { direction, forced: false }
        } else {
            refuse(Refusal::WrongWay, None)
        }
    }
}

impl Controller for Turn {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "turn",
            hears: &[ActiveTrackChanged, MotionChanged, TurnRequested],
            publishes: &[TurnWindowOpened, TurnSucceeded, TurnRefused],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        if let EventKind::TurnRequested { direction } = event.kind {
            return out.publish(self.judge(direction, event.t));
        }
        self.course.follow(event);
        self.opens = self.course.time_within(self.turn_distance);
    }

    fn deadline(&self) -> Option<f64> {
        self.opens.filter(|_| self.announced != Some(self.course.index))
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.announced = Some(self.course.index);
        out.publish(EventKind::TurnWindowOpened { exits: self.course.exits });
    }

    fn describe(&self, page: &mut Page) {
        page.player().distances.turn = self.turn_distance;
        let (Some(opens), Some(closes)) = (self.opens, self.course.time_within(0.0)) else {
            return;
        };
        let (now, metres) = (page.game.t, page.player().distances.death as f32);
        let (opens_in, locked_for) = ((opens - now) as f32, page.player().cooldown);
        page.game.cues.push(Cue {
            id: self.course.index,
            player: page.id,
            prompt: "Turn".into(),
            kind: CueKind::Press,
            age: (now - self.course.motion.since) as f32,
            // A view must not say "now" while a press would only restart the cool-down.
            opens_in: if locked_for > 0.0 { opens_in.max(locked_for) } else { opens_in },
            closes_in: (closes - now) as f32,
            choices: self.course.exits.iter().map(|side| Choice::turn(side, metres)).collect(),
        });
    }
}
