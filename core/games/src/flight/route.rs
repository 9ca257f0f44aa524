//! The way through: a line that runs straight and slants by turns, so that each bend is one press.
//!
//! It repeats every four sidesteps across, so one is always near. That also lets any leg be found
//! without the ones before it: of the two places that a straight can have, one is a sidestep to the
//! left of the last straight and the other a sidestep to its right.

use super::{Place, Settings};
use crate::kit::Dice;

/// The legs of straight flight before the first bend.
const RUN_IN: i64 = 2;

#[derive(Clone, Copy)]
pub(super) struct Route {
    seed: u64,
    start: f64,
    length: f64,
    slant: f64,
}

/// A straight piece of the way.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) from: Place,
    /// The bank that follows it, in notches: -1, 0 or 1.
    pub(super) notch: i8,
}

impl Route {
    pub(super) fn new(settings: &Settings, seed: u64) -> Self {
        Self { seed, start: settings.start, length: settings.leg_metres(), slant: settings.slant() }
    }

    pub(super) fn number_at(&self, along: f64) -> i64 {
        libm::floor((along - self.start) / self.length) as i64
    }

    pub(super) fn leg(&self, number: i64) -> Leg {
        let bends = (number - RUN_IN + 1).max(0);
        let [here, next] = [0, 1].map(|later| self.sidesteps(bends / 2 + later));
        let side = if (next - here).rem_euclid(4) == 1 { 1 } else { -1 };
        let along = self.start + number as f64 * self.length;
        let from = Place { along, across: here as f64 * self.slant * self.length };
        Leg { from, notch: if bends % 2 == 1 { side } else { 0 } }
    }

    /// How far a place is to the right of the nearest line that a leg lies on.
    pub(super) fn beside(&self, leg: Leg, place: Place) -> f64 {
        let aside = f64::from(leg.notch) * self.slant * (place.along - leg.from.along);
        libm::remainder(place.across - leg.from.across - aside, 4.0 * self.slant * self.length)
    }

    /// How far a place is to the right of the nearest way.
    pub(super) fn offset(&self, place: Place) -> f64 {
        self.beside(self.leg(self.number_at(place.along)), place)
    }

    /// Where a straight lies, in sidesteps to the right of the first.
    fn sidesteps(&self, straight: i64) -> i64 {
        let is_far = straight > 0 && Dice::new(self.seed, 20, straight as u64).below(2) == 1;
        straight % 2 + 2 * i64::from(is_far)
    }
}
