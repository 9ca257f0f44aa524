//! Draws layers into pixels.

use std::io::Write;

use anyhow::{Context, Result, anyhow};
use headlong_plugin_api::draw::{Color, Rect, Text, Theme};

use crate::Layer;
use crate::area::Area;
use crate::damage::Damage;
use crate::flat::text::{self, SHAPED_SIZE};
use crate::flat::{Flat, Job, Sheet};
use crate::gpu::{Gpu, Shot};
use crate::items::{self, Item};

/// What a frame is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Playing: a slow adapter renders 3D more coarsely.
    Live,
    /// A still picture: the best, however long it takes.
    Still,
    /// A terminal: the best, but without text, which is written as characters.
    Textless,
    /// A part of a later frame: as `Live`, and transparent where nothing is drawn.
    Part,
}

/// A picture in memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Pixels {
    /// Width and height.
    pub size: [u16; 2],
    /// Red, green, blue and alpha, premultiplied, row by row from the top.
    pub rgba: Vec<[u8; 4]>,
}

impl Pixels {
    /// The pixel in column `x` of row `y`.
    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.rgba[y * usize::from(self.size[0]) + x]
    }

    /// Writes a PNG file's bytes.
    pub fn write_png(&self, out: impl Write) -> Result<()> {
        let mut encoder = png::Encoder::new(out, self.size[0].into(), self.size[1].into());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rgba.as_flattened())?;
        Ok(writer.finish()?)
    }
}

/// The rasteriser and its caches.
#[derive(Default)]
pub struct Renderer {
    pub(crate) flat: Flat,
    pub(crate) damage: Damage,
    /// `None` until a scene needs it. A failure is kept, so that it is not tried every frame.
    pub(crate) gpu: Option<Result<Gpu>>,
    /// Whether live 3D gives up quality for speed; `None` for when the adapter is software.
    pub fast_graphics: Option<bool>,
}

impl Renderer {
    /// Starts the graphics adapter if it has not been, and names it or says why there is none.
    pub fn start_3d(&mut self) -> Result<&str> {
        self.gpu.get_or_insert_with(Gpu::start);
        Ok(&self.gpu()?.name)
    }

    pub(crate) fn gpu(&self) -> Result<&Gpu> {
        self.gpu
            .as_ref()
            .context("3D has not started")?
            .as_ref()
            .map_err(|error| anyhow!("{error:#}"))
    }

    /// Whether live 3D is rendered without antialiasing, at whatever size keeps it on time.
    pub fn has_fast_graphics(&self) -> bool {
        self.fast_graphics.unwrap_or(matches!(&self.gpu, Some(Ok(gpu)) if gpu.is_software))
    }

    /// Whether some of a text's letters are in no font on this machine.
    pub fn lacks_letters(&mut self, text: &Text) -> bool {
        text::lacks_letters(self.flat.typesetter().place(text).0)
    }

    /// The box that a text fills, and its font size once it has been fitted.
    pub fn measure(&mut self, text: &Text) -> (Rect, f32) {
        let (_, bounds, scale) = self.flat.typesetter().place(text);
        (bounds, scale * SHAPED_SIZE)
    }

    /// Draws layers into new pixels. `scale` is pixels for each unit of the layers' areas.
    pub fn pixels(
        &mut self,
        layers: &[Layer],
        size: [u16; 2],
        scale: f32,
        quality: Quality,
    ) -> Pixels {
        let mut rgba = vec![[0; 4]; usize::from(size[0]) * usize::from(size[1])];
        self.draw(layers, size, scale, quality, rgba.as_flattened_mut());
        Pixels { size, rgba }
    }

    /// Draws layers over the whole of `rgba`, which holds `size` pixels.
    pub fn draw(
        &mut self,
        layers: &[Layer],
        size: [u16; 2],
        scale: f32,
        quality: Quality,
        rgba: &mut [u8],
    ) {
        let area = Area::of_size(size);
        let items = items::items(layers, area, scale, self.flat.typesetter());
        self.paint(&items, scale, quality, &mut Sheet::new(area, rgba.as_chunks_mut().0));
        self.end_frame();
    }

    pub(crate) fn end_frame(&mut self) {
        self.flat.end_frame();
        self.gpu.iter_mut().flatten().for_each(Gpu::end_frame);
    }

    /// Draws the items on a sheet. Their scenes are read back from the adapter.
    pub(crate) fn paint(
        &mut self,
        items: &[Item],
        scale: f32,
        quality: Quality,
        sheet: &mut Sheet,
    ) {
        let (Self { flat, gpu, fast_graphics, .. }, pixels) = (self, sheet.area.pixels() as f32);
        let render = &mut |shot: &Shot| {
            let area = Some(Area::nearest(shot.area, scale)).filter(|area| !area.is_empty())?;
            let adapter = gpu.get_or_insert_with(Gpu::start).as_mut().ok()?;
            let is_fast = fast_graphics.unwrap_or(adapter.is_software)
                && matches!(quality, Quality::Live | Quality::Part);
            let share = is_fast.then(|| (area.pixels() as f32 / pixels).min(1.0));
            adapter.read(shot, area.size(), share).map_err(|error| *gpu = Some(Err(error))).ok()
        };
        let under =
            if quality == Quality::Part { Color::TRANSPARENT } else { Theme::default().background };
        flat.paint(
            items,
            &mut Job { scale, has_text: quality != Quality::Textless, under, render },
            sheet,
        );
    }
}
