//! Pollen's trails, hits, debris, blasts and splashes.

use headlong_plugin_api::prelude::*;

use crate::world::*;

const GOLD: Color = Color::hex(0xFFE45A);
const SPARKS: Particles = Particles {
    count: 10,
    life: 0.4,
    spread: 6.0,
    radius: [0.3, 0.1],
    colors: &[Color::WHITE, GOLD],
    ..Particles::PUFF
};
const GATHERED: Particles = Particles {
    count: 12,
    life: 0.7,
    velocity: vec3(0.0, 4.0, 0.0),
    spread: 3.0,
    radius: [0.2, 0.08],
    colors: &[Color::hex(0xFFC030)],
    ..Particles::PUFF
};
const SPLASH: Particles = Particles {
    velocity: vec3(0.0, 7.0, 0.0),
    spread: 5.0,
    gravity: vec3(0.0, -14.0, 0.0),
    life: 1.1,
    radius: [0.5, 0.3],
    colors: &[Color::hex(0xFBC240)],
    ..Particles::PUFF
};
/// No brighter than the honey, so that a chain of them does not flash.
const FIRE: &[Color] = &[Color::hex(0xFFB23A), Color::hex(0xF98232), Color::hex(0xB8A49C)];

pub(super) fn draw(
    near: &[&Entity],
    eye: Vec3,
    piece: &Mesh,
    recent: &Recent,
    game: &Snapshot,
    scene: &mut Scene,
) {
    for ball in near.iter().filter(|entity| entity.kind == "pollen") {
        let (back, flown) = (
            rotation(ball) * Vec3::Z,
            70.0 * ball.age * gauge(game, Gauge::PACE).unwrap_or(1.0) - 1.0,
        );
        for metres in (0..8_u8).map(|step| 0.7 * f32::from(step)).filter(|&metres| metres < flown) {
            // It is smaller near the camera, or it would fill the gunner's picture.
            let at = center(ball) + back * metres;
            scene.particle(
                at,
                (0.42 - 0.05 * metres).min(0.014 * at.distance(eye)),
                Color::WHITE.mix(GOLD, metres).opacity(1.0 - metres / 6.0),
            );
        }
    }
    for (kind, age) in recent.aged(game).filter(|&(_, age)| age < 1.5) {
        match kind {
            EventKind::ThingHit { by: 1.., at, .. } => {
                scene.burst(&fitted(SPARKS, at.into(), eye), at.into(), age)
            }
            EventKind::PickedUp { at, .. } if !game.player().looks => {
                scene.burst(&GATHERED, at.into(), age)
            }
            EventKind::ThingBroke { matter, at, size, .. } => {
                let colors = match matter {
                    Matter::Target | Matter::Foe => [0xF6D468, 0xF2A81E],
                    _ => [0xE3B06A, 0xB0A0A0],
                };
                shards(piece, at.into(), size.min(4.0), colors, age, scene);
            }
            EventKind::Exploded { at, radius } => {
                let fire = Particles {
                    count: 20,
                    life: 1.0,
                    velocity: Vec3::Y * 0.3 * radius,
                    spread: 0.6 * radius,
                    radius: [0.13 * radius, 0.2 * radius],
                    colors: FIRE,
                    ..Particles::PUFF
                };
                scene.burst(&fire, at.into(), age.sqrt());
            }
            EventKind::WayLost { is_fall: true } => game
                .entities_of("buggy")
                .for_each(|buggy| scene.burst(&SPLASH, center(buggy).with_y(0.0), age)),
            _ => {}
        }
    }
}
