//! Turret: rides on the buggy, and fires balls of pollen that fly straight until they hit something.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind, Matter, ThingId};

use super::kinds::{BUGGY, POLLEN, TURRET};
use crate::world::*;

/// Metres from the buggy's centre up to the turret's.
const HEIGHT: f32 = 1.5;

numbers! {
    struct Gun {
        yaw = 135.0, 0.0..=180.0, "Degrees that it turns to either side; 180 is all the way round";
        lowest = -25.0, -85.0..=0.0, "Degrees of its lowest pitch";
        highest = 55.0, 0.0..=85.0, "Degrees of its highest pitch";
        interval = 0.2, 0.05..=5.0, "Seconds between shots";
        speed = 75.0, 5.0..=500.0, "Metres a second that pollen flies";
        range = 40.0, 5.0..=300.0, "Metres within which the gunner is shown a target; pollen flies twice as far";
        damage = 10.0, 1.0..=1000.0, "The damage of a hit";
    }
}

pub(super) struct Turret {
    id: ThingId,
    gun: Gun,
    slack: f32,
    ready_at: f64,
    /// Each ball in the air, with its direction and the metres that it has left.
    balls: Vec<(ThingId, Vec3, f32)>,
}

impl Turret {
    pub(super) fn new(gun: Gun, slack: f32, world: &mut World) -> Self {
        let id = world.spawn(Plan::of(&TURRET, Vec3::ZERO));
        let turret = Self { id, gun, slack, ready_at: 0.0, balls: Vec::new() };
        turret.ride(world);
        if let Some(thing) = world.things.get_mut(&id) {
            thing.mount.limits = [Vec2::new(-gun.yaw, gun.lowest), Vec2::new(gun.yaw, gun.highest)];
            thing.reach = gun.range;
            thing.mount.swung = Vec2::ZERO;
        }
        turret
    }

    fn ride(&self, world: &mut World) {
        let Some(&Thing { pose, before, mount, .. }) = world.all(&BUGGY).next() else { return };
        let Some(turret) = world.things.get_mut(&self.id) else { return };
        [turret.pose.translation, turret.before.translation] =
            [pose, before].map(|pose| pose.translation + Vec3::Y * HEIGHT);
        turret.mount.carry(mount.facing().x);
    }

    fn fire(&mut self, world: &mut World, out: &mut Outbox) {
        let turret = &world.things[&self.id];
        let (from, angles) = (turret.eye(), world.line_of_fire(turret, self.slack));
        let pose = Pose::from_parts(from, Mount::rotation_to(angles));
        let (ball, reach) =
            (world.spawn(Plan { pose, ..Plan::of(&POLLEN, from) }), 2.0 * self.gun.range);
        self.balls.push((ball, direction(angles), reach));
        out.publish(EventKind::ShotFired {
            by: self.id,
            weapon: 0,
            from: from.into(),
            to: (from + direction(angles) * reach).into(),
        });
    }

    fn fly(&mut self, world: &mut World, out: &mut Outbox) {
        let stride = self.gun.speed * STEP;
        self.balls.retain_mut(|(id, way, left)| {
            let Some(from) = world.things.get(id).map(Thing::at) else { return false };
            let hit =
                world.ray(from, *way, stride, |thing| thing.plan.kind.matter != Matter::Player);
            if let Some(hit) = hit {
                out.publish(Damage::hit(world, hit, self.id, self.gun.damage));
            }
            *left -= stride;
            let flies = hit.is_none() && *left > 0.0 && from.y > 0.0;
            match world.things.get_mut(id) {
                Some(ball) if flies => ball.pose.translation += *way * stride,
                _ => world.remove(*id),
            }
            flies
        });
    }
}

impl Rule for Turret {
    const WIRING: Wiring =
        wiring!("turret": [Ticked, Stepped, TriggerPulled] -> [TriggerPulled, ShotFired, ThingHit]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        self.ride(world);
        let intent = world.things[&self.id].intent;
        match event.kind {
            // The pollen's gate may stop this on its way back.
            EventKind::Ticked if (intent.fire || intent.jump) && event.t >= self.ready_at => {
                self.ready_at = event.t + f64::from(self.gun.interval);
                out.publish(EventKind::TriggerPulled { by: self.id, weapon: 0 });
            }
            EventKind::TriggerPulled { .. } => self.fire(world, out),
            EventKind::Stepped => self.fly(world, out),
            _ => {}
        }
    }
}
