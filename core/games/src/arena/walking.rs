//! Walking: gives the player's body the velocity that [`stride`](super::stride) works out, and jumps and lands it.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge};
use headlong_physics::GRAVITY;

use super::stride::Body;
use crate::world::*;

/// Metres in one of Quake's units.
const UNIT: f32 = 0.025;
/// Metres a second. A slower landing is only a step down, and a faster rise is a jump still under way.
const GENTLE: f32 = 2.0;

pub(super) struct Walking {
    body: Body,
    /// The vertical velocity that it was given last, if it was in the air then.
    falling: Option<f32>,
    /// Seconds of a held jump's lift that are left.
    lift: f32,
}

impl Walking {
    pub(super) fn new(body: Body) -> Self {
        Self { body, falling: None, lift: 0.0 }
    }
}

impl Rule for Walking {
    const WIRING: Wiring = wiring!("walking": [Stepped] -> [Jumped, Landed]);

    fn hear(&mut self, _: &Event, world: &mut World, out: &mut Outbox) {
        let Some(&Thing { part: Some(part), pose, size, mount, intent, haste, .. }) = world.mover()
        else {
            return;
        };
        let (mut velocity, foot) = (world.physics.velocity(part), 0.4 * size.x);
        let sole = pose.translation - Vec3::Y * (size.y / 2.0 - foot + 0.06);
        let mut is_grounded = velocity.y < GENTLE && world.physics.touches(sole, foot, part);
        if let Some(falling) = self.falling.filter(|&falling| is_grounded && falling < -GENTLE) {
            out.publish(EventKind::Landed { speed: -falling });
        }
        // The jump comes before friction, so a perfect hop loses nothing.
        if is_grounded && intent.jump {
            velocity.y = self.body.jump * UNIT;
            is_grounded = false;
            self.lift = self.body.lift;
            out.publish(EventKind::Jumped { double: false });
        }
        self.lift = if intent.jump { self.lift - STEP } else { 0.0 };
        let gravity = self.body.gravity * UNIT * if self.lift > 0.0 { 0.5 } else { 1.0 };
        // The bodies' own gravity does its share in the step.
        velocity.y -= (gravity - GRAVITY) * STEP;
        self.falling = (!is_grounded).then_some(velocity.y);

        let ahead = direction(mount.facing().with_y(0.0)).xz();
        let travel = intent.travel.clamp_length_max(1.0) * self.body.speed * haste;
        let level = self.body.stride(
            velocity.xz() / UNIT,
            ahead.perp() * travel.x + ahead * travel.y,
            is_grounded,
            STEP,
        ) * UNIT;
        world.physics.set_velocity(part, Vec3::new(level.x, velocity.y, level.y));
    }

    fn describe(&self, _: &World, page: &mut Page) {
        page.game
            .gauges
            .extend(self.falling.map(|rising| Gauge::of_all(Gauge::RISING, rising.into(), None)));
    }
}
