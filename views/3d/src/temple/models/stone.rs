//! What the temple's builders made.

use std::f32::consts::{FRAC_PI_2, PI};

use headlong_plugin_api::prelude::*;

use super::{GOLD, JADE, MOSS, SAND, SHADE, STONE, block, disc, flat, paired};
use crate::temple::lagoon::WATER;
use crate::temple::layout::HALF_WIDTH;
use crate::temple::site::moved;

/// The underside of the path.
pub const DECK: f32 = -0.4;
/// From the middle of the path to the middle of its wall.
pub const EDGE: f32 = HALF_WIDTH + 0.2;
const BANNER: Color = Color::hex(0xC03850);

/// One arch of the viaduct under the path, one metre long.
pub fn bay() -> Mesh {
    let (x, color) = (EDGE + 0.05, STONE.mix(SHADE, 0.1));
    let curve = (0..=6).map(|step| Vec2::from_angle(PI * step as f32 / 6.0));
    let curve = curve.map(|at| (0.38 * at.x, WATER + 1.0 + (DECK - WATER - 1.35) * at.y));
    let line: Vec<_> = [(0.5, WATER), (0.38, WATER)]
        .into_iter()
        .chain(curve)
        .chain([(-0.38, WATER), (-0.5, WATER)])
        .collect();
    let faces = line.array_windows().map(|&[(z0, y0), (z1, y1)]| {
        let side = [vec3(x, y0, z0), vec3(x, y1, z1), vec3(x, DECK, z1), vec3(x, DECK, z0)];
        let under = [vec3(x, y0, z0), vec3(-x, y0, z0), vec3(-x, y1, z1), vec3(x, y1, z1)];
        let under = if y0.max(y1) > WATER { &under[..] } else { &[] };
        paired(Mesh::face(&side, color)).and(Mesh::face(under, color.mix(SHADE, 0.4)))
    });
    faces
        .collect::<Mesh>()
        .painted(|vertex| vertex.color.mix(MOSS, 0.6 * (vertex.position.y - DECK) / WATER))
}

/// The tower that a corner stands on.
pub fn pier() -> Mesh {
    let width = 2.0 * EDGE + 0.9;
    block(Vec3::Y * WATER, vec3(width, DECK - WATER, width), 0.86, STONE.mix(MOSS, 0.15))
}

/// The short pillar where a wall meets a corner.
pub fn post() -> Mesh {
    block(Vec3::Y * DECK, vec3(0.6, 1.1, 0.6), 0.9, STONE).and(block(
        Vec3::Y * 0.7,
        vec3(0.7, 0.3, 0.7),
        0.3,
        SAND,
    ))
}

/// The height of a torch's flame.
pub const TORCH: f32 = 1.45;

/// A pillar with a bowl on it.
pub fn torch() -> Mesh {
    let pillar = block(Vec3::Y * DECK, vec3(0.6, TORCH - DECK - 0.22, 0.6), 0.6, STONE);
    let band = block(Vec3::Y * 0.8, vec3(0.5, 0.12, 0.5), 1.0, JADE);
    pillar.and(band).and(Mesh::cone(
        Vec3::Y * (TORCH - 0.22),
        0.14,
        0.32,
        0.22,
        6,
        GOLD.mix(STONE, 0.4),
    ))
}

/// A flame, standing on the origin.
pub fn flame() -> Mesh {
    let outline = [(0.0, 0.0), (0.19, 0.14), (0.1, 0.36), (0.0, 0.62)];
    let heat = |vertex: &headlong_plugin_api::draw::Vertex| {
        Color::hex(0xFFF0A0).mix(Color::hex(0xFF6A28), vertex.position.y / 0.55)
    };
    Mesh::turned(Vec3::ZERO, &outline, 5, Color::WHITE).painted(heat)
}

fn banner(x: f32, top: f32, z: f32, length: f32) -> Mesh {
    let cloth = [
        (x - 0.2, top),
        (x - 0.2, top - length),
        (x, top - length - 0.2),
        (x + 0.2, top - length),
        (x + 0.2, top),
    ];
    flat(&cloth, z, BANNER).and(disc(vec3(x, top - 0.6 * length, z + 0.01), 0.12, 4, GOLD))
}

/// A stepped arch over the path, high enough for the camera to pass under.
pub fn arch() -> Mesh {
    let x = EDGE + 0.7;
    let leg = [
        block(vec3(x, WATER, 0.0), vec3(1.0, 0.7 - WATER, 1.0), 0.8, STONE.mix(MOSS, 0.25)),
        block(vec3(x, 0.7, 0.0), vec3(0.56, 3.6, 0.56), 0.85, STONE),
        block(vec3(x, 3.5, 0.0), vec3(0.58, 0.16, 0.58), 1.0, JADE),
        Mesh::cuboid(vec3(x - 0.15, 4.5, 0.0), vec3(1.0, 0.4, 0.6), SAND),
        Mesh::cuboid(vec3(x - 0.45, 4.9, 0.0), vec3(1.5, 0.4, 0.55), STONE),
        banner(x, 3.35, 0.3, 1.4),
    ];
    let top = [
        Mesh::cuboid(Vec3::Y * 5.35, vec3(2.0 * x + 1.1, 0.5, 0.7), SAND),
        block(Vec3::Y * 5.6, vec3(3.4, 0.35, 0.6), 0.9, STONE.mix(MOSS, 0.4)),
        disc(vec3(0.0, 5.45, 0.37), 0.45, 8, GOLD),
        disc(vec3(0.0, 5.45, 0.39), 0.25, 8, JADE),
    ];
    let vines = [(-1.9, 0.7), (-1.55, 0.35), (1.2, 0.5), (2.7, 0.9)].map(|(x, length)| {
        flat(&[(x - 0.28, 5.62), (x, 5.2 - length), (x + 0.28, 5.62)], 0.36, MOSS)
    });
    paired(leg.into_iter().collect()).and(top.into_iter().chain(vines).collect())
}

