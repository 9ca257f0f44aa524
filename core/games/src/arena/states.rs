//! What a robot does in each state. A state reads what its [`Mind`] has sensed, and writes what it means to do.

use super::machine::State;
use crate::world::{Vec3, Vec3Swizzles};

/// Seconds for which a robot goes on after it has lost sight of its opponent, reels from a hit, and tries to
/// get where it was sent.
const MEMORY: f32 = 4.0;
const REELING: f32 = 0.3;
const PATIENCE: f32 = 20.0;
/// Metres within which it has arrived.
const THERE: f32 = 0.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Mind {
    /// What it is: how near it must be to attack, the seconds that it warns for, and whether it gives chase.
    pub(super) reach: f32,
    pub(super) wind_up: f32,
    pub(super) roams: bool,
    /// What it senses: where it is, its opponent if it can see one, and where it has been sent.
    pub(super) at: Vec3,
    pub(super) opponent: Option<Vec3>,
    pub(super) orders: Option<Vec3>,
    /// What it means to do.
    pub(super) faces: Option<Vec3>,
    pub(super) walks: bool,
    pub(super) fires: bool,
    /// The seconds into its state at which it last saw its opponent.
    seen_at: f32,
}

impl Mind {
    pub(super) fn new(reach: f32, wind_up: f32, roams: bool) -> Self {
        Self { reach, wind_up, roams, ..Self::default() }
    }

    fn is_near(&self, place: Vec3, metres: f32) -> bool {
        self.at.xz().distance(place.xz()) <= metres
    }

    /// The state that what it senses calls for, if any does.
    fn urge(&self) -> Option<&'static State<Self>> {
        match self.opponent {
            _ if self.orders.is_some() => Some(&MARCH),
            Some(place) if self.is_near(place, self.reach) => Some(&ATTACK),
            Some(_) if self.roams => Some(&CHASE),
            _ => None,
        }
    }
}

pub(super) static IDLE: State<Mind> = State {
    name: "idle",
    enter: |mind| mind.faces = None,
    step: |mind, _| mind.urge(),
    exit: |_| {},
};

pub(super) static CHASE: State<Mind> = State {
    name: "chase",
    enter: |mind| {
        mind.walks = true;
        mind.seen_at = 0.0;
        mind.faces = mind.opponent.or(mind.faces);
    },
    step: |mind, seconds| {
        if mind.opponent.is_some() {
            mind.faces = mind.opponent;
            mind.seen_at = seconds;
        }
        let is_lost = seconds > mind.seen_at + MEMORY
            || mind.faces.is_none_or(|place| mind.is_near(place, THERE));
        mind.urge().filter(|next| next.name != CHASE.name).or(is_lost.then_some(&IDLE))
    },
    exit: |mind| mind.walks = false,
};

/// It takes aim for the first two thirds of its warning, so a player who moves then is missed.
pub(super) static ATTACK: State<Mind> = State {
    name: "attack",
    enter: |mind| mind.faces = mind.opponent,
    step: |mind, seconds| {
        if seconds < 0.67 * mind.wind_up {
            mind.faces = mind.opponent.or(mind.faces);
        }
        mind.fires = (mind.wind_up..mind.wind_up + 0.1).contains(&seconds);
        (seconds > 2.0 * mind.wind_up || mind.orders.is_some()).then_some(&IDLE)
    },
    exit: |mind| mind.fires = false,
};

/// A hit says where it came from, so one that roams goes to look.
pub(super) static STAGGER: State<Mind> = State {
    name: "stagger",
    enter: |mind| mind.walks = false,
    step: |mind, seconds| (seconds > REELING).then_some(if mind.roams { &CHASE } else { &IDLE }),
    exit: |_| {},
};

pub(super) static MARCH: State<Mind> = State {
    name: "march",
    enter: |mind| (mind.walks, mind.faces) = (true, mind.orders),
    step: |mind, seconds| {
        mind.faces = mind.orders;
        mind.orders
            .take_if(|place| seconds > PATIENCE || mind.at.xz().distance(place.xz()) <= THERE);
        mind.orders.is_none().then_some(&IDLE)
    },
    exit: |mind| mind.walks = false,
};

#[cfg(test)]
mod tests {
    use super::super::machine::Machine;
    use super::*;

    /// Steps until the state changes, and returns the new one and whether it fired on the way.
    fn next(machine: &mut Machine<Mind>, mind: &mut Mind) -> (&'static str, bool) {
        let (state, mut fired) = (machine.state(), false);
        for _ in 0..2000 {
            machine.step(mind, 0.02);
            fired |= mind.fires;
            if machine.state() != state {
                break;
            }
        }
        (machine.state(), fired)
    }

    #[test]
    fn each_state_starts_what_it_does_as_it_is_entered_and_stops_it_on_the_way_out() {
        let (mut mind, far, near) = (Mind::new(2.0, 0.5, true), Some(Vec3::X * 9.0), Some(Vec3::X));
        let mut machine = Machine::start(&IDLE, &mut mind);
        assert_eq!(next(&mut machine, &mut mind), ("idle", false));

        mind.opponent = far;
        assert_eq!(
            (next(&mut machine, &mut mind), mind.walks, mind.faces),
            (("chase", false), true, far)
        );
        mind.opponent = near;
        assert_eq!(
            (next(&mut machine, &mut mind), mind.walks, mind.faces),
            (("attack", false), false, near)
        );
        assert_eq!(
            (next(&mut machine, &mut mind), mind.fires, mind.faces),
            (("idle", true), false, None)
        );

        machine.go(&ATTACK, &mut mind);
        machine.step(&mut mind, 0.55);
        assert!(mind.fires);
        machine.go(&STAGGER, &mut mind);
        assert!(!mind.fires && !mind.walks);
        mind.opponent = None;
        mind.faces = far;
        assert_eq!(
            (next(&mut machine, &mut mind), mind.walks, mind.faces),
            (("chase", false), true, far)
        );
        assert_eq!((next(&mut machine, &mut mind), mind.walks), (("idle", false), false));

        mind.orders = far;
        assert_eq!(
            (next(&mut machine, &mut mind), mind.walks, mind.faces),
            (("march", false), true, far)
        );
        mind.at = Vec3::X * 8.8;
        assert_eq!(
            (next(&mut machine, &mut mind), mind.walks, mind.orders),
            (("idle", false), false, None)
        );
    }
}
