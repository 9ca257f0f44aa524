//! Everything that stands on the land or floats in the honey. Each is made to fill a one-metre cube.

use std::collections::HashMap;
use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use super::land::blossom;
use crate::world::*;

pub(super) struct Props {
    /// By kind, each with whether it has an outline. Only what the gunner should shoot does.
    solids: HashMap<&'static str, (Mesh, bool)>,
    flowers: [Mesh; 2],
    pad: Mesh,
    post: Mesh,
    arch: Mesh,
    door: Mesh,
    wing: Mesh,
}

fn lathe(profile: &[(f32, f32)], color: u32) -> Mesh {
    Mesh::turned(Vec3::ZERO, profile, 10, Color::hex(color))
}

fn barrel(body: u32, band: u32) -> Mesh {
    let middle = lathe(&[(0.49, -0.14), (0.51, 0.0), (0.49, 0.14)], band);
    lathe(&[(0.0, -0.5), (0.4, -0.5), (0.49, -0.14)], body)
        .and(middle)
        .and(lathe(&[(0.49, 0.14), (0.4, 0.5), (0.0, 0.5)], body))
}

fn wax() -> Mesh {
    let cells = [
        (-0.3, 0.25),
        (0.0, 0.25),
        (0.3, 0.25),
        (-0.15, -0.02),
        (0.15, -0.02),
        (-0.3, -0.29),
        (0.0, -0.29),
        (0.3, -0.29),
    ]
    .map(|(x, y)| {
        let corner = |index: u8| {
            (Vec2::from_angle(TAU * (f32::from(index) + 0.5) / 6.0) * 0.15 + vec2(x, y))
                .extend(0.51)
        };
        Mesh::face(&[0, 1, 2, 3, 4, 5].map(corner), Color::hex(0xF8B830))
    });
    cells.into_iter().collect::<Mesh>().and(block([0.0; 3], [0.98, 1.0, 1.0], 0xF6D468))
}

fn solids() -> HashMap<&'static str, (Mesh, bool)> {
    let planks = [[1.02, 0.2, 1.02], [0.2, 1.02, 1.02], [1.02, 1.02, 0.2]]
        .map(|size| block([0.0; 3], size, 0xDCA45C));
    let spikes = [0.0, 1.26, 2.51, 3.77, 5.03].map(|turn| {
        Mesh::cone(Vec3::Y * 0.35, 0.09, 0.0, 0.3, 4, Color::hex(0xFFE9B0))
            .placed(Affine3A::from_rotation_y(turn) * Affine3A::from_rotation_x(0.9))
    });
    let spots = [0.3, 1.9, 3.3, 4.9].map(|turn| {
        egg([0.0, 0.47, 1.05], [0.3, 0.04, 0.3], 0xFFF3E0).placed(Affine3A::from_rotation_y(turn))
    });
    let stripes = [
        (0.02, 0.26, 0xF9C623),
        (-0.14, 0.28, 0x3A2C28),
        (-0.28, 0.24, 0xF9C623),
        (-0.42, 0.14, 0x3A2C28),
    ]
    .map(|(y, radius, color)| egg([0.0, y, -0.1], [radius, 0.14, radius], color));
    let face = egg([0.0, 0.26, 0.05], [0.22, 0.2, 0.22], 0xF08A1E).and(
        [-0.11, 0.11]
            .into_iter()
            .map(|x| egg([x, 0.29, 0.21], [0.08, 0.1, 0.07], 0xB01E2E))
            .collect(),
    );
    let beach = |vertex: &headlong_plugin_api::draw::Vertex| {
        Color::hex(
            [0xF76E8E, 0xFFF4E4, 0x58B6F2, 0xFFF4E4]
                [((vertex.normal.x.atan2(vertex.normal.z) + 3.3) / TAU * 8.0) as usize % 4],
        )
    };
    HashMap::from([
        (
            "crate",
            (planks.into_iter().collect::<Mesh>().and(block([0.0; 3], [0.98; 3], 0xEEB870)), false),
        ),
        ("ball", (Mesh::ball(Vec3::ZERO, 0.52, Color::WHITE).painted(beach).smooth(), false)),
        (
            "mushroom",
            (
                lathe(&[(0.5, -0.5), (0.36, 0.3)], 0xF3E4C4)
                    .and(lathe(&[(0.0, 0.28), (1.9, 0.28), (1.5, 0.43), (0.0, 0.55)], 0xFF8468))
                    .and(spots.into_iter().collect()),
                false,
            ),
        ),
        (
            "boulder",
            (
                Mesh::turned(
                    Vec3::ZERO,
                    &[(0.55, -0.5), (0.62, -0.1), (0.45, 0.35), (0.0, 0.52)],
                    6,
                    Color::hex(0xA9A6B8),
                ),
                false,
            ),
        ),
        (
            "bomb",
            (
                barrel(0x574A6E, 0xF2483C).and(Mesh::cone(
                    Vec3::Y * 0.5,
                    0.06,
                    0.03,
                    0.25,
                    4,
                    Color::hex(0xFFE9B0),
                )),
                false,
            ),
        ),
        ("stinger", (egg([0.0; 3], [0.5; 3], 0xD82E3C), true)),
        ("wax", (wax(), true)),
        ("keg", (barrel(0xEE4436, 0xFFE9B0), true)),
        (
            "mine",
            (spikes.into_iter().collect::<Mesh>().and(egg([0.0; 3], [0.47; 3], 0xC43CA8)), true),
        ),
        (
            "bell",
            (
                lathe(
                    &[(0.0, -0.35), (0.52, -0.42), (0.36, -0.1), (0.3, 0.25), (0.0, 0.42)],
                    0x62A8F8,
                )
                .and(egg([0.0, -0.45, 0.0], [0.13; 3], 0xFFE9B0))
                .and(egg([0.0, 1.05, 0.0], [0.42, 0.5, 0.42], 0xF79BC4))
                .and(block([0.0, 0.5, 0.0], [0.03, 0.3, 0.03], 0xFFE9B0)),
                true,
            ),
        ),
        ("hornet", (stripes.into_iter().collect::<Mesh>().and(face), true)),
    ])
}

