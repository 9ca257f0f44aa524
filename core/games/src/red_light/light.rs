//! Light: each tap on green is a step towards the goal, and any on red costs a life.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{
    Action, Ask, Choice, CueKind, Direction, Event, EventKind, Exits, Gauge, Name, PlayerId, Topic,
};

use super::RedLight;
use crate::kit::{Dice, Running};
use crate::{Effort, Team};

/// Seconds from one step until the next can start, beside the player's own recovery. Mashing gains nothing.
const STRIDE: f64 = 0.55;
/// Seconds before red in which no step is asked for, and the cue warns of the red.
const AMBER: f64 = 0.6;
/// Seconds into red in which a step that was already under way is forgiven.
const GRACE: f64 = 0.25;
/// Another step is asked for only if there are this many seconds in which to start it.
const TIME_TO_REACT: f64 = 0.4;

pub(super) struct Light {
    rules: RedLight,
    effort: Effort,
    /// What the length of each green is multiplied by, as the window adapts.
    scale: f64,
    dice: Dice,
    running: Running,
    is_green: bool,
    /// When the light last changed, and when it next will.
    changed: f64,
    changes: f64,
    lights: u64,
    steps: u32,
    /// When the last step was made in this green.
    stepped: Option<f64>,
    is_caught: bool,
}

impl Light {
    pub(super) fn new(rules: &RedLight, player: PlayerId, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            effort: rules.common.movement_of(player).slowest(),
            scale: 1.0,
            dice: Dice::new(seed, 7, 0),
            running: Running::default(),
            is_green: false,
            changed: 0.0,
            changes: 0.0,
            lights: 0,
            steps: 0,
            stepped: None,
            is_caught: false,
        }
    }

    /// When the next step may be started.
    fn ready(&self) -> f64 {
        self.stepped.map_or(self.changed, |t| t + STRIDE + self.effort.recover)
    }

    /// Whether this green will cost a life if it has no step. A team would otherwise never see the end of
    /// a player who has stopped.
    fn owes_a_step(&self) -> bool {
        let common = &self.rules.common;
        let is_strict = common.team != Team::Race && !common.session.wait;
        is_strict && self.is_green && self.stepped.is_none() && !self.is_caught
    }

    fn tap(&mut self, now: f64, out: &mut Outbox) {
        // A set is a dose, so there is nothing to gain by a step that was not asked for.
        let has_sets = self.rules.common.session.repetitions.is_some();
        let is_wanted = !has_sets || self.demand(now).0.kind != CueKind::Refrain;
        if self.is_green && now >= self.ready() && is_wanted {
            self.steps += 1;
            self.stepped = Some(now);
            out.publish(EventKind::Scored { points: 1 });
            if Some(self.steps) == self.rules.goal {
                out.publish(EventKind::PlayerFinished);
            }
        } else if !self.is_green && now > self.changed + GRACE && !self.is_caught {
            self.is_caught = true;
            out.publish(EventKind::PlayerHurt);
        }
    }

    /// What is asked at `now`, and when its cue appeared.
    fn demand(&self, now: f64) -> (Ask, f64) {
        // The warning and the red that follows it are one cue.
        let id = self.lights.div_ceil(2) << 20;
        let middle = Exits::only(Direction::Ahead);
        let keep_still = |opens, closes| Ask {
            kind: CueKind::Refrain,
            action: Some(Action::TAP),
            ..Ask::press(id, Name::new("keep still"), middle, opens, closes)
        };
        if !self.is_green {
            return (keep_still(self.changed, self.changes), self.changed - AMBER);
        }
        // A step that has been asked for stays asked for, or it would be called off in mid-movement.
        let amber = self.changes - AMBER;
        let has_room = self.ready() + TIME_TO_REACT + self.effort.perform <= amber;
        let since = self.stepped.unwrap_or(self.changed);
        let is_offered = self.stepped.is_none() || has_room;
        if is_offered && now <= amber {
            let step = Ask::press(
                id | (u64::from(self.steps) + 1),
                Name::new("step"),
                middle,
                self.ready(),
                amber,
            );
            return (Ask { action: Some(Action::TAP), ..step }, since);
        }
        (
            keep_still(self.changes, self.changes + self.rules.red),
            if is_offered { amber } else { since },
        )
    }
}

impl Controller for Light {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "light",
            hears: &[
                ActionPerformed,
                GameStarted,
                WindowScaled,
                Suspended,
                Continued,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[LightChanged, Scored, PlayerHurt, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.running.follow(event);
        match event.kind {
            EventKind::GameStarted => {
                self.changed = event.t;
                self.changes = event.t;
            }
            EventKind::WindowScaled { scale } => self.scale = scale,
            EventKind::ActionPerformed { action } if action.is_tap() && self.running.is_on() => {
                self.tap(event.t, out);
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        let next = if self.owes_a_step() { self.changes - AMBER } else { self.changes };
        self.running.is_under_way().then_some(next)
    }

    fn wake(&mut self, out: &mut Outbox) {
        if self.owes_a_step() {
            self.is_caught = true;
            return out.publish(EventKind::PlayerHurt);
        }
        self.is_green = !self.is_green;
        self.lights += 1;
        self.stepped = None;
        self.is_caught = false;
        let usual = if self.is_green { self.rules.green * self.scale } else { self.rules.red };
        // Green always has room for a whole movement, and red for getting over one.
        let room = if self.is_green { self.effort.perform + AMBER } else { self.effort.recover };
        self.changed = out.now();
        self.changes = out.now()
            + usual * self.dice.between(0.67, 1.33) / self.rules.common.session.pace
            + room;
        out.publish(EventKind::LightChanged { green: self.is_green });
    }

    fn ask(&self, now: f64, ask: &mut Option<Ask>) {
        if self.running.is_under_way() && self.lights > 0 {
            *ask = Some(self.demand(now).0);
        }
    }

    fn describe(&self, page: &mut Page) {
        if let Some(goal) = self.rules.goal {
            page.gauge(Gauge::STEPS, self.steps.into(), goal.into());
        }
        if !self.running.is_under_way() {
            return;
        }
        let (ask, appeared) = self.demand(page.game.t);
        let label = if ask.kind == CueKind::Refrain { "Keep still" } else { "Move" };
        let mut cue = ask.cue(page.id, appeared, page.game.t);
        cue.prompt = label.into();
        cue.choices.push(
            self.effort.fit(Choice { action: Action::TAP, ..Choice::on(Direction::Ahead, label) }),
        );
        page.game.cues.push(cue);
    }
}
