//! Distance: owns the player's motion, and tells the others whenever it changes.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Motion, Topic};

use super::{Handling, Settings};

/// A runner who waits further than this from the segment's end, in metres, is waiting at an obstacle.
const AT_THE_END: f64 = 0.001;

pub(super) struct Distance {
    /// The motion of every start, apart from its time and place.
    setting_off: Motion,
    motion: Motion,
    /// The total distance at which the current segment ends.
    end: f64,
    /// Since when the runner has waited at that end, gaining no speed.
    waiting_since: Option<f64>,
}

impl Distance {
    pub(super) fn new(rules: &Handling) -> Self {
        let setting_off = Motion {
            speed: rules.initial_speed,
            acceleration: rules.acceleration,
            max_speed: rules.max_speed,
            ..Motion::default()
        };
        Self { setting_off, motion: Motion::default(), end: 0.0, waiting_since: None }
    }
}

impl Controller for Distance {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "distance",
            hears: &[
                GameStarted,
                ActiveTrackChanged,
                TurnSucceeded,
                PlayerFailed,
                PlayerWaiting,
                Resume,
                RestStarted,
                RestEnded,
                PlayerDied,
                PlayerFinished,
            ],
            publishes: &[MotionChanged],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        let (since, old) = (event.t, self.motion);
        self.motion = match event.kind {
            EventKind::GameStarted | EventKind::Resume | EventKind::RestEnded => {
                Motion { since, from: old.from, ..self.setting_off }
            }
            // A turn is a teleport to the segment's end, and keeps the speed.
            EventKind::TurnSucceeded { .. } => Motion {
                since,
                from: self.end,
                speed: old.speed_at(self.waiting_since.take().unwrap_or(since)),
                ..old
            },
            EventKind::PlayerFailed => Motion::standing_at(self.end),
            EventKind::RestStarted { .. } | EventKind::PlayerDied | EventKind::PlayerFinished => {
                Motion::standing_at(old.distance_at(since).min(self.end))
            }
            EventKind::PlayerWaiting if old.distance_at(since) < self.end - AT_THE_END => {
                Motion::standing_at(old.distance_at(since))
            }
            EventKind::PlayerWaiting => return self.waiting_since = Some(since),
            EventKind::ActiveTrackChanged { end, .. } => return self.end = end,
            _ => return,
        };
        out.publish(EventKind::MotionChanged { motion: self.motion });
    }

    /// The runner keeps the speed gained since setting off, within the new bounds.
    fn retune(&mut self, settings: &dyn Any, out: &mut Outbox) {
        let Some(Settings { rules, .. }) = settings.downcast_ref() else { return };
        let (since, old, new) = (out.now(), self.setting_off, Self::new(rules).setting_off);
        self.setting_off = new;
        if new != old && self.motion.speed > 0.0 {
            let gained =
                if new.acceleration > 0.0 { self.motion.speed_at(since) - old.speed } else { 0.0 };
            let (from, speed) = (
                self.motion.distance_at(since).min(self.end),
                (new.speed + gained).min(new.max_speed),
            );
            self.motion = Motion { since, from, speed, ..new };
            self.waiting_since = self.waiting_since.and(Some(since));
            out.publish(EventKind::MotionChanged { motion: self.motion });
        }
    }

    fn odometer(&self, t: f64) -> Option<f64> {
        Some(self.motion.distance_at(t).min(self.end))
    }

    fn describe(&self, page: &mut Page) {
        let t = page.game.t;
        let total = self.odometer(t).unwrap_or_default();
        let player = page.player();
        player.speed = self.motion.speed_at(t);
        player.score = total;
        let distances = &mut player.distances;
        distances.total = total;
        distances.death = distances.track - total;
        distances.relative = (distances.segment - distances.death).max(0.0);
    }
}
