//! The speaker on Linux, through miniaudio, which finds PulseAudio, PipeWire or ALSA at run time.

use std::ffi::{c_char, c_int, c_void};

use anyhow::{Result, anyhow};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};

use super::Pump;
use crate::RATE;

struct Stream(Device<f32>);

impl Drop for Stream {
    /// Closing alone waits for the next call, which a server that has gone never makes.
    fn drop(&mut self) {
        let _ = self.0.device_stop();
    }
}

/// The default speaker's name, and the stream, which plays until it is dropped.
pub(super) fn open(pump: Pump) -> Result<(String, impl Sized)> {
    let alsa = quiet_alsa();
    let open = || {
        // Left to choose, miniaudio ends up on a device that takes sound and plays nothing.
        let context = ContextBuilder::new()
            .preferred_backends([Backend::PulseAudio, Backend::Alsa])
            .build()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .period_size_millis(10)
            .with_callback(move |_, out| pump.fill(out.as_chunks_mut().0, RATE))?;
        device.device_start()?;
        maudio::MaResult::Ok((
            device.get_name(DeviceType::Playback)?,
            (Stream(device), context, alsa),
        ))
    };
    open().map_err(|_| {
        anyhow!("no speaker was found. Plug one in, and see that PipeWire or PulseAudio is running. On Debian, sound also needs libpulse0 or libasound2.")
    })
}

/// ALSA prints a screenful for each card that is not there. This stops that on the calling thread,
/// for as long as the result is kept.
#[expect(unsafe_code, reason = "an OS call")]
fn quiet_alsa() -> Option<libloading::Library> {
    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }
    // SAFETY: this is the system's ALSA library, and the signature is that in its error.h. The
    // handler reads none of its arguments.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        alsa.get::<unsafe extern "C" fn(Handler) -> *mut c_void>("snd_lib_error_set_local").ok()?(
            ignore,
        );
        Some(alsa)
    }
}
