//! What the buggy drives on, and the giant daisies that grow beside it.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use crate::world::*;

const GRASS: [u32; 2] = [0x6CC044, 0x76C84A];
const SOIL: u32 = 0xB98446;
const TRACK: [u32; 2] = [0xCDB074, 0xD3B87E];

pub(super) struct Land {
    tailor: Tailor,
    daisies: [Mesh; 3],
    tuft: Mesh,
}

/// A flower one metre across, that faces up.
pub(super) fn blossom(petals: u32, heart: u32) -> Mesh {
    let petal = [
        vec3(0.0, 0.0, 0.0),
        vec3(0.15, 0.06, -0.32),
        vec3(0.0, 0.1, -0.5),
        vec3(-0.15, 0.06, -0.32),
    ];
    let both = Mesh::face(&petal, Color::hex(petals))
        .and(Mesh::face(&[petal[3], petal[2], petal[1], petal[0]], Color::hex(petals)));
    let ring = (0..7_u8)
        .map(|index| both.clone().placed(Affine3A::from_rotation_y(TAU * f32::from(index) / 7.0)));
    ring.collect::<Mesh>().and(Mesh::turned(
        Vec3::ZERO,
        &[(0.0, -0.06), (0.16, 0.06), (0.0, 0.14)],
        6,
        Color::hex(heart),
    ))
}

fn daisy(petals: u32) -> Mesh {
    let head = Affine3A::from_scale_rotation_translation(
        Vec3::splat(5.5),
        Quat::from_rotation_x(1.0),
        Vec3::Y * 8.0,
    );
    let leaf = |side: f32| {
        Mesh::cone(Vec3::ZERO, 0.5, 0.0, 4.0, 3, Color::hex(0x62B548))
            .placed(Affine3A::from_rotation_z(0.6 * side))
    };
    Mesh::cone(Vec3::ZERO, 0.26, 0.16, 8.0, 4, Color::hex(0x62B548))
        .and(leaf(1.0))
        .and(leaf(-1.0))
        .and(blossom(petals, 0xF8C52E).placed(head))
}

/// A bank of soil under stripes of grass, with a track down the middle.
fn road(size: Vec3) -> Mesh {
    let (count, top) = ((size.z / 5.0).ceil().min(200.0), size.y / 2.0);
    let stripes = (0..count as u16).flat_map(|index| {
        let (z, shade) =
            (((f32::from(index) + 0.5) / count - 0.5) * size.z, usize::from(index % 2));
        [(-0.375, 0.25, GRASS), (0.0, 0.5, TRACK), (0.375, 0.25, GRASS)].map(
            |(x, width, colors)| {
                tile(
                    vec3(x * size.x, top, z),
                    vec2(width * size.x, size.z / count),
                    Color::hex(colors[shade]),
                )
            },
        )
    });
    let bank = block([0.0; 3], size.into(), SOIL)
        .vertices()
        .chunks(3)
        .filter(|face| face[0].normal.y == 0.0)
        .flatten()
        .copied()
        .collect();
    stripes.collect::<Mesh>().and(Mesh::new(bank))
}

fn island(size: Vec3) -> Mesh {
    let (radius, top) = (size.x / 2.0, size.y / 2.0);
    let ring =
        |from: (f32, f32), to, color| Mesh::turned(Vec3::ZERO, &[from, to], 20, Color::hex(color));
    let rim = (radius, top - 0.3);
    [
        ring((radius * 1.04, -top), rim, SOIL),
        ring(rim, (radius, top), GRASS[0]),
        ring((radius, top), (radius * 0.45, top), GRASS[1]),
        ring((radius * 0.45, top), (0.0, top), TRACK[0]),
    ]
    .into_iter()
    .collect()
}

