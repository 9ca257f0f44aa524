//! Rectangles, and ways to cut them up for layout.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Shape;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The distance from left to right.
    pub width: f32,
    /// The distance from top to bottom.
    pub height: f32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// From its centre and its size.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// A point by fractions: `at(0.0, 0.0)` is the top left and `at(1.0, 1.0)` the bottom right.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.width * across, self.y + self.height * down)
    }

    /// A part by fractions: `part(0.5, 0.0, 0.5, 1.0)` is the right half.
    pub fn part(self, across: f32, down: f32, width: f32, height: f32) -> Self {
        let corner = self.at(across, down);
        Self::new(corner.x, corner.y, self.width * width, self.height * height)
    }

    /// A fraction of it, from the left edge.
    pub fn left_part(self, fraction: f32) -> Self {
        self.part(0.0, 0.0, fraction, 1.0)
    }

    /// A fraction of it, from the right edge.
    pub fn right_part(self, fraction: f32) -> Self {
        self.part(1.0 - fraction, 0.0, fraction, 1.0)
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub fn inset(self, margin: f32) -> Self {
        Self::around(self.center(), (self.size() - 2.0 * margin).max(Vec2::ZERO))
    }

    /// Whether a point lies inside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.at(0.0, 0.0)).all() && point.cmplt(self.at(1.0, 1.0)).all()
    }

    /// With its corners rounded.
    pub fn rounded(self, radius: f32) -> Shape {
        Shape::RoundedRect(self, radius)
    }
}
