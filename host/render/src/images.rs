//! Decodes the images that views send.

use std::io::Cursor;

use anyhow::{Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, RgbaImage};
use vello_cpu::peniko::ImageAlphaType;
use vello_cpu::{PixelMetadata, Pixmap};

/// Enough for a photograph from a phone.
const LONGEST_SIDE: u32 = 8192;
/// 256 MB, for all of one view's images.
const MOST_PIXELS: usize = 64_000_000;

/// An error completes the sentence "the view drew ...". `held` counts the view's pixels.
pub(crate) fn decode(file: &[u8], held: &mut usize) -> Result<RgbaImage> {
    let unreadable = |error| anyhow!("an image that is not a whole PNG or JPEG file: {error}");
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    let decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    *held = held.saturating_add(width as usize * height as usize);
    ensure!(
        width.max(height) <= LONGEST_SIDE && *held <= MOST_PIXELS,
        "an image of {width}x{height}. A side can be {LONGEST_SIDE}, and a view's images \
         {MOST_PIXELS} pixels in all. Scale it down."
    );
    Ok(upright(decoder).map_err(unreadable)?.into_rgba8())
}

pub(crate) fn pixmap(image: RgbaImage) -> Pixmap {
    let (width, height) = (image.width() as u16, image.height() as u16);
    Pixmap::from_parts(
        image.into_raw(),
        width,
        height,
        PixelMetadata::new(ImageAlphaType::Alpha, true),
    )
}

/// A phone saves a photograph as its sensor lay, with a note of which way is up.
fn upright(mut decoder: impl ImageDecoder) -> ImageResult<DynamicImage> {
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

pub(crate) fn premultiplied(rgba: Vec<u8>, [width, height]: [u16; 2]) -> Pixmap {
    Pixmap::from_parts(
        rgba,
        width,
        height,
        PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, true),
    )
}