/// A slab of comb. Its cells are as light as its wax, as they rush by.
fn raft(size: Vec3) -> Mesh {
    let (columns, rows) =
        ((size.x / 2.6).clamp(1.0, 12.0) as u8, (size.z / 2.3).clamp(1.0, 14.0) as u8);
    let pitch = vec2(size.x / (f32::from(columns) + 0.5), size.z / f32::from(rows));
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).map(
        |(row, column)| {
            let at =
                (vec2(f32::from(column) + 0.5 + 0.5 * f32::from(row % 2), f32::from(row) + 0.5)
                    * pitch
                    - vec2(size.x, size.z) / 2.0)
                    .extend(size.y / 2.0 + 0.03);
            let corner = |index: u8| {
                Quat::from_rotation_y(TAU * f32::from(index) / 6.0)
                    * Vec3::Z
                    * 0.47
                    * pitch.min_element()
                    + vec3(at.x, at.z, at.y)
            };
            Mesh::face(&[0, 1, 2, 3, 4, 5].map(corner), Color::hex(0xE8B448))
        },
    );
    cells.collect::<Mesh>().and(block([0.0; 3], size.into(), 0xCEBA8E))
}

fn bridge(size: Vec3) -> Mesh {
    let planks = [-0.375, -0.125, 0.125, 0.375].map(|z| {
        block(
            [0.0, 0.0, z * size.z],
            [size.x, size.y, size.z * 0.235],
            if z.abs() < 0.2 { 0xC9975A } else { 0xD2A264 },
        )
    });
    let rails = [-0.5, 0.5].map(|x| {
        block([x * size.x, -0.2, 0.0], [0.4, 3.4, 0.4], 0xA9713C).and(block(
            [x * size.x, 1.2, 0.0],
            [0.2, 0.2, size.z],
            0xC9975A,
        ))
    });
    planks.into_iter().chain(rails).collect()
}

impl Land {
    pub(super) fn new() -> Self {
        let blades = [-0.5, 0.0, 0.5].map(|lean| {
            Mesh::cone(Vec3::ZERO, 0.14, 0.0, 1.0, 3, Color::hex(0x5BB33E))
                .placed(Affine3A::from_rotation_z(lean))
        });
        Self {
            tailor: Tailor::default(),
            daisies: [0xF3EFE6, 0xF79BC4, 0xB9A8F5].map(daisy),
            tuft: blades.into_iter().collect(),
        }
    }

    fn plant(&self, road: &Entity, eye: Vec3, scene: &mut Scene) {
        let (size, seed) = (Vec3::from(road.size), u64::from(road.position[2].to_bits()) << 16);
        for step in 0..(size.z / 4.0).min(300.0) as u64 {
            let (random, side) =
                (|salt| scatter(seed + step, salt), if step % 2 == 0 { 1.0 } else { -1.0 });
            let spot = |out: f32| {
                place(road).transform_point3(vec3(
                    side * (size.x / 2.0 + out),
                    size.y / 2.0,
                    4.0 * step as f32 + 2.0 - size.z / 2.0,
                ))
            };
            let grown = |at, scale| {
                Affine3A::from_scale_rotation_translation(
                    Vec3::splat(scale),
                    Quat::from_rotation_y(2.0 * random(0) - 1.0),
                    at,
                )
            };
            if spot(0.0).distance(eye) < 55.0 {
                scene.mesh(&self.tuft, grown(spot(-0.4 - random(1)), 0.7 + 0.5 * random(2)));
            }
            if step % 3 == 0 && spot(0.0).distance(eye) < 260.0 {
                scene.mesh(
                    &self.daisies[(random(3) * 3.0) as usize],
                    grown(spot(13.0 + 22.0 * random(4)).with_y(-0.2), 0.8 + 0.9 * random(5)),
                );
            }
        }
    }

    pub(super) fn draw(&mut self, near: &[&Entity], eye: Vec3, game: &Snapshot, scene: &mut Scene) {
        let is_plain = game.preferences.high_contrast;
        let material = Material::Matte(if is_plain { Color::hex(0x585858) } else { Color::WHITE });
        scene.shadowless(|scene| {
            for entity in near {
                let make = match entity.kind.as_str() {
                    "road" => road,
                    "island" => island,
                    "raft" => raft,
                    "bridge" => bridge,
                    _ => continue,
                };
                scene.mesh_with(self.tailor.mesh(entity, make), place(entity), material);
                if entity.kind == "road" && !is_plain {
                    self.plant(entity, eye, scene);
                }
            }
        });
    }
}
