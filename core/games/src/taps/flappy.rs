//! Flappy: a tap lifts the bird, which then sinks. It must pass through the opening in each pipe.
//!
//! The cue opens while the bird sinks through a band at the bottom of the next opening. A flap from
//! anywhere in that band stays inside the opening, so following the cue always gets through.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Choice, Cue, Direction, Entity, Event, EventKind, Topic};

use crate::Effort;
use crate::dice::Dice;
use crate::running::Running;

// Lengths are in metres. Times are in the bird's own seconds, which a slow movement stretches.
const SKY: f64 = 10.0;
const BIRD: f64 = 0.6;
/// How far a flap lifts, and how long that takes.
const LIFT: f64 = 1.6;
const RISING: f64 = 0.35;
/// The speed of sinking, and how long it takes to reach that.
const SINK: f64 = 2.5;
const EASING: f64 = 0.3;
/// The time and the distance between pipes.
const PERIOD: f64 = 4.0;
const APART: f64 = 8.0;
/// The most that one opening is above or below the last: what the slowest flaps in time can climb.
const SHIFT: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Settings {
    opening: f64,
}

impl Settings {
    pub(super) fn read(o: &mut Options) -> Read<Self> {
        Ok(Self {
            opening: o.number(
                "opening",
                "The height of each opening, in metres; the sky is 10",
                3.8,
                2.8..=7.0,
            )?,
        })
    }
}

pub(super) struct Flappy {
    opening: f64,
    effort: Effort,
    /// Game seconds for each of the bird's.
    stretch: f64,
    dice: Dice,
    running: Running,
    began: f64,
    ended: Option<f64>,
    /// When the bird last began to rise, and from what height.
    flap: (f64, f64),
    pipes_passed: u64,
    /// The bottom of the opening just passed, and of the next three.
    sills: [f64; 4],
    /// Counts the cues, and says when the latest appeared.
    cue: (u64, f64),
}

/// Metres sunk, so many seconds after the top of a flap.
fn sunk(seconds: f64) -> f64 {
    if seconds < EASING {
        SINK * seconds * seconds / (2.0 * EASING)
    } else {
        SINK * (seconds - EASING / 2.0)
    }
}

/// The seconds that it takes to sink so far.
fn sinking(metres: f64) -> f64 {
    if metres < sunk(EASING) {
        (2.0 * EASING * metres.max(0.0) / SINK).sqrt()
    } else {
        metres / SINK + EASING / 2.0
    }
}

impl Flappy {
    pub(super) fn new(settings: &Settings, effort: Effort, pace: f64, seed: u64) -> Self {
        let (opening, middle) = (settings.opening, (SKY - settings.opening) / 2.0);
        let mut flappy = Self {
            opening,
            effort,
            // The next flap must be possible by the top of this one.
            stretch: (1.0 / pace).max((effort.perform + effort.recover) / RISING),
            dice: Dice::new(seed, 6, 0),
            running: Running::default(),
            began: 0.0,
            ended: None,
            flap: (0.0, SKY / 2.0),
            pipes_passed: 0,
            sills: [middle; 4],
            cue: (0, 0.0),
        };
        (0..2).for_each(|_| flappy.lay_pipe());
        flappy
    }

    fn lay_pipe(&mut self) {
        self.sills.rotate_left(1);
        self.sills[3] =
            (self.sills[2] + self.dice.between(-SHIFT, SHIFT)).clamp(0.8, SKY - self.opening - 0.4);
    }

    fn height(&self, t: f64) -> f64 {
        let (seconds, from) = ((t - self.flap.0) / self.stretch, self.flap.1);
        let to_go = (1.0 - seconds / RISING).max(0.0);
        (from + LIFT * (1.0 - to_go * to_go) - sunk((seconds - RISING).max(0.0))).max(BIRD / 2.0)
    }

    /// When the bird will have sunk to a height, or the top of its flap if it is under that already.
    fn time_at(&self, height: f64) -> f64 {
        self.flap.0 + (RISING + sinking(self.flap.1 + LIFT - height)) * self.stretch
    }

