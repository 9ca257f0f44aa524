//! Recorded sound, read from WAV.

use anyhow::{Result, ensure};
use hound::{SampleFormat, WavReader};

use crate::Frame;

#[derive(Debug, Default)]
pub(crate) struct Clip {
    pub(crate) rate: f64,
    pub(crate) frames: Vec<Frame>,
}

impl Clip {
    /// Reads a file's first two channels, if it has no more frames than there is `room` for.
    pub(crate) fn decode(file: &[u8], room: usize) -> Result<Self> {
        let reader = WavReader::new(file)?;
        let spec = reader.spec();
        ensure!(reader.duration() as usize <= room, "the samples are over ten minutes in all");
        ensure!((1000..=400_000).contains(&spec.sample_rate), "its rate is not a sound's");
        ensure!((1..=32).contains(&spec.bits_per_sample), "its samples are over 32 bits");
        let full = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
        let values: Vec<f32> = match spec.sample_format {
            SampleFormat::Float => reader.into_samples().collect::<Result<_, _>>()?,
            SampleFormat::Int => reader
                .into_samples::<i32>()
                .map(|value| value.map(|value| value as f32 / full))
                .collect::<Result<_, _>>()?,
        };
        ensure!(values.iter().all(|value| value.abs() < 1000.0), "its samples are out of range");
        let frames = values.chunks(spec.channels.into());
        let frames = frames.map(|frame| [frame[0], *frame.get(1).unwrap_or(&frame[0])]).collect();
        Ok(Self { rate: spec.sample_rate.into(), frames })
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.frames.len() as f64 / self.rate.max(1.0)
    }

    /// The sound so many seconds in, between two of its frames.
    pub(crate) fn at(&self, seconds: f64) -> Frame {
        let place = seconds * self.rate;
        let frame = |index: usize| self.frames.get(index).copied().unwrap_or_default();
        let (before, after) = (frame(place as usize), frame(place as usize + 1));
        [0, 1].map(|ear| before[ear] + (after[ear] - before[ear]) * place.fract() as f32)
    }
}
