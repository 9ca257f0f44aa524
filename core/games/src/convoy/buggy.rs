//! Buggy: arcade handling. It rides on four springs, cannot roll over, and goes where it points.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, Matter};
use headlong_physics::GRAVITY;

use crate::world::*;

/// Metres from its centre to the ground at rest, and the most that a spring reaches.
const RIDE: f32 = 1.1;
const DROOP: f32 = 1.5;
/// For each unit of mass: a spring's force for a metre, and its damper's for a metre a second.
const SPRING: f32 = 70.0;
const DAMPER: f32 = 9.0;

numbers! {
    struct Handling {
        top_speed = 11.0, 1.0..=40.0, "Metres a second; backwards it is half";
        acceleration = 9.0, 1.0..=100.0, "Metres a second, gained each second";
        braking = 16.0, 1.0..=100.0, "Metres a second, lost each second";
        grip = 6.0, 0.5..=60.0, "How quickly a slide dies away; lower drifts more";
    }
}

pub(super) struct Buggy(pub(super) Handling);

/// Pushes the buggy up, and whatever it stands on down. Returns whether a wheel is on the ground.
fn suspend(id: u32, part: Part, world: &mut World) -> bool {
    let (pose, size) = (world.things[&id].pose, world.things[&id].size);
    let (quarter, rising) = (world.physics.mass(part) / 4.0, world.physics.velocity(part).y);
    let mut is_grounded = false;
    for [x, z] in [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]] {
        let wheel = pose * (size * Vec3::new(x, 0.0, z));
        let Some(hit) =
            world.ray(wheel, Vec3::NEG_Y, DROOP, |thing| thing.plan.kind.matter == Matter::Ground)
        else {
            continue;
        };
        let force = Vec3::Y
            * quarter
            * (GRAVITY + SPRING * (RIDE - hit.distance) - DAMPER * rising).max(0.0);
        world.physics.push(part, wheel, force);
        if let Some(ground) = Some(&world.things[&hit.label])
            .filter(|ground| !ground.is_fixed())
            .and_then(|ground| ground.part)
        {
            world.physics.push(ground, hit.at, -force);
        }
        is_grounded = true;
    }
    is_grounded
}

impl Rule for Buggy {
    const WIRING: Wiring = wiring!("buggy": [Stepped] -> []);

    fn hear(&mut self, _: &Event, world: &mut World, _: &mut Outbox) {
        let Some(&Thing { id, part: Some(part), pose, mount, intent, .. }) = world.mover() else {
            return;
        };
        let (Handling { top_speed, acceleration, braking, grip }, heading) =
            (self.0, mount.facing().with_y(0.0));
        world.physics.place(part, Pose::from_parts(pose.translation, Mount::rotation_to(heading)));
        if suspend(id, part, world) {
            let (velocity, ahead) = (world.physics.velocity(part), direction(heading));
            let (speed, wanted) =
                (velocity.dot(ahead), top_speed * intent.travel.y.max(intent.travel.y / 2.0));
            let most = STEP * if (wanted - speed) * speed < 0.0 { braking } else { acceleration };
            let slide = velocity.with_y(0.0) - ahead * speed;
            world.physics.set_velocity(
                part,
                velocity + ahead * (wanted - speed).clamp(-most, most) - slide * easing(grip, STEP),
            );
        }
    }
}