/// Where a gate's flames stand.
pub const BEACON: Vec3 = vec3(EDGE + 0.1, 2.95, -0.3);

/// The frame at the end of a segment, facing +z.
pub fn gate() -> Mesh {
    let foot = BEACON.with_y(DECK);
    let post = [
        block(foot, vec3(0.85, 3.0, 1.0), 0.8, SAND),
        Mesh::cuboid(foot.with_y(2.66), vec3(0.9, 0.16, 1.0), JADE),
        Mesh::cone(foot.with_y(2.74), 0.16, 0.36, 0.22, 6, GOLD.mix(STONE, 0.4)),
        banner(foot.x, 2.3, 0.2, 1.1),
    ];
    let crown = [
        Mesh::cuboid(vec3(0.0, 2.42, -0.3), vec3(2.0 * HALF_WIDTH, 0.36, 0.8), SAND),
        block(vec3(0.0, 2.6, -0.3), vec3(2.5, 0.3, 0.7), 0.92, STONE.mix(MOSS, 0.35)),
        block(vec3(0.0, 2.9, -0.3), vec3(1.5, 0.3, 0.6), 0.85, SAND),
        disc(vec3(0.0, 2.68, 0.12), 0.36, 8, GOLD),
        disc(vec3(0.0, 2.68, 0.14), 0.19, 8, JADE),
    ];
    paired(post.into_iter().collect()).and(crown.into_iter().collect())
}

/// That frame with a wall in it, for the arrows.
pub fn end_wall() -> Mesh {
    let slab = block(vec3(0.0, DECK, -0.3), vec3(2.0 * HALF_WIDTH, 2.7, 0.6), 1.0, STONE);
    let panel = |x: f32, y: f32, z, color| {
        flat(&[(-x, 1.3 - y), (x, 1.3 - y), (x, 1.3 + y), (-x, 1.3 + y)], z, color)
    };
    gate()
        .and(panel(1.36, 0.78, 0.02, Color::hex(0x50489C)))
        .and(panel(1.44, 0.86, 0.01, JADE))
        .and(slab)
}

/// A stepped pyramid with a shrine on top and a stair on each side, 5 m wide.
pub fn pyramid() -> Mesh {
    let tiers = (0..4).map(|tier| tier as f32).map(|tier| {
        let width = 5.0 - 0.95 * tier;
        block(
            Vec3::Y * 0.75 * tier,
            vec3(width, 0.75, width),
            0.92,
            STONE.mix(MOSS, 0.45 - 0.15 * tier),
        )
    });
    let shrine = [
        block(Vec3::Y * 3.0, vec3(1.3, 0.8, 1.3), 0.95, SAND),
        block(Vec3::Y * 3.8, vec3(1.6, 0.35, 1.6), 0.6, JADE),
    ];
    let stair = Mesh::face(
        &[vec3(-0.5, 0.0, 2.9), vec3(0.5, 0.0, 2.9), vec3(0.4, 3.0, 1.02), vec3(-0.4, 3.0, 1.02)],
        SAND,
    );
    let side = stair.and(flat(
        &[(-0.22, 3.0), (0.22, 3.0), (0.18, 3.6), (-0.18, 3.6)],
        0.66,
        Color::hex(0xFFD070),
    ));
    let sides =
        (0..4).map(|turn| side.clone().placed(Affine3A::from_rotation_y(FRAC_PI_2 * turn as f32)));
    tiers.chain(shrine).chain(sides).collect()
}

/// What is left of a colonnade.
pub fn ruin() -> Mesh {
    let column = |x: f32, z: f32, height: f32| {
        let shaft = Mesh::turned(
            vec3(x, 0.4, z),
            &[(0.36, 0.0), (0.3, height), (0.0, height + 0.1)],
            6,
            STONE,
        );
        shaft.painted(|vertex| MOSS.mix(SAND, 0.3 + vertex.position.y / 3.0))
    };
    let lintel = block(vec3(-0.5, 3.2, 0.0), vec3(2.6, 0.45, 0.8), 1.0, SAND);
    let base = block(Vec3::ZERO, vec3(4.4, 0.4, 2.4), 0.93, STONE.mix(MOSS, 0.5));
    let bush = super::nature::bush(0.7).placed(moved(0.7, 0.5, 0.8));
    [base, lintel, bush, column(-1.3, 0.0, 2.8), column(0.3, 0.0, 2.8), column(1.6, -0.3, 1.3)]
        .into_iter()
        .collect()
}
