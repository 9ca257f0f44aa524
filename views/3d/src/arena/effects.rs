//! Tracers, sparks, the marks that shots leave, and robots flying to pieces.

use headlong_plugin_api::prelude::*;

use crate::world::*;

/// The most marks that are shown, and the seconds that one lasts.
const MOST_MARKS: usize = 16;
const MARK_LIFE: f32 = 12.0;
/// Metres a second.
const TRACER: f32 = 110.0;

const SPARKS: Particles = Particles {
    count: 7,
    life: 0.3,
    spread: 3.0,
    gravity: vec3(0.0, -9.0, 0.0),
    radius: [0.12, 0.04],
    colors: &[Color::WHITE, Color::hex(0xFFC84D)],
    ..Particles::PUFF
};

pub(super) fn draw(
    scout: &Entity,
    eyes: Camera,
    piece: &Mesh,
    recent: &Recent,
    game: &Snapshot,
    scene: &mut Scene,
) {
    let (mut marks, [right, up, ahead]) = (0, eyes.axes());
    let since_restart = recent.since(game, |kind| matches!(kind, EventKind::StretchReset { .. }));
    for (kind, age) in recent.aged(game).take_while(|&(_, age)| age < since_restart.min(MARK_LIFE))
    {
        match kind {
            EventKind::ShotFired { by, weapon: 0 | 1, from, to } => {
                let is_own = u64::from(by) == scout.id;
                let from = Vec3::from(from) + (ahead + 0.2 * right - 0.18 * up) * f32::from(is_own);
                let (way, length) = (Vec3::from(to) - from).normalize_and_length();
                let (tail, head) = (TRACER * age, (TRACER * age + 5.0).min(length - 0.8));
                if tail < head {
                    let place = Affine3A::from_scale_rotation_translation(
                        vec3(0.02, 0.02, head - tail),
                        Quat::from_rotation_arc(Vec3::Z, way),
                        from + way * (head + tail) / 2.0,
                    );
                    scene.shadowless(|scene| {
                        scene.mesh_with(
                            piece,
                            place,
                            Material::Glowing(Color::hex(if is_own { 0x8CF0FF } else { 0xFF7860 })),
                        )
                    });
                }
            }
            EventKind::ThingHit { matter, at, normal, .. }
                if matter != Matter::Player && normal != [0.0; 3] =>
            {
                let (at, normal) = (Vec3::from(at), Vec3::from(normal).normalize());
                if game.has_part("sparks") {
                    scene.burst(
                        &Particles { velocity: 2.5 * normal, ..fitted(SPARKS, at, eyes.eye) },
                        at,
                        age,
                    );
                }
                if game.has_part("decals") && matter == Matter::Ground && marks < MOST_MARKS {
                    let place = Affine3A::from_scale_rotation_translation(
                        Vec3::splat(0.3),
                        Quat::from_rotation_arc(Vec3::Y, normal),
                        at,
                    );
                    scene.decal(
                        Color::hex(0x30385C).opacity(0.85 * (MARK_LIFE - age).min(1.0)),
                        place,
                    );
                    marks += 1;
                }
            }
            EventKind::ThingBroke { matter, at, size, .. } if game.has_part("sparks") => {
                let colors = match matter {
                    Matter::Foe => [0xF5913A, 0x8894BC],
                    Matter::Friend => [0x4CD6A8, 0x8894BC],
                    Matter::Target => [0xF0583C, 0xF4F0E8],
                    Matter::Player => continue,
                    _ => [0xC99A58, 0x7880A0],
                };
                shards(piece, at.into(), 0.7 * size.min(2.0), colors, age, scene);
            }
            _ => {}
        }
    }
}
