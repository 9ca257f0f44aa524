//! From metres on the map to pixels on the canvas.

use headlong_plugin_api::prelude::*;

#[derive(Clone, Copy)]
pub struct Lens {
    /// Pixels to a metre.
    pub scale: f32,
    /// The map's rotation, as a unit vector.
    spin: Vec2,
    origin: Vec2,
    bounds: Rect,
}

impl Lens {
    /// `span` is the metres from top to bottom, and `swing` the radians of a turn still to be made.
    pub fn new(bounds: Rect, span: f32, swing: f32) -> Self {
        let scale = bounds.height.min(1.6 * bounds.width) / span;
        Self { scale, spin: Vec2::from_angle(swing), origin: bounds.at(0.5, 0.68), bounds }
    }

    pub fn point(self, metres: Vec2) -> Vec2 {
        self.origin + self.spin.rotate(metres) * self.scale
    }

    /// Whether anything within `reach` metres of a point is on screen.
    pub fn sees(self, metres: Vec2, reach: f32) -> bool {
        self.bounds.inset(-reach * self.scale).contains(self.point(metres))
    }

    pub fn circle(self, center: Vec2, radius: f32) -> Shape {
        Shape::circle(self.point(center), radius * self.scale)
    }

    pub fn line(self, from: Vec2, to: Vec2) -> Shape {
        Shape::line(self.point(from), self.point(to))
    }

    /// A rectangle that faces `forward`. Its size is across, then along.
    pub fn slab(self, center: Vec2, forward: Vec2, size: Vec2) -> Shape {
        let (across, along) = (forward.perp() * size.x / 2.0, forward * size.y / 2.0);
        let corners = [along - across, along + across, across - along, -across - along];
        Shape::polygon(corners.map(|corner| self.point(center + corner)))
    }
}
