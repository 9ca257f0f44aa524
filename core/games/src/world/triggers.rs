//! Triggers: an area emits its name when it is entered, and things emit theirs when the last of them breaks.
//! A name opens the gates that are `on` it, and makes any other such thing appear.

use std::collections::BTreeSet;

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind, Name, ThingId};

use super::{Build, Kind, Plan, Rule, World, wiring};

/// Metres by which a mover's centre may be outside an area that it has entered.
const MARGIN: f32 = 0.5;

#[derive(Default)]
pub(crate) struct Triggers {
    /// The areas that the mover is in.
    inside: Vec<ThingId>,
    /// The numbers of the plans that have been broken or entered, and of those that a trigger has made.
    spent: BTreeSet<usize>,
    appeared: BTreeSet<usize>,
}

impl Triggers {
    fn spend(&mut self, plan: Plan, world: &World, out: &mut Outbox) {
        let Some((name, number)) = plan.emits.zip(plan.number) else { return };
        let is_waiting = |other: &Plan| {
            other.emits == plan.emits
                && other.motion().is_some()
                && other.number.is_some_and(|number| {
                    !self.spent.contains(&number) && Some(number) != plan.number
                })
        };
        let is_last = plan.motion().is_none() || !world.level.plans.iter().any(is_waiting);
        if self.spent.insert(number) && is_last {
            out.publish(EventKind::Triggered { name });
        }
    }

    fn watch(&mut self, world: &World, out: &mut Outbox) {
        let Some(mover) = world.mover() else { return };
        let areas = world.things.values().filter(|thing| {
            !matches!(thing.plan.kind.build, Build::Body(_)) && thing.plan.number.is_some()
        });
        let inside =
            areas.filter(|area| area.contains(mover.at(), MARGIN)).map(|area| area.id).collect();
        let before = std::mem::replace(&mut self.inside, inside);
        for id in self.inside.clone().into_iter().filter(|id| !before.contains(id)) {
            out.publish(EventKind::Entered { thing: id });
            self.spend(world.things[&id].plan, world, out);
        }
    }

    fn obey(&mut self, name: Name, world: &mut World, out: &mut Outbox) {
        for gate in world
            .things
            .values_mut()
            .filter(|thing| thing.plan.on == Some(name) && thing.plan.kind.name == Kind::GATE)
        {
            if let Some(part) = gate.part.take() {
                world.physics.remove(part);
                gate.state = ("open", world.t);
                out.publish(EventKind::GateOpened { thing: gate.id });
            }
        }
        for plan in world
            .level
            .plans
            .clone()
            .into_iter()
            .filter(|plan| plan.on == Some(name) && !plan.is_there_at_first())
        {
            if plan.number.is_some_and(|number| self.appeared.insert(number)) {
                world.spawn(plan);
            }
        }
    }
}

impl Rule for Triggers {
    const WIRING: Wiring = wiring!("triggers": [Stepped, ThingBroke, Triggered, StretchReset] -> [Entered, Triggered, GateOpened]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Stepped => self.watch(world, out),
            EventKind::ThingBroke { thing, .. } if let Some(thing) = world.things.get(&thing) => {
                self.spend(thing.plan, world, out)
            }
            EventKind::Triggered { name } => self.obey(name, world, out),
            EventKind::StretchReset { stretch } => {
                for numbers in [&mut self.spent, &mut self.appeared] {
                    numbers.retain(|&number| world.level.plans[number].stretch != stretch);
                }
            }
            _ => {}
        }
    }
}
