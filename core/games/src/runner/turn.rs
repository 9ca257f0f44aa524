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
        let (now, distance) = (page.game.t, Some(page.player().distances.death as f32));
        let choice = |side: Direction| {
            let label = side.name()[..1].to_uppercase() + &side.name()[1..];
            Choice { action: side.action(), label, side, distance }
        };
        page.game.cues.push(Cue {
            id: self.course.index,
            player: page.id,
            prompt: "Turn".into(),
            kind: CueKind::Press,
            age: (now - self.course.motion.since) as f32,
            opens_in: (opens - now) as f32,
            closes_in: (closes - now) as f32,
            choices: self.course.exits.iter().map(choice).collect(),
        });
    }
}
