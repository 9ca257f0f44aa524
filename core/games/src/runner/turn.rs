//! Turn: opens the window, judges the requests that passed the gates, and shows the cue.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Choice, Cue, CueKind, Direction, Event, EventKind, Refusal, Topic};

use super::course::Course;
use super::{Settings, Window};
use crate::Movement;

pub(super) struct Turn {
    window: Window,
    scale: f64,
    movement: Movement,
    course: Course,
    /// When the window opens, which may be before the segment began. `None` while standing still.
    opens: Option<f64>,
    /// The segment whose window was last announced.
    announced: Option<u64>,
}

impl Turn {
    pub(super) fn new(settings: &Settings) -> Self {
        let (window, movement) = (settings.rules.window, settings.movement);
        Self {
            window,
            scale: 1.0,
            movement,
            course: Course::default(),
            opens: None,
            announced: None,
        }
    }

    /// The window opens earlier by the time the movement takes, so that a player who starts to move
    /// on "now" has as long to spare as one who taps a key.
    fn opening(&self) -> Option<f64> {
        let Course { motion, end, exits, .. } = self.course;
        let for_a_tap = match self.window {
            Window::Seconds(seconds) => self.course.time_within(0.0)? - seconds * self.scale,
            Window::Metres(metres) if end - motion.from < metres * self.scale => {
                motion.time_at(end).and(Some(f64::MIN))?
            }
            Window::Metres(metres) => self.course.time_within(metres * self.scale)?,
        };
        Some(for_a_tap - self.movement.lead(exits))
    }

    fn judge(&self, direction: Direction, now: f64) -> EventKind {
        let refuse = |reason, early_by| EventKind::TurnRefused { direction, reason, early_by };
        if self.opens.is_none_or(|opens| now <= opens) {
            refuse(Refusal::Early, self.opens.map(|opens| opens - now))
        } else if self.course.exits.contains(direction) {
            EventKind::TurnSucceeded { direction, forced: false }
        } else {
            refuse(Refusal::WrongWay, None)
        }
    }

    /// The window as metres before the segment's end.
    fn metres(&self) -> f64 {
        let Course { motion, end, exits, .. } = self.course;
        match (self.window, self.opens) {
            (Window::Metres(metres), opens)
                if opens.is_none() || self.movement.lead(exits) == 0.0 =>
            {
                metres * self.scale
            }
            (_, Some(opens)) => end - motion.distance_at(opens.max(motion.since)),
            (_, None) => 0.0,
        }
    }
}

impl Controller for Turn {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "turn",
            hears: &[ActiveTrackChanged, MotionChanged, WindowScaled, TurnRequested],
            publishes: &[TurnWindowOpened, TurnSucceeded, TurnRefused],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::TurnRequested { direction } => {
                return out.publish(self.judge(direction, event.t));
            }
            EventKind::WindowScaled { scale } => self.scale = scale,
            _ => self.course.follow(event),
        }
        self.opens = self.opening();
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut Outbox) {
        if let Some(Settings { rules, movement, .. }) = settings.downcast_ref() {
            (self.window, self.movement) = (rules.window, *movement);
            self.opens = self.opening();
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.opens.filter(|_| self.announced != Some(self.course.index))
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.announced = Some(self.course.index);
        out.publish(EventKind::TurnWindowOpened { exits: self.course.exits });
    }

    fn describe(&self, page: &mut Page) {
        page.player().distances.turn = self.metres();
        let (Some(opens), Some(closes)) = (self.opens, self.course.time_within(0.0)) else {
            return;
        };
        let (now, metres) = (page.game.t, page.player().distances.death as f32);
        let (opens_in, locked_for) =
            ((opens.max(self.course.motion.since) - now) as f32, page.player().cooldown);
        let choice = |side| self.movement.fit(Choice::turn(side, metres));
        page.game.cues.push(Cue {
            id: self.course.index,
            player: page.id,
            prompt: "Turn".into(),
            kind: CueKind::Press,
            age: (now - self.course.motion.since) as f32,
            // A view must not say "now" while a press would only restart the cool-down.
            opens_in: if locked_for > 0.0 { opens_in.max(locked_for) } else { opens_in },
            closes_in: (closes - now) as f32,
            choices: self.course.exits.iter().map(choice).collect(),
            ..Cue::default()
        });
    }
}
