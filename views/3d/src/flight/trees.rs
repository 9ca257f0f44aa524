//! The trees: firs and poplars, each widest at about the plane's height.

use std::f32::consts::TAU;

use headlong_plugin_api::draw::scatter;
use headlong_plugin_api::prelude::*;

use super::land::{INK, Land};
use super::{Moment, toned};

const BARK: Color = Color::hex(0x96644A);
/// Each kind's leaves, at their foot and at their top.
const FIRS: [[u32; 2]; 2] = [[0x108070, 0x38A860], [0x1C7C8C, 0x30A280]];
const POPLARS: [[u32; 2]; 2] = [[0xB04E3C, 0xE0873A], [0xA8692C, 0xCFA038]];
const LEAF_LUMINANCE: f32 = 0.16;
/// The share of trees that are poplars.
const AUTUMN: f32 = 0.28;
/// A tighter highlight would be bright enough to flicker from facet to facet.
const LEAVES: Material = Material::Shiny(Color::WHITE, 3.0);
/// As light as a tree can be on black without flashing.
const PLAIN: Material = Material::Matte(Color::hex(0xC0C0C0));
/// Only trees within so many metres of straight ahead get an outline. A whole forest of lines would flash.
const IN_THE_WAY: f32 = 8.0;
/// Metres over which a tree grows as it comes into sight, so that none pops up.
const GROWING: f32 = 14.0;

/// Each is one metre wide and one high.
pub(super) struct Trees {
    firs: [Mesh; 2],
    poplars: [Mesh; 2],
}

fn trunk() -> Mesh {
    Mesh::turned(Vec3::ZERO, &[(0.13, -0.06), (0.07, 0.26)], 5, BARK).smooth()
}

/// A solid that is warmer towards its top.
fn leaves(profile: &[(f32, f32)], colors: [u32; 2]) -> Mesh {
    let ([foot, top], low, high) =
        (colors.map(|hex| toned(hex, LEAF_LUMINANCE)), profile[0].1, profile[profile.len() - 1].1);
    Mesh::turned(Vec3::ZERO, profile, 7, foot)
        .painted(|vertex| foot.mix(top, (vertex.position.y - low) / (high - low)))
}

fn fir(colors: [u32; 2]) -> Mesh {
    let tier = |(radius, low, high): (f32, f32, f32)| {
        leaves(&[(0.0, low + 0.02), (radius, low), (0.0, high)], colors)
    };
    [(0.6, 0.17, 0.58), (0.5, 0.36, 0.74), (0.38, 0.55, 0.88), (0.25, 0.73, 1.0)]
        .map(tier)
        .into_iter()
        .chain([trunk()])
        .collect()
}

fn poplar(colors: [u32; 2]) -> Mesh {
    let crown = [(0.0, 0.16), (0.36, 0.22), (0.52, 0.38), (0.44, 0.58), (0.25, 0.77), (0.0, 0.88)];
    leaves(&crown, colors).and(trunk())
}

impl Trees {
    pub(super) fn new() -> Self {
        Self { firs: FIRS.map(fir), poplars: POPLARS.map(poplar) }
    }

    pub(super) fn draw(&self, moment: &Moment, land: &Land, scene: &mut Scene) {
        let material = if moment.plain.is_some() { PLAIN } else { LEAVES };
        // Trees differ from the land mostly by hue, which is no help to some players.
        let ink = moment.plain.map(|theme| theme.text).or(moment
            .game
            .preferences
            .color_blind
            .then_some(INK));
        for tree in moment.game.entities_of(Entity::TREE) {
            let (at, random) =
                (vec2(tree.position[0], tree.position[2]), |salt| scatter(tree.id, salt));
            let grown = ((moment.sight - at.length()) / GROWING).clamp(0.01, 1.0);
            // One that has been passed must not come between the plane and the camera.
            let passed = ((at.y - 2.0) / 5.0).clamp(0.0, 1.0) * (4.5 - at.x.abs()).clamp(0.0, 0.99);
            let root = vec3(at.x, land.height(moment.origin + at), at.y);
            let size = Vec3::from(tree.size) * grown * (1.0 - passed);
            let place = Affine3A::from_scale_rotation_translation(
                size,
                Quat::from_rotation_y(TAU * random(0)),
                root,
            );
            let kinds = if random(1) < AUTUMN { &self.poplars } else { &self.firs };
            let draw = |scene: &mut Scene| {
                scene.mesh_with(&kinds[usize::from(random(2) < 0.4)], place, material)
            };
            match ink.filter(|_| at.x.abs() < IN_THE_WAY && at.y < 0.0) {
                Some(ink) => scene.outlined(ink, moment.line, draw),
                None => draw(scene),
            }
        }
    }
}
