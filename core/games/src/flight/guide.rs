//! Guide: shows the next press of the way through as a cue, so that the game can be played with no
//! sight of the trees.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Choice, CueKind, Direction, Event, EventKind, Exits, Name, Topic};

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
    /// Whether left and right both bank the way that is shown.
    any_way: bool,
    plan: Option<Plan>,
    cues: u64,
    /// The time of the last look, and the bank and the throttle then.
    seen: (f64, [f64; 2]),
    is_over: bool,
}

impl Guide {
    pub(super) fn new(forest: Forest, movement: Movement, any_way: bool) -> Self {
        Self {
            forest,
            movement,
            any_way,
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
        let narrowed = settings.window_scale.min(1.0);
        let [opens, closes] = match advice.ahead {
            Some(ahead) => [-0.5, 0.5].map(|end| seconds(ahead + end * window * narrowed) - lag),
            None => [0.0, perform + seconds(window)],
        };
        Plan {
            direction,
            appeared: t,
            opens: t + (opens - perform).max(0.0),
            closes: t + closes.max(GLANCE),
        }
    }

    fn forget_the_plan(&mut self) {
        self.plan = None;
        self.seen.0 = f64::NEG_INFINITY;
    }

    fn demand(&self, plan: Plan) -> Ask {
        let sides = if self.any_way { Exits::BOTH } else { Exits::only(plan.direction) };
        let ask = Ask::press(self.cues, Name::new("bank"), sides, plan.opens, plan.closes);
        Ask { kind: CueKind::Steer, ..ask }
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
            hears: &[PlaneMoved, Banked, WindowScaled, PlayerDied, PlayerFinished],
            publishes: &[CourseAdvised],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::Banked { .. } => self.forget_the_plan(),
            EventKind::WindowScaled { scale } => {
                self.forest.settings.window_scale = scale;
                self.forget_the_plan();
            }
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

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        *ask = self.plan.map(|plan| self.demand(plan));
    }

    fn describe(&self, page: &mut Page) {
        let Some(plan) = self.plan else { return };
        let mut cue = self.demand(plan).cue(page.id, plan.appeared, page.game.t);
        cue.prompt = "Bank".into();
        cue.choices.push(self.movement.fit(Choice::on(plan.direction, plan.direction.label())));
        page.game.cues.push(cue);
    }
}
