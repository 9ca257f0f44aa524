//! `--audio-out`: the mix as a WAV file, which is whole up to its last second at any moment.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::{Frame, RATE};

/// A WAV file counts its bytes in 32 bits, which is a little over six hours of this.
const MOST_FRAMES: u32 = 6 * 3600 * RATE;

/// A 16-bit stereo file being written.
pub struct Wav(WavWriter<BufWriter<File>>);

fn as_io(error: hound::Error) -> io::Error {
    match error {
        hound::Error::IoError(error) => error,
        other => io::Error::other(other),
    }
}

impl Wav {
    /// Starts the file.
    pub fn create(path: &Path) -> io::Result<Self> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        WavWriter::create(path, spec).map(Self).map_err(as_io)
    }

    /// Appends frames.
    pub fn write(&mut self, frames: &[Frame]) -> io::Result<()> {
        let before = self.0.duration();
        if before >= MOST_FRAMES {
            return Err(io::Error::other("a WAV file holds at most six hours"));
        }
        let mut samples = self.0.get_i16_writer(2 * frames.len() as u32);
        frames
            .as_flattened()
            .iter()
            .for_each(|level| samples.write_sample((level * 32_767.0) as i16));
        samples.flush().map_err(as_io)?;
        if self.0.duration() / RATE > before / RATE { self.flush() } else { Ok(()) }
    }

    /// Brings the file and its header up to date.
    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(as_io)
    }
}
