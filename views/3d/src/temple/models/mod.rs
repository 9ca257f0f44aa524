//! The temple's parts. Each stands on y = 0, with the path running along -z.
//!
//! It is dusk for a reason. Everything large that rushes or whips past goes through [`dusky`], and so
//! stays within 0.1 in luminance, in the sun or out of it. No place on screen can then flash. Hue does
//! the work of contrast, and only small or still things are bright.

pub mod nature;
pub mod stone;

use headlong_plugin_api::prelude::*;

pub const SAND: Color = Color::hex(0xB86834);
pub const STONE: Color = Color::hex(0xA05858);
pub const MOSS: Color = Color::hex(0x388440);
pub const JADE: Color = Color::hex(0x18887C);
pub const GOLD: Color = Color::hex(0xF0B440);
/// What colours sink toward, in corners and near the ground.
pub const SHADE: Color = Color::hex(0x5A4070);
pub const INK: Color = Color::hex(0x48284C);
pub const LANE_LINE: Color = Color::hex(0xC88040);
pub const WINDOW_LINE: Color = Color::hex(0x006898);

/// The luminance of dusky things in the sun. Shade about halves it.
const DUSK: [f32; 2] = [0.09, 0.13];

/// A mesh with its hues kept, and its colours all about as light as each other. Gold stays bright.
pub fn dusky(mesh: Mesh) -> Mesh {
    mesh.painted(|vertex| {
        let luminance = vertex.color.luminance().max(1e-3);
        let gain = if luminance > 0.4 {
            1.0
        } else {
            (0.02 + 0.65 * luminance).clamp(DUSK[0], DUSK[1]) / luminance
        };
        Color::from_linear(vertex.color.linear().map(|light| light * gain))
    })
}

/// A block that may taper, from the middle of its base. It has no bottom, and is darker toward it.
pub fn block(base: Vec3, size: Vec3, taper: f32, color: Color) -> Mesh {
    let ring = |y: f32, scale: f32| {
        [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
            .map(|(x, z)| base + vec3(x * scale, y, z * scale) * size)
    };
    let (low, high) = (ring(0.0, 1.0), ring(1.0, taper));
    let sides = (0..4)
        .map(|a| (a, (a + 1) % 4))
        .map(|(a, b)| Mesh::face(&[low[a], low[b], high[b], high[a]], color));
    let block: Mesh = sides.chain([Mesh::face(&high, color)]).collect();
    block.painted(|vertex| if vertex.position.y > base.y { color } else { color.mix(SHADE, 0.25) })
}

/// A flat, convex shape at a depth, facing +z.
pub fn flat(corners: &[(f32, f32)], z: f32, color: Color) -> Mesh {
    Mesh::face(&corners.iter().map(|&(x, y)| vec3(x, y, z)).collect::<Vec<_>>(), color)
}

/// A flat disc, facing +z.
pub fn disc(center: Vec3, radius: f32, sides: u8, color: Color) -> Mesh {
    let corner =
        |side: u8| Vec2::from_angle(std::f32::consts::TAU * f32::from(side) / f32::from(sides));
    let corners: Vec<_> =
        (0..sides).map(|side| center + radius * corner(side).extend(0.0)).collect();
    Mesh::face(&corners, color)
}

/// A part and its mirror image, across x = 0.
pub fn paired(part: Mesh) -> Mesh {
    part.clone().and(part.placed(Affine3A::from_scale(vec3(-1.0, 1.0, 1.0))))
}

/// A flat arrow one metre long, facing +z and pointing along +x.
pub fn arrow() -> Mesh {
    let head = flat(&[(0.5, 0.0), (0.0, 0.42), (0.0, -0.42)], 0.0, Color::WHITE);
    head.and(flat(&[(0.0, 0.16), (-0.5, 0.16), (-0.5, -0.16), (0.0, -0.16)], 0.0, Color::WHITE))
}

/// A strip of floor between two values of x, one metre long.
pub fn strip([left, right]: [f32; 2], y: f32, length: f32, color: Color) -> Mesh {
    let corners = [(left, 0.5), (right, 0.5), (right, -0.5), (left, -0.5)];
    Mesh::face(&corners.map(|(x, z)| vec3(x, y, z * length)), color)
}
