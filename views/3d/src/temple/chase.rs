//! The chase camera. The world turns at once; the camera whips round after it.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::prelude::*;

use super::moves::Pose;

/// Seconds that the whip takes. The next window can open in half a second, so it must be brief.
const WHIP: f32 = 0.28;

pub struct Chase {
    snaps: bool,
    /// How far the runner has turned to the left since the start, in radians.
    heading: f32,
    /// When the last turn was, and its angle to the left.
    turn: Option<(f64, f32)>,
}

pub struct Shot {
    pub camera: Camera,
    /// How far the runner has turned to the left since the start.
    pub heading: f32,
    /// How far the camera still has to turn to the left, to be behind the runner.
    pub swing: f32,
}

impl Chase {
    pub fn new(snaps: bool) -> Self {
        Self { snaps, heading: 0.0, turn: None }
    }

    pub fn event(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } => *self = Self::new(self.snaps),
            EventKind::TurnSucceeded { direction, .. } => {
                let angle = -direction.x() * FRAC_PI_2;
                self.heading = (self.heading + angle).rem_euclid(TAU);
                self.turn = Some((event.t, angle));
            }
            _ => {}
        }
    }

    pub fn shot(&self, game: &Snapshot, pose: Pose, bounds: Rect) -> Shot {
        // Against black, a path that whips past would flash.
        let whips =
            !(self.snaps || game.preferences.reduced_motion || game.preferences.high_contrast);
        let swing = self.turn.filter(|_| whips).map_or(0.0, |(t, angle)| {
            angle * (1.0 - (game.t - t) as f32 / WHIP).clamp(0.0, 1.0).powi(2)
        });
        let behind = Quat::from_rotation_y(-swing);
        // Following only part of the way keeps all three lanes in sight, and lets a jump look high.
        let is_steady = game.preferences.reduced_motion || game.preferences.high_contrast;
        let follow = if is_steady {
            Vec3::ZERO
        } else {
            vec3(0.6 * pose.aside, 0.25 * game.player().height, 0.0)
        };
        let [eye, target] =
            [vec3(0.0, 3.5, 5.3), vec3(0.0, 1.15, -5.0)].map(|at| behind * at + follow);
        // A tall, narrow picture needs a wider angle to keep both exits in it.
        let camera = Camera::looking(eye, target).fitted(bounds, 1.2);
        Shot { camera, heading: self.heading, swing }
    }
}
