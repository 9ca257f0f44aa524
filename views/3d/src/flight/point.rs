//! A place on the land, which stays exact however far the plane has flown.

use std::ops::{Add, Sub};

use headlong_plugin_api::prelude::*;

/// The world's x and z, in metres.
#[derive(Clone, Copy)]
pub(super) struct Point(pub(super) [f64; 2]);

impl Add<Vec2> for Point {
    type Output = Self;

    fn add(self, step: Vec2) -> Self {
        Self([self.0[0] + f64::from(step.x), self.0[1] + f64::from(step.y)])
    }
}

impl Sub for Point {
    type Output = Vec2;

    fn sub(self, other: Self) -> Vec2 {
        vec2((self.0[0] - other.0[0]) as f32, (self.0[1] - other.0[1]) as f32)
    }
}
