//! `--animation`: a display that is a GIF file.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::{Context, Result};
use headlong_files::Unwritten;
use headlong_plugin_api::glam::Vec2;
use headlong_render::{Layer, Quality, Renderer};

use super::Display;

/// A GIF counts time in hundredths of a second, so this divides evenly.
pub(crate) const RATE: u32 = 20;
/// Wider than this, a GIF is too large to send anyone.
const WIDEST: f32 = 640.0;
/// A minute's worth.
pub(crate) const MOST_FRAMES: u32 = 60 * RATE;

pub(crate) struct Animation {
    encoder: gif::Encoder<BufWriter<File>>,
    size: Vec2,
    pixels: [u16; 2],
    frames: u32,
}

impl Animation {
    pub(crate) fn create(path: &Path, size: Vec2) -> Result<Self> {
        let pixels = (size * (WIDEST / size.max_element()).min(1.0))
            .max(Vec2::ONE)
            .to_array()
            .map(|side| side as u16);
        let file = File::create(path)
            .map_err(|error| Unwritten::new(path, error))
            .context("--animation")?;
        let mut encoder = gif::Encoder::new(BufWriter::new(file), pixels[0], pixels[1], &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, size, pixels, frames: 0 })
    }
}

impl Display for Animation {
    fn size(&self) -> Option<Vec2> {
        Some(self.size)
    }

    fn show(&mut self, layers: &[Layer], renderer: &mut Renderer, _: bool) -> io::Result<()> {
        self.frames += 1;
        if self.frames > MOST_FRAMES {
            tracing::warn!("The animation stops after a minute. Choose another part with --from.");
            // As when a reader closes a pipe: enough has been written.
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let mut picture = renderer.pixels(
            layers,
            self.pixels,
            f32::from(self.pixels[0]) / self.size.x,
            Quality::Still,
        );
        let mut frame = gif::Frame::from_rgba_speed(
            self.pixels[0],
            self.pixels[1],
            picture.rgba.as_flattened_mut(),
            20,
        );
        frame.delay = (100 / RATE) as u16;
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        io::Write::flush(self.encoder.get_mut())
    }
}
