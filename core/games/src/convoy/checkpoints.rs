//! Checkpoints: a green tile resets the stretch that follows it. A fall, or a broken bridge ahead, brings the
//! buggy back to the last one, and resets that stretch again.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind};

use super::kinds::{BRIDGE, BUGGY, CHECKPOINT};
use crate::world::*;

/// Seconds in which the players see what went wrong.
const LINGER: f64 = 1.6;

pub(super) struct Checkpoints {
    stretch: u32,
    home: Vec3,
    returns_at: Option<f64>,
}

impl Checkpoints {
    pub(super) fn new(world: &World) -> Self {
        Self {
            stretch: 0,
            home: world.all(&BUGGY).next().map_or(Vec3::ZERO, Thing::at),
            returns_at: None,
        }
    }

    fn lose(&mut self, t: f64, is_fall: bool, out: &mut Outbox) {
        if self.returns_at.is_none() {
            self.returns_at = Some(t + LINGER);
            out.publish(EventKind::WayLost { is_fall });
        }
    }
}

impl Rule for Checkpoints {
    const WIRING: Wiring = wiring!("checkpoints": [Entered, Stepped, ThingBroke, GameOver] -> [CheckpointReached, WayLost, StretchReset]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Entered { thing }
                if let Some(tile) = world
                    .things
                    .get_mut(&thing)
                    .filter(|it| it.is(&CHECKPOINT) && it.plan.stretch > self.stretch) =>
            {
                tile.state = ("reached", event.t);
                let ride = BUGGY.floor - CHECKPOINT.floor + BUGGY.size[1] / 2.0;
                self.stretch = tile.plan.stretch;
                self.home = tile.at() + Vec3::Y * (ride - tile.size.y / 2.0);
                out.publish(EventKind::CheckpointReached { stretch: self.stretch });
                out.publish(EventKind::StretchReset { stretch: self.stretch });
            }
            EventKind::Stepped if world.mover().is_some_and(|buggy| buggy.at().y < 0.0) => {
                self.lose(event.t, true, out)
            }
            EventKind::ThingBroke { thing, .. }
                if world
                    .get(thing, &BRIDGE)
                    .is_some_and(|bridge| bridge.plan.stretch == self.stretch) =>
            {
                self.lose(event.t, false, out)
            }
            EventKind::GameOver => self.returns_at = None,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.returns_at
    }

    fn wake(&mut self, world: &mut World, out: &mut Outbox) {
        self.returns_at = None;
        if let Some(buggy) = world.put_back(self.home) {
            buggy.state = ("returned", out.now());
        }
        out.publish(EventKind::StretchReset { stretch: self.stretch });
    }
}
