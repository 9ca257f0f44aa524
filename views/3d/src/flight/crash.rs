//! A crash: one fireball, and then the wreck burns and smokes where it fell.

use headlong_plugin_api::draw::Particles;
use headlong_plugin_api::prelude::*;

use super::Moment;

/// Seconds that the wreck takes to reach the ground.
const FALLING: f32 = 0.7;
/// Orange and never a deep red, which flash guidelines treat more strictly.
const FLAMES: &[Color] =
    &[Color::hex(0xFFF0B0), Color::hex(0xFFB43C), Color::hex(0xF0782C), Color::hex(0x6A5058)];

/// Its layers burn out at different rates, so it is never one flat colour.
const FIREBALL: [Particles; 4] = [
    Particles {
        count: 30,
        life: 1.6,
        spread: 4.6,
        radius: [0.5, 1.5],
        colors: &[FLAMES[2], FLAMES[3], FLAMES[3], FLAMES[3]],
        ..BLAST
    },
    Particles { count: 41, life: 0.7, spread: 6.4, ..BLAST },
    BLAST,
    Particles {
        count: 12,
        life: 1.1,
        spread: 2.2,
        velocity: vec3(0.0, 1.5, 5.0),
        colors: &[FLAMES[0], FLAMES[0], FLAMES[1]],
        ..BLAST
    },
];
const BLAST: Particles = Particles {
    count: 24,
    life: 1.2,
    velocity: vec3(0.0, 1.0, 2.5),
    spread: 4.0,
    gravity: vec3(0.0, 1.5, 0.0),
    radius: [0.55, 0.5],
    colors: FLAMES,
};
const SPARKS: Particles = Particles {
    count: 60,
    life: 1.5,
    velocity: vec3(0.0, 4.0, 1.0),
    spread: 11.0,
    gravity: vec3(0.0, -11.0, 0.0),
    radius: [0.09, 0.04],
    colors: &[Color::hex(0xFFF6D0), Color::hex(0xFFB43C)],
};
const FIRE: Particles = Particles {
    count: 48,
    life: 0.9,
    velocity: vec3(0.0, 1.6, 0.0),
    spread: 1.7,
    gravity: vec3(0.0, 4.5, 0.0),
    radius: [0.55, 0.2],
    colors: FLAMES,
};
const SMOKE: Particles = Particles {
    count: 36,
    life: 3.6,
    velocity: vec3(0.4, 4.2, 0.0),
    spread: 0.9,
    gravity: vec3(0.7, 0.0, 0.0),
    radius: [0.55, 2.4],
    colors: &[Color::hex(0x3A343E).opacity(0.85), Color::hex(0x6E6878).opacity(0.6)],
};

/// Where a plane that crashed `at` a point is, so many seconds later.
pub(super) fn fall(at: Vec3, ground: f32, age: f32) -> Affine3A {
    let share = (age / FALLING).clamp(0.0, 1.0);
    let turn = Quat::from_rotation_y(0.9 * share)
        * Quat::from_rotation_z(0.3 * share)
        * Quat::from_rotation_x(-0.25 * share);
    Affine3A::from_rotation_translation(
        turn,
        at.with_y(at.y + (ground + 0.5 - at.y) * share * share),
    )
}

/// With a life to spare there is no `wreck`, and the plane flies on out of the fireball.
pub(super) fn draw(
    moment: &Moment,
    at: Vec3,
    wreck: Option<Affine3A>,
    age: f32,
    scene: &mut Scene,
) {
    let is_calm = moment.game.preferences.reduced_motion;
    if !is_calm || wreck.is_none() {
        let left_behind = at + Vec3::Z * if wreck.is_some() { 0.0 } else { 8.0 * age };
        FIREBALL.iter().chain([&SPARKS]).for_each(|kind| scene.burst(kind, left_behind, age));
    }
    let Some(wreck) = wreck else { return };
    let heart = Vec3::from(wreck.translation);
    // With reduced motion the fire stands still, as in a photograph.
    let burnt = if is_calm { SMOKE.life } else { age };
    for kind in [SMOKE, FIRE] {
        // A stream is as if it had always run, so while it is young its oldest particles are left out.
        let share = (burnt / kind.life).clamp(0.05, 1.0);
        let count = (kind.count as f32 * share).ceil();
        let [young, old] = kind.radius;
        let young_kind = Particles {
            count: count as u32,
            life: kind.life * count / kind.count as f32,
            radius: [young, young + (old - young) * share],
            ..kind
        };
        scene.stream(&young_kind, heart, burnt.into());
    }
    if age > FALLING {
        let scorch = Affine3A::from_scale_rotation_translation(
            vec3(8.0, 3.0, 8.0),
            Quat::IDENTITY,
            heart - Vec3::Y,
        );
        scene.decal(Color::hex(0x2A2428).opacity((age - FALLING).min(0.75)), scorch);
    }
}
