//! Draws a player in a room. Places are shares of the picture's height, from its top middle.

use std::f32::consts::{PI, TAU};

use headlong_plugin_api::prelude::{Vec2, vec2};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::picture::RATE;

#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub height: f32,
    /// The arms on the picture's left and right, in radians from hanging down.
    pub arms: [f32; 2],
}

/// A gesture: its pose from 0 at its start to 1 at its end.
pub type Move = fn(f32) -> Pose;

/// Goes smoothly from 0 to 1 in the first third, stays, and comes back in the last third.
pub fn out_and_back(part: f32) -> f32 {
    0.5 - 0.5 * (PI * (3.0 * part.min(1.0 - part)).clamp(0.0, 1.0)).cos()
}

fn waving_arm(part: f32) -> f32 {
    out_and_back(part) * (2.0 + 0.3 * (5.0 * TAU * part).sin())
}

pub const STILL: Move = |_| Pose::default();
pub const WAVE_LEFT: Move = |part| Pose { height: 0.0, arms: [waving_arm(part), 0.0] };
pub const WAVE_RIGHT: Move = |part| Pose { height: 0.0, arms: [0.0, waving_arm(part)] };
pub const RISE: Move = |part| Pose { height: 0.18 * out_and_back(part), ..Pose::default() };
pub const DUCK: Move = |part| Pose { height: -0.25 * out_and_back(part), ..Pose::default() };

/// What a pixel's brightness is multiplied by, at a time in seconds and a place.
pub type Lighting = fn(f32, Vec2) -> f32;

#[derive(Clone, Copy)]
pub struct Studio {
    pub light: Lighting,
    /// The most grey levels that the sensor adds or takes away.
    pub noise: f32,
    /// The grey level of the player's clothes.
    pub clothes: f32,
    /// How far right of the middle the player stands.
    pub aside: f32,
    /// Under 1 for a player who is further away.
    pub scale: f32,
    pub size: [usize; 2],
}

impl Studio {
    pub const PLAIN: Self = Self {
        light: |_, _| 1.0,
        noise: 2.0,
        clothes: 50.0,
        aside: 0.0,
        scale: 1.0,
        size: [64, 48],
    };

    /// The pictures of these moves, each of which lasts its seconds.
    pub fn film(self, moves: &[(Move, f32)]) -> Vec<Vec<u8>> {
        let poses = moves.iter().flat_map(|&(pose, seconds)| {
            let count = (seconds * RATE as f32) as usize;
            (0..count).map(move |index| pose(index as f32 / count as f32))
        });
        let (mut random, [width, height]) = (Pcg32::seed_from_u64(1), self.size);
        let picture = |(index, pose): (usize, Pose)| {
            let (t, limbs) = (index as f32 / RATE as f32, self.limbs(pose));
            let pixel = |pixel: usize| {
                let (x, y) = ((pixel % width) as f32, (pixel / width) as f32);
                let place = vec2(x + 0.5 - width as f32 / 2.0, y + 0.5) / height as f32;
                let noise = self.noise * (2.0 * random.next_u32() as f32 / u32::MAX as f32 - 1.0);
                (self.grey(place, &limbs) * (self.light)(t, place) + noise) as u8
            };
            (0..width * height).map(pixel).collect()
        };
        poses.enumerate().map(picture).collect()
    }

    /// Each part of the body: its two ends, its radius and its grey level.
    fn limbs(self, pose: Pose) -> [(Vec2, Vec2, f32, f32); 4] {
        let at = |x, y| vec2(x, y - pose.height);
        let arm = |side: f32, angle: f32| {
            let shoulder = at(side * 0.16, 0.55);
            (shoulder, shoulder + 0.42 * vec2(side * angle.sin(), angle.cos()), 0.04, self.clothes)
        };
        let trunk = (at(0.0, 0.62), at(0.0, 1.5), 0.15, self.clothes);
        let head = (at(0.0, 0.32), at(0.0, 0.37), 0.08, 170.0);
        let seen = |place: Vec2| (place - vec2(0.0, 0.5)) * self.scale + vec2(self.aside, 0.5);
        [trunk, head, arm(-1.0, pose.arms[0]), arm(1.0, pose.arms[1])]
            .map(|(from, to, radius, grey)| (seen(from), seen(to), radius * self.scale, grey))
    }

    fn grey(self, place: Vec2, limbs: &[(Vec2, Vec2, f32, f32)]) -> f32 {
        // Shelves of books, which have edges everywhere.
        let book = ((place.x + 1.0) * 11.0) as u32 * 7 + (place.y * 6.0) as u32 * 13;
        let wall = 90.0 + 6.0 * (book * book % 11) as f32;
        limbs.iter().fold(wall, |behind, &(from, to, radius, grey)| {
            let along = ((place - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            let inside = radius - place.distance(from.lerp(to, along));
            behind + (grey - behind) * (0.5 + inside * self.size[1] as f32).clamp(0.0, 1.0)
        })
    }
}
