//! Red light: each tap on green is a step towards the goal, and any on red costs a life.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Choice, Cue, CueKind, Direction, Event, EventKind, Gauge, Topic};

use crate::Effort;
use crate::dice::Dice;
use crate::running::Running;

/// Seconds from one step until the next can start, beside the player's own recovery. Mashing gains nothing.
const STRIDE: f64 = 0.55;
/// Seconds before red in which no step is asked for, and the cue warns of the red.
const AMBER: f64 = 0.6;
/// Seconds into red in which a step that was already under way is forgiven.
const GRACE: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Settings {
    goal: u32,
    green: f64,
    red: f64,
}

impl Settings {
    pub(super) fn read(o: &mut Options) -> Read<Self> {
        Ok(Self {
            goal: o.number("goal", "The steps that win", 20, 1..=100_000)?,
            green: o.number("green", "Seconds of green, give or take a third", 3.5, 1.5..=600.0)?,
            red: o.number("red", "Seconds of red, give or take a third", 2.5, 0.5..=600.0)?,
        })
    }
}

pub(super) struct RedLight {
    settings: Settings,
    effort: Effort,
    pace: f64,
    dice: Dice,
    running: Running,
    is_green: bool,
    /// When the light last changed, and when it next will.
    light: (f64, f64),
    lights: u64,
    steps: u32,
    /// When the last step was made in this green.
    stepped: Option<f64>,
    is_caught: bool,
}

impl RedLight {
    pub(super) fn new(settings: &Settings, effort: Effort, pace: f64, seed: u64) -> Self {
        let (settings, dice, running) =
            (settings.clone(), Dice::new(seed, 7, 0), Running::default());
        Self {
            settings,
            effort,
            pace,
            dice,
            running,
            is_green: false,
            light: (0.0, 0.0),
            lights: 0,
            steps: 0,
            stepped: None,
            is_caught: false,
        }
    }

    /// When the next step may be started.
    fn ready(&self) -> f64 {
        self.stepped.map_or(self.light.0, |t| t + STRIDE + self.effort.recover)
    }
}

impl Controller for RedLight {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "red light",
            hears: &[
                ActionPerformed,
                GameStarted,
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
            EventKind::GameStarted => self.light = (event.t, event.t),
            EventKind::ActionPerformed { action }
                if super::is_tap(action) && self.running.is_on() =>
            {
                if self.is_green && event.t >= self.ready() {
                    (self.steps, self.stepped) = (self.steps + 1, Some(event.t));
                    out.publish(EventKind::Scored { points: 1 });
                    if self.steps == self.settings.goal {
                        out.publish(EventKind::PlayerFinished);
                    }
                } else if !self.is_green
                    && event.t > self.light.0 + GRACE
                    && !std::mem::replace(&mut self.is_caught, true)
                {
                    out.publish(EventKind::PlayerHurt);
                }
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.running.is_under_way().then_some(self.light.1)
    }

    fn wake(&mut self, out: &mut Outbox) {
        (self.is_green, self.lights, self.stepped, self.is_caught) =
            (!self.is_green, self.lights + 1, None, false);
        let usual = if self.is_green { self.settings.green } else { self.settings.red };
        // Green always has room for a whole movement, and red for getting over one.
        let room = if self.is_green { self.effort.perform + AMBER } else { self.effort.recover };
        self.light =
            (out.now(), out.now() + usual * self.dice.between(0.67, 1.33) / self.pace + room);
        out.publish(EventKind::LightChanged { green: self.is_green });
    }

    fn describe(&self, page: &mut Page) {
        page.gauge(Gauge::STEPS, self.steps.into(), self.settings.goal.into());
        if !self.running.is_under_way() {
            return;
        }
        let (now, (changed, changes), Effort { perform, recover }) =
            (page.game.t, self.light, self.effort);
        let last_start = changes - AMBER - perform;
        let (id, kind, label, [since, opens, closes]) = match self.is_green {
            true if self.ready().max(now) < last_start => (
                u64::from(self.steps) + 1,
                CueKind::Press,
                "Move",
                [self.stepped.unwrap_or(changed), self.ready(), last_start + perform],
            ),
            true => (
                0,
                CueKind::Refrain,
                "Keep still",
                [
                    last_start.min(self.stepped.unwrap_or(now)).min(now),
                    changes,
                    changes + self.settings.red,
                ],
            ),
            false => (0, CueKind::Refrain, "Keep still", [changed - AMBER, changed, changes]),
        };
        let choice = Choice {
            action: Action::TAP,
            perform: perform as f32,
            recover: recover as f32,
            ..Choice::on(Direction::Ahead, label)
        };
        page.game.cues.push(Cue {
            // The warning and the red that follows it are one cue.
            id: self.lights.div_ceil(2) << 20 | id,
            player: page.id,
            prompt: label.into(),
            kind,
            age: (now - since) as f32,
            opens_in: (opens - now) as f32,
            closes_in: (closes - now) as f32,
            choices: vec![choice],
            ..Cue::default()
        });
    }
}
