//! Damage: a hit pushes whatever is loose and wears down whatever can break.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind, Matter, ThingId};

use super::{Hit, Motion, Rule, Vec3, World, wiring};

/// The impulse of each point of damage, and the most metres a second that one hit can give.
const PUNCH: f32 = 0.25;
const FASTEST: f32 = 7.0;

pub(crate) struct Damage;

impl Damage {
    /// The event for a hit. The thing must be in the world.
    pub(crate) fn hit(world: &World, hit: Hit, by: ThingId, damage: f32) -> EventKind {
        let matter = world.things[&hit.label].plan.kind.matter;
        EventKind::ThingHit {
            thing: hit.label,
            by,
            matter,
            damage,
            at: hit.at.into(),
            normal: hit.normal.into(),
        }
    }

    /// The same for damage that comes from no direction.
    pub(crate) fn blow(world: &World, thing: ThingId, damage: f32) -> EventKind {
        Self::hit(
            world,
            Hit { label: thing, distance: 0.0, at: world.things[&thing].at(), normal: Vec3::ZERO },
            0,
            damage,
        )
    }
}

impl Rule for Damage {
    const WIRING: Wiring = wiring!("damage": [ThingHit] -> [ThingBroke]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        let EventKind::ThingHit { thing: id, by, matter, damage, at, normal } = event.kind else {
            return;
        };
        let is_ours = |matter| matches!(matter, Matter::Player | Matter::Friend);
        let shooter = world.things.get(&by).map(|shooter| shooter.plan.kind.matter);
        let is_own_side = shooter
            .is_some_and(|shooter| shooter == matter || (is_ours(shooter) && is_ours(matter)));
        let Some(thing) =
            world.things.get_mut(&id).filter(|thing| thing.is_whole() && !is_own_side)
        else {
            return;
        };
        if let Some((part, Motion::Loose(_))) = thing.part.zip(thing.plan.motion()) {
            let impulse = (PUNCH * damage).min(FASTEST * world.physics.mass(part));
            world.physics.shove(part, at.into(), -Vec3::from(normal) * impulse);
        }
        if damage >= thing.plan.kind.armour {
            thing.health -= damage;
        }
        if !thing.is_whole() {
            let (at, size) = (thing.at().into(), thing.size.max_element());
            out.publish(EventKind::ThingBroke { thing: id, matter, at, size });
        }
    }
}
