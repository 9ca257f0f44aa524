//! The floors, walls and fittings, and the sky over them. They differ more by hue than by luminance, so that a
//! quick turn of the head does not flash.

use headlong_plugin_api::prelude::*;

use crate::world::*;

const HAZE: Color = Color::hex(0x8C94BE);
const SKY: Sky = Sky {
    high: Color::hex(0x6C8CD4),
    low: Color::hex(0x8E98D0),
    horizon: Color::hex(0xC894A4),
    below: Color::hex(0x3C4470),
    toward_sun: None,
};
const LIGHT: Light = Light {
    toward_sun: vec3(-0.42, 0.8, 0.36),
    sun: Color::hex(0xA8987C),
    sky: Color::hex(0xDCE0F4),
    ground: Color::hex(0xF0E8E4),
};
/// Metres that the player sees.
const SIGHT: f32 = 110.0;

const FLOOR: [u32; 2] = [0x6C97B0, 0x638FAA];
const PANEL: [u32; 2] = [0xB4A8A4, 0xACA09E];
const BAND: u32 = 0x3FA7B4;
const ORANGE: u32 = 0xE2893C;
const GREEN: u32 = 0x58D68C;

pub(super) struct Building {
    tailor: Tailor,
    pillar: Mesh,
    door: Mesh,
    frame: Mesh,
    box_: Mesh,
    target: Mesh,
    ring: Mesh,
    /// The rifle, ammunition and a repair.
    pickups: [Mesh; 3],
    arrow: Mesh,
}

/// The middle and the length of each of the pieces, about `each` metres long, that make up a `length`.
fn pieces(length: f32, each: f32) -> impl Iterator<Item = (usize, f32, f32)> + Clone {
    let count = (length / each).round().clamp(1.0, 24.0);
    (0..count as usize)
        .map(move |index| (index, ((index as f32 + 0.5) / count - 0.5) * length, length / count))
}

fn floor(size: Vec3) -> Mesh {
    let tiles = pieces(size.x, 3.0).flat_map(|(column, x, width)| {
        pieces(size.z, 3.0).map(move |(row, z, depth)| {
            tile(
                vec3(x, size.y / 2.0, z),
                vec2(width, depth),
                Color::hex(FLOOR[(row + column) % 2]),
            )
        })
    });
    // Only an edge over a drop shows its sides, so they are a warning.
    let sides = |y: f32, height, color| {
        block([0.0, y, 0.0], [size.x, height, size.z], color)
            .vertices()
            .iter()
            .filter(|vertex| vertex.normal.y == 0.0)
            .copied()
            .collect()
    };
    tiles
        .collect::<Mesh>()
        .and(Mesh::new(sides(size.y / 2.0 - 0.2, 0.4, 0xE8C040)))
        .and(Mesh::new(sides(-0.2, size.y - 0.4, 0x5A648C)))
}

fn wall(size: Vec3) -> Mesh {
    let panels = pieces(size.z, 4.0)
        .map(|(index, z, length)| block([0.0, 0.0, z], [size.x, size.y, length], PANEL[index % 2]));
    let ribs = pieces(size.z, 4.0)
        .map(|(_, z, length)| z - length / 2.0)
        .chain([size.z / 2.0])
        .map(|z| block([0.0, 0.1, z], [size.x + 0.24, size.y + 0.2, 0.4], 0x8492C4));
    let bands = [(1.2 - size.y / 2.0, 0.35, BAND), (size.y / 2.0, 0.2, ORANGE)]
        .map(|(y, height, color)| block([0.0, y, 0.0], [size.x + 0.1, height, size.z], color));
    panels.chain(ribs).chain(bands).collect()
}

fn cover(size: Vec3) -> Mesh {
    block([0.0; 3], size.into(), 0x9098B4).and(block(
        [0.0, size.y / 2.0 - 0.08, 0.0],
        [size.x + 0.08, 0.2, size.z + 0.08],
        ORANGE,
    ))
}

