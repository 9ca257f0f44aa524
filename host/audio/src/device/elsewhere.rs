//! The speaker on Windows and macOS, through cpal.

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Pump;
use crate::Frame;

/// The default speaker's name, and the stream, which plays until it is dropped.
pub(super) fn open(pump: Pump) -> Result<(String, impl Sized)> {
    let device = cpal::default_host()
        .default_output_device()
        .context("no speaker was found. Plug one in.")?;
    let config = device.default_output_config()?.config();
    let (channels, rate, mut frames) =
        (usize::from(config.channels), config.sample_rate, Vec::new());
    let fill = move |out: &mut [f32], _: &cpal::OutputCallbackInfo| {
        frames.resize(out.len() / channels, Frame::default());
        pump.fill(&mut frames, rate);
        out.fill(0.0);
        for (out, [left, right]) in out.chunks_mut(channels).zip(&frames) {
            match out {
                [only] => *only = (left + right) / 2.0,
                _ => out[..2].copy_from_slice(&[*left, *right]),
            }
        }
    };
    // After an error the calls stop, which is noticed.
    let stream =
        device.build_output_stream(config, fill, |error| tracing::debug!("{error}"), None)?;
    stream.play()?;
    Ok((device.description()?.name().into(), stream))
}
