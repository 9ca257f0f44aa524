//! The runner: a jointed explorer who runs, leans, jumps, slides, flinches and is knocked over.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::prelude::*;

use super::models::disc;
use super::moves::Pose;
use super::site::{moved, stretched};

const SKIN: Color = Color::hex(0xC08050);
const HAIR: Color = Color::hex(0x784030);
const HELMET: Color = Color::hex(0xFFF4DC);
const SHIRT: Color = Color::hex(0x0078C0);
const TROUSERS: Color = Color::hex(0x5858C0);
const BOOT: Color = Color::hex(0x80506C);
const PACK: Color = Color::hex(0xFFC030);
const SCARF: Color = Color::hex(0xD81840);
/// Metres covered by a step of each foot.
const STRIDE: f64 = 3.6;
const HIP_HEIGHT: f32 = 0.82;

/// An upper and a lower half, each hanging from the origin, and the upper one's length.
type Limb = (Mesh, Mesh, f32);

pub struct Figure {
    body: Mesh,
    arm: Limb,
    leg: Limb,
    /// One link of the scarf's tail, lying along +z.
    scarf: Mesh,
    star: Mesh,
}

/// A rounded solid, from the radius at each height.
fn round(outline: &[(f32, f32)], color: Color) -> Mesh {
    Mesh::turned(Vec3::ZERO, outline, 9, color).smooth()
}

/// A sausage that hangs from the origin.
fn bone(length: f32, [top, bottom]: [f32; 2], color: Color) -> Mesh {
    round(&[(0.0, -length - 0.7 * bottom), (bottom, -length), (top, 0.0), (0.0, 0.8 * top)], color)
}

fn blob(center: Vec3, radii: Vec3, color: Color) -> Mesh {
    Mesh::ball(Vec3::ZERO, 1.0, color)
        .smooth()
        .placed(Affine3A::from_translation(center) * Affine3A::from_scale(radii))
}

impl Figure {
    pub fn new() -> Self {
        let brim = [(0.0, 0.0), (0.29, -0.04), (0.3, -0.015), (0.22, 0.04)];
        let dome = round(&[(0.23, 0.03), (0.21, 0.13), (0.13, 0.21), (0.0, 0.24)], HELMET);
        let hat = Mesh::turned(Vec3::ZERO, &brim, 14, HELMET).smooth().and(dome);
        let hat = hat
            .and(round(&[(0.24, 0.025), (0.232, 0.075)], SHIRT))
            .placed(stretched(1.0, 1.0, 1.12));
        let bedroll = bone(0.42, [0.085; 2], SCARF);
        let eye = |x: f32| blob(vec3(x, 0.8, -0.2), vec3(0.025, 0.04, 0.02), HAIR);
        let body = [
            round(&[(0.0, -0.12), (0.2, -0.06), (0.2, 0.12)], TROUSERS)
                .placed(stretched(1.0, 1.0, 0.8)),
            round(&[(0.2, 0.1), (0.24, 0.42), (0.17, 0.55), (0.0, 0.58)], SHIRT)
                .placed(stretched(1.0, 1.0, 0.75)),
            blob(vec3(0.0, 0.33, 0.2), vec3(0.2, 0.22, 0.14), PACK),
            bedroll.placed(moved(-0.21, 0.12, 0.24) * Affine3A::from_rotation_z(FRAC_PI_2)),
            blob(Vec3::Y * 0.58, vec3(0.17, 0.07, 0.16), SCARF),
            blob(Vec3::Y * 0.79, Vec3::splat(0.215), SKIN),
            blob(vec3(0.0, 0.81, 0.045), vec3(0.225, 0.19, 0.215), HAIR),
            eye(-0.08).and(eye(0.08)),
            hat.placed(moved(0.0, 0.9, 0.0) * Affine3A::from_rotation_x(-0.1)),
        ];
        let boot = blob(vec3(0.0, -0.36, -0.04), vec3(0.1, 0.09, 0.17), BOOT)
            .and(bone(0.12, [0.095, 0.085], BOOT).placed(moved(0.0, -0.2, 0.0)));
        let hand = blob(Vec3::Y * -0.26, Vec3::splat(0.065), SKIN);
        Self {
            body: body.into_iter().collect(),
            arm: (
                bone(0.22, [0.085, 0.07], SHIRT),
                bone(0.2, [0.068, 0.06], SHIRT).and(hand),
                0.25,
            ),
            leg: (
                bone(0.32, [0.115, 0.1], TROUSERS),
                bone(0.25, [0.09, 0.075], TROUSERS).and(boot),
                0.38,
            ),
            scarf: Mesh::cuboid(Vec3::Z * 0.09, vec3(0.12, 0.025, 0.2), SCARF),
            star: disc(Vec3::ZERO, 0.11, 4, Color::hex(0xFFE060)),
        }
    }