impl Building {
    pub(super) fn new() -> Self {
        let drum = |radius, from: f32, to: f32, color| {
            Mesh::cone(Vec3::Y * from, radius, radius, to - from, 10, Color::hex(color))
        };
        let discs = [(0.5, 0xF4F0E8), (0.36, 0xF0583C), (0.23, 0xF4F0E8), (0.11, 0xF0583C)].map(
            |(radius, color)| tube([0.0, 0.0, 1.0 - radius], radius, 2.0 - 2.0 * radius, color),
        );
        let struts = [[1.02, 0.16, 1.02], [0.16, 1.02, 1.02], [1.02, 1.02, 0.16]]
            .map(|size| block([0.0; 3], size, 0x7880A0));
        let slats = [-0.4, -0.2, 0.0, 0.2, 0.4].map(|y| {
            block([0.0, y, 0.0], [1.0, 0.18, 1.0], if y == 0.0 { 0xE8C040 } else { ORANGE })
        });
        let cross =
            block([0.0; 3], [0.6, 0.2, 0.2], GREEN).and(block([0.0; 3], [0.2, 0.6, 0.2], GREEN));
        let cells = [-0.2, 0.0, 0.2]
            .map(|x| Mesh::cone(vec3(x, -0.2, 0.0), 0.08, 0.08, 0.45, 6, Color::hex(0xFFD84D)));
        Self {
            tailor: Tailor::default(),
            pillar: drum(0.5, -0.5, 0.5, PANEL[0])
                .and(drum(0.54, -0.31, -0.25, BAND))
                .and(drum(0.6, 0.46, 0.51, ORANGE)),
            door: slats.into_iter().collect::<Mesh>().and(block(
                [0.0; 3],
                [1.0, 1.0, 0.6],
                0x7880A0,
            )),
            frame: [-0.5, 0.5]
                .map(|x| block([x, 0.0, 0.0], [0.05, 1.04, 2.8], 0xFFFFFF))
                .into_iter()
                .collect::<Mesh>()
                .and(block([0.0, 0.52, 0.0], [1.05, 0.06, 2.8], 0xFFFFFF)),
            box_: struts.into_iter().collect::<Mesh>().and(block([0.0; 3], [0.97; 3], 0xC99A58)),
            target: discs.into_iter().collect(),
            ring: Mesh::turned(Vec3::ZERO, &[(0.5, 0.0), (0.42, 0.0)], 20, Color::WHITE),
            pickups: [
                super::hands::rifle()
                    .placed(Affine3A::from_scale(Vec3::splat(2.2)) * shifted(0.0, 0.0, 0.2)),
                cells.into_iter().collect(),
                cross,
            ],
            arrow: chevron(0x58BCC4).placed(Affine3A::from_scale(Vec3::splat(0.6))),
        }
    }

    fn draw_fitting(&self, entity: &Entity, game: &Snapshot, scene: &mut Scene) {
        let spin = Affine3A::from_rotation_y(if game.preferences.reduced_motion {
            0.7
        } else {
            (1.5 * game.t).rem_euclid(std::f64::consts::TAU) as f32
        });
        let ring = |lift: f32| stretched(entity) * shifted(0.0, lift - 0.48, 0.0);
        match entity.kind.as_str() {
            "pillar" => scene.mesh(&self.pillar, stretched(entity)),
            "crate" => scene.mesh(&self.box_, stretched(entity)),
            "target" => {
                scene.mesh_with(&self.target, stretched(entity), Material::Glowing(Color::WHITE))
            }
            "gate" => {
                let open = eased(1.6 * entity.age) * f32::from(entity.state == "open");
                scene.mesh(&self.door, stretched(entity) * shifted(0.0, -1.02 * open, 0.0));
                scene.mesh_with(
                    &self.frame,
                    stretched(entity),
                    Material::Glowing(Color::hex(if open > 0.0 { 0x3CB4A0 } else { 0xE8604C })),
                );
            }
            "exit" => scene.instances(
                &self.ring,
                [0.0, 0.2, 0.4].map(ring),
                Material::Glowing(Color::hex(GREEN)),
            ),
            kind if let Some(index) =
                ["rifle", "ammo", "repair"].iter().position(|name| *name == kind) =>
            {
                scene.mesh(&self.pickups[index], place(entity) * spin);
                scene.mesh_with(
                    &self.ring,
                    ring(0.0),
                    Material::Glowing(Color::hex([0x58E0F0, 0xFFD84D, GREEN][index])),
                );
            }
            _ => {}
        }
    }

    pub(super) fn draw(&mut self, eye: Vec3, game: &Snapshot, scene: &mut Scene) {
        let (is_plain, black) = (game.preferences.high_contrast, Color::BLACK);
        scene.light(LIGHT);
        scene.sky(if is_plain {
            Sky { high: black, low: black, horizon: black, below: black, toward_sun: None }
        } else {
            SKY
        });
        scene.fog(if is_plain { black } else { HAZE }, 0.35 * SIGHT, SIGHT);
        let material = |dim| Material::Matte(if is_plain { Color::hex(dim) } else { Color::WHITE });
        for entity in game.entities.iter().filter(|entity| {
            center(entity).distance(eye) < 0.7 * SIGHT + Vec3::from(entity.size).length() / 2.0
        }) {
            match entity.kind.as_str() {
                "floor" => scene.shadowless(|scene| {
                    scene.mesh_with(
                        self.tailor.mesh(entity, floor),
                        place(entity),
                        material(0x303030),
                    )
                }),
                "wall" => scene.mesh_with(
                    self.tailor.mesh(entity, wall),
                    place(entity),
                    material(0x606060),
                ),
                "block" => scene.mesh(self.tailor.mesh(entity, cover), place(entity)),
                _ => self.draw_fitting(entity, game, scene),
            }
        }
        // A way's centre is half a metre above the floor.
        let arrows = along_the_route(game, 7.0)
            .into_iter()
            .filter(|place| eye.distance(place.translation.into()) < 40.0);
        scene.shadowless(|scene| {
            scene.instances(
                &self.arrow,
                arrows.map(|place| place * shifted(0.0, -0.48, 0.0)),
                Material::Matte(Color::WHITE),
            )
        });
    }
}
