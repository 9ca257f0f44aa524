//! Makes segments: the fixed ones first, then random ones from the seed, each long enough for the
//! player's movement.

use headlong_core::{Exits, Segment};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::Settings;
use crate::kit::Dice;

pub(super) struct Generator {
    settings: Settings,
    /// PCG gives the same numbers on every platform and in every release.
    random: Pcg32,
    made: u64,
    /// The least length of a random segment that has room for its obstacles.
    shortest: f64,
    /// The length of all the segments made so far.
    laid: f64,
    /// How much longer segments are made, to hold a window that has been widened.
    ease: f64,
    /// The last few segments' lengths before they were fitted to the movement, by index.
    unfitted: [f64; 8],
}

impl Generator {
    pub(super) fn new(settings: &Settings, seed: u64) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        Self {
            settings: settings.clone(),
            random,
            made: 0,
            shortest: super::temple::shortest_segment(settings),
            laid: 0.0,
            ease: 1.0,
            unfitted: [0.0; 8],
        }
    }

    pub(super) fn make(&mut self) -> Segment {
        let (index, track) = (self.made, &self.settings.track);
        self.made += 1;
        let fixed = usize::try_from(index).ok().and_then(|index| track.segments.get(index));
        let is_fixed = fixed.is_some();
        let (length, exits) = match fixed {
            Some(&(length, _)) if self.settings.variants.quiz.is_some() => (length, track.ways),
            Some(&fixed) => fixed,
            None if index == 0 => (track.start_length, self.random_exits()),
            None => (self.random_length(), self.random_exits()),
        };
        self.unfitted[index as usize % 8] = length * self.ease;
        let mut segment = Segment { index, length, exits };
        self.fit(&mut segment);
        if !is_fixed {
            segment.length = segment.length.max(self.shortest);
        }
        self.laid += segment.length;
        segment
    }

    pub(super) fn ease(&mut self, window_scale: f64) {
        self.ease = window_scale.max(1.0);
    }

    pub(super) fn retune<'a>(
        &mut self,
        settings: &Settings,
        ahead: impl Iterator<Item = &'a mut Segment>,
    ) {
        let (old, new) = (&self.settings, settings);
        let needs_fitting = (&old.common.movement, old.rules.top_speed())
            != (&new.common.movement, new.rules.top_speed());
        self.settings = settings.clone();
        if needs_fitting {
            for segment in ahead {
                self.fit(segment);
            }
        }
    }

    /// Adds the ground that passes while the player recovers from one movement and makes the next.
    fn fit(&self, segment: &mut Segment) {
        let rules = &self.settings.rules;
        let movement = &self.settings.common.movement;
        let length = self.unfitted[segment.index as usize % 8];
        let recovery = if segment.index == 0 { 0.0 } else { movement.slowest().recover };
        let seconds = movement.lead(segment.exits) + recovery;
        if seconds == 0.0 {
            return segment.length = length;
        }
        // No runner can be faster here than one who sped up over every metre of the way.
        let furthest = self.laid + length + rules.max_speed * seconds;
        let fastest = (rules.initial_speed * rules.initial_speed
            + 2.0 * rules.acceleration * furthest)
            .sqrt();
        segment.length = length + fastest.min(rules.max_speed) * seconds;
    }

    fn random_length(&mut self) -> f64 {
        let (fraction, track) = (self.fraction(), &self.settings.track);
        track.min_length + fraction * (track.max_length - track.min_length)
    }

    fn random_exits(&mut self) -> Exits {
        let (fraction, ways) = (self.fraction(), self.settings.track.ways);
        if self.settings.variants.quiz.is_some() {
            return ways;
        }
        if ways != Exits::BOTH {
            let count = if fraction < self.settings.track.junctions { 2 } else { 1 };
            let mut dice = Dice::new(self.random.next_u64(), 0, 0);
            return dice.shuffled(ways.iter().collect()).into_iter().take(count).collect();
        }
        let track = &self.settings.track;
        match 1.0 - track.junctions {
            corners if fraction < corners * track.left_share => Exits::LEFT,
            corners if fraction < corners => Exits::RIGHT,
            _ => Exits::BOTH,
        }
    }

    /// From 0 up to, but never, 1.
    fn fraction(&mut self) -> f64 {
        f64::from(self.random.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }
}
