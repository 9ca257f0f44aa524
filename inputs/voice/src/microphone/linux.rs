//! Recording on Linux, through miniaudio, which loads PulseAudio or ALSA only when it runs.

use std::fs;

use headlong_plugin_api::Result;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder, ContextOps};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Most hardware's own rate.
const RATE: SampleRate = SampleRate::Sr48000;
/// How ALSA's `null` device describes itself. It is always there, and hears nothing.
const NULL_DEVICE: &str = "Discard all samples";

pub struct Stream(Device<f32>);

impl Drop for Stream {
    /// Closing alone waits for the next samples, which a server that has gone never sends.
    fn drop(&mut self) {
        let _ = self.0.device_stop();
    }
}

fn connect() -> Result<Context> {
    // Left to choose, miniaudio falls back on a Null back end that records silence for ever. And
    // with no card, ALSA still lists devices, and prints a page of errors at each try.
    let real = [Backend::PulseAudio].into_iter().chain(has_card().then_some(Backend::Alsa));
    ContextBuilder::new().preferred_backends(real).build().map_err(|_| {
        "there is no microphone. Plug one in, and see that PipeWire or PulseAudio is running."
            .into()
    })
}

/// Whether a sound card can record. Its device is then named like `pcmC0D0c`, for "capture".
fn has_card() -> bool {
    let devices = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let mut names = devices.filter_map(|device| device.file_name().into_string().ok());
    names.any(|name| name.starts_with("pcm") && name.ends_with('c'))
}

pub fn names() -> Result<Vec<String>> {
    let devices = connect()?.get_devices()?.capture;
    let names = devices.iter().map(|device| device.device_name().to_owned());
    Ok(names.filter(|name| !name.starts_with(NULL_DEVICE)).collect())
}

/// Starts to `deliver` blocks of one channel, and gives their sample rate.
pub fn record(
    name: Option<&str>,
    deliver: impl Fn(Vec<f32>) + Send + 'static,
) -> Result<(Stream, u32)> {
    let context = connect()?;
    let mut builder = DeviceBuilder::capture().f32();
    builder.context(&context).sample_rate(RATE).capture_channels(1).period_size_millis(10);
    if let Some(name) = name {
        let devices = context.get_devices()?.capture;
        let device = devices.iter().find(|device| device.device_name() == name);
        builder.capture_device_id(&device.ok_or("it has gone")?.device_id());
    }
    let mut device = builder.with_callback(move |_, samples| deliver(samples.to_vec()))?;
    device.device_start()?;
    Ok((Stream(device), RATE.into()))
}
