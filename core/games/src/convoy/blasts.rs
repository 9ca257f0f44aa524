//! Blasts: an explosive that breaks hits everything near it, less with distance. A mine also goes off at a touch.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind};

use super::kinds::{BOMB, KEG, MINE};
use crate::world::*;

/// The damage of each unit of force.
const DAMAGE: f32 = 4.0;
/// The most metres a second that a blast gives to anything.
const FASTEST: f32 = 16.0;

numbers! {
    struct Sizes {
        keg_radius = 10.0, 1.0..=100.0, "Metres that a keg's blast reaches";
        keg_force = 20.0, 0.0..=1000.0, "Its impulse at the middle; its damage is four times that";
        bomb_radius = 18.0, 1.0..=100.0, "The same for a bomb";
        bomb_force = 60.0, 0.0..=1000.0, "The same for a bomb";
        mine_radius = 8.0, 1.0..=100.0, "The same for a mine, which floats";
        mine_force = 35.0, 0.0..=1000.0, "The same for a mine";
    }
}

pub(super) struct Blasts(pub(super) Sizes);

impl Blasts {
    /// The radius and the force of an explosive.
    fn size_of(&self, thing: &Thing) -> Option<(f32, f32)> {
        let Sizes { keg_radius, keg_force, bomb_radius, bomb_force, mine_radius, mine_force } =
            self.0;
        let all = [
            (KEG, keg_radius, keg_force),
            (BOMB, bomb_radius, bomb_force),
            (MINE, mine_radius, mine_force),
        ];
        all.into_iter().find(|(kind, ..)| thing.is(kind)).map(|(_, radius, force)| (radius, force))
    }

    fn explode(center: Vec3, radius: f32, force: f32, world: &mut World, out: &mut Outbox) {
        out.publish(EventKind::Exploded { at: center.into(), radius });
        for thing in world.things.values().filter(|thing| thing.is_whole()) {
            let Some(part) = thing.part else { continue };
            let at = world.physics.nearest(part, center);
            let strength = force * (1.0 - at.distance(center) / radius);
            if strength > 0.0 && !thing.is_fixed() {
                // The part passes it on to its body, and so to any other parts of that.
                let way =
                    ((thing.at() - center).normalize_or_zero() + 0.6 * Vec3::Y).normalize_or_zero();
                let impulse = strength.min(FASTEST * world.physics.mass(part));
                world.physics.shove(part, at.lerp(thing.at(), 0.7), way * impulse);
            }
            if strength > 0.0 && thing.health.is_finite() {
                out.publish(Damage::blow(world, thing.id, DAMAGE * strength));
            }
        }
    }
}

impl Rule for Blasts {
    const WIRING: Wiring = wiring!("blasts": [ThingBroke, Stepped] -> [Exploded, ThingHit]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        if let EventKind::ThingBroke { thing, at, .. } = event.kind {
            if let Some((radius, force)) =
                world.things.get(&thing).and_then(|thing| self.size_of(thing))
            {
                Self::explode(at.into(), radius, force, world, out);
            }
        } else if let Some(buggy) = world.mover() {
            let touched = world.all(&MINE).filter(|mine| buggy.contains(mine.at(), mine.size.x));
            for mine in touched {
                out.publish(Damage::blow(world, mine.id, mine.health));
            }
        }
    }
}
