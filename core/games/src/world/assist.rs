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
    /// The way that the guide last showed.
    advised: Direction,
}

impl Assist {
    pub(crate) fn new(player: PlayerId, aiming: Aiming) -> Self {
        Self { player, aiming, advised: Direction::Ahead }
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

    fn hold(&self, world: &mut World) {
        let course = world.held_by(self.player).and_then(|thing| Self::course(thing, world));
        let Some(thing) = world.held_by_mut(self.player) else { return };
        let Some((turn, stops)) = course else {
            // Nothing is holding it on course any more.
            thing.cruise *= f32::from(thing.lock.take().is_none());
            return;
        };
        let most = 2.0 * self.aiming.turn_rate * STEP;
        thing.mount.swing(turn.clamp_length_max(most));
        thing.cruise *= f32::from(!stops);
        // It turns before it goes, or it would cut the corner.
        thing.intent.travel.y *= f32::from(turn.x.abs() < 4.0 * ON_COURSE);
    }
}

impl Rule for Assist {
    const WIRING: Wiring = wiring!("assist": [CourseAdvised, Nudged, Ticked] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::CourseAdvised { direction } => self.advised = direction,
            EventKind::Nudged { direction } if direction == self.advised => {
                let Some(thing) = world.held_by_mut(self.player) else { return };
                match (thing.goal, direction) {
                    (Some(Goal::Way(_)), Direction::Down) => thing.cruise = 0.0,
                    (Some(Goal::Way(_)), Direction::Up) => {
                        (thing.lock, thing.cruise) = (thing.goal, 1.0)
                    }
                    (Some(goal), _) => thing.lock = Some(goal),
                    (None, _) => {}
                }
                out.stop();
            }
            EventKind::Ticked => self.hold(world),
            _ => {}
        }
    }

    fn rest(&mut self, world: &mut World) {
        world.held_by_mut(self.player).into_iter().for_each(|thing| thing.lock = None);
    }
}