impl Props {
    pub(super) fn new() -> Self {
        let stems = [(-0.25, 0.2, 0.75), (0.28, 0.1, 0.6), (0.0, -0.28, 0.9)];
        let stalks: Mesh = stems
            .iter()
            .map(|&(x, z, height)| {
                Mesh::cone(vec3(x, 0.0, z), 0.025, 0.015, 0.3 * height, 3, Color::hex(0x66BE44))
            })
            .collect();
        let heads =
            stems.iter().zip([0xFF8CC0, 0x58BEF4, 0xC4A0FF]).map(|(&(x, z, height), color)| {
                blossom(color, 0xF0A41C).placed(Affine3A::from_scale_rotation_translation(
                    Vec3::splat(0.42),
                    Quat::from_rotation_x(0.45),
                    vec3(x, 0.3 * height, z),
                ))
            });
        let towers = [-0.58, 0.58].map(|x| {
            Mesh::turned(
                vec3(x, -0.6, 0.0),
                &[(0.13, 0.0), (0.11, 1.05), (0.15, 1.1), (0.0, 1.4)],
                6,
                Color::hex(0xF08E3C),
            )
            .placed(Affine3A::from_scale(vec3(1.0, 1.0, 6.0)))
        });
        let bars =
            [-0.4, -0.2, 0.0, 0.2, 0.4].map(|x| block([x, 0.0, 0.0], [0.12, 1.0, 0.6], 0x7A8CE0));
        Self {
            solids: solids(),
            flowers: [heads.collect::<Mesh>().and(stalks.clone()), stalks],
            pad: tile(Vec3::Y * -0.47, Vec2::ONE, Color::WHITE),
            post: Mesh::cone(Vec3::ZERO, 0.16, 0.12, 4.0, 5, Color::hex(0xF3E4C4)).and(egg(
                [0.0, 4.3, 0.0],
                [0.6; 3],
                0xFFFFFF,
            )),
            arch: towers.into_iter().collect::<Mesh>().and(block(
                [0.0, 0.48, 0.0],
                [1.16, 0.12, 1.0],
                0xF6D468,
            )),
            door: bars
                .into_iter()
                .chain([-0.3, 0.3].map(|y| block([0.0, y, 0.0], [1.0, 0.1, 0.8], 0x5F70C8)))
                .collect(),
            wing: egg([0.36, 0.0, 0.0], [0.36, 0.02, 0.14], 0xE4F2FF),
        }
    }

