//! Honey: holds up whatever is loose in it, and moors the rafts.
//!
//! Each part has four float points. Each carries a quarter of the part's weight once the share of the part
//! that is under equals its density. Every force is in proportion to the part's mass, so size makes no difference.

use headlong_core::Event;
use headlong_core::bus::{Outbox, Wiring};
use headlong_physics::GRAVITY;

use super::kinds::RAFT;
use crate::world::*;

/// The share of a wet point's velocity that is lost each second.
const DRAG: f32 = 2.5;
/// For each unit of a raft's mass, the force of its mooring for each metre that it has drifted.
const MOORING: f32 = 3.0;

pub(super) struct Honey;

impl Rule for Honey {
    const WIRING: Wiring = wiring!("honey": [Stepped] -> []);

    fn hear(&mut self, _: &Event, World { things, physics, .. }: &mut World, _: &mut Outbox) {
        for thing in things.values().filter(|thing| thing.at().y < thing.size.max_element() / 2.0) {
            let (Some(part), Some(Motion::Loose(density))) = (thing.part, thing.plan.motion())
            else {
                continue;
            };
            let quarter = physics.mass(part) / 4.0;
            for [x, z] in [[-0.3, -0.3], [0.3, -0.3], [-0.3, 0.3], [0.3, 0.3]] {
                let offset = thing.size * Vec3::new(x, 0.0, z);
                let point = thing.pose * offset;
                let under = (0.5 - point.y / thing.size.y).clamp(0.0, 1.0);
                let mut force = Vec3::Y * GRAVITY * under / density
                    - physics.velocity_at(part, point) * DRAG * f32::from(under > 0.0);
                if thing.is(&RAFT) {
                    force += (thing.plan.pose * offset - point).with_y(0.0) * MOORING;
                }
                physics.push(part, point, force * quarter);
            }
        }
    }
}
