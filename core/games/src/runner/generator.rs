//! Makes segments: the fixed ones first, then random ones from the seed.

use headlong_core::{Exits, Segment};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::Track;

pub(super) struct Generator {
    track: Track,
    /// PCG gives the same numbers on every platform and in every release.
    random: Pcg32,
    made: u64,
}

impl Generator {
    pub(super) fn new(track: &Track, seed: u64) -> Self {
        Self { track: track.clone(), random: Pcg32::seed_from_u64(seed), made: 0 }
    }

    pub(super) fn make(&mut self) -> Segment {
        let index = self.made;
        self.made += 1;
        let fixed = usize::try_from(index).ok().and_then(|index| self.track.segments.get(index));
        let (length, exits) = match fixed {
            Some(&fixed) => fixed,
            None if index == 0 => (self.track.start_length, self.random_exits()),
            None => (self.random_length(), self.random_exits()),
        };
        Segment { index, length, exits }
    }

    fn random_length(&mut self) -> f64 {
        self.track.min_length + self.fraction() * (self.track.max_length - self.track.min_length)
    }

    fn random_exits(&mut self) -> Exits {
        match self.fraction() {
            ..0.4 => Exits::LEFT,
            ..0.8 => Exits::RIGHT,
            _ => Exits::BOTH,
        }
    }

    fn fraction(&mut self) -> f64 {
        f64::from(self.random.next_u32()) / f64::from(u32::MAX)
    }
}
