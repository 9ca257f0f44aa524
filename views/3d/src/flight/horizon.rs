//! The sunset: its light, its haze, and the mountains and clouds that never come nearer.

use headlong_plugin_api::draw::{Sky, Vertex, scatter};
use headlong_plugin_api::prelude::*;

use super::Moment;

const HAZE: Color = Color::hex(0x787098);
const SKY: Sky = Sky {
    high: Color::hex(0x45509A),
    low: Color::hex(0xF29C88),
    horizon: Color::hex(0xFFD08A),
    below: HAZE,
    toward_sun: Some(vec3(-0.42, 0.185, -1.0)),
};
/// The sun is at the height where toon shading changes band, so that every slope shows.
const LIGHT: Light = Light {
    toward_sun: vec3(-0.75, 0.64, 0.14),
    sun: Color::hex(0xCCA670),
    sky: Color::hex(0xBCC8EE),
    ground: Color::hex(0xC8BCC8),
};
/// Each range's distance and height in metres, its peaks, and the colour of their tops.
const RANGES: [(f32, f32, u8, u32); 3] =
    [(800.0, 135.0, 40, 0xB8749A), (650.0, 74.0, 54, 0x8A5C98), (500.0, 30.0, 76, 0x5E5A92)];
/// Radians to each side that the ranges reach, which is enough for the widest screen.
const AROUND: f32 = 1.5;

pub(super) struct Horizon(Mesh);

fn on_ring(angle: f32, distance: f32, height: f32) -> Vec3 {
    vec3(distance * angle.sin(), height, -distance * angle.cos())
}

fn range((distance, height, peaks, top): (f32, f32, u8, u32)) -> Mesh {
    let column = |number: u8| {
        let random = |salt: u64| scatter(number.into(), salt + u64::from(peaks));
        let angle = AROUND * (2.0 * (f32::from(number) + 0.7 * random(0)) / f32::from(peaks) - 1.0);
        let peak = height * (0.3 + 0.28 * f32::from(number % 2) + 0.42 * random(1));
        // The foot reaches just to where the sky has become haze too.
        [(peak, Color::hex(top)), (-0.004 * distance, HAZE), (-0.035 * distance, HAZE)].map(
            |(y, color)| Vertex { position: on_ring(angle, distance, y), normal: Vec3::Z, color },
        )
    };
    let columns: Vec<_> = (0..=peaks).map(column).collect();
    let faces = columns
        .array_windows()
        .flat_map(|&[[a, b, c], [d, e, f]]| [a, b, e, a, e, d, b, c, f, b, f, e]);
    Mesh::new(faces.collect())
}

fn cloud(number: u8) -> Mesh {
    let random = |salt: u64| scatter(number.into(), salt + 7);
    let (angle, height) =
        (0.24 * (f32::from(number) - 5.0 + 0.7 * random(0)), 170.0 + 120.0 * random(1));
    let streak = |(aside, up, length): (f32, f32, f32)| {
        let outline = [(-1.0, 0.0), (1.0, 0.0), (0.62, 0.5), (0.15, 1.0), (-0.3, 0.9), (-0.7, 0.4)];
        let length = length * (0.06 + 0.07 * random(2));
        let corners = outline.map(|(x, y)| {
            on_ring(angle + aside + x * length, 900.0 + up, height + up + y * 110.0 * length)
        });
        Mesh::face(
            &corners,
            Color::hex(0xFFD2A8).mix(Color::hex(0xD9A0BC), (height - 170.0) / 120.0),
        )
    };
    [(0.0, 0.0, 1.0), (0.07, -9.0, 0.65)].map(streak).into_iter().collect()
}

impl Horizon {
    pub(super) fn new() -> Self {
        Self(RANGES.map(range).into_iter().chain((0..11).map(cloud)).collect())
    }

    pub(super) fn draw(&self, moment: &Moment, eye: Vec3, scene: &mut Scene) {
        let hides = moment.sight + eye.z;
        scene.light(LIGHT);
        if let Some(Theme { background: black, .. }) = moment.plain {
            scene.sky(Sky {
                high: black,
                low: black,
                horizon: black,
                below: black,
                toward_sun: None,
            });
            return scene.fog(black, 0.2 * hides, hides);
        }
        scene.sky(SKY);
        scene.fog(HAZE, 0.2 * hides, hides);
        scene.shadows(vec3(0.0, eye.y - 6.0, -42.0), 66.0);
        scene.distant(|scene| {
            scene.mesh_with(
                &self.0,
                Affine3A::from_translation(eye),
                Material::Glowing(Color::WHITE),
            )
        });
    }
}
