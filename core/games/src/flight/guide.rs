//! Guide: shows the next press of the way through as a cue, so that the game can be played with no
//! sight of the trees.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Choice, Cue, CueKind, Direction, Event, EventKind, Topic};

use super::Place;
use super::course::{Advice, advise};
use super::forest::Forest;
use crate::Movement;

/// Seconds between looks at a plane that has no cue, or is being tilted or braked.
const GLANCE: f64 = 0.1;

/// A cue, in game times.
#[derive(Clone, Copy)]
struct Plan {
    direction: Direction,
    appeared: f64,
    opens: f64,
    closes: f64,
}

pub(super) struct Guide {
    forest: Forest,
    movement: Movement,
    plan: Option<Plan>,
    cues: u64,
    /// The time of the last look, and the bank and the throttle then.
    seen: (f64, [f64; 2]),
    is_over: bool,
}

impl Guide {
    pub(super) fn new(forest: Forest, movement: Movement) -> Self {
        Self {
            forest,
            movement,
            plan: None,
            cues: 0,
            seen: (f64::NEG_INFINITY, [0.0; 2]),
            is_over: false,
        }
    }

    fn schedule(&self, advice: Advice, t: f64, along: f64, throttle: f64) -> Plan {
        let settings = &self.forest.settings;
        let direction = if advice.side < 0 { Direction::Left } else { Direction::Right };
        let (perform, window) =
            (self.movement.effort(direction).perform, settings.window_metres(along));
        let seconds = |ahead: f64| ahead / (settings.speed(along + ahead / 2.0) * throttle);
        // A roll through one notch bends the plane's line as if all at once, half way through.
        let lag = settings.notch_seconds() / 2.0;
        let [opens, closes] = match advice.ahead {
            Some(ahead) => [-0.5, 0.5].map(|end| seconds(ahead + end * window) - lag),
            None => [0.0, perform + seconds(window)],
        };
        Plan {
            direction,
            appeared: t,
            opens: t + (opens - perform).max(0.0),
            closes: t + closes.max(GLANCE),
        }
    }

    fn look(&mut self, t: f64, place: Place, bank: f64, throttle: f64, out: &mut Outbox) {
        self.seen = (t, [bank, throttle]);
        let notches = bank * f64::from(self.forest.settings.notches);
        let advice = advise(&self.forest, place, notches);
        let new = advice.map(|advice| self.schedule(advice, t, place.along, throttle));
        self.plan = match (self.plan, new) {
            // It is still the same cue, and one that has said "now" does not say it afresh.
            (Some(old), Some(new))
                if old.direction == new.direction
                    && t < old.closes
                    && (t < old.opens || new.opens < old.closes) =>
            {
                let opens = if old.opens <= t { old.opens } else { new.opens };
                Some(Plan { appeared: old.appeared, opens, ..new })
            }
            (_, new) => new.inspect(|&Plan { direction, .. }| {
                self.cues += 1;
                out.publish(EventKind::CourseAdvised { direction });
            }),
        };
    }
}

impl Controller for Guide {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "guide",
            hears: &[PlaneMoved, Banked, PlayerDied, PlayerFinished],
            publishes: &[CourseAdvised],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::Banked { .. } => (self.plan, self.seen.0) = (None, f64::NEG_INFINITY),
            EventKind::PlaneMoved { along, across, bank, aim, throttle } if !self.is_over => {
                let (t, (looked, controls)) = (event.t, self.seen);
                let is_stale =
                    self.plan.is_none_or(|plan| t >= plan.closes) || controls != [aim, throttle];
                if is_stale && t >= looked + GLANCE {
                    // Its line, once it has rolled, falls short of where that bank leads from here.
                    let (settings, roll) = (&self.forest.settings, aim - bank);
                    let rolling =
                        settings.speed(along) * throttle * roll.abs() / settings.roll_rate;
                    let across = across - settings.drift * roll * rolling / 2.0;
                    self.look(t, Place { along, across }, aim, throttle, out);
                }
            }
            _ => (self.plan, self.is_over) = (None, true),
        }
    }

    fn describe(&self, page: &mut Page) {
        let Some(Plan { direction, appeared, opens, closes }) = self.plan else { return };
        let t = page.game.t;
        page.game.cues.push(Cue {
            id: self.cues,
            player: page.id,
            prompt: "Bank".into(),
            kind: CueKind::Steer,
            age: (t - appeared) as f32,
            opens_in: (opens - t) as f32,
            closes_in: ((closes - t) as f32).max(0.001),
            choices: vec![self.movement.fit(Choice::on(direction, direction.label()))],
            ..Cue::default()
        });
    }
}
