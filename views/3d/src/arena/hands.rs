//! The weapon in the player's hands. It is drawn small and near, inside the body, so that no wall cuts through it.

use headlong_plugin_api::prelude::*;

use super::Feel;
use crate::world::*;

/// What everything here is shrunk by.
const SCALE: f32 = 0.36;
/// Where a weapon is held, from the eyes: at the hip, and down its sights.
const HIP: Vec3 = vec3(0.24, -0.25, -0.56);
const SIGHTED: Vec3 = vec3(0.0, -0.112, -0.5);

const SHELL: u32 = 0xA4ACCC;
const TRIM: u32 = 0xF08E34;
const DARK: u32 = 0x6C78A4;
const GLOW: u32 = 0x58E0F0;

pub(super) struct Hands {
    pistol: Mesh,
    rifle: Mesh,
    knife: Mesh,
}

/// The rifle, about its grip. Its sights are at a height of 0.11.
pub(super) fn rifle() -> Mesh {
    let parts = [
        block([0.0, 0.03, -0.16], [0.065, 0.09, 0.5], SHELL),
        block([0.0, 0.0, -0.3], [0.075, 0.06, 0.18], TRIM),
        block([0.0, 0.04, -0.08], [0.069, 0.014, 0.2], GLOW),
        tube([0.0, 0.04, -0.4], 0.018, 0.16, DARK),
        block([0.0, -0.08, -0.14], [0.04, 0.15, 0.06], DARK),
    ];
    parts.into_iter().collect::<Mesh>().and(sights(0.075, -0.39))
}

fn sights(top: f32, front: f32) -> Mesh {
    let post = |x, z, color| block([x, (top + 0.108) / 2.0, z], [0.006, 0.108 - top, 0.012], color);
    post(0.0, front, GLOW).and(post(-0.014, 0.04, DARK)).and(post(0.014, 0.04, DARK))
}

impl Hands {
    pub(super) fn new() -> Self {
        let arm = || {
            egg([0.0, -0.07, 0.03], [0.05, 0.06, 0.06], DARK).and(
                tube([0.0; 3], 0.042, 0.4, 0x4C9BE8).placed(
                    shifted(0.0, -0.09, 0.06)
                        * Affine3A::from_rotation_x(3.75)
                        * Affine3A::from_rotation_y(-0.3),
                ),
            )
        };
        let pistol = [
            block([0.0, 0.055, -0.07], [0.052, 0.06, 0.26], SHELL),
            block([0.0, 0.015, -0.09], [0.046, 0.03, 0.19], TRIM),
            block([0.0, 0.06, -0.06], [0.056, 0.012, 0.14], GLOW),
            block([0.0, -0.04, 0.02], [0.042, 0.13, 0.055], DARK),
        ];
        let blade = Mesh::turned(
            Vec3::ZERO,
            &[(0.0, 0.0), (0.04, 0.02), (0.035, 0.22), (0.0, 0.32)],
            4,
            Color::hex(GLOW),
        )
        .placed(Affine3A::from_scale(vec3(0.3, 1.0, 1.0)));
        let knife = blade
            .and(block([0.0; 3], [0.04, 0.02, 0.11], TRIM))
            .placed(Affine3A::from_rotation_x(-0.7));
        Self {
            pistol: pistol.into_iter().collect::<Mesh>().and(sights(0.085, -0.18)).and(arm()),
            rifle: rifle().and(arm()),
            knife: knife.and(arm()),
        }
    }

    pub(super) fn draw(
        &self,
        eyes: Camera,
        feel: &Feel,
        since_shot: f32,
        game: &Snapshot,
        scene: &mut Scene,
    ) {
        let Some(weapon) = &game.player().weapon else { return };
        let (mesh, muzzle) = match weapon.name.as_str() {
            "rifle" => (&self.rifle, Some(-0.6)),
            "pistol" => (&self.pistol, Some(-0.24)),
            _ => (&self.knife, None),
        };
        let (sights, kick) =
            (if muzzle.is_some() { feel.sights } else { 0.0 }, (-16.0 * since_shot).exp());
        let reload = weapon.reloading.map_or(0.0, |done| eased(4.0 * done.min(1.0 - done)));
        let lowered = 1.0 - eased(weapon.raised);
        let mut at =
            HIP.lerp(SIGHTED, sights) + vec3(0.0, -0.3 * lowered - 0.08 * reload, 0.05 * kick);
        let mut turn = vec3(
            0.14 * kick * (1.0 - 0.7 * sights) - 0.8 * lowered + 0.5 * reload
                - 0.3 * feel.sprinting,
            0.45 * feel.sprinting + 0.4 * reload,
            0.4 * reload,
        );
        if muzzle.is_none() {
            let slash = (std::f32::consts::PI * (since_shot / 0.3).min(1.0)).sin();
            (at, turn) =
                (at + vec3(-0.26, 0.08, -0.18) * slash, turn + vec3(-0.5, 0.7, 0.9) * slash);
        }
        if game.has_part("sway") && !game.preferences.reduced_motion {
            let bob = vec3(0.016 * feel.stride.cos(), -0.014 * feel.stride.sin().abs(), 0.0)
                * feel.walking
                * (1.0 + feel.sprinting);
            let (idle, lag) =
                (0.003 * (1.7 * game.t).sin() as f32, -0.006 * feel.rising.clamp(-9.0, 9.0));
            at += (bob + Vec3::Y * (idle + lag) - 0.012 * feel.turning.extend(0.0))
                * (1.0 - 0.85 * sights);
            turn += vec3(-feel.turning.y, feel.turning.x, feel.turning.x)
                * 0.025
                * (1.0 - 0.85 * sights);
        }
        let [right, up, ahead] = eyes.axes();
        let head = Affine3A::from_cols(
            (right * SCALE).into(),
            (up * SCALE).into(),
            (-ahead * SCALE).into(),
            eyes.eye.into(),
        );
        let held = head * Affine3A::from_rotation_translation(Quat::from_scaled_axis(turn), at);
        scene.mesh_with(mesh, held, Material::Shiny(Color::WHITE, 20.0));
        if let Some(muzzle) =
            muzzle.filter(|_| since_shot < 0.05 && !game.preferences.reduced_motion)
        {
            scene.particle(
                held.transform_point3(vec3(0.0, 0.05, muzzle)),
                0.05 * SCALE,
                Color::hex(GLOW),
            );
        }
    }
}
