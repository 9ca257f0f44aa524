//! Recording on Windows and macOS, through cpal.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use headlong_plugin_api::Result;
use headlong_plugin_api::tracing::debug;

pub type Stream = cpal::Stream;

fn name_of(device: &cpal::Device) -> Option<String> {
    Some(device.description().ok()?.name().to_owned())
}

pub fn names() -> Result<Vec<String>> {
    Ok(cpal::default_host().input_devices()?.filter_map(|device| name_of(&device)).collect())
}

/// Starts to `deliver` blocks of one channel, and gives their sample rate.
pub fn record(
    name: Option<&str>,
    deliver: impl Fn(Vec<f32>) + Send + 'static,
) -> Result<(Stream, u32)> {
    let host = cpal::default_host();
    let device = match name {
        Some(_) => host.input_devices()?.find(|device| name_of(device).as_deref() == name),
        None => host.default_input_device(),
    };
    let device = device.ok_or("it has gone")?;
    let config = device.default_input_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let mix = move |moment: &[f32]| moment.iter().sum::<f32>() / channels as f32;
    let stream = device.build_input_stream(
        config,
        move |samples: &[f32], _| deliver(samples.chunks(channels).map(mix).collect()),
        // A grave error also stops the samples, which the reader notices.
        |error| debug!("the microphone reports: {error}"),
        None,
    )?;
    stream.play()?;
    Ok((stream, rate))
}
