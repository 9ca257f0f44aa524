//! The evening sky, the sun and the far hills. They are flat, and slide sideways as the runner turns.

use std::f32::consts::{PI, TAU};

use headlong_plugin_api::prelude::*;

use crate::chase::Shot;

/// The colour of the horizon, of the fog, and of all that lies below.
pub const MIST: Color = Color::hex(0x54427E);

/// The light, for a runner who has turned `heading` radians to the left.
pub fn light(heading: f32, is_on_black: bool) -> Light {
    // On black the stone must be dimmer, or its coming and going would count as a flash.
    let shade = |rgb| Color::hex(rgb).mix(Color::BLACK, if is_on_black { 0.18 } else { 0.0 });
    let [sun, sky, ground] = [0xE6C8A0, 0xB0B0CC, 0x908AA8].map(shade);
    Light { toward_sun: Quat::from_rotation_y(-heading) * vec3(0.55, 0.75, 0.3), sun, sky, ground }
}

pub fn draw(shot: &Shot, canvas: &mut Canvas) {
    if canvas.is_overlay() {
        return;
    }
    let bounds = canvas.bounds();
    let focal = bounds.height / 2.0 / (shot.camera.field_of_view / 2.0).tan();
    let gaze = shot.camera.target - shot.camera.eye;
    let horizon = bounds.center().y + focal * gaze.y / gaze.with_y(0.0).length();
    let facing = shot.heading - shot.swing;
    let bearing_at = |x: f32| (x - bounds.center().x) / focal - facing;

    let blend = |from: f32, to: f32, colors: &[Color]| {
        Paint::linear(Vec2::Y * (horizon + from * focal), Vec2::Y * (horizon + to * focal), colors)
    };
    canvas.background(MIST);
    let air = [0x3B3F8F, 0xB45F9A, 0xFF9E6B, 0xFFD592].map(Color::hex);
    canvas.fill(Rect { height: horizon.max(0.0), ..bounds }, blend(-0.36, -0.02, &air));

    let from_middle = (0.45 + facing + PI).rem_euclid(TAU) - PI;
    let sun = vec2(bounds.center().x + from_middle * focal, horizon - 0.11 * focal);
    let glow = [Color::hex(0xFFF6D6).opacity(0.5), Color::hex(0xFFF6D6).opacity(0.0)];
    canvas.fill(Shape::circle(sun, 0.13 * focal), Paint::radial(sun, 0.13 * focal, &glow));
    canvas.fill(Shape::circle(sun, 0.04 * focal), Color::hex(0xFFFBEA));

    for (height, peaks, color) in [(0.11, 4.0, 0x7A4A88), (0.055, 7.0, 0x44346E)] {
        let ridge = (0..=80).map(|step| {
            let x = bounds.width * step as f32 / 80.0;
            // Whole numbers of waves, so that the ridge meets itself all the way round.
            let wave = |count: f32| (bearing_at(x) * count + peaks).sin();
            let rise = 0.7 + 0.2 * wave(peaks) + 0.08 * wave(2.0 * peaks + 3.0) + 0.03 * wave(41.0);
            vec2(x, horizon - height * rise * focal)
        });
        let foot = [bounds.width, 0.0].map(|x| vec2(x, horizon + 0.03 * focal));
        let paint = blend(-height, 0.03, &[Color::hex(color), MIST]);
        canvas.fill(Shape::polygon(ridge.chain(foot)), paint);
    }
}
