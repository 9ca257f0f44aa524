//! Turn: opens the window, judges the requests that passed the gates, and shows the cue.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Choice, Direction, Event, EventKind, Name, Refusal, Topic};

use super::course::Course;
use super::{Settings, Window};
use crate::Movement;

pub(super) struct Turn {
    asked: Name,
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
        Self {
            asked: settings.asks_for(),
            window: settings.rules.window,
            scale: 1.0,
            movement: settings.common.movement,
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
        if let Some(Settings { rules, common, .. }) = settings.downcast_ref() {
            self.window = rules.window;
            self.movement = common.movement;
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

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        if let (Some(opens), Some(closes)) = (self.opens, self.course.time_within(0.0)) {
            let opens = opens.max(self.course.motion.since);
            *ask =
                Some(Ask::press(self.course.index, self.asked, self.course.exits, opens, closes));
        }
    }

    fn describe(&self, page: &mut Page) {
        page.player().distances.turn = self.metres();
        let mut ask = None;
        self.ask(page.game.t, &mut ask);
        let Some(ask) = ask else { return };

        let mut cue = ask.cue(page.id, self.course.motion.since, page.game.t);
        cue.prompt = "Turn".into();
        let metres = page.player().distances.death as f32;
        for side in ask.sides.iter() {
            cue.choices.push(self.movement.fit(Choice::turn(side, metres)));
        }
        // A view must not say "now" while a press would only restart the cool-down.
        if page.player().cooldown > 0.0 {
            cue.opens_in = cue.opens_in.max(page.player().cooldown);
        }
        page.game.cues.push(cue);
    }
}
