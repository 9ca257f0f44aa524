//! Recorded sound, read from WAV.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use crate::Frame;

#[derive(Debug, Default)]
pub(crate) struct Clip {
    pub(crate) rate: f64,
    pub(crate) frames: Vec<Frame>,
}

impl Clip {
    /// Reads a file's first two channels, if it has no more frames than there is `room` for.
    pub(crate) fn decode(file: &[u8], room: usize) -> Result<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let mut reader =
            symphonia::default::formats::WavReader::try_new(stream, Default::default())?;
        let track = reader.default_track(TrackType::Audio);
        let sound = track.and_then(|track| track.codec_params.as_ref()?.audio());
        let sound = sound.context("it holds no sound")?;
        let rate = sound.sample_rate.unwrap_or(0);
        ensure!((1000..=400_000).contains(&rate), "its rate is not a sound's");
        let mut decoder =
            symphonia::default::get_codecs().make_audio_decoder(sound, &Default::default())?;

        let mut frames = Vec::new();
        let mut values: Vec<f32> = Vec::new();
        while let Some(packet) = reader.next_packet()? {
            let decoded = decoder.decode(&packet)?;
            decoded.copy_to_vec_interleaved(&mut values);
            ensure!(
                values.iter().all(|value| value.abs() < 1000.0),
                "its samples are out of range"
            );
            for frame in values.chunks(decoded.num_planes().max(1)) {
                frames.push([frame[0], *frame.get(1).unwrap_or(&frame[0])]);
            }
            ensure!(frames.len() <= room, "the samples are over ten minutes in all");
        }
        Ok(Self { rate: rate.into(), frames })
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
