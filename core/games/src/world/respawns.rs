//! Respawns: the registry of what each stretch of the level should hold. A reset makes those things afresh,
//! and says which new one takes the place of each old one.

use std::collections::BTreeMap;

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind, Matter, ThingId};

use super::{Build, Kind, Motion, Plan, Rule, World, wiring};

pub(crate) struct Respawns {
    /// For each registered plan's number, the last thing that was made from it.
    latest: BTreeMap<usize, ThingId>,
    /// Whether the players' own things are made afresh too.
    has_players: bool,
}

impl Respawns {
    pub(crate) fn new(world: &World, has_players: bool) -> Self {
        let mut registry = Self { latest: BTreeMap::new(), has_players };
        let registered = world.things.values().filter(|thing| registry.covers(&thing.plan));
        registry.latest =
            registered.filter_map(|thing| Some((thing.plan.number?, thing.id))).collect();
        registry
    }

    /// Whether play can change it. A checkpoint that was made afresh would be entered afresh.
    fn covers(&self, plan: &Plan) -> bool {
        let is_scenery = plan.kind.build == Build::Body(Motion::Fixed)
            && plan.kind.health.is_infinite()
            && plan.on.is_none();
        !is_scenery
            && plan.kind.name != Kind::CHECKPOINT
            && (self.has_players || plan.kind.matter != Matter::Player)
    }
}

impl Rule for Respawns {
    const WIRING: Wiring = wiring!("respawns": [StretchReset] -> [Respawned]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        let EventKind::StretchReset { stretch } = event.kind else { return };
        let is_due =
            |plan: &Plan| plan.number.is_some() && plan.stretch == stretch && self.covers(plan);
        // All go before any comes back, so that a group's parts join a new body.
        let old: Vec<_> = world
            .things
            .values()
            .filter(|thing| is_due(&thing.plan))
            .map(|thing| thing.id)
            .collect();
        for id in old {
            world.remove(id);
        }
        for (&number, latest) in &mut self.latest {
            let plan = world.level.plans[number];
            if plan.stretch == stretch {
                let thing = world.spawn(plan);
                out.publish(EventKind::Respawned { thing, was: std::mem::replace(latest, thing) });
            }
        }
    }
}
