//! Draws layers into pixels.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use headlong_plugin_api::draw::{Color, Rect, Shape, Text, Theme};
use headlong_plugin_api::glam::vec2;
use headlong_plugin_api::wire::list::Command;
use vello_cpu::kurbo::{Affine, BezPath, Stroke};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, PixmapMut, RasterizerSettings, RenderContext, ResetOptions,
    Resources, TargetInit,
};

use crate::area::Area;
use crate::gpu::{Gpu, Shot};
use crate::items::{self, Item};
use crate::text::{self, SHAPED_SIZE, Typesetter};
use crate::{Layer, geometry};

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
pub struct Renderer {
    context: RenderContext,
    resources: Resources,
    pub(crate) typesetter: Typesetter,
    path: BezPath,
    /// `None` until a scene needs it. A failure is kept, so that it is not tried every frame.
    pub(crate) gpu: Option<Result<Gpu>>,
    /// Whether live 3D gives up quality for speed; `None` for when the adapter is software.
    pub hurries: Option<bool>,
    /// The pixels of the frame being drawn.
    frame_pixels: usize,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            context: RenderContext::new(1, 1),
            resources: Resources::new(),
            typesetter: Typesetter::new(),
            path: BezPath::new(),
            gpu: None,
            hurries: None,
            frame_pixels: 0,
        }
    }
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
    pub fn is_hurried(&self) -> bool {
        self.hurries.unwrap_or_else(|| self.gpu().is_ok_and(|gpu| gpu.is_software))
    }

    /// Whether some of a text's letters are in no font on this machine.
    pub fn lacks_letters(&mut self, text: &Text) -> bool {
        text::lacks_letters(self.typesetter.place(text).0)
    }

    /// The box that a text fills, and its font size once it has been fitted.
    pub fn measure(&mut self, text: &Text) -> (Rect, f32) {
        let (_, bounds, scale) = self.typesetter.place(text);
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
        let display = Area::of_size(size);
        let items = items::items(layers, display, scale, &mut self.typesetter);
        let under =
            if quality == Quality::Part { Color::TRANSPARENT } else { Theme::default().background };
        self.frame_pixels = display.pixels();
        self.paint(&items, display, scale, quality, under, rgba);
        self.typesetter.end_frame();
        self.gpu.iter_mut().flatten().for_each(Gpu::end_frame);
    }

    /// Draws one patch of the display into `rgba`, which holds just that.
    pub(crate) fn paint(
        &mut self,
        items: &[Item],
        patch: Area,
        scale: f32,
        quality: Quality,
        under: Color,
        rgba: &mut [u8],
    ) {
        let size = patch.size();
        let Some(target) = PixmapMut::new(size[0], size[1], rgba).filter(|_| !patch.is_empty())
        else {
            return;
        };
        self.context.reset_with(ResetOptions { size: Some(size.into()), shrink: false });
        for run in items.chunk_by(|a, b| a.canvas == b.canvas) {
            let (is_whole, canvas) =
                (run[0].canvas.holds(patch), run[0].canvas.moved(-patch.low).to_kurbo());
            self.context.reset_transform();
            if !is_whole {
                self.context.push_clip_rect(&canvas);
            }
            self.context.set_transform(
                Affine::scale(scale.into()).then_translate(canvas.origin().to_vec2()),
            );
            run.iter()
                .filter(|item| item.area.touches(patch))
                .for_each(|item| self.draw_item(item, scale, quality));
            if !is_whole {
                self.context.pop_clip();
            }
        }
        self.context.flush();
        let target_init = TargetInit::Clear(geometry::color(under));
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.render_with(target, &mut self.resources, settings);
    }

    fn draw_item(&mut self, &Item { layer, commands, .. }: &Item, scale: f32, quality: Quality) {
        for (index, command) in commands.iter().enumerate() {
            let Self { context, path, .. } = self;
            match command {
                Command::Fill(shape, paint) => {
                    context.set_paint(geometry::paint(paint));
                    if let Shape::Rect(rect) = shape {
                        context.fill_rect(&geometry::rect(*rect));
                    } else {
                        geometry::outline(shape, path);
                        context.fill_path(path);
                    }
                }
                Command::Stroke(shape, width, paint) if *width > 0.0 => {
                    context.set_paint(geometry::paint(paint));
                    context.set_stroke(Stroke::new((*width).into()));
                    geometry::outline(shape, path);
                    context.stroke_path(path);
                }
                Command::Text(text) if quality != Quality::Textless => {
                    self.typesetter.draw(text, context, &mut self.resources);
                }
                Command::Clip(shape) => {
                    geometry::outline(shape, path);
                    context.push_clip_path(path);
                }
                Command::Image(number, area) => {
                    if let Some(image) = layer.picture.images.get(number) {
                        let shape = vec2(image.width().into(), image.height().into());
                        let fitted = shape * (area.size().abs() / shape).min_element();
                        self.draw_image(Arc::clone(image), Rect::around(area.center(), fitted));
                    }
                }
                Command::Unclip => context.pop_clip(),
                Command::BeginScene(_) => {
                    items::shot(layer, &commands[index..])
                        .inspect(|shot| self.draw_scene(shot, scale, quality));
                }
                _ => {}
            }
        }
    }

    fn draw_scene(&mut self, shot: &Shot, scale: f32, quality: Quality) {
        let area = Area::nearest(shot.area, scale);
        if area.is_empty() || self.start_3d().is_err() {
            return;
        }
        let is_hurried = self.is_hurried() && matches!(quality, Quality::Live | Quality::Part);
        let share = is_hurried.then(|| (area.pixels() as f32 / self.frame_pixels as f32).min(1.0));
        let Some(Ok(gpu)) = &mut self.gpu else { return };
        match gpu.read(shot, area.size(), share) {
            Ok(pixmap) => {
                let (corner, size) =
                    (area.low.as_vec2() / scale, (area.high - area.low).as_vec2() / scale);
                self.draw_image(pixmap, Rect::new(corner.x, corner.y, size.x, size.y));
            }
            Err(error) => self.gpu = Some(Err(error)),
        }
    }

    fn draw_image(&mut self, pixmap: Arc<Pixmap>, area: Rect) {
        let area = geometry::rect(area);
        let [wide, high] = [pixmap.width(), pixmap.height()];
        let on_screen = self.context.transform().transform_rect_bbox(area).size().round();
        let exact = (on_screen.width, on_screen.height) == (wide.into(), high.into());
        let quality = if exact { ImageQuality::Low } else { ImageQuality::Medium };
        let sampler = ImageSampler { quality, ..ImageSampler::default() };
        self.context.set_paint(Image { image: ImageSource::Pixmap(pixmap), sampler });
        let stretch = (area.width() / f64::from(wide), area.height() / f64::from(high));
        self.context.set_paint_transform(
            Affine::scale_non_uniform(stretch.0, stretch.1).then_translate(area.origin().to_vec2()),
        );
        self.context.fill_rect(&area);
        self.context.reset_paint_transform();
    }
}
