//! The evening light, and all that is too far off to move: the sky, the hills and the open water.
//! Each of the four headings has a landmark, so that a turn is seen to go somewhere.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use headlong_plugin_api::prelude::*;

use super::chase::Shot;
use super::models::{disc, flat, stone};
use super::site::{moved, stretched};

/// The colour of the fog, and of the water where the fog hides all.
pub const HAZE: Color = Color::hex(0x744CAC);
/// Metres to the hills.
const FAR: f32 = 400.0;
/// The sun's bearing to the left of the first heading, in radians, and its height over the distance to it.
const SUN: (f32, f32) = (-0.36, 0.095);

/// The light follows the camera, so that every heading is lit alike.
pub fn light(shot: &Shot, is_on_black: bool, scene: &mut Scene) {
    // On black the stone must be dimmer, or its coming and going would count as a flash.
    let shade = |rgb| Color::hex(rgb).mix(Color::BLACK, if is_on_black { 0.2 } else { 0.0 });
    let [sun, sky, ground] = [0xE8D09C, 0xA4ACDC, 0xACA8D0].map(shade);
    let behind = Quat::from_rotation_y(-shot.swing);
    scene.light(Light { toward_sun: behind * vec3(0.66, 0.6, 0.42), sun, sky, ground });
    if !is_on_black {
        scene.shadows(behind * vec3(0.0, 0.0, -8.0), 14.0);
    }
}

pub struct Backdrop(Mesh);

/// Stands something that faces +z at a bearing to the left, where one unit is as long as the way to it.
fn afar(bearing: f32, distance: f32) -> Affine3A {
    Affine3A::from_rotation_y(bearing)
        * stretched(distance, distance, distance)
        * moved(0.0, 0.0, -1.0)
}

/// A ring of hills, which fade from `color` into the haze.
fn hills(distance: f32, height: f32, waves: f32, color: Color) -> Mesh {
    let point = |step: u8| {
        let bearing = TAU * f32::from(step % 120) / 120.0;
        // Whole numbers of waves, so that the ridge meets itself all the way round.
        let peak = |count: f32| 1.0 - (bearing * count / 2.0 + waves).sin().abs();
        let rise = 0.15
            + 0.65 * peak(waves)
            + 0.3 * peak(2.0 * waves + 3.0)
            + 0.1 * scatter((step % 120).into(), 1);
        let gap = ((bearing - TAU - SUN.0).abs() / 0.3).clamp(0.3, 1.0);
        afar(bearing, distance).transform_point3(Vec3::Y * height * rise * gap)
    };
    let faces = (0..120).map(|step| {
        let (right, left) = (point(step), point(step + 1));
        Mesh::face(&[left.with_y(0.0), right.with_y(0.0), right, left], color)
    });
    faces.collect::<Mesh>().painted(|vertex| {
        Color::hex(0x944C94).mix(color, 1.6 * vertex.position.y / height / distance)
    })
}

/// The lagoon, as a bowl that lies behind all the reflections. It mirrors the sky's glow toward the horizon.
fn water() -> Mesh {
    let rings = [
        (0.0, 0xA04C90),
        (0.025, 0x8848A0),
        (0.12, 0x744CAC),
        (0.25, 0x2860B8),
        (0.45, 0x006C98),
        (FRAC_PI_2, 0x006C80),
    ];
    let outline = rings.map(|(down, _): (f32, u32)| (FAR * down.cos(), -FAR * down.sin()));
    let ring_at = |y: f32| outline.iter().position(|ring| (ring.1 - y).abs() < 1.0).unwrap_or(0);
    let bowl = Mesh::turned(Vec3::ZERO, &outline, 24, Color::WHITE);
    let glitter = (0..12).map(|row| {
        let [across, long] = [0, 1].map(|salt| scatter(row, salt));
        let (x, y) = (0.04 * (across - 0.5), -0.006 - 0.0085 * row as f32);
        let half = (0.03 + 0.04 * long) * (1.0 - row as f32 / 15.0);
        let color = Color::hex(0xFFD898).mix(HAZE, row as f32 / 14.0);
        flat(&[(x - half, y), (x, y - 0.0025), (x + half, y), (x, y + 0.0015)], 0.0, color)
            .placed(afar(SUN.0, 0.9 * FAR))
    });
    bowl.painted(|vertex| Color::hex(rings[ring_at(vertex.position.y)].1)).and(glitter.collect())
}

