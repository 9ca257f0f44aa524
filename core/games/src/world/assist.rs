//! Assist: a nudge the way that the guide showed turns just far enough, and keeps the aim there. A mover then
//! follows the route, and stops at the next corner unless it is nudged round that too.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Direction, Event, EventKind, PlayerId};

use super::guide::ON_COURSE;
use super::{Aiming, Goal, Rule, STEP, Thing, Vec2, World, wiring};

/// Metres short of a corner at which a mover that may not take it stops.
const SHORT: f32 = 0.6;

pub(crate) struct Assist {
    player: PlayerId,
    aiming: Aiming,
    /// Whether it has left a turret aside, and is to bring it round to face ahead again.
    is_aside: bool,
}

impl Assist {
    pub(crate) fn new(player: PlayerId, aiming: Aiming) -> Self {
        Self { player, aiming, is_aside: false }
    }

    /// The turn that faces a thing's lock, and whether it should stop there. `None` if that is gone.
    fn course(thing: &Thing, world: &World) -> Option<(Vec2, bool)> {
        match thing.lock? {
            Goal::Target(id) => Some((
                thing.bearing_of(world.things.get(&id).filter(|it| it.is_whole())?.at()),
                true,
            )),
            Goal::Way(point) => {
                let (gait, end) = (thing.role?.gait.as_ref()?, world.route.along(point));
                let place =
                    world.route.at((world.along + gait.ahead).min(end)).with_y(thing.eye().y);
                let has_arrived = end - world.along < SHORT.max(gait.notice / 2.0);
                Some((if has_arrived { Vec2::ZERO } else { thing.bearing_of(place) }, has_arrived))
            }
        }
    }

    fn hold(&mut self, world: &mut World) {
        let course = world.held_by(self.player).and_then(|thing| Self::course(thing, world));
        let Some(thing) = world.held_by_mut(self.player) else { return };
        let Some((turn, stops)) = course else {
            self.is_aside &= thing.intent.turn == Vec2::ZERO;
            if self.is_aside && thing.goal.is_none() {
                thing.mount.swing(
                    -thing.mount.angles().clamp_length_max(0.4 * self.aiming.turn_rate * STEP),
                );
            }
            // Nothing is holding it on course any more.
            thing.cruise *= f32::from(thing.lock.take().is_none());
            return;
        };
        self.is_aside = thing.role.is_some_and(|role| role.gait.is_none());
        let most = 2.0 * self.aiming.turn_rate * STEP;
        thing.mount.swing(turn.clamp_length_max(most));
        thing.cruise *= f32::from(!stops);
        // It turns before it goes, or it would cut the corner.
        thing.intent.travel.y *= f32::from(turn.x.abs() < 4.0 * ON_COURSE);
    }
}

impl Rule for Assist {
    const WIRING: Wiring = wiring!("assist": [Nudged, Looked, Ticked] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Nudged { direction }
                if let Some(thing) = world
                    .held_by_mut(self.player)
                    .filter(|thing| thing.advised == Some(direction)) =>
            {
                match (thing.goal, direction) {
                    (Some(Goal::Way(_)), Direction::Down) => thing.cruise = 0.0,
                    (Some(Goal::Way(_)), Direction::Up) => {
                        thing.lock = thing.goal;
                        thing.cruise = 1.0;
                    }
                    (Some(goal), _) => thing.lock = Some(goal),
                    (None, _) => return,
                }
                out.stop();
            }
            EventKind::Ticked => self.hold(world),
            _ => self.is_aside = false,
        }
    }

    fn rest(&mut self, world: &mut World) {
        if let Some(thing) = world.held_by_mut(self.player) {
            thing.lock = None;
            thing.cruise = 0.0;
        }
    }
}
