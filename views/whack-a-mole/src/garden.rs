//! The garden and its holes. Nothing here moves, so that a mole is the only thing that does.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

const EARTH: Color = Color::hex(0x8A5A36);

pub fn draw(canvas: &mut Canvas) {
    if canvas.is_overlay() {
        return;
    }
    let (bounds, unit) = (canvas.bounds(), canvas.unit());
    let sky = [Color::hex(0x74BDF0), Color::hex(0xDDF2FF)];
    canvas.background(Paint::linear(bounds.at(0.0, 0.0), bounds.at(0.0, 0.4), &sky));
    for (across, down, size) in [(0.27, 0.13, 1.0), (0.7, 0.17, 0.75)] {
        for (x, y, radius) in
            [(-6.0, 1.0, 3.6), (-1.0, -1.0, 5.4), (5.0, 0.6, 4.0), (9.0, 2.0, 2.6)]
        {
            let center = bounds.at(across, down) + vec2(x, y) * size * unit;
            canvas.fill(Shape::circle(center, radius * size * unit), Color::WHITE);
        }
    }
    for (across, height, color) in [(0.85, 0.19, 0x9CD48A), (0.15, 0.16, 0x86C873)] {
        let radii = bounds.size() * vec2(0.5, height);
        canvas.fill(Shape::ellipse(bounds.at(across, 0.44), radii), Color::hex(color));
    }
    let grass = [Color::hex(0x8FD46A), Color::hex(0x63B550)];
    let lawn = bounds.part(0.0, 0.4, 1.0, 0.6);
    canvas.fill(lawn, Paint::linear(lawn.at(0.0, 0.0), lawn.at(0.0, 1.0), &grass));
    for (across, down) in
        [(0.05, 0.25), (0.47, 0.2), (0.53, 0.85), (0.95, 0.3), (0.07, 0.9), (0.92, 0.9)]
    {
        flower(lawn.at(across, down), (0.9 + 0.7 * down) * unit, canvas);
    }
}

fn flower(center: Vec2, petal: f32, canvas: &mut Canvas) {
    for turn in 0..5 {
        let out = Vec2::from_angle(TAU * turn as f32 / 5.0) * petal * 1.2;
        canvas.fill(Shape::circle(center + out, petal * 0.85), Color::WHITE);
    }
    canvas.fill(Shape::circle(center, petal * 0.8), Color::hex(0xFFC83D));
}

pub struct Hole {
    pub center: Vec2,
    pub radius: f32,
}

impl Hole {
    /// A garden that `is_crowded` has three rows of small holes.
    pub fn on(side: Direction, is_crowded: bool, bounds: Rect) -> Self {
        let (apart, down, size) = if is_crowded {
            (0.3, 0.68, vec2(0.07, 0.088))
        } else {
            (0.24, 0.74, vec2(0.15, 0.21))
        };
        let center = bounds.at(0.5 + apart * side.x(), down + 0.205 * side.y());
        Self { center, radius: (bounds.size() * size).min_element() }
    }

    /// Draws the hole, with whatever `inside` draws sticking out of it.
    pub fn draw(&self, is_plain: bool, canvas: &mut Canvas, inside: impl FnOnce(&mut Canvas)) {
        let at = |x: f32, y: f32| self.center + vec2(x, y) * self.radius;
        let oval =
            |y, wide: f32, high: f32| Shape::ellipse(at(0.0, y), vec2(wide, high) * self.radius);
        if is_plain {
            canvas.stroke(oval(0.0, 1.0, 0.33), 0.06 * self.radius, canvas.theme().text);
        } else {
            canvas.fill(oval(0.14, 1.42, 0.58), Color::BLACK.opacity(0.12));
            canvas.fill(oval(0.08, 1.3, 0.53), EARTH.mix(Color::BLACK, 0.18));
            canvas.fill(oval(0.02, 1.26, 0.48), EARTH);
            canvas.fill(oval(0.0, 1.0, 0.33), Color::hex(0x2A1810));
        }
        // Everything above the hole's front edge.
        let opening = Path::start(at(-1.0, 0.0))
            .curve_to(at(-1.0, 0.18), at(-0.55, 0.33), at(0.0, 0.33))
            .curve_to(at(0.55, 0.33), at(1.0, 0.18), at(1.0, 0.0))
            .line_to(at(1.3, -3.0))
            .line_to(at(-1.3, -3.0));
        canvas.clip(opening.close(), inside);
    }
}
