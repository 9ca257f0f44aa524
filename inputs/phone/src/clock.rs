//! Works out how far one phone's clock is ahead of the host's, from pings. All times are in seconds.
//!
//! A phone reads its clock somewhere between a ping leaving and its answer coming back. Taking the
//! middle is wrong by at most half of the round trip, so the quickest recent trip is believed.

use std::collections::VecDeque;

/// At one ping a second, these are too recent for two clocks to have drifted apart.
const KEPT: usize = 16;
/// The first pings follow each other at once, so that the first press is already timed well.
const HURRIED: u32 = 5;
/// Some browsers round their clocks this coarsely.
const ROUNDING: f64 = 0.02;

#[derive(Clone, Copy)]
struct Sample {
    ahead: f64,
    /// The most that `ahead` can be wrong by.
    doubt: f64,
}

#[derive(Default)]
pub struct Clock {
    samples: VecDeque<Sample>,
    /// When the ping that has not been answered yet was sent.
    asked: Option<f64>,
    answers: u32,
}

impl Clock {
    /// Whether to send a ping now. Only one is out at a time, so an answer needs no number.
    pub fn ask(&mut self, now: f64) -> bool {
        let is_free = self.asked.is_none();
        self.asked.get_or_insert(now);
        is_free
    }

    /// Notes that the phone's clock read `theirs`, in an answer that arrived `now`.
    pub fn hear(&mut self, theirs: f64, now: f64) {
        let Some(asked) = self.asked.take() else { return };
        let new = Sample { ahead: theirs - asked.midpoint(now), doubt: (now - asked) / 2.0 };
        // A phone's clock stops while it sleeps. What cannot agree with the news is from before that.
        self.samples
            .retain(|old| (old.ahead - new.ahead).abs() <= old.doubt + new.doubt + ROUNDING);
        self.samples.truncate(KEPT - 1);
        self.samples.push_front(new);
        self.answers += 1;
    }

    pub fn is_new(&self) -> bool {
        self.answers < HURRIED
    }

    pub fn ahead(&self) -> Option<f64> {
        self.samples.iter().min_by(|a, b| a.doubt.total_cmp(&b.doubt)).map(|best| best.ahead)
    }

    /// The host's time for a press that the phone stamped `theirs`, and that arrived `now`.
    pub fn made_at(&self, theirs: f64, now: f64) -> f64 {
        self.ahead().map_or(now, |ahead| (theirs - ahead).clamp(0.0, now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ping(clock: &mut Clock, at: f64, [out, back]: [f64; 2], ahead: f64) {
        assert!(clock.ask(at) && !clock.ask(at + out));
        clock.hear(at + out + ahead, at + out + back);
    }

    #[test]
    fn the_quickest_trip_times_a_press() {
        let mut clock = Clock::default();
        assert_eq!(clock.made_at(7.0, 1.0), 1.0);
        for (at, trip) in [(1.0, [0.4, 0.1]), (2.0, [0.1, 0.1]), (3.0, [0.1, 0.7])] {
            ping(&mut clock, at, trip, 7200.0);
        }
        assert!((clock.made_at(7205.0, 5.1) - 5.0).abs() < 1e-9);
        assert_eq!(clock.made_at(9999.0, 5.1), 5.1);
    }

    #[test]
    fn a_clock_that_slept_is_learned_again_at_once() {
        let mut clock = Clock::default();
        ping(&mut clock, 1.0, [0.001, 0.001], 50.0);
        ping(&mut clock, 5.0, [0.05, 0.05], 47.0);
        assert!((clock.ahead().unwrap() - 47.0).abs() < 1e-9);
    }
}