    fn next_pipe(&self) -> f64 {
        self.began + (self.pipes_passed + 1) as f64 * PERIOD * self.stretch
    }

    fn rise(&mut self, t: f64, from: f64) {
        (self.flap, self.cue) = ((t, from.min(SKY - LIFT - BIRD / 2.0)), (self.cue.0 + 1, t));
    }
}

impl Controller for Flappy {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "flappy",
            hears: &[
                ActionPerformed,
                GameStarted,
                Suspended,
                Continued,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[Jumped, Scored, PlayerHurt],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.running.follow(event);
        match event.kind {
            EventKind::GameStarted => {
                (self.began, self.flap.0, self.cue.1) = (event.t, event.t, event.t)
            }
            EventKind::PlayerDied | EventKind::PlayerFinished => self.ended = Some(event.t),
            EventKind::ActionPerformed { action }
                if super::is_tap(action) && self.running.is_on() =>
            {
                self.rise(event.t, self.height(event.t));
                out.publish(EventKind::Jumped { double: false });
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.running.is_under_way().then(|| self.next_pipe().min(self.time_at(BIRD / 2.0)))
    }

    fn wake(&mut self, out: &mut Outbox) {
        let (now, height) = (out.now(), self.height(out.now()));
        if now < self.next_pipe() {
            // It has hit the ground, and bounces back to where it can go on from.
            self.rise(now, self.sills[1] + BIRD);
            return out.publish(EventKind::PlayerHurt);
        }
        let is_through =
            (height - self.sills[1] - self.opening / 2.0).abs() <= (self.opening - BIRD) / 2.0;
        out.publish(if is_through {
            EventKind::Scored { points: 1 }
        } else {
            EventKind::PlayerHurt
        });
        self.pipes_passed += 1;
        self.lay_pipe();
        // A flap that is already due keeps its cue, so that no one starts their movement twice.
        if self.time_at(self.sills[0] + self.opening - LIFT - BIRD / 2.0) - self.effort.perform
            > now
        {
            self.cue.0 += 1;
        }
    }

    fn describe(&self, page: &mut Page) {
        let has_begun = self.running.is_under_way() || self.ended.is_some();
        let t = if has_begun { self.ended.unwrap_or(page.game.t) } else { self.began };
        let (height, flown) = (self.height(t), (t - self.began) / self.stretch / PERIOD * APART);
        page.player().distances.total = flown;
        let player = Some(page.id);
        let entity = |id, kind: &str, position: [f64; 2], size: [f64; 2]| {
            let [position, size] = [position, size].map(|[x, y]| [x as f32, y as f32, 0.0]);
            Entity { player, size, ..Entity::at(id, kind, position) }
        };
        page.game.entities.push(entity(0, "bird", [0.0, height], [BIRD; 2]));
        for (number, sill) in
            (self.pipes_passed..).zip(self.sills).filter(|&(number, _)| number > 0)
        {
            let position = [number as f64 * APART - flown, sill + self.opening / 2.0];
            page.game.entities.push(entity(number, "opening", position, [0.8, self.opening]));
        }
        if !self.running.is_under_way() {
            return;
        }
        // The band is a hair inside what would do, for the rounding in a cue's times.
        let (bottom, depth) =
            (self.sills[1] + BIRD / 2.0 + 0.01, self.opening - LIFT - BIRD - 0.02);
        let opens = self.time_at(bottom + depth);
        // A bird that is too low has only until the top of its flap, and a moment more.
        let closes = self.time_at(bottom).max(opens + depth.min(1.0) / SINK * self.stretch);
        let Effort { perform, recover } = self.effort;
        let flap = Choice {
            action: Action::TAP,
            perform: perform as f32,
            recover: recover as f32,
            ..Choice::on(Direction::Up, "Flap")
        };
        page.game.cues.push(Cue {
            id: self.cue.0,
            player: page.id,
            prompt: "Flap".into(),
            age: (t - self.cue.1) as f32,
            opens_in: ((opens - perform).max(self.cue.1) - t) as f32,
            closes_in: ((closes - t) as f32).max(0.001),
            choices: vec![flap],
            ..Cue::default()
        });
    }
}
