//! What a stretch of sound is like to the ear: how loud it is in each band of pitch, in each ear.

use std::f32::consts::{PI, TAU};

use headlong_audio::{Frame, RATE};

/// Seconds in one slice: about the shortest gap at which two sounds are heard as two.
pub(crate) const SLICE: f64 = 0.04;
/// Bands a whole tone apart, from 100 Hz to 9 kHz.
const BANDS: usize = 40;
/// Anything quieter, in decibels below full scale, is silence.
const FLOOR: f32 = -50.0;
/// A loud sound masks whatever is this many decibels under it.
const MASKED: f32 = 25.0;
/// A difference of this many decibels is heard by anyone.
const CLEARLY: f32 = 6.0;

/// The decibels in each band of the left ear, and then of the right.
#[derive(Clone, Debug)]
pub(crate) struct Slice([f32; 2 * BANDS]);

impl Slice {
    pub(crate) fn is_silent(&self) -> bool {
        self.0.iter().all(|&level| level <= FLOOR)
    }

    /// Whether it holds something that `other` clearly has less of.
    pub(crate) fn stands_out_from(&self, other: &Self) -> bool {
        let loudest = self.0.iter().copied().fold(FLOOR, f32::max);
        self.0
            .iter()
            .zip(&other.0)
            .any(|(&own, &other)| own > loudest - MASKED && own > other + CLEARLY)
    }

    /// The loudest that each band gets in any of these.
    pub(crate) fn loudest(slices: &[Self]) -> Self {
        Self(std::array::from_fn(|band| {
            slices.iter().map(|slice| slice.0[band]).fold(FLOOR, f32::max)
        }))
    }
}

/// Cuts a mix into slices. In `mono`, both ears get the mean of the two.
pub(crate) fn slices(frames: &[Frame], mono: bool) -> Vec<Slice> {
    let length = (SLICE * f64::from(RATE)) as usize;
    let mut slices = vec![Slice([FLOOR; 2 * BANDS]); frames.len() / length];
    for (ear, band) in (0..2).flat_map(|ear| (0..BANDS).map(move |band| (ear, band))) {
        // Two resonators in a row, each about as wide as the gap to the next band.
        let hertz = 100.0 * 2_f32.powf(band as f32 / 6.0);
        let keep = (-PI * (0.16 * hertz).max(40.0) / RATE as f32).exp();
        let (pull, gain) =
            (2.0 * keep * (TAU * hertz / RATE as f32).cos(), (1.0 - keep * keep) / 2.0);
        let mut stages = [[0.0; 2]; 2];
        for (slice, frames) in slices.iter_mut().zip(frames.chunks(length)) {
            let mut energy = 0.0;
            for frame in frames {
                // The tiny offset keeps silence from decaying into numbers that are slow to multiply.
                let mut level = 1e-9 + if mono { (frame[0] + frame[1]) / 2.0 } else { frame[ear] };
                for [last, before] in &mut stages {
                    let next = level + 1e-9 + pull * *last - keep * keep * *before;
                    (level, *before, *last) = (gain * (next - *before), *last, next);
                }
                energy += level * level;
            }
            slice.0[ear * BANDS + band] = (10.0 * (energy / length as f32).log10()).max(FLOOR);
        }
    }
    slices
}
