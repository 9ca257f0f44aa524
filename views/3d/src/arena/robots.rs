//! The robots, and the player's own body. Each is posed by its state and by how long it has been in that.

use headlong_plugin_api::prelude::*;

use crate::world::*;

/// A body is made one metre tall, with its feet at the origin.
struct Figure {
    kind: &'static str,
    body: Mesh,
    /// The right one of each, about its joint.
    arm: Mesh,
    leg: Mesh,
    visor: Mesh,
    /// The right shoulder and the right hip.
    joints: [Vec3; 2],
}

pub(super) struct Robots([Figure; 4]);

const STEEL: u32 = 0x8894BC;

/// One that stands tall, with a gun for an arm.
fn walker(kind: &'static str, shell: u32, width: f32) -> Figure {
    let body = [
        block([0.0, 0.58, 0.0], [0.26 * width, 0.28, 0.18 * width], shell),
        block([0.0, 0.42, 0.0], [0.16 * width, 0.08, 0.13 * width], STEEL),
        egg([0.0, 0.86, 0.0], [0.14 * width, 0.13, 0.13 * width], shell),
        block([0.06, 1.02, 0.0], [0.015, 0.12, 0.015], STEEL),
    ];
    Figure {
        kind,
        body: body.into_iter().collect(),
        arm: block([0.0, -0.11, 0.0], [0.07, 0.26, 0.08], STEEL).and(block(
            [0.0, -0.26, 0.0],
            [0.09, 0.12, 0.1],
            shell,
        )),
        leg: block([0.0, -0.18, 0.0], [0.07, 0.36, 0.08], STEEL).and(block(
            [0.0, -0.39, -0.02],
            [0.1, 0.08, 0.16],
            shell,
        )),
        visor: block([0.0, 0.87, -0.105 * width], [0.17 * width, 0.055, 0.06], 0xFFFFFF),
        joints: [vec3(0.13 * width + 0.04, 0.68, 0.0), vec3(0.07 * width, 0.39, 0.0)],
    }
}

impl Robots {
    pub(super) fn new() -> Self {
        let bumper = Figure {
            kind: "bumper",
            body: egg([0.0, 0.6, 0.0], [0.38, 0.38, 0.36], 0xF5913A).and(Mesh::cone(
                Vec3::Y * 0.44,
                0.39,
                0.39,
                0.08,
                8,
                Color::hex(STEEL),
            )),
            arm: block([0.0, -0.1, 0.0], [0.07, 0.2, 0.07], STEEL).and(egg(
                [0.0, -0.28, 0.0],
                [0.14; 3],
                0xF4687C,
            )),
            leg: block([0.0, -0.12, 0.0], [0.09, 0.26, 0.09], STEEL).and(block(
                [0.0, -0.29, -0.04],
                [0.17, 0.09, 0.25],
                0xF5913A,
            )),
            visor: block([0.0, 0.7, -0.3], [0.34, 0.11, 0.12], 0xFFFFFF),
            joints: [vec3(0.44, 0.62, 0.0), vec3(0.16, 0.27, 0.0)],
        };
        Self([
            bumper,
            walker("sentry", 0xD4569E, 1.2),
            walker("helper", 0x4CD6A8, 1.6),
            walker("scout", 0x4C9BE8, 1.3),
        ])
    }

    pub(super) fn draw(
        &self,
        eye: Vec3,
        shows_scout: bool,
        line: f32,
        game: &Snapshot,
        scene: &mut Scene,
    ) {
        let ink = if game.preferences.high_contrast { Color::WHITE } else { Color::hex(0x262B45) };
        for entity in game.entities.iter().filter(|entity| {
            center(entity).distance(eye) < 65.0 && (shows_scout || entity.kind != "scout")
        }) {
            let Some(figure) = self.0.iter().find(|figure| figure.kind == entity.kind) else {
                continue;
            };
            let (age, height) = (entity.age, entity.size[1]);
            // Its stride, how far its arms are raised and its body leans back, and its visor's colour.
            let (stride, raised, lean, glow) = match entity.state.as_str() {
                "chase" | "march" => (0.7 * (11.0 * age).sin(), 0.3, -0.14, 0x58C8E8),
                "attack" if entity.kind == "bumper" => (
                    0.0,
                    if age < 0.4 { -2.5 * age } else { 1.7 },
                    if age < 0.4 { 0.6 * age } else { -0.3 },
                    0xFF6060,
                ),
                "attack" => (0.0, 1.57 * eased(3.0 * age), 0.0, 0xFF6060),
                "stagger" => (0.3, 0.8, 0.4 * (1.0 - age / 0.3).max(0.0), 0x9CB0E8),
                _ => (0.0, 0.08 * (2.0 * age + entity.position[0]).sin(), 0.0, 0x8CF0FF),
            };
            let feet = center(entity) - Vec3::Y * height / 2.0;
            let stood = Affine3A::from_scale_rotation_translation(
                Vec3::splat(height),
                heading(entity) * Quat::from_rotation_x(lean),
                feet,
            );
            let limbs = |joint: Vec3, swing: f32, base: f32| {
                [1.0, -1.0].map(|side| {
                    stood
                        * shifted(side * joint.x, joint.y, joint.z)
                        * Affine3A::from_rotation_x(base + side * swing)
                })
            };
            let shell = Material::Toon(Color::WHITE.mix(Color::hex(0xDCD4DC), entity.damage));
            scene.outlined(ink, line, |scene| scene.mesh_with(&figure.body, stood, shell));
            scene.instances(&figure.arm, limbs(figure.joints[0], -stride, raised), shell);
            scene.instances(&figure.leg, limbs(figure.joints[1], stride, 0.0), shell);
            scene.mesh_with(&figure.visor, stood, Material::Glowing(Color::hex(glow)));
            if entity.damage > 0.4 {
                let smoke = Particles {
                    count: 5,
                    velocity: Vec3::Y * 1.2,
                    spread: 0.3,
                    colors: &[Color::hex(0x70748C).opacity(0.6)],
                    ..Particles::PUFF
                };
                scene.stream(&smoke, feet + Vec3::Y * height, game.t);
            }
        }
    }
}
