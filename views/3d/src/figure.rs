//! The runner: a jointed figure that runs, jumps, slides, flinches and is knocked over.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use headlong_plugin_api::prelude::*;

use crate::moves::Pose;

const SKIN: Color = Color::hex(0xC98E62);
const SHIRT: Color = Color::hex(0xF3E3C0);
const TROUSERS: Color = Color::hex(0x3468C0);
const LEATHER: Color = Color::hex(0xB5703C);
/// Metres covered by a step of each foot.
const STRIDE: f64 = 3.6;
const HIP_HEIGHT: f32 = 0.9;

pub struct Figure {
    body: Mesh,
    /// Each limb's upper and lower half, hanging from the origin, and the upper one's length.
    arm: (Mesh, Mesh, f32),
    leg: (Mesh, Mesh, f32),
    shadow: Mesh,
    failed_at: Option<f64>,
}

fn block(y: f32, z: f32, size: [f32; 3], color: Color) -> Mesh {
    Mesh::cuboid(vec3(0.0, y, z), size.into(), color)
}

impl Figure {
    pub fn new() -> Self {
        let hat = Color::hex(0xF2C14E);
        let body = [
            block(0.03, 0.0, [0.4, 0.16, 0.25], TROUSERS),
            block(0.35, 0.0, [0.46, 0.5, 0.27], SHIRT),
            block(0.34, 0.21, [0.32, 0.36, 0.17], LEATHER),
            block(0.54, 0.22, [0.42, 0.11, 0.13], Color::hex(0xD8503C)),
            Mesh::ball(Vec3::Y * 0.77, 0.18, SKIN),
            Mesh::turned(
                Vec3::Y * 0.85,
                &[(0.0, 0.0), (0.29, 0.0), (0.17, 0.04), (0.14, 0.16), (0.0, 0.19)],
                10,
                hat,
            ),
        ];
        let boot = block(-0.4, -0.05, [0.17, 0.13, 0.28], Color::hex(0x453A55));
        let shin = block(-0.18, 0.0, [0.14, 0.38, 0.15], TROUSERS).and(boot);
        Self {
            body: body.into_iter().collect(),
            arm: (
                block(-0.12, 0.0, [0.14, 0.32, 0.15], SHIRT),
                block(-0.15, 0.0, [0.11, 0.32, 0.11], SKIN),
                0.28,
            ),
            leg: (block(-0.21, 0.0, [0.18, 0.46, 0.19], TROUSERS), shin, 0.43),
            shadow: Mesh::cone(Vec3::Y * 0.035, 0.42, 0.42, 0.0, 14, Color::hex(0x53333A)),
            failed_at: None,
        }
    }

    pub fn event(&mut self, event: &Event) {
        if event.kind == EventKind::PlayerFailed {
            self.failed_at = Some(event.t);
        }
    }

    /// `lean` is how much of a turn to the left is still to be made, in radians.
    pub fn draw(&self, game: &Snapshot, lean: f32, pose: Pose, scene: &mut Scene) {
        let player = game.player();
        // A view swapped in after the miss has not heard it, and shows the middle of the fall.
        let since_miss = self.failed_at.map_or(0.5, |t| (game.t - t) as f32);
        let (running, fallen) = match player.stance {
            Stance::Standing => (0.0, 0.0),
            Stance::Stumbling => (0.0, (since_miss.min(1.0) * PI).sin().max(0.0).sqrt() * 0.75),
            Stance::Fallen => (0.0, (since_miss * 4.0).min(1.0)),
            _ => ((1.0 - pose.tuck - pose.slide).max(0.0), 0.0),
        };
        // Counted from the segment's end, which stays a small number however far the run has gone.
        let phase = -((player.distances.death / STRIDE).fract() as f32) * TAU;
        let bounce = running * (0.08 * (2.0 * phase).cos() - 0.02);
        let hips = Affine3A::from_translation(vec3(
            pose.aside,
            HIP_HEIGHT + bounce - 0.68 * fallen + player.height
                - 0.62 * pose.slide
                - 0.15 * pose.flinch,
            -0.5 * fallen + 0.4 * pose.flinch,
        )) * Affine3A::from_rotation_y(-0.6 * lean)
            * Affine3A::from_rotation_z(0.3 * lean + pose.tilt)
            * Affine3A::from_rotation_x(
                fallen * FRAC_PI_2 - 0.2 * running + 1.2 * pose.slide + 0.7 * pose.flinch
                    - 0.3 * pose.tuck,
            );
        if pose.has_ground {
            scene.mesh(&self.shadow, Affine3A::from_translation(Vec3::X * pose.aside));
        }
        // How far the limbs are flung out to the sides.
        let flung = fallen + pose.flinch + 0.8 * pose.tuck + 0.5 * pose.slide;
        scene.mesh(&self.body, hips);
        for side in [-1.0, 1.0] {
            let (swing, lift) = (running * side * phase.sin(), running * side * phase.cos());
            let mut limb =
                |(upper, lower, length): &(Mesh, Mesh, f32), joint: Vec3, forward, bend| {
                    let upper_place = hips
                        * Affine3A::from_translation(joint)
                        * Affine3A::from_rotation_z(side * (0.05 + flung * (0.25 + 1.6 * joint.y)))
                        * Affine3A::from_rotation_x(forward);
                    let elbow = Affine3A::from_translation(Vec3::NEG_Y * *length)
                        * Affine3A::from_rotation_x(bend);
                    scene.mesh(upper, upper_place);
                    scene.mesh(lower, upper_place * elbow);
                };
            limb(
                &self.leg,
                Vec3::X * 0.11 * side,
                0.85 * swing + 0.25 * running + 1.2 * pose.tuck + 0.3 * pose.slide,
                -0.9 * running - 0.75 * lift - 1.8 * pose.tuck,
            );
            limb(&self.arm, vec3(0.31 * side, 0.54, 0.0), -0.9 * swing, 0.15 + 1.2 * running);
        }
    }
}
