//! Real time, with the stalls taken out.

use std::time::{Duration, Instant};

/// Waking this much later than planned is a stall: a dragged title bar, a closed lid, a slow disk.
/// It is longer than any frame of a playable game.
const STALL: Duration = Duration::from_millis(200);
/// What a stall counts as, so that even a hopelessly slow machine moves on.
const STALL_COUNTS_AS: Duration = Duration::from_millis(10);

pub(crate) struct Clock {
    /// Time up to here has been counted.
    counted: Instant,
    began: Instant,
}

impl Clock {
    pub(crate) fn starting(now: Instant) -> Self {
        Self { counted: now, began: now }
    }

    /// Seconds from the start to the time counted so far, stalls included.
    pub(crate) fn elapsed(&self) -> f64 {
        (self.counted - self.began).as_secs_f64()
    }

    /// The moment that lies `seconds` beyond the time counted so far.
    pub(crate) fn after(&self, seconds: f64) -> Instant {
        self.counted + Duration::from_secs_f64(seconds.clamp(0.0, 3600.0))
    }

    /// Notes that the loop, due to wake at `planned`, woke at `now`. If that was a stall, it is left
    /// out of the count, and its length is returned.
    pub(crate) fn woke(&mut self, planned: Instant, now: Instant) -> Option<Duration> {
        let late = now.saturating_duration_since(planned.max(self.counted));
        if late <= STALL {
            return None;
        }
        self.counted = now - STALL_COUNTS_AS;
        Some(late)
    }

    /// Counts the time up to `moment`, and returns it in seconds. Time never goes back.
    pub(crate) fn count_to(&mut self, moment: Instant) -> f64 {
        let passed = moment.saturating_duration_since(self.counted);
        self.counted += passed;
        passed.as_secs_f64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(planned_ms: u64, woke_ms: u64) -> f64 {
        let start = Instant::now();
        let mut clock = Clock::starting(start);
        let [planned, woke] = [planned_ms, woke_ms].map(|ms| start + Duration::from_millis(ms));
        clock.woke(planned, woke);
        clock.count_to(woke)
    }

    #[test]
    fn a_stall_is_left_out_but_a_slow_frame_or_a_long_sleep_is_not() {
        assert_eq!(counted(16, 516), 0.01);
        assert_eq!(counted(16, 30_000), 0.01);
        assert_eq!(counted(16, 150), 0.15);
        assert_eq!(counted(1000, 1000), 1.0);
    }
}
