//! Aim: turns the mount of the thing that a player holds, by axis, by mouse or by nudge. It keeps to game
//! time, so slow motion leaves the aim as quick as ever.

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Direction, Event, EventKind, PlayerId};

use super::{Rule, STEP, Vec2, World, numbers, wiring};

numbers! {
    struct Aiming {
        turn_rate = 130.0, 5.0..=1000.0, "Degrees a second that a key or a stick turns the aim by";
        tilt_rate = 70.0, 5.0..=1000.0, "The same, up and down";
        steer_rate = 85.0, 5.0..=1000.0, "The same, for steering a vehicle";
        notch = 15.0, 1.0..=90.0, "Degrees that a press turns by; up and down it is half";
        slack = 3.0, 0.0..=45.0, "Degrees within which the assist bends a shot to its target";
    }
}

pub(crate) struct Aim {
    player: PlayerId,
    aiming: Aiming,
    /// What nudges have yet to turn.
    owed: Vec2,
}

impl Aim {
    pub(crate) fn new(player: PlayerId, aiming: Aiming) -> Self {
        Self { player, aiming, owed: Vec2::ZERO }
    }
}

impl Rule for Aim {
    const WIRING: Wiring = wiring!("aim": [Ticked, Looked, Nudged] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        let (Aiming { turn_rate, tilt_rate, steer_rate, notch, .. }, pace) =
            (self.aiming, world.pace);
        let Some(thing) = world.held_by_mut(self.player) else { return };
        let (looks, moves) =
            thing.role.map_or((false, false), |role| (role.looks, role.gait.is_some()));
        match event.kind {
            EventKind::Looked { right, up } if looks => {
                thing.mount.turn(Vec2::new(right, up) * thing.sensitivity);
                thing.lock = None;
            }
            EventKind::Nudged { direction: way @ (Direction::Up | Direction::Down) } if moves => {
                thing.cruise = (thing.cruise - way.y()).clamp(-1.0, 1.0);
            }
            EventKind::Nudged { direction } => {
                self.owed += Vec2::new(direction.x(), -direction.y() / 2.0) * notch;
                thing.lock = None;
            }
            EventKind::Ticked => {
                let rates = if looks {
                    Vec2::new(turn_rate, tilt_rate)
                } else {
                    Vec2::X * steer_rate * pace
                };
                let paid = self.owed.clamp(-rates * STEP, rates * STEP);
                self.owed -= paid;
                // A stick is finer near its middle.
                let turn = thing.intent.turn * (0.4 + 0.6 * thing.intent.turn.abs());
                thing.mount.swing(turn * rates * STEP * thing.sensitivity + paid);
                thing.lock.take_if(|_| turn != Vec2::ZERO);
            }
            _ => {}
        }
    }
}