fn cloud(number: u64) -> Mesh {
    let [shift, height, size] = [0, 1, 2].map(|salt| scatter(number, 20 + salt));
    let color = Color::hex(0xFFA880).mix(Color::hex(0xB860A8), height);
    let wisps = [(0.0, 0.0, 1.0), (0.07, 0.013, 0.6), (-0.09, -0.011, 0.5)].map(|(x, y, long)| {
        disc(Vec3::ZERO, 1.0, 12, color)
            .placed(moved(x, y, y) * stretched(long * (0.1 + 0.08 * size), 0.009, 1.0))
    });
    let place = afar(TAU * (number as f32 + shift) / 13.0, 1.6 * FAR)
        * moved(0.0, 0.1 + 0.16 * height, 0.0);
    wisps.into_iter().collect::<Mesh>().placed(place)
}

fn star(number: u64) -> Mesh {
    let [bearing, height, size] = [0, 1, 2].map(|salt| scatter(number, 40 + salt));
    disc(Vec3::Y * (0.24 + 0.6 * height * height), 0.0016 + 0.0018 * size, 4, Color::hex(0xFFF0E0))
        .placed(afar(TAU * bearing, 1.7 * FAR))
}

/// A great pyramid on the skyline, with its lit side a little lighter.
fn pyramid(bearing: f32, size: f32) -> Mesh {
    let shape = stone::pyramid().placed(Affine3A::from_rotation_y(0.5)).painted(|vertex| {
        let stone = Color::hex(0x64489C).mix(Color::hex(0xB05C90), 0.5 + 0.6 * vertex.normal.x);
        if vertex.color.luminance() > 0.5 {
            vertex.color
        } else {
            Color::hex(0x985094).mix(stone, 0.3 + vertex.position.y / 2.0)
        }
    });
    shape.placed(afar(bearing, 0.8 * FAR) * stretched(size, size, size))
}

fn volcano() -> Mesh {
    let slopes = flat(&[(-0.3, 0.0), (0.3, 0.0), (0.035, 0.17), (-0.035, 0.17)], 0.0, HAZE);
    let slopes = slopes
        .painted(|vertex| Color::hex(0x985094).mix(Color::hex(0x5C4494), vertex.position.y / 0.17));
    let lava = [(-0.035, -0.045, 0.13), (-0.012, 0.004, 0.105), (0.011, 0.04, 0.14)];
    let lava = lava.map(|(x, tip, y)| {
        flat(&[(x, 0.171), (tip, y), (x + 0.024, 0.171)], 0.01, Color::hex(0xFF8848))
    });
    slopes.and(lava.into_iter().collect()).placed(afar(PI + 0.45, 0.9 * FAR))
}

impl Backdrop {
    pub fn new() -> Self {
        let moon = disc(Vec3::Y * 0.17, 0.035, 20, Color::hex(0xFFEEDC))
            .placed(afar(FRAC_PI_2 - 0.28, 1.5 * FAR));
        let landmarks = [
            pyramid(0.45, 0.036),
            pyramid(0.63, 0.02),
            pyramid(FRAC_PI_2 + 0.4, 0.026),
            pyramid(-FRAC_PI_2 - 0.42, 0.042),
            volcano(),
            moon,
        ];
        let land = [
            hills(FAR, 0.05, 13.0, Color::hex(0x70509C)),
            hills(1.2 * FAR, 0.1, 7.0, Color::hex(0x9858A4)),
            water(),
        ];
        Self(
            landmarks
                .into_iter()
                .chain(land)
                .chain((0..13).map(cloud))
                .chain((0..160).map(star))
                .collect(),
        )
    }

    pub fn draw(&self, shot: &Shot, scene: &mut Scene) {
        // The bright skyline cuts to its new heading and slides only the last of the way, or it would flash.
        let turn = Quat::from_rotation_y(-shot.heading - 0.94 * shot.swing);
        let [high, low, horizon] = [0x3038A0, 0xE86C80, 0xFFCC80].map(Color::hex);
        let toward_sun = Some(turn * Quat::from_rotation_y(SUN.0) * vec3(0.0, SUN.1, -1.0));
        scene.sky(Sky { high, low, horizon, below: HAZE, toward_sun });
        let place = Affine3A::from_rotation_translation(turn, shot.camera.eye);
        scene.distant(|scene| scene.mesh_with(&self.0, place, Material::Glowing(Color::WHITE)));
    }
}
