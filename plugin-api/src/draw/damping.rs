//! Smoothing that looks the same at any frame rate.

use std::ops::{Add, Mul, Sub};

/// A value that has followed its `goal` for so many `seconds`, closing the gap at `rate` times its size each second.
pub fn damp<T>(value: T, goal: T, rate: f32, seconds: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    goal + (value - goal) * (-rate * seconds.max(0.0)).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_at_30_and_240_frames_a_second() {
        let after_half_a_second = |rate: u16| {
            (0..rate / 2).fold(1.0, |value, _| damp(value, 0.0, 4.0, 1.0 / f32::from(rate)))
        };
        assert!(
            [30, 240]
                .iter()
                .all(|&rate| (after_half_a_second(rate) - (-2.0_f32).exp()).abs() < 1e-5)
        );
    }
}
