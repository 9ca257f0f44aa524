//! The bird: it beats its wing at a flap, tips over as it falls, and sees stars when hurt.

use std::f32::consts::{PI, TAU};

use headlong_plugin_api::prelude::*;

const INK: Color = Color::hex(0x3A2418);
/// Seconds that a wingbeat lasts, and that the bird is dazed for.
const BEAT: f32 = 0.3;
const DAZED: f32 = 0.7;

/// `flapped` and `hurt` are the seconds since each last happened.
pub fn draw(game: &Snapshot, area: Rect, flapped: f32, hurt: f32, canvas: &mut Canvas) {
    // A little larger than what the pipes can hit, so that a near miss is in the player's favour.
    let (center, radius, theme) = (area.center(), 0.62 * area.width, canvas.theme());
    let moves = !game.preferences.reduced_motion && flapped.is_finite();
    let tilt = if moves { (1.3 * flapped - 0.45).min(0.6) } else { 0.0 };
    let beat = if moves { (PI * (flapped / BEAT).min(1.0)).sin() } else { 0.0 };
    let place = |x: f32, y: f32| center + Vec2::from_angle(tilt).rotate(vec2(x, y)) * radius;
    if game.cue().is_some_and(Cue::is_open) {
        let arrow = Shape::arrow(center - Vec2::Y * 2.5 * radius, 1.6 * radius, Direction::Up);
        canvas.stroke(arrow.clone(), 0.22 * radius, INK);
        canvas.fill(arrow, theme.go);
    }
    let mut part = |shape: Shape, color: u32| {
        canvas.stroke(shape.clone(), 0.18 * radius, INK);
        canvas.fill(shape, Color::hex(color));
    };
    let polygon =
        |corners: &[(f32, f32)]| Shape::polygon(corners.iter().map(|&(x, y)| place(x, y)));
    part(
        polygon(&[(-0.7, 0.3), (-1.5, 0.05), (-1.25, -0.15), (-1.45, -0.5), (-0.7, -0.25)]),
        0xFF8A3D,
    );
    part(
        polygon(&[(-0.3, -0.8), (-0.45, -1.3), (-0.05, -1.1), (0.1, -1.38), (0.3, -0.8)]),
        0xFF8A3D,
    );
    part(Shape::circle(center, radius), 0xFFD23F);
    part(polygon(&[(0.8, -0.12), (1.5, 0.14), (0.78, 0.42)]), 0xFF6B35);
    let tip = place(-1.05, 1.3 * beat - 0.15);
    let wing = Path::start(place(0.0, 0.15))
        .curve_to(place(-0.15, -0.25), place(-0.6, -0.1 + 0.3 * beat), tip)
        .curve_to(place(-0.8, 0.6 + 0.5 * beat), place(-0.05, 0.75), place(0.0, 0.15));
    part(wing.close().into(), 0xFFF0B8);
    part(Shape::circle(place(0.42, -0.35), 0.33 * radius), 0xFFFFFF);
    canvas.fill(Shape::circle(place(0.42, 0.36), 0.18 * radius), Color::hex(0xFF9D70));
    if hurt < DAZED || game.player().stance == Stance::Fallen {
        for side in [-0.17, 0.17] {
            let stroke = Shape::line(place(0.42 - side, -0.52), place(0.42 + side, -0.18));
            canvas.stroke(stroke, 0.11 * radius, INK);
        }
        for star in 0..5_u8 {
            let at = center + Vec2::from_angle(TAU * f32::from(star) / 5.0) * 1.9 * radius;
            canvas.look(
                &Look { color: Some([255, 120, 60]), shape: Some("star".into()) },
                at,
                0.8 * radius,
            );
        }
    } else {
        canvas.fill(Shape::circle(place(0.52, -0.34), 0.17 * radius), INK);
    }
}
