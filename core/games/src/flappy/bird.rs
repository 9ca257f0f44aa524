//! Bird: a tap lifts the bird, which then sinks. It must pass through the opening in each pipe.
//!
//! The cue opens while the bird sinks through a band at the bottom of the next opening. A flap from
//! anywhere in that band stays inside the opening, so following the cue always gets through.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Ask, Choice, Direction, Entity, Event, EventKind, Exits, Name, Topic};

use crate::Effort;
use crate::kit::Dice;
use crate::kit::Running;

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

/// Times here are the game's.
pub(super) struct Bird {
    opening: f64,
    effort: Effort,
    /// Game seconds for each of the bird's: now, and before the window was scaled.
    stretch: f64,
    usual_stretch: f64,
    dice: Dice,
    running: Running,
    began: f64,
    ended: Option<f64>,
    /// When the bird last began to rise, and from what height.
    rose_at: f64,
    rose_from: f64,
    pipes_passed: u64,
    /// The bottom of the opening just passed, and of the next three.
    sills: [f64; 4],
    /// The latest cue's id, and when it appeared.
    cue: u64,
    cue_since: f64,
    /// A flap that was already due as a pipe went by. It keeps its window, so that no one starts their
    /// movement twice.
    due_flap: Option<Ask>,
}

/// The least stretch that lets the next flap be made by the top of this one.
fn stretch_for(effort: Effort) -> f64 {
    (effort.perform + effort.recover) / RISING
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

impl Bird {
    pub(super) fn new(opening: f64, effort: Effort, pace: f64, seed: u64) -> Self {
        let stretch = (1.0 / pace).max(stretch_for(effort));
        let mut bird = Self {
            opening,
            effort,
            stretch,
            usual_stretch: stretch,
            dice: Dice::new(seed, 6, 0),
            running: Running::default(),
            began: 0.0,
            ended: None,
            rose_at: 0.0,
            rose_from: SKY / 2.0,
            pipes_passed: 0,
            sills: [(SKY - opening) / 2.0; 4],
            cue: 0,
            cue_since: 0.0,
            due_flap: None,
        };
        bird.lay_pipe();
        bird.lay_pipe();
        bird
    }

    fn lay_pipe(&mut self) {
        self.sills.rotate_left(1);
        self.sills[3] =
            (self.sills[2] + self.dice.between(-SHIFT, SHIFT)).clamp(0.8, SKY - self.opening - 0.4);
    }

    fn height(&self, t: f64) -> f64 {
        let (seconds, from) = ((t - self.rose_at) / self.stretch, self.rose_from);
        let to_go = (1.0 - seconds / RISING).max(0.0);
        (from + LIFT * (1.0 - to_go * to_go) - sunk((seconds - RISING).max(0.0))).max(BIRD / 2.0)
    }

    /// When the bird will have sunk to a height, or the top of its flap if it is under that already.
    fn time_at(&self, height: f64) -> f64 {
        self.rose_at + (RISING + sinking(self.rose_from + LIFT - height)) * self.stretch
    }

    fn next_pipe(&self) -> f64 {
        self.began + (self.pipes_passed + 1) as f64 * PERIOD * self.stretch
    }

    fn rise(&mut self, t: f64, from: f64) {
        self.rose_at = t;
        self.rose_from = from.min(SKY - LIFT - BIRD / 2.0);
        self.cue += 1;
        self.cue_since = t;
        self.due_flap = None;
    }

    /// Slows the bird down or speeds it up, from where it is at `now`.
    fn scale(&mut self, scale: f64, now: f64) {
        let stretch = (self.usual_stretch * scale).max(stretch_for(self.effort));
        self.began = now - (now - self.began) * stretch / self.stretch;
        self.rose_at = now - (now - self.rose_at) * stretch / self.stretch;
        self.stretch = stretch;
    }

    fn next_flap(&self) -> Ask {
        if let Some(ask) = self.due_flap {
            return ask;
        }
        // The band is a hair inside what would do, for the rounding in a cue's times.
        let bottom = self.sills[1] + BIRD / 2.0 + 0.01;
        let depth = self.opening - LIFT - BIRD - 0.02;
        let opens = (self.time_at(bottom + depth) - self.effort.perform).max(self.cue_since);
        // A bird that is too low already still has time for the movement, and a moment more.
        let moment = depth.min(1.0) / SINK * self.stretch;
        let closes = self.time_at(bottom).max(opens + self.effort.perform + moment);
        let ask =
            Ask::press(self.cue, Name::new("flap"), Exits::only(Direction::Up), opens, closes);
        Ask { action: Some(Action::TAP), ..ask }
    }
}

impl Controller for Bird {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "bird",
            hears: &[
                ActionPerformed,
                GameStarted,
                WindowScaled,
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
                self.began = event.t;
                self.rose_at = event.t;
                self.cue_since = event.t;
            }
            EventKind::WindowScaled { scale } => self.scale(scale, event.t),
            EventKind::PlayerDied | EventKind::PlayerFinished => self.ended = Some(event.t),
            EventKind::ActionPerformed { action } if action.is_tap() && self.running.is_on() => {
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
        let flap = self.next_flap();
        self.pipes_passed += 1;
        self.lay_pipe();
        if flap.opens <= now {
            self.due_flap = Some(flap);
        } else {
            self.cue += 1;
            self.cue_since = now;
        }
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        *ask = self.running.is_under_way().then(|| self.next_flap());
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
        if self.running.is_under_way() {
            let mut cue = self.next_flap().cue(page.id, self.cue_since, t);
            cue.prompt = "Flap".into();
            cue.choices.push(
                self.effort
                    .fit(Choice { action: Action::TAP, ..Choice::on(Direction::Up, "Flap") }),
            );
            page.game.cues.push(cue);
        }
    }
}
