//! Ballistics: a shot is a ray, and hits the first thing along it.

use std::any::Any;

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind};

use super::armoury::Armoury;
use crate::world::*;

pub(super) struct Ballistics {
    armoury: Armoury,
    /// Degrees within which the assist bends a shot.
    slack: f32,
    /// The share of a weapon's damage that it does in a robot's hands.
    robots: f32,
}

impl Ballistics {
    pub(super) fn new(armoury: Armoury, slack: f32, robots: f32) -> Self {
        Self { armoury, slack, robots }
    }
}

impl Rule for Ballistics {
    const WIRING: Wiring = wiring!("ballistics": [TriggerPulled] -> [ShotFired, ThingHit]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        let EventKind::TriggerPulled { by, weapon } = event.kind else { return };
        let Some(scatter) =
            world.things.get_mut(&by).map(|thing| std::mem::take(&mut thing.scatter))
        else {
            return;
        };
        let (thing, figures) = (&world.things[&by], self.armoury.get(weapon).figures);
        let (from, along) =
            (thing.eye(), direction(world.line_of_fire(thing, self.slack) + scatter));
        let hit = world.ray(from, along, figures.range, |other| other.id != by);
        let to = hit.map_or(from + along * figures.range, |hit| hit.at);
        out.publish(EventKind::ShotFired { by, weapon, from: from.into(), to: to.into() });
        let damage = figures.damage * if thing.role.is_some() { 1.0 } else { self.robots };
        if let Some(hit) = hit {
            out.publish(Damage::hit(world, hit, by, damage));
        }
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut World) {
        self.armoury.retune(settings);
    }
}