    /// A green or a red tile, between two posts.
    fn draw_tile(&self, tile: &Entity, color: Color, scene: &mut Scene) {
        let color = if tile.state.is_empty() { color } else { color.mix(Color::WHITE, 0.3) };
        scene.shadowless(|scene| {
            scene.mesh_with(&self.pad, stretched(tile), Material::Glowing(color))
        });
        let posts =
            [-0.5, 0.5].map(|x| place(tile) * shifted(x * tile.size[0], -tile.size[1] / 2.0, 0.0));
        scene.instances(&self.post, posts, Material::Matte(color.mix(Color::WHITE, 0.25)));
    }

    pub(super) fn draw(
        &self,
        near: &[&Entity],
        eye: Vec3,
        (ink, line): (Color, f32),
        game: &Snapshot,
        scene: &mut Scene,
    ) {
        let (t, is_calm) = (game.t as f32, game.preferences.reduced_motion);
        let [safe, unsafe_] =
            if game.preferences.color_blind { [0x3FA9F5, 0xE8691A] } else { [0x2FC46E, 0xF2483C] }
                .map(Color::hex);
        for &entity in near {
            let is_close = center(entity).distance(eye) < 90.0;
            // What comes right up to the camera shrinks away, or it would fill the picture.
            let kept = |from: f32| eased((center(entity).distance(eye) - from) / 3.0).max(0.01);
            match entity.kind.as_str() {
                "flower" if is_close => {
                    let grown = if entity.state == "bare" {
                        1.0
                    } else {
                        0.3 + 0.7 * eased(3.0 * entity.age + f32::from(game.t < 1.0))
                    };
                    let place = Affine3A::from_scale_rotation_translation(
                        Vec3::splat(entity.size[0] * grown * kept(3.0)),
                        Quat::from_rotation_y(entity.position[2].sin()),
                        center(entity) - Vec3::Y * entity.size[1] / 2.0,
                    );
                    // Unlit, and as light as the track, or driving through a row of them would flash.
                    let mesh = &self.flowers[usize::from(entity.state == "bare")];
                    scene.shadowless(|scene| {
                        scene.mesh_with(mesh, place, Material::Glowing(Color::WHITE))
                    });
                }
                "checkpoint" => self.draw_tile(entity, safe, scene),
                "trap" => self.draw_tile(entity, unsafe_, scene),
                "gate" => scene.mesh(
                    &self.door,
                    stretched(entity)
                        * shifted(
                            0.0,
                            -eased(entity.age) * f32::from(entity.state == "open") * 1.1,
                            0.0,
                        ),
                ),
                "exit" => {
                    // The fly-over shows it closing, faster than it will.
                    let shut = share(game, Gauge::FLYOVER)
                        .map_or(share(game, Gauge::ELAPSED).unwrap_or(0.0), |flown| {
                            (3.0 * flown).min(0.7)
                        });
                    scene.mesh(&self.arch, stretched(entity));
                    scene.mesh(
                        &self.door,
                        stretched(entity)
                            * shifted(0.0, 0.45 - 0.475 * shut, 0.0)
                            * Affine3A::from_scale(vec3(1.0, 0.04 + 0.92 * shut, 0.4)),
                    );
                }
                kind if let Some((mesh, is_target)) = self.solids.get(kind) => {
                    let mut place = stretched(entity)
                        * Affine3A::from_scale(Vec3::splat(
                            (1.0 - 0.12 * entity.damage)
                                * if ["crate", "ball"].contains(&kind) { kept(1.5) } else { 1.0 },
                        ));
                    if kind == "hornet" {
                        let (hover, beat) = if is_calm {
                            (0.0, 0.5)
                        } else {
                            (0.04 * (5.0 * t).sin(), 0.5 + 0.35 * (45.0 * t).sin())
                        };
                        place = place
                            * shifted(0.0, hover, 0.0)
                            * Affine3A::from_scale(Vec3::splat(eased(4.0 * entity.age).max(0.01)));
                        let wing = |side: f32| {
                            place
                                * shifted(0.0, 0.15, -0.15)
                                * Affine3A::from_rotation_y((side - 1.0) * TAU / 4.0)
                                * Affine3A::from_rotation_z(beat)
                        };
                        scene.instances(
                            &self.wing,
                            [1.0, -1.0].map(wing),
                            Material::Matte(Color::WHITE),
                        );
                    }
                    let material =
                        Material::Matte(Color::WHITE.mix(Color::hex(0xC09878), entity.damage));
                    match *is_target && is_close {
                        true => scene
                            .outlined(ink, line, |scene| scene.mesh_with(mesh, place, material)),
                        false => scene.mesh_with(mesh, place, material),
                    }
                }
                _ => {}
            }
        }
    }
}
