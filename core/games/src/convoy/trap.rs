//! Trap: a red tile slows the world, and its trigger brings a hornet. Unless the gunner drops that in time, it
//! throws a stinger at the nearest bomb.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, Name, ThingId};

use super::kinds::{BOMB, HORNET, STINGER, TRAP};
use crate::world::*;

/// Metres a second.
const THROW: f32 = 30.0;

numbers! {
    struct Timing {
        pace = 0.3, 0.05..=1.0, "The world's speed while a trap is sprung";
        seconds = 7.0, 0.5..=120.0, "Seconds that the gunner has";
    }
}

pub(super) struct Trap {
    timing: Timing,
    /// While it is sprung, the share of the gunner's time that is left.
    left: Option<f32>,
    /// The trigger that its hornet is on.
    trigger: Option<Name>,
    /// A stinger in the air, and its bomb.
    thrown: Option<(ThingId, ThingId)>,
}

impl Trap {
    pub(super) fn new(timing: Timing) -> Self {
        Self { timing, left: None, trigger: None, thrown: None }
    }

    fn end(&mut self, is_won: bool, world: &mut World, out: &mut Outbox) {
        if self.left.take().is_some() {
            world.pace = 1.0;
            out.publish(EventKind::TrapEnded { is_won });
        }
    }

    fn hornet(&self, world: &World) -> Option<Vec3> {
        world.all(&HORNET).find(|hornet| hornet.plan.on == self.trigger).map(Thing::at)
    }

    fn throw(&mut self, world: &mut World) {
        let Some(from) = self.hornet(world) else { return };
        let bomb = world
            .all(&BOMB)
            .min_by(|a, b| a.at().distance(from).total_cmp(&b.at().distance(from)))
            .map(|bomb| bomb.id);
        self.thrown = bomb.map(|bomb| (world.spawn(Plan::of(&STINGER, from)), bomb));
    }

    fn fly(&mut self, world: &mut World, out: &mut Outbox) {
        let Some((id, bomb)) = self.thrown else { return };
        let to = world.things.get(&bomb).map(Thing::at);
        match world.things.get_mut(&id).zip(to) {
            Some((stinger, to)) if stinger.at() != to => {
                stinger.pose.translation = stinger.at().move_towards(to, THROW * STEP)
            }
            _ => {
                if to.is_some() {
                    out.publish(Damage::blow(world, bomb, BOMB.health + BOMB.armour));
                }
                world.remove(id);
                self.thrown = None;
            }
        }
    }
}

impl Rule for Trap {
    const WIRING: Wiring =
        wiring!("trap": [Entered, Stepped, StretchReset] -> [TrapSprung, TrapEnded, ThingHit]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Entered { thing }
                if let Some(tile) = world
                    .things
                    .get_mut(&thing)
                    .filter(|it| it.is(&TRAP) && it.state.0.is_empty()) =>
            {
                tile.state = ("sprung", event.t);
                self.left = Some(1.0);
                self.trigger = tile.plan.emits;
                world.pace = self.timing.pace;
                out.publish(EventKind::TrapSprung);
            }
            EventKind::StretchReset { .. } => self.end(false, world, out),
            EventKind::Stepped => {
                self.fly(world, out);
                self.left =
                    self.left.map(|left| left - STEP / (self.timing.seconds * self.timing.pace));
                let Some(left) = self.left else { return };
                if self.hornet(world).is_none() {
                    self.end(true, world, out);
                } else if left <= 0.0 {
                    self.throw(world);
                    self.end(false, world, out);
                }
            }
            _ => {}
        }
    }

    fn describe(&self, _: &World, page: &mut Page) {
        page.game
            .gauges
            .extend(self.left.map(|left| Gauge::of_all(Gauge::TRAP, left.into(), Some(1.0))));
    }
}
