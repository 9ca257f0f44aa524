//! What makes first person feel like a body: each amount follows the game by [`damp`], so no frame rate changes it.

use std::f32::consts::PI;

use headlong_plugin_api::prelude::*;

use crate::world::{Recent, center, gauge, heading, rotation};

/// Radians from the bottom of the picture to the top, at rest.
const FIELD: f32 = 1.15;
/// Metres in a step.
const STEP: f32 = 2.1;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Feel {
    /// The game time, and the way that the player faced then.
    last: Option<(f64, Vec3)>,
    /// Metres from the feet to the eyes.
    height: f32,
    /// From 0 to 1: how much the player is walking, sprinting and aiming.
    pub(super) walking: f32,
    pub(super) sprinting: f32,
    pub(super) sights: f32,
    /// Radians of the stride, a step for each half turn.
    pub(super) stride: f32,
    /// Radians a second that the view has lately turned by, to the right and up, and metres a second that it has risen by.
    pub(super) turning: Vec2,
    pub(super) rising: f32,
}

/// From 0 up to 1 and back, for something that happened `age` seconds ago and is at its height at `peak`.
fn pulse(age: f32, peak: f32) -> f32 {
    if age < 9.0 { age / peak * (1.0 - age / peak).exp() } else { 0.0 }
}

impl Feel {
    pub(super) fn follow(&mut self, scout: &Entity, game: &Snapshot) {
        let (ahead, height) = (
            rotation(scout) * Vec3::NEG_Z,
            if scout.damage < 1.0 { 0.9 * scout.size[1] } else { 0.3 },
        );
        let Some((t, was)) = self.last.replace((game.t, ahead)).filter(|&(t, _)| t <= game.t)
        else {
            return *self = Self { last: self.last, height, ..Self::default() };
        };
        let (seconds, speed, rising) =
            ((game.t - t) as f32, game.player().speed as f32, gauge(game, Gauge::RISING));
        let turned =
            vec2((ahead - was).dot(heading(scout) * Vec3::X), ahead.y - was.y) / seconds.max(1e-6);
        self.height = damp(self.height, height, 12.0, seconds);
        self.walking =
            damp(self.walking, (speed / 5.0).min(1.0) * f32::from(rising.is_none()), 9.0, seconds);
        self.sprinting = damp(self.sprinting, (scout.state == "sprinting").into(), 7.0, seconds);
        self.sights = damp(self.sights, (scout.state == "aiming").into(), 15.0, seconds);
        self.turning = damp(self.turning, turned.clamp_length_max(6.0), 10.0, seconds);
        self.rising = damp(self.rising, rising.unwrap_or(0.0), 9.0, seconds);
        self.stride = (self.stride + PI * speed * seconds / STEP) % (2.0 * PI);
    }

    /// Seconds since the player's last shot.
    pub(super) fn kick(&self, scout: &Entity, recent: &Recent, game: &Snapshot) -> f32 {
        recent.since(
            game,
            |kind| matches!(kind, EventKind::ShotFired { by, .. } if u64::from(by) == scout.id),
        )
    }

    pub(super) fn camera(&self, scout: &Entity, recent: &Recent, game: &Snapshot) -> Camera {
        let moves = |part| game.has_part(part) && !game.preferences.reduced_motion;
        let (mut eye, mut roll, mut field) =
            (center(scout) + Vec3::Y * (self.height - scout.size[1] / 2.0), 0.0, FIELD);
        if moves("bob") {
            let landing = recent.aged(game).find_map(|(kind, age)| {
                if let EventKind::Landed { speed } = kind {
                    Some(0.022 * speed.min(12.0) * pulse(age, 0.08))
                } else {
                    None
                }
            });
            let hurt = pulse(
                recent.since(game, |kind| {
                    matches!(kind, EventKind::ThingHit { matter: Matter::Player, .. })
                }),
                0.06,
            );
            eye.y += 0.035 * self.walking * (1.0 - self.sights) * (self.stride.sin().abs() - 0.6)
                - landing.unwrap_or(0.0)
                - 0.04 * hurt;
            roll = 0.035 * hurt;
        }
        if moves("zoom") {
            field += 0.12 * self.sprinting + 0.012 * pulse(self.kick(scout, recent, game), 0.04)
                - 0.35 * self.sights;
        }
        let facing = rotation(scout) * Quat::from_rotation_z(roll);
        Camera {
            eye,
            target: eye + facing * Vec3::NEG_Z,
            up: facing * Vec3::Y,
            field_of_view: field,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_at_30_and_240_frames_a_second() {
        let after = |rate: u16| {
            let mut feel = Feel::default();
            for frame in 0..=rate / 5 {
                let (t, players) = (
                    f32::from(frame) / f32::from(rate),
                    vec![Player { speed: 6.0, ..Player::default() }],
                );
                let size = [0.8, if frame == 0 { 1.8 } else { 0.95 }, 0.8];
                let scout = Entity {
                    state: "aiming".into(),
                    rotation: Quat::from_rotation_y(-t).into(),
                    size,
                    ..Entity::default()
                };
                feel.follow(&scout, &Snapshot { t: t.into(), players, ..Snapshot::default() });
            }
            [feel.height, feel.walking, feel.sights, feel.stride, feel.turning.x]
        };
        let (slow, fast) = (after(30), after(240));
        assert!(
            slow.iter().zip(fast).all(|(slow, fast)| (slow - fast).abs() < 1e-3 && *slow > 0.5),
            "{slow:?} {fast:?}"
        );
    }
}
