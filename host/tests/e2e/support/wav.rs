//! A stereo recording, and ways to listen to it.

use std::f32::consts::TAU;
use std::path::Path;

pub const RATE: usize = 48_000;

#[derive(PartialEq)]
pub struct Wav(pub Vec<[f32; 2]>);

impl Wav {
    pub fn open(path: &Path) -> Self {
        let reader = hound::WavReader::open(path).unwrap();
        assert_eq!((reader.spec().channels, reader.spec().sample_rate), (2, RATE as u32));
        Self::of(reader.into_samples().map(Result::unwrap))
    }

    pub fn of(samples: impl Iterator<Item = i16>) -> Self {
        let levels: Vec<_> = samples.map(|sample| f32::from(sample) / 32_768.0).collect();
        Self(levels.as_chunks().0.to_vec())
    }

    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 / RATE as f64
    }

    /// What one loudspeaker would play.
    pub fn in_mono(self) -> Self {
        Self(self.0.into_iter().map(|[left, right]| [left.midpoint(right); 2]).collect())
    }

    /// The strength of a note in one ear, over the 25 ms from `t`.
    pub fn strength(&self, t: f64, ear: usize, hertz: f32) -> f32 {
        let frames = self.0.iter().skip((t * RATE as f64) as usize).take(RATE / 40);
        let (mut along, mut across) = (0.0, 0.0);
        for (index, frame) in frames.enumerate() {
            let (sine, cosine) = (TAU * hertz * index as f32 / RATE as f32).sin_cos();
            (along, across) = (along + frame[ear] * cosine, across + frame[ear] * sine);
        }
        along.hypot(across) * 80.0 / RATE as f32
    }

    /// When anything is first heard, from `t` on.
    pub fn first_sound(&self, t: f64) -> Option<f64> {
        let is_heard = |frame: &[f32; 2]| frame.iter().any(|level| level.abs() > 0.002);
        let wait = self.0.iter().skip((t * RATE as f64) as usize).position(is_heard)?;
        Some(t + wait as f64 / RATE as f64)
    }
}
