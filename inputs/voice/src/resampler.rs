//! Brings any microphone's sample rate to the one that the ear works at.

use std::f32::consts::PI;

/// How many output samples the filter reaches to each side. More would cut more sharply.
const REACH: f64 = 8.0;
/// Entries in the filter's table for each output sample.
const FINENESS: f64 = 256.0;

/// A windowed-sinc filter. Just picking samples would fold high sounds down among the low ones.
pub struct Resampler {
    /// Input samples for each output sample.
    step: f64,
    /// Input samples for each period of the slower rate.
    stretch: f64,
    weights: Vec<f32>,
    input: Vec<f32>,
    /// Where the next output sample lies in `input`.
    position: f64,
}

impl Resampler {
    /// The rates are in hertz.
    pub fn new(from: u32, to: u32) -> Self {
        let weight = |index: usize| {
            let x = (index as f32 / FINENESS as f32).max(1e-6);
            let window = 0.5 + 0.5 * (PI * x / REACH as f32).cos();
            window * (PI * x).sin() / (PI * x)
        };
        let weights = (0..=(REACH * FINENESS) as usize).map(weight).collect();
        let step = f64::from(from) / f64::from(to);
        let stretch = step.max(1.0);
        Self { step, stretch, weights, input: Vec::new(), position: REACH * stretch }
    }

    /// Takes the next samples, and gives as many as can now be made.
    pub fn convert(&mut self, samples: &[f32]) -> Vec<f32> {
        // One NaN from a faulty driver would stay in the ear's averages for ever.
        let sound = |sample: &f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
        self.input.extend(samples.iter().map(sound));
        let (reach, mut output) = (REACH * self.stretch, Vec::new());
        let entries_per_sample = FINENESS / self.stretch;
        while self.position + reach < self.input.len() as f64 {
            let near = (self.position - reach).ceil() as usize..=(self.position + reach) as usize;
            let weighted = near.map(|index| {
                let entry = (index as f64 - self.position).abs() * entries_per_sample;
                self.input[index] * self.weights[entry as usize]
            });
            output.push(weighted.sum::<f32>() / self.stretch as f32);
            self.position += self.step;
        }
        let spent = (self.position - reach) as usize;
        self.input.drain(..spent);
        self.position -= spent as f64;
        output
    }
}
