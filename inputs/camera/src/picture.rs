//! A picture too small to know a face by, and the zones that it is watched in.

use std::ops::Range;

use headlong_plugin_api::prelude::{Vec2, vec2};

pub const WIDTH: usize = 64;
pub const HEIGHT: usize = 48;
/// Pictures a second.
pub const RATE: usize = 30;

/// The columns of the left zone, the middle one where the player is, and the right one.
pub const ZONES: [Range<usize>; 3] = [0..21, 21..43, 43..WIDTH];

/// Pixels from 0 for black to 255 for white, row by row from the top left.
pub type Grey = [u8; WIDTH * HEIGHT];

/// Added to each pixel, as black has no logarithm.
const BLACK: f32 = 4.0;

/// The logarithm of each pixel. Light multiplies brightness, so here it only adds, and the step from
/// a pixel to its neighbour is the same in any light.
#[derive(Clone)]
pub struct Picture(pub Vec<f32>);

impl Picture {
    pub fn new(grey: &Grey) -> Self {
        Self(grey.iter().map(|&pixel| (f32::from(pixel) + BLACK).ln()).collect())
    }

    /// This picture with each row as bright as in `other`. Lamps flicker faster than a camera scans,
    /// which rolls bands down the picture.
    pub fn lit_as(&self, other: &Self) -> Self {
        let relight = |(ours, theirs): (&[f32], &[f32])| {
            let change = median(ours.iter().zip(theirs).map(|(ours, theirs)| theirs - ours));
            ours.iter().map(|pixel| pixel + change).collect::<Vec<_>>()
        };
        Self(self.0.chunks(WIDTH).zip(other.0.chunks(WIDTH)).flat_map(relight).collect())
    }

    /// The steps from a pixel to its neighbours on the right and below. It must have both.
    pub fn edge(&self, x: usize, y: usize) -> Vec2 {
        let index = y * WIDTH + x;
        vec2(self.0[index + 1], self.0[index + WIDTH]) - self.0[index]
    }

    /// A pixel's brightness, in grey levels.
    pub fn brightness(&self, x: usize, y: usize) -> f32 {
        self.0[y * WIDTH + x].exp()
    }
}

/// The middle one of some values. There must be at least one.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}
