//! Motion in closed form, so that no result depends on a frame rate.

use serde::{Deserialize, Serialize};

/// A run that speeds up evenly to a cap. Units are metres and seconds.
///
/// It uses only arithmetic and square roots, which give the same bits on every platform.
///
/// ```
/// use headlong_core::Motion;
///
/// let run = Motion { since: 0.0, from: 0.0, speed: 4.0, acceleration: 2.0, max_speed: 6.0 };
/// assert_eq!(run.distance_at(2.0), 11.0);
/// assert_eq!(run.time_at(11.0), Some(2.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// When this motion began.
    pub since: f64,
    /// The total distance at that moment.
    pub from: f64,
    /// The speed at that moment. Zero means standing still.
    pub speed: f64,
    /// Speed gained each second.
    pub acceleration: f64,
    /// The cap.
    pub max_speed: f64,
}

impl Motion {
    /// Standing still at a total distance.
    pub fn standing_at(distance: f64) -> Self {
        Self { from: distance, ..Self::default() }
    }

    /// The speed at time `t`.
    #[inline]
    pub fn speed_at(&self, t: f64) -> f64 {
        (self.speed + self.acceleration * (t - self.since)).min(self.max_speed)
    }

    /// The total distance at time `t`.
    #[inline]
    pub fn distance_at(&self, t: f64) -> f64 {
        let elapsed = t - self.since;
        if elapsed == 0.0 {
            // Most events come at the instant of a turn, and this spares each a division.
            return self.from;
        }
        let rising = elapsed.min(self.seconds_to_cap());
        self.from + self.covered_rising(rising) + self.max_speed * (elapsed - rising)
    }

    /// When the total distance reaches `distance`: the start if it is already past, and `None`
    /// while standing still.
    #[inline]
    pub fn time_at(&self, distance: f64) -> Option<f64> {
        if self.speed == 0.0 {
            return None;
        }
        let ahead = (distance - self.from).max(0.0);
        let reached = (self.speed * self.speed + 2.0 * self.acceleration * ahead).sqrt();
        let seconds = if self.acceleration == 0.0 || reached <= self.max_speed {
            // Distance over mean speed. Unlike the textbook root, this holds with no acceleration.
            2.0 * ahead / (self.speed + reached)
        } else {
            let rising = self.seconds_to_cap();
            rising + (ahead - self.covered_rising(rising)) / self.max_speed
        };
        Some(self.since + seconds)
    }

    #[inline]
    fn seconds_to_cap(&self) -> f64 {
        if self.acceleration > 0.0 {
            (self.max_speed - self.speed) / self.acceleration
        } else {
            f64::INFINITY
        }
    }

    #[inline]
    fn covered_rising(&self, seconds: f64) -> f64 {
        (self.speed + self.acceleration * seconds / 2.0) * seconds
    }
}
