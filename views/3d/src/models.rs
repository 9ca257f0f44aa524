//! The temple's parts. Each stands on y = 0, with the path running along -z.

use headlong_plugin_api::prelude::*;

use crate::layout::HALF_WIDTH;

// It is dusk for a reason. Everything that rushes or whips past stays between 0.015 and 0.115 in
// luminance once lit, so no place on screen flashes; `headlong check 3d` holds it to that. Hue does
// the work of contrast, and only small or still things are bright.
const SAND: Color = Color::hex(0x92583A);
const STONE: Color = Color::hex(0x7A4E48);
const MOSS: Color = Color::hex(0x3C6A52);
pub const LANE_LINE: Color = Color::hex(0xC89868);
pub const WINDOW_LINE: Color = Color::hex(0x00668F);

/// How far the piers and trunks reach down into the mist.
const DEPTH: f32 = 30.0;

/// One metre of causeway.
pub fn paving(variant: usize) -> Mesh {
    let joints: &[f32] = [&[-1.0, -0.3, 0.4, 1.0][..], &[-1.0, -0.55, 0.1, 0.6, 1.0]][variant % 2];
    let stones = joints.array_windows().enumerate().map(|(index, &[left, right])| {
        let shade = SAND.mix(STONE, [0.0, 0.35, 0.12, 0.5, 0.22][(index * 2 + variant) % 5]);
        let [left, right] = [left * HALF_WIDTH + 0.02, right * HALF_WIDTH - 0.02];
        let corners = [(left, 0.485), (right, 0.485), (right, -0.485), (left, -0.485)];
        Mesh::face(&corners.map(|(x, z)| vec3(x, 0.0, z)), shade)
    });
    let bed = Mesh::cuboid(Vec3::Y * -0.41, vec3(2.0 * HALF_WIDTH, 0.8, 1.0), Color::hex(0x5C3C44));
    stones.chain([bed]).collect()
}

/// One metre of low wall, running along z.
pub fn kerb(variant: usize) -> Mesh {
    let color = STONE.mix(MOSS, [0.0, 0.3, 0.08, 0.5][variant % 4]);
    let height = [0.45, 0.38, 0.5, 0.42][variant % 4];
    Mesh::cuboid(Vec3::Y * (height - 0.5) / 2.0, vec3(0.4, height + 0.5, 0.97), color)
}

/// The column under the path.
pub fn pier() -> Mesh {
    let cap = Mesh::cone(Vec3::Y * -1.8, 1.3, 2.1, 1.0, 4, STONE);
    cap.and(Mesh::cone(Vec3::Y * -DEPTH, 1.8, 1.3, DEPTH - 1.8, 4, STONE.mix(MOSS, 0.3)))
}

/// The short pillar where a wall meets a corner.
pub fn post() -> Mesh {
    let cap = Mesh::cone(Vec3::Y * 0.7, 0.5, 0.0, 0.3, 4, SAND);
    Mesh::cuboid(Vec3::Y * 0.1, vec3(0.56, 1.2, 0.56), STONE).and(cap)
}

/// A bowl for a flame.
pub fn brazier() -> Mesh {
    Mesh::cone(Vec3::ZERO, 0.14, 0.32, 0.2, 6, Color::hex(0x54404A))
}

/// The flame in a brazier.
pub fn flame() -> Mesh {
    let tongue = |radius: f32, height: f32, x: f32, color| {
        Mesh::turned(
            Vec3::X * x,
            &[(0.0, 0.0), (radius, 0.12), (0.0, height)],
            5,
            Color::hex(color),
        )
    };
    tongue(0.2, 0.6, 0.0, 0xFFB13D)
        .and(tongue(0.13, 0.4, 0.13, 0xFF7A2E))
        .and(tongue(0.12, 0.34, -0.13, 0xFFDD70))
}

/// The carved wall that ends a segment, facing +z.
pub fn end_wall() -> Mesh {
    let slab = Mesh::cuboid(vec3(0.0, 0.75, -0.3), vec3(2.0 * HALF_WIDTH + 0.4, 3.1, 0.6), STONE);
    let sign = Mesh::cuboid(vec3(0.0, 1.3, -0.3), vec3(2.8, 1.5, 0.66), Color::hex(0x3C3468));
    gate().and(slab).and(sign)
}

/// That wall's frame alone, where the path goes straight on.
pub fn gate() -> Mesh {
    let width = 2.0 * HALF_WIDTH + 0.8;
    let block = |x: f32, y: f32, size: Vec3, color| Mesh::cuboid(vec3(x, y, -0.3), size, color);
    let steps = (0..3).map(|step| {
        let size = vec3(width - 1.1 * step as f32, 0.28, 0.9 - 0.1 * step as f32);
        block(
            0.0,
            2.44 + 0.28 * step as f32,
            size,
            if step == 1 { STONE.mix(MOSS, 0.45) } else { SAND },
        )
    });
    let posts =
        [-1.0, 1.0].map(|side| block(side * (HALF_WIDTH + 0.1), 0.8, vec3(0.5, 3.0, 0.8), SAND));
    steps.chain(posts).collect()
}

/// A flat arrow one metre long, facing +z and pointing along +x.
pub fn arrow() -> Mesh {
    let face = |corners: &[(f32, f32)]| {
        let corners: Vec<_> = corners.iter().map(|&(x, y)| vec3(x, y, 0.0)).collect();
        Mesh::face(&corners, Color::WHITE)
    };
    let head = face(&[(0.5, 0.0), (0.0, 0.42), (0.0, -0.42)]);
    head.and(face(&[(0.0, 0.16), (-0.5, 0.16), (-0.5, -0.16), (0.0, -0.16)]))
}

/// A one-metre square lying on the floor.
pub fn floor_mark() -> Mesh {
    let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];
    Mesh::face(&corners.map(|(x, z)| vec3(x, 0.0, z)), Color::WHITE)
}

/// A jungle tree whose crown is at y = 0.
pub fn tree() -> Mesh {
    let clumps = [
        (Vec3::ZERO, 1.7, 0x1F6358),
        (vec3(1.4, -0.6, 0.5), 1.2, 0x2F6B4C),
        (vec3(-1.1, -0.8, -0.8), 1.3, 0x1D5862),
    ];
    let crown = clumps.map(|(center, radius, color)| Mesh::ball(center, radius, Color::hex(color)));
    let crown =
        crown.into_iter().collect::<Mesh>().placed(Affine3A::from_scale(vec3(1.0, 0.7, 1.0)));
    crown.and(Mesh::cone(Vec3::Y * -DEPTH, 0.6, 0.22, DEPTH, 5, Color::hex(0x554060)))
}

/// A ruined stepped tower whose top is at y = 0.
pub fn tower() -> Mesh {
    let tiers = (0..4).map(|tier| {
        let (width, color) = (1.0 + 0.7 * tier as f32, STONE.mix(MOSS, 0.12 * tier as f32));
        Mesh::cuboid(Vec3::Y * (-0.4 - 0.8 * tier as f32), vec3(width, 0.8, width), color)
    });
    let shaft =
        Mesh::cuboid(Vec3::Y * (-3.2 - DEPTH / 2.0), vec3(2.5, DEPTH, 2.5), STONE.mix(MOSS, 0.35));
    tiers.chain([shaft]).collect()
}