    /// `lean` is how much of a turn to the left is still to be made, in radians.
    pub fn draw(&self, game: &Snapshot, lean: f32, pose: Pose, scene: &mut Scene) {
        let (Pose { running, fallen, .. }, player) = (pose, game.player());
        // Counted from the segment's end, which stays a small number however far the run has gone.
        let phase = -((player.distances.death / STRIDE).fract() as f32) * TAU;
        // Its bright parts keep nearly still, and its busy limbs are dusky, so that it does not flash.
        let bounce = running * (0.02 * (2.0 * phase).cos() - 0.02);
        let height = HIP_HEIGHT + bounce + player.height
            - 0.66 * fallen
            - 0.55 * pose.slide
            - 0.15 * pose.flinch;
        let pitch =
            0.75 * fallen - 0.22 * running + 1.2 * pose.slide + 0.7 * pose.flinch - 0.3 * pose.tuck;
        let hips = moved(pose.aside, height, 0.2 * fallen + 0.4 * pose.flinch)
            * Affine3A::from_rotation_y(-0.6 * lean)
            * Affine3A::from_rotation_z(0.3 * lean + pose.tilt)
            * Affine3A::from_rotation_x(pitch);
        let mut put =
            |mesh: &Mesh, place| scene.mesh_with(mesh, place, Material::Toon(Color::WHITE));
        put(&self.body, hips);

        // How far the limbs are flung out to the sides.
        let flung = fallen + pose.flinch + 0.8 * pose.tuck + 0.5 * pose.slide;
        for side in [-1.0, 1.0] {
            let (swing, lift) = (running * side * phase.sin(), running * side * phase.cos());
            let mut limb = |(upper, lower, length): &Limb, joint: Vec3, forward, bend| {
                let place = hips
                    * Affine3A::from_translation(joint)
                    * Affine3A::from_rotation_z(
                        side * (0.05
                            + 0.4 * joint.y
                            + flung * (0.25 + 1.6 * joint.y)
                            + 0.4 * fallen * (1.0 - 3.0 * joint.y)),
                    )
                    * Affine3A::from_rotation_x(forward);
                put(upper, place);
                put(lower, place * moved(0.0, -length, 0.0) * Affine3A::from_rotation_x(bend));
            };
            let stride = 0.85 * swing
                + 0.25 * running
                + (0.8 + 0.5 * side) * pose.tuck
                + 0.3 * pose.slide
                + 0.8 * fallen;
            limb(
                &self.leg,
                Vec3::X * 0.11 * side,
                stride,
                -0.9 * running - 0.75 * lift - 1.8 * pose.tuck,
            );
            limb(&self.arm, vec3(0.26 * side, 0.48, 0.0), -0.9 * swing, 0.15 + 1.2 * running);
        }

        // The scarf streams in the wind of running, and hangs at rest.
        let wind = (running + pose.tuck + pose.slide).min(1.0);
        let mut link = hips
            * moved(0.1, 0.6, 0.12)
            * Affine3A::from_rotation_y(0.7)
            * Affine3A::from_rotation_x(0.5 - 0.5 * wind);
        for number in [0.0, 1.0, 2.0] {
            link *= Affine3A::from_rotation_x(
                0.3 * wind * (2.0 * phase - 1.6 * number).sin() + 0.35 * (1.0 - wind),
            );
            put(&self.scarf, link);
            link *= moved(0.0, 0.0, 0.18);
        }
        let spin = if game.preferences.reduced_motion { 0.0 } else { game.t.fract() as f32 };
        for number in (0..5).filter(|_| fallen > 0.3) {
            let around = 0.45 * Vec2::from_angle(TAU * (spin + number as f32) / 5.0);
            let at = hips.transform_point3(Vec3::Y * 0.85) + vec3(around.x, 0.5, around.y);
            scene.mesh_with(
                &self.star,
                Affine3A::from_translation(at),
                Material::Glowing(Color::WHITE),
            );
        }
    }
}
