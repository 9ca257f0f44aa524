//! The three cameras: behind the buggy, in its turret, and over the level.

use std::f32::consts::PI;

use headlong_plugin_api::prelude::*;

use crate::world::{center, eased, heading, rotation};

/// From the buggy to the driver's camera, and to the point that it looks at.
const EYE: Vec3 = vec3(0.0, 5.2, 9.5);
const TARGET: Vec3 = vec3(0.0, 0.6, -7.0);
/// The share of the fly-over that is spent on the gate.
const LINGER: f32 = 0.2;

#[derive(Default)]
pub(super) struct Cameras {
    /// The game time, and the way that the driver's camera faced and the height that it followed then.
    last: Option<(f64, Vec3, f32)>,
    speed: f32,
    /// The buggy's roll and pitch, in radians. The rules keep it level, so this is only for show.
    pub(super) lean: Vec2,
}

/// From the gate back to the start, rising in between. With reduced motion it is two still pictures.
fn fly_over(flown: f32, home: Camera, game: &Snapshot) -> Option<Camera> {
    let ways: Vec<_> = game.entities_of("way").map(center).collect();
    let gate = game.entities_of("exit").next()?;
    let back = eased((flown - LINGER) / (1.0 - LINGER));
    let back = if game.preferences.reduced_motion { flown.round() } else { back };
    // Each point is weighed by how near it is to the place along the list, which rounds every corner.
    let weights = (0..ways.len()).map(|index| {
        (-(5.0 * (1.0 - back - index as f32 / (ways.len() - 1).max(1) as f32)).powi(2)).exp()
    });
    let middle = ways.iter().zip(weights.clone()).map(|(&way, weight)| way * weight).sum::<Vec3>()
        / weights.sum::<f32>();
    let rise = (PI * back).sin().max(0.0);
    let front =
        Camera::looking(center(gate) + rotation(gate) * vec3(-7.0, 2.0, 25.0), center(gate));
    let low = |end: fn(&Camera) -> Vec3| end(&front).lerp(end(&home), back);
    let eye = low(|camera| camera.eye).lerp(middle + vec3(40.0, 150.0, 150.0), rise.min(0.8) / 0.8);
    Some(Camera::looking(eye, low(|camera| camera.target).lerp(middle, rise.min(0.8) / 0.8)))
}

impl Cameras {
    pub(super) fn follow(
        &mut self,
        buggy: &Entity,
        turret: Option<&Entity>,
        flyover: Option<f32>,
        game: &Snapshot,
    ) -> Camera {
        let (at, ahead, speed) =
            (center(buggy), heading(buggy) * Vec3::NEG_Z, game.player().speed as f32);
        let has_jumped = buggy.state == "returned" && buggy.age < 0.2;
        let (t, way, height) = self
            .last
            .filter(|&(t, ..)| t <= game.t && !has_jumped)
            .unwrap_or((game.t, ahead, at.y));
        let seconds = (game.t - t) as f32;
        let (way, height) = (
            damp(way, ahead, 5.0, seconds).normalize_or(ahead),
            damp(height, at.y.max(1.5), 6.0, seconds),
        );
        self.last = Some((game.t, way, height));
        self.speed = damp(self.speed, speed, 5.0, seconds);
        // Whatever the camera lags by is how hard the buggy is turning, speeding up and climbing.
        self.lean = vec2(
            0.05 * speed * way.cross(ahead).y,
            0.04 * (speed - self.speed) + 0.55 * (at.y - height),
        )
        .clamp_length_max(0.3);

        if let Some(turret) = turret {
            let eye = center(turret) + Vec3::Y * 0.4 * turret.size[1];
            return Camera {
                field_of_view: 0.92,
                ..Camera::looking(eye, eye + rotation(turret) * Vec3::NEG_Z)
            };
        }
        let behind = Affine3A::from_rotation_translation(
            Quat::from_rotation_y((-way.x).atan2(-way.z)),
            at.with_y(height),
        );
        let chase = Camera::looking(behind.transform_point3(EYE), behind.transform_point3(TARGET));
        flyover.and_then(|flown| fly_over(flown, chase, game)).unwrap_or(chase)
    }
}
