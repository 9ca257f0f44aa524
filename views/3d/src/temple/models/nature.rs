//! What grows in the lagoon.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::prelude::*;

use super::{SHADE, disc};
use crate::temple::site::{moved, stretched};

const LEAF: Color = Color::hex(0x2C7050);
const LEAF_TIP: Color = Color::hex(0x58903C);

/// A lump that sits on the origin.
fn mound(radius: f32, sides: u32, [foot, top]: [Color; 2]) -> Mesh {
    let outline =
        [(0.9, 0.0), (1.0, 0.35), (0.6, 0.8), (0.0, 0.95)].map(|(r, y)| (r * radius, y * radius));
    Mesh::turned(Vec3::ZERO, &outline, sides, top)
        .painted(|vertex| foot.mix(top, 1.3 * vertex.position.y / radius))
}

pub fn bush(radius: f32) -> Mesh {
    mound(radius, 5, [LEAF, LEAF_TIP])
}

/// A leaf that arches out along +x, creased down its middle.
fn frond(length: f32, lift: f32) -> Mesh {
    let rib = |along: f32| length * vec3(along, along * (lift - 0.75 * along), 0.0);
    let edge = |along: f32, side: f32| rib(along) + length * vec3(0.0, -0.08, 0.17 * side);
    let half = |side: f32| {
        let faces = [
            [rib(0.0), edge(0.4, side), rib(0.5)],
            [rib(0.5), edge(0.4, side), edge(0.72, 0.8 * side)],
            [rib(0.5), edge(0.72, 0.8 * side), rib(1.0)],
        ];
        faces.map(|[a, b, c]| Mesh::face(&if side > 0.0 { [a, b, c] } else { [a, c, b] }, LEAF))
    };
    let leaf: Mesh = half(1.0).into_iter().chain(half(-1.0)).collect();
    leaf.painted(|vertex| LEAF.mix(LEAF_TIP, vertex.position.x / length))
}

fn crown(fronds: u8, length: f32, lift: f32) -> Mesh {
    let fronds = (0..fronds).map(|leaf| {
        let turn = Affine3A::from_rotation_y(TAU * f32::from(leaf) / f32::from(fronds));
        frond(length, lift + 0.3 * f32::from(leaf % 2)).placed(turn)
    });
    fronds.collect()
}

/// A palm that leans toward +x.
fn palm(height: f32) -> Mesh {
    let spine = |along: f32| height * vec3(0.22 * along * along, along, 0.0);
    let trunk = [0.0, 1.0, 2.0].map(|part| {
        let (low, high) = (spine(part / 3.0), spine((part + 1.0) / 3.0));
        let outline = [(0.2 - 0.03 * part, 0.0), (0.17 - 0.03 * part, low.distance(high))];
        let lean = Affine3A::from_rotation_translation(
            Quat::from_rotation_arc(Vec3::Y, (high - low).normalize()),
            low,
        );
        Mesh::turned(Vec3::ZERO, &outline, 4, Color::hex(0x8C6050)).placed(lean)
    });
    trunk
        .into_iter()
        .collect::<Mesh>()
        .and(crown(7, 2.1, 0.25).placed(Affine3A::from_translation(spine(1.0))))
}

fn bank(radius: f32) -> Mesh {
    mound(1.0, 7, [Color::hex(0x8C6858), Color::hex(0x488044)])
        .placed(stretched(radius, 0.6, radius))
}

/// An islet with two palms.
pub fn grove() -> Mesh {
    let second = moved(-0.5, 0.3, 0.4) * Affine3A::from_rotation_y(2.6);
    [
        bank(2.1),
        palm(4.6).placed(moved(0.4, 0.3, 0.0)),
        palm(3.2).placed(second),
        bush(0.8).placed(moved(0.5, 0.3, 1.0)),
    ]
    .into_iter()
    .collect()
}

/// An islet with rocks, a fern and a tree in flower.
pub fn thicket() -> Mesh {
    let blossom = [Color::hex(0x903C84), Color::hex(0xD0507C)];
    let parts = [
        bank(1.9),
        mound(1.0, 5, [SHADE, Color::hex(0x80709C)]).placed(moved(-1.5, 0.0, 0.9)),
        crown(5, 1.2, 0.9).placed(moved(1.0, 0.4, 0.8)),
        Mesh::turned(Vec3::ZERO, &[(0.25, 0.3), (0.12, 2.0)], 4, Color::hex(0x8C6050)),
        mound(1.4, 6, blossom).placed(moved(0.0, 1.9, 0.0)),
        mound(0.9, 5, blossom).placed(moved(1.1, 1.55, -0.4)),
    ];
    parts.into_iter().collect()
}

/// Lily pads with a lotus. They are flat, and need no light.
pub fn lilies() -> Mesh {
    let lying = Affine3A::from_rotation_x(-FRAC_PI_2);
    let pads = [(0.0, 0.0, 0.6), (1.0, 0.5, 0.4), (-0.5, -1.0, 0.35)].map(|(x, y, radius)| {
        disc(vec3(x, y, 0.02), radius, 7, Color::hex(0x388848)).placed(lying)
    });
    let lotus = Mesh::turned(
        Vec3::ZERO,
        &[(0.05, 0.02), (0.22, 0.22), (0.0, 0.12)],
        5,
        Color::hex(0xFFA8D0),
    );
    pads.into_iter().chain([lotus]).collect()
}

/// A thin ring of light on the water, of radius 1.
pub fn ripple() -> Mesh {
    Mesh::turned(Vec3::Y * 0.01, &[(1.0, 0.0), (0.96, 0.0)], 18, Color::hex(0x2874B0))
}
