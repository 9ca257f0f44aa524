//! Health: a repair mends the player, a fall puts them back on the route, and with none left the level starts again.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, Matter};

use super::kinds::{REPAIR, SCOUT};
use crate::world::*;

/// Seconds in which the player sees what went wrong.
const LINGER: f64 = 2.0;
/// The height under which the player has fallen, and what that costs.
const PIT: f32 = -8.0;
const FALL: f32 = 15.0;

pub(super) struct Health {
    /// Whether nothing can hurt the player, as in a session with unlimited lives.
    is_safe: bool,
    restarts_at: Option<f64>,
}

impl Health {
    pub(super) fn new(is_safe: bool) -> Self {
        Self { is_safe, restarts_at: None }
    }

    fn catch(world: &mut World, out: &mut Outbox) {
        let Some(&Thing { id, .. }) = world.mover().filter(|thing| thing.at().y < PIT) else {
            return;
        };
        let corner = world.route.along(world.route.next(world.along) - 1);
        world.put_back(world.route.at(corner) + Vec3::Y);
        out.publish(Damage::blow(world, id, FALL));
    }
}

impl Rule for Health {
    const WIRING: Wiring = wiring!("health": [Stepped, Entered, ThingHit, ThingBroke, GameOver] -> [ThingHit, PickedUp, WayLost, StretchReset]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Stepped => Self::catch(world, out),
            EventKind::ThingHit { matter: Matter::Player, .. } if self.is_safe => out.stop(),
            EventKind::Entered { thing }
                if let Some(at) = world.get(thing, &REPAIR).map(Thing::at) =>
            {
                if let Some(scout) = world.held_by_mut(0).filter(|scout| scout.is_whole()) {
                    scout.health = SCOUT.health;
                }
                world.remove(thing);
                out.publish(EventKind::PickedUp { thing, at: at.into() });
            }
            EventKind::ThingBroke { matter: Matter::Player, .. } => {
                self.restarts_at = Some(event.t + LINGER);
                out.publish(EventKind::WayLost { is_fall: false });
            }
            EventKind::GameOver => self.restarts_at = None,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.restarts_at
    }

    fn wake(&mut self, _: &mut World, out: &mut Outbox) {
        self.restarts_at = None;
        out.publish(EventKind::StretchReset { stretch: 0 });
    }

    fn describe(&self, world: &World, page: &mut Page) {
        page.gauge(
            Gauge::HEALTH,
            world.held_by(0).map_or(0.0, |scout| scout.health.max(0.0)).into(),
            SCOUT.health.into(),
        );
    }
}
