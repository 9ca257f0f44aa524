//! Measures a frame's power in bands spaced as the ear spaces them (the mel scale).

use std::array;
use std::f32::consts::PI;

use crate::ear::{RATE, WINDOW};

/// Enough to tell vowels apart, and too few to show the harmonics that move with the voice's pitch.
pub const COUNT: usize = 20;
/// Hertz. Below this lies little but the pitch itself.
const LOWEST: f32 = 150.0;
/// Hertz. High enough to hear an "s".
const HIGHEST: f32 = 7000.0;
/// Hertz. Speech weakens above this, and is raised to make up for it so that consonants count.
const TILT: f32 = 1000.0;

/// A number for each band.
pub type Bands = [f32; COUNT];

pub struct Filters {
    /// Fades a frame in and out, since its cut edges would sound in every band.
    taper: [f32; WINDOW],
    /// For each band, the weight of each of the spectrum's bins.
    weights: [[f32; WINDOW / 2]; COUNT],
}

impl Filters {
    pub fn new() -> Self {
        let mel = |hertz: f32| (1.0 + hertz / 700.0).ln();
        let spacing = (mel(HIGHEST) - mel(LOWEST)) / (COUNT + 1) as f32;
        let weight = |band: usize, bin: usize| {
            let hertz = bin as f32 * RATE as f32 / WINDOW as f32;
            let bands_away = (mel(hertz) - mel(LOWEST)) / spacing - (band + 1) as f32;
            (1.0 - bands_away.abs()).max(0.0) * (1.0 + hertz / TILT)
        };
        Self {
            taper: array::from_fn(|index| (PI * index as f32 / WINDOW as f32).sin().powi(2)),
            weights: array::from_fn(|band| array::from_fn(|bin| weight(band, bin))),
        }
    }

    pub fn powers(&self, samples: &[f32; WINDOW]) -> Bands {
        let mut tapered = array::from_fn(|index| samples[index] * self.taper[index]);
        let spectrum = microfft::real::rfft_512(&mut tapered).map(|bin| bin.norm_sqr());
        let power =
            |band: usize| spectrum.iter().zip(&self.weights[band]).map(|(a, b)| a * b).sum();
        array::from_fn(power)
    }
}
