//! The buggy, its two bees and its turret.

use std::f32::consts::FRAC_PI_2;

use headlong_plugin_api::prelude::*;

use crate::world::*;

/// Metres. The rules' body rides 1.1 above the ground.
const WHEEL: f32 = 0.62;
const AXLE: f32 = WHEEL - 1.1;

const DUST: Particles = Particles {
    count: 9,
    life: 0.55,
    velocity: vec3(0.0, 1.2, 0.0),
    spread: 1.0,
    gravity: Vec3::ZERO,
    radius: [0.15, 0.45],
    colors: &[Color::hex(0xDCC698).opacity(0.6)],
};

pub(super) struct Vehicle {
    body: Mesh,
    wheel: Mesh,
    seat: Mesh,
    gun: Mesh,
}

fn bee([x, y, z]: [f32; 3]) -> Mesh {
    let wings =
        [-0.36, 0.36].map(|side| egg([x + side, y + 0.1, z + 0.28], [0.3, 0.14, 0.04], 0xE4F2FF));
    let body = [
        egg([x, y - 0.1, z], [0.34, 0.3, 0.32], 0x3A2C28),
        egg([x, y + 0.35, z], [0.31; 3], 0xF9C623),
    ];
    wings.into_iter().chain(body).collect()
}

impl Vehicle {
    pub(super) fn new() -> Self {
        let hull = [
            egg([0.0, 0.05, 0.0], [1.15, 0.62, 2.0], 0x3E8FEF),
            block([0.0, -0.15, -1.85], [2.1, 0.3, 0.35], 0xF3EFE6),
            block([0.0, -0.1, 1.85], [2.1, 0.3, 0.3], 0xF3EFE6),
            Mesh::cone(vec3(0.0, 0.4, 0.3), 0.7, 0.55, 0.5, 8, Color::hex(0xF2604E)),
            bee([0.0, 0.55, -1.05]),
        ];
        let spokes = block([0.0, 0.0, -0.25], [0.75, 0.16, 0.56], 0xF9C623).and(block(
            [0.0, 0.0, -0.25],
            [0.16, 0.75, 0.56],
            0xF9C623,
        ));
        let wheel = tube([0.0; 3], WHEEL, 0.5, 0x4A4054)
            .and(spokes)
            .placed(Affine3A::from_rotation_y(FRAC_PI_2) * shifted(0.0, 0.0, 0.25));
        let gun = tube([0.0, 0.0, -0.3], 0.11, 1.3, 0x9CB8E8)
            .and(tube([0.0, 0.0, -1.5], 0.16, 0.22, 0xF2604E))
            .and(egg([0.0, 0.0, -0.45], [0.24, 0.22, 0.4], 0xF9C623));
        Self { body: hull.into_iter().collect(), wheel, seat: bee([0.0, -0.2, 0.4]), gun }
    }

    /// From `inside` the turret, only its gun shows.
    pub(super) fn draw(
        &self,
        buggy: &Entity,
        inside: bool,
        lean: Vec2,
        recent: &Recent,
        game: &Snapshot,
        scene: &mut Scene,
    ) {
        let (toon, speed) = (Material::Toon(Color::WHITE), game.player().speed as f32);
        let chassis = place(buggy) * Affine3A::from_rotation_x(lean.y);
        let kick = 0.15
            * (-14.0 * recent.since(game, |kind| matches!(kind, EventKind::ShotFired { .. })))
                .exp();
        if let Some(turret) = game.entities_of("turret").next() {
            let slim = if inside { 0.55 } else { 1.0 };
            scene.mesh_with(
                &self.gun,
                place(turret)
                    * shifted(0.0, -0.22, kick)
                    * Affine3A::from_scale(vec3(slim, slim, 1.0)),
                toon,
            );
            if !inside {
                scene.mesh_with(
                    &self.seat,
                    Affine3A::from_rotation_translation(heading(turret), center(turret)),
                    toon,
                );
            }
        }
        if inside {
            return;
        }
        scene.mesh_with(&self.body, chassis * Affine3A::from_rotation_z(-0.6 * lean.x), toon);
        let spin = Affine3A::from_rotation_x(-game.player().distances.total as f32 / WHEEL);
        for [x, z] in [[-1.25, -1.2], [1.25, -1.2], [-1.25, 1.25], [1.25, 1.25]] {
            let hub = chassis * shifted(x, AXLE, z);
            scene.mesh_with(
                &self.wheel,
                hub * Affine3A::from_rotation_y(if z < 0.0 { 2.0 * lean.x } else { 0.0 }) * spin,
                toon,
            );
            if z > 0.0
                && speed > 3.0
                && !(game.preferences.reduced_motion || game.preferences.high_contrast)
            {
                let dust = Particles {
                    velocity: DUST.velocity + rotation(buggy) * Vec3::Z * 0.6 * speed,
                    ..DUST
                };
                scene.stream(
                    &dust,
                    hub.transform_point3(vec3(0.0, -0.45, 0.5)),
                    game.t + f64::from(x),
                );
            }
        }
    }
}
