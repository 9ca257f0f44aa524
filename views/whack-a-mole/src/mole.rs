//! The mole and the mallet. Lengths are in hole radii.

use std::f32::consts::{PI, TAU};

use headlong_plugin_api::prelude::*;

const FUR: Color = Color::hex(0x54382B);
const BELLY: Color = Color::hex(0xC9A07C);
const PINK: Color = Color::hex(0xFF8FA3);
const INK: Color = Color::hex(0x1E120C);

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// Up, and asking for it.
    Cheeky,
    /// Hit.
    Dazed,
    /// Missed.
    Laughing,
}

pub fn draw(hole: Vec2, scale: f32, mood: Mood, rise: f32, is_outlined: bool, canvas: &mut Canvas) {
    let at = |x: f32, y: f32| hole + vec2(x, y + 2.3 * (1.0 - rise)) * scale;
    let oval = |x, y, wide: f32, high: f32| Shape::ellipse(at(x, y), vec2(wide, high) * scale);
    let curve = |x, y, radius: f32, start: f32| Shape::Arc {
        center: at(x, y),
        radius: radius * scale,
        start,
        sweep: PI,
    };
    let body = Rect::around(at(0.0, -0.4), vec2(1.5, 3.0) * scale).rounded(0.75 * scale);
    if is_outlined {
        canvas.stroke(body.clone(), 0.3 * scale, canvas.theme().go);
    }
    canvas.fill(body, FUR);
    canvas.fill(oval(0.0, 0.15, 0.48, 0.55), BELLY);
    canvas.fill(oval(0.0, -0.92, 0.42, 0.32), BELLY);
    for side in [-1.0, 1.0] {
        let (x, y) = (0.3 * side, -1.33);
        match mood {
            Mood::Cheeky => {
                canvas.fill(oval(x, y, 0.16, 0.18), Color::WHITE);
                canvas.fill(oval(x - 0.02 * side, y + 0.02, 0.09, 0.1), INK);
                canvas.fill(oval(x + 0.02, y - 0.03, 0.03, 0.03), Color::WHITE);
            }
            Mood::Dazed => {
                for slope in [-0.1, 0.1] {
                    let stroke = Shape::line(at(x - 0.1, y - slope), at(x + 0.1, y + slope));
                    canvas.stroke(stroke, 0.06 * scale, Color::WHITE);
                }
            }
            Mood::Laughing => {
                canvas.stroke(curve(x, y, 0.11, -PI / 2.0), 0.06 * scale, Color::WHITE)
            }
        }
        for tilt in [-0.09, 0.09] {
            let whisker =
                Shape::line(at(0.36 * side, -0.95 + tilt / 3.0), at(0.7 * side, -0.95 + tilt));
            canvas.stroke(whisker, 0.02 * scale, BELLY);
        }
        let paw_height = if mood == Mood::Laughing { -0.6 } else { -0.2 };
        canvas.fill(oval(0.62 * side, paw_height, 0.2, 0.16), PINK);
    }
    match mood {
        Mood::Cheeky => {
            canvas.fill(
                Rect::around(at(0.0, -0.74), vec2(0.16, 0.16) * scale).rounded(0.03 * scale),
                Color::WHITE,
            );
            canvas.stroke(curve(-0.11, -0.92, 0.11, PI / 2.0), 0.035 * scale, INK);
            canvas.stroke(curve(0.11, -0.92, 0.11, PI / 2.0), 0.035 * scale, INK);
        }
        Mood::Dazed => canvas.fill(oval(0.0, -0.78, 0.09, 0.11), INK),
        Mood::Laughing => {
            canvas.fill(curve(0.0, -0.9, 0.24, PI / 2.0), INK);
            canvas.fill(oval(0.0, -0.68, 0.13, 0.14), PINK);
        }
    }
    canvas.fill(oval(0.0, -1.06, 0.17, 0.12), PINK);
}

/// The mallet, coming back up from a blow. `age` runs from 0 to 1.
pub fn draw_mallet(
    hole: Vec2,
    scale: f32,
    side: Direction,
    age: f32,
    hit: bool,
    canvas: &mut Canvas,
) {
    let fade = (3.0 - 3.0 * age).min(1.0);
    let blow = hole + Vec2::NEG_Y * scale * if hit { 1.45 } else { 0.0 };
    if hit {
        for spark in 0..5 {
            let out = Vec2::from_angle(PI + PI * spark as f32 / 4.0) * (1.0 + 0.5 * age) * scale;
            let points = (0..10).map(|point| {
                let reach = if point % 2 == 0 { 0.2 } else { 0.09 };
                blow + out + Vec2::from_angle(TAU * point as f32 / 10.0 + age) * reach * scale
            });
            canvas.fill(Shape::polygon(points), canvas.theme().go.opacity(fade));
        }
    }
    // It swings about a hand that is towards the middle of the garden.
    let outward = if side.x() < 0.0 { -1.0 } else { 1.0 };
    let hand = blow + vec2(-1.6 * outward, -0.5) * scale;
    let along = Vec2::from_angle(-0.6 * age * outward).rotate(Vec2::X * outward) * scale;
    let block = |from: f32, to: f32, half: f32| {
        let corners = [(from, -half), (to, -half), (to, half), (from, half)];
        Shape::polygon(corners.map(|(x, y)| hand + along * x + along.perp() * y))
    };
    for (part, color) in [(block(0.0, 1.4, 0.04), 0xE8C08A), (block(1.35, 1.85, 0.45), 0xD9534F)] {
        canvas.fill(part.clone(), Color::hex(color).opacity(fade));
        canvas.stroke(part, 0.1 * scale, Color::hex(color).opacity(fade));
    }
}
