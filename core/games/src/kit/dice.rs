//! Chance that is the same on every platform and in every release.

use rand_core::Rng;
use rand_pcg::Pcg32;

pub(crate) struct Dice(Pcg32);

impl Dice {
    /// The dice for one thing in a game, such as one segment's obstacles. `purpose` keeps apart the
    /// different things that are made for the same number.
    pub(crate) fn new(seed: u64, purpose: u8, number: u64) -> Self {
        let stream = number << 8 | u64::from(purpose);
        // PCG's streams begin alike, so the state is scattered too.
        let mut dice = Self(Pcg32::new(seed ^ stream.wrapping_mul(0x9E37_79B9_7F4A_7C15), stream));
        dice.fraction();
        dice
    }

    /// From 0 up to, but never, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + self.fraction() * (high - low)
    }

    /// From 0 up to, but never, `count`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    pub(crate) fn shuffled<T>(&mut self, mut things: Vec<T>) -> Vec<T> {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
        things
    }
}
