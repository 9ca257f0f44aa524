//! Pictures in, signals out. It decides which one gesture a motion belongs to.

use std::collections::VecDeque;

use headlong_plugin_api::prelude::{Vec2, vec2};

use crate::picture::{self, Grey, Picture, ZONES};
use crate::posture::Posture;
use crate::{motion, travel};

/// The share of the left zone that is stirring.
pub const LEFT: &str = "left";
/// The share of the right zone that is stirring.
pub const RIGHT: &str = "right";
/// How far the player is above rest, as a share of the picture's height.
pub const HEIGHT: &str = "height";

/// Each picture is compared with the one this many before: 0.1 s. In less, a slow player does not
/// move, and a slow camera may repeat itself.
const LAG: usize = 3;
/// Each side's zone, and the way that an arm goes there when it is raised: up, and somewhat out.
/// Only that way begins a wave, so that to lower the arm again is not another.
const SIDES: [(usize, Vec2); 2] = [(0, vec2(-0.5, 1.0)), (2, vec2(0.5, 1.0))];
/// Fewer moving pixels than this are not half of a head and shoulders.
const FEWEST_PIXELS: usize = 4;
/// The least step up or down that counts, in pixels in `LAG` pictures.
const SMALLEST_STEP: f32 = 0.15;
/// The share of a wave's signal that is left a picture later. A hand stops at each end of its swing,
/// and that must not end the wave.
const FADE: f32 = 0.88;
/// While a wave's signal is over this, motion in any direction keeps it up.
const UNDER_WAY: f32 = 0.008;
/// A larger wave reads no higher, so that it does not take longer to fade.
const LARGEST_WAVE: f32 = 0.06;

pub struct Gestures {
    /// The last `LAG` pictures, which are all that is ever kept, and how much of each zone stirred.
    past: VecDeque<(Picture, [f32; 3])>,
    waves: [f32; 2],
    posture: Posture,
}

impl Gestures {
    /// `longest_hold` is in seconds.
    pub fn new(longest_hold: f32) -> Self {
        Self { past: VecDeque::new(), waves: [0.0; 2], posture: Posture::new(longest_hold) }
    }

    /// Takes the next picture, and gives each signal's name and value.
    pub fn see(&mut self, grey: &Grey) -> [(&'static str, f32); 3] {
        let now = Picture::new(grey);
        if self.past.is_empty() {
            self.past.resize(LAG, (now.clone(), [0.0; 3]));
        }
        let (before, stirred_before) = self.past.pop_front().expect("it has just been filled");
        let before = before.lit_as(&now);
        let moved = motion::moved(&before, &now);
        let area = |zone: usize| (ZONES[zone].len() * picture::HEIGHT) as f32;
        let stirred @ [left, middle, right] =
            [0, 1, 2].map(|zone| moved[zone].len() as f32 / area(zone));

        let step = if middle > left.max(right) { step_up(&moved[1], &before, &now) } else { None };
        let height = self.posture.step(step);

        // A wave is what one side has over the other zones. A body, or a light, stirs them too.
        let lead = |zones: [f32; 3], side: usize| zones[side] - zones[1].max(zones[2 - side]);
        for (wave, (side, raising)) in self.waves.iter_mut().zip(SIDES) {
            *wave *= FADE;
            // A lamp that is switched changes the picture once, but a hand goes on changing it.
            let size = lead(stirred, side).min(lead(stirred_before, side)).min(LARGEST_WAVE);
            let is_raised = || travel::of(&moved[side], &before, &now).dot(raising) > 0.0;
            if size > *wave && (*wave > UNDER_WAY || is_raised()) {
                *wave = size;
            }
        }
        self.past.push_back((now, stirred));
        [(LEFT, self.waves[0]), (RIGHT, self.waves[1]), (HEIGHT, height)]
    }
}

/// How far the body went up in one picture, as a share of the picture's height.
fn step_up(moved: &[(usize, usize)], before: &Picture, now: &Picture) -> Option<f32> {
    // Only level edges, such as the crown and shoulders, can tell. A steep arm that swings out looks
    // just like one that slides a long way up.
    let is_level = |&(x, y): &(usize, usize)| {
        let change = (now.edge(x, y) - before.edge(x, y)).abs();
        change.y > change.x
    };
    let level: Vec<_> = moved.iter().copied().filter(is_level).collect();
    // A body lies across the middle line, and an arm on one side of it.
    let on_left = level.iter().filter(|&&(x, _)| x < picture::WIDTH / 2).count();
    let is_body = on_left.min(level.len() - on_left) >= FEWEST_PIXELS;
    let travel = is_body.then(|| travel::of(&level, before, now))?;
    let is_step = travel.y.abs() > travel.x.abs().max(SMALLEST_STEP);
    is_step.then_some(travel.y / (LAG * picture::HEIGHT) as f32)
}
