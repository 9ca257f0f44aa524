//! The scenery of a flight. What is further off slides by more slowly.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use crate::flight::Stage;

/// Metres after which the clouds and the hills repeat.
const REPEAT: f32 = 36.0;
/// Each cloud's metres along and up, and its size.
const CLOUDS: [(f32, f32, f32); 6] = [
    (1.0, 7.8, 0.8),
    (7.5, 6.0, 0.55),
    (13.0, 8.3, 0.7),
    (20.0, 6.7, 0.9),
    (26.0, 8.6, 0.5),
    (31.5, 5.6, 0.6),
];

/// How far a layer has slid. Wrapping in `f64` keeps it smooth however long the flight.
fn slid(flown: f64, pace: f64) -> f32 {
    (flown * pace).rem_euclid(REPEAT.into()) as f32
}

/// The sky, the sun, clouds and hills.
pub fn draw_far(stage: Stage, flown: f64, canvas: &mut Canvas) {
    let (bounds, metre) = (canvas.bounds(), stage.scale);
    let air = [0x58B4EC, 0xA5DEF5, 0xFDF1D0].map(Color::hex);
    canvas.background(Paint::linear(Vec2::ZERO, Vec2::Y * stage.origin.y, &air));
    let (sun, light) = (bounds.at(0.74, 0.24), Color::hex(0xFFF6C8));
    let glow = Paint::radial(sun, 2.2 * metre, &[light, light.opacity(0.0)]);
    canvas.fill(Shape::circle(sun, 2.2 * metre), glow);
    canvas.fill(Shape::circle(sun, 0.8 * metre), light);
    for (along, up, size) in CLOUDS {
        let ahead = (along - slid(flown, 0.12)).rem_euclid(REPEAT) - REPEAT / 3.0;
        let (at, size) = (stage.point(ahead, up), size * metre);
        let base = Rect::around(at, vec2(3.4, 0.9) * size);
        canvas.fill(base.rounded(0.45 * size), Color::WHITE);
        for (x, y, radius) in [(-0.6, -0.4, 0.65), (0.4, -0.55, 0.85)] {
            canvas.fill(Shape::circle(at + vec2(x, y) * size, radius * size), Color::WHITE);
        }
    }
    for (pace, height, waves, color) in [(0.2, 2.5, 3.0, 0xA9D6CF), (0.45, 1.2, 5.0, 0x8FCF9A)] {
        let ridge = (0..=96).map(|step| {
            let x = bounds.width * step as f32 / 96.0;
            // Whole numbers of waves, so that the ridge meets itself when it repeats.
            let wave = |count: f32| ((x / metre + slid(flown, pace)) / REPEAT * TAU * count).sin();
            let rise = height * (1.0 + 0.28 * wave(waves) + 0.12 * wave(2.0 * waves + 1.0));
            vec2(x, stage.origin.y - rise * metre)
        });
        let foot = [bounds.width, 0.0].map(|x| stage.origin.with_x(x));
        canvas.fill(Shape::polygon(ridge.chain(foot)), Color::hex(color));
    }
}

/// The earth, and a scalloped edge of grass with daisies in it.
pub fn draw_ground(stage: Stage, flown: f64, canvas: &mut Canvas) {
    let (bounds, metre, grass) = (canvas.bounds(), stage.scale, Color::hex(0x74C458));
    let ground = Rect { y: stage.origin.y, height: bounds.height - stage.origin.y, ..bounds };
    canvas.fill(ground, Color::hex(0xD6B077));
    canvas.fill(Rect { height: 0.3 * metre, ..ground }, grass);
    let (tuft, shift) = (0.5, slid(flown, 1.0));
    let first = (shift / tuft) as u32;
    for index in first..first + (bounds.width / metre / tuft).min(400.0) as u32 + 3 {
        let at = vec2((index as f32 * tuft - shift) * metre, ground.y + 0.28 * metre);
        canvas.fill(Shape::circle(at, 0.27 * metre), grass);
        if index % 6 == 0 {
            canvas.fill(Shape::circle(at, 0.11 * metre), Color::WHITE);
            canvas.fill(Shape::circle(at, 0.05 * metre), Color::hex(0xF5B82E));
        }
    }
    let edge = Shape::line(ground.at(0.0, 0.0), ground.at(1.0, 0.0));
    canvas.stroke(edge, 0.05 * metre, Color::hex(0x1F4A2A));
}
