//! The honey, the sky and the far hills. Honey and grass are of about one luminance and differ by hue, so that a
//! swinging camera does not flash.

use std::f32::consts::TAU;

use headlong_plugin_api::draw::Vertex;
use headlong_plugin_api::prelude::*;

use crate::world::{egg, shifted};

const HAZE: Color = Color::hex(0xE2B257);
const SKY: Sky = Sky {
    high: Color::hex(0x5FA9F0),
    low: Color::hex(0x85C2F0),
    horizon: Color::hex(0xB4CBD2),
    below: HAZE,
    toward_sun: None,
};
/// The sun is ahead of the players, so that it glints on the honey, and weak, so that passing shadows do not flash.
const LIGHT: Light = Light {
    toward_sun: vec3(0.5, 0.62, -0.55),
    sun: Color::hex(0x928670),
    sky: Color::hex(0xEAEAF2),
    ground: Color::hex(0xE4D8C4),
};
/// Metres in a cell of the honey, the cells after which its swell repeats, and those from the middle to the edge.
const CELL: f32 = 9.0;
const PERIOD: f32 = 4.0;
const CELLS: i8 = 17;

pub(super) struct Sea {
    honey: Mesh,
    horizon: Mesh,
}

/// It is flat. Only its normals swell, which is enough to break up the glint.
fn honey() -> Mesh {
    let vertex = |[x, z]: [i8; 2]| {
        let swell = |salt| {
            scatter((x.rem_euclid(PERIOD as i8) * 8 + z.rem_euclid(PERIOD as i8)) as u64, salt)
                - 0.5
        };
        let color = Color::hex(0xE88C08).mix(Color::hex(0xF7B018), swell(2) + 0.5);
        Vertex {
            position: vec3(x.into(), 0.0, z.into()) * CELL,
            normal: vec3(0.5 * swell(0), 1.0, 0.5 * swell(1)).normalize(),
            color,
        }
    };
    let cells = (-CELLS..CELLS)
        .flat_map(|x| (-CELLS..CELLS).map(move |z| [x, z]))
        .filter(|&[x, z]| vec2(x.into(), z.into()).length() < CELLS.into());
    let swell = Mesh::new(
        cells
            .flat_map(|[x, z]| {
                [[x, z + 1], [x + 1, z + 1], [x + 1, z], [x, z + 1], [x + 1, z], [x, z]].map(vertex)
            })
            .collect(),
    );
    // Bubbles catch the sun from any side.
    let tiles = (-2..2_i8)
        .flat_map(|x| (-2..2_i8).map(move |z| vec3(x.into(), 0.0, z.into()) * CELL * PERIOD));
    let bubbles = tiles.flat_map(|corner| {
        (0..5).map(move |number| {
            let (at, size) = (
                corner + vec3(scatter(number, 7), 0.0, scatter(number, 8)) * CELL * PERIOD,
                0.6 + scatter(number, 9),
            );
            Mesh::turned(
                at,
                &[(size, 0.0), (0.72 * size, 0.45 * size), (0.0, 0.68 * size)],
                7,
                Color::hex(0xFBB522),
            )
            .smooth()
        })
    });
    swell.and(bubbles.collect())
}

fn horizon() -> Mesh {
    let around = |count: u8, salt: u64| {
        (0..count).map(move |index| {
            let random = move |more: u64| scatter(index.into(), salt + more);
            (
                Affine3A::from_rotation_y(TAU * (f32::from(index) + random(0)) / f32::from(count)),
                random(1),
                random(2),
            )
        })
    };
    let hills = around(18, 0).map(|(turn, wide, high)| {
        let hill = egg([0.0, -14.0, -820.0], [130.0 + 120.0 * wide, 45.0 + 50.0 * high, 40.0], 0)
            .placed(turn);
        hill.painted(|vertex| HAZE.mix(Color::hex(0x8CBE8E), (vertex.position.y + 12.0) / 40.0))
    });
    let clouds = around(9, 8).flat_map(|(turn, wide, high)| {
        [(-45.0, 0.6), (0.0, 1.0), (50.0, 0.7)].map(|(x, size)| {
            egg(
                [x, 150.0 + 130.0 * high, -800.0],
                [(45.0 + 25.0 * wide) * size, 19.0 * size, 9.0],
                0xB9D5EE,
            )
            .placed(turn)
        })
    });
    hills.chain(clouds).collect()
}

impl Sea {
    pub(super) fn new() -> Self {
        Self { honey: honey(), horizon: horizon() }
    }

    pub(super) fn draw(&self, eye: Vec3, sight: f32, game: &Snapshot, scene: &mut Scene) {
        let is_plain = game.preferences.high_contrast;
        let haze = if is_plain { Color::BLACK } else { HAZE };
        scene.light(LIGHT);
        scene.sky(if is_plain {
            Sky { high: haze, low: haze, horizon: haze, below: haze, toward_sun: None }
        } else {
            SKY
        });
        scene.fog(haze, 0.5 * sight, sight);
        if is_plain {
            return;
        }
        // In the fly-over it is stretched to the greater sight.
        let stretch = if sight > super::SIGHT { 7.0 } else { 1.0 };
        // Its glints would race by from up there.
        let gloss = if stretch > 1.0 {
            Material::Matte(Color::WHITE)
        } else {
            Material::Shiny(Color::WHITE, 160.0)
        };
        let corner = (eye / (CELL * PERIOD * stretch)).round() * CELL * PERIOD * stretch;
        let place = shifted(corner.x, 0.0, corner.z) * Affine3A::from_scale(Vec3::splat(stretch));
        scene.shadowless(|scene| scene.mesh_with(&self.honey, place, gloss));
        scene.distant(|scene| {
            scene.mesh_with(
                &self.horizon,
                shifted(eye.x, eye.y - 4.0, eye.z),
                Material::Glowing(Color::WHITE),
            )
        });
    }
}
