//! Draws layers into pixels.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use headlong_plugin_api::draw::{Color, Rect, Shape, Text, Theme};
use headlong_plugin_api::glam::vec2;
use headlong_plugin_api::wire::list::Command;
use vello_cpu::kurbo::{Affine, BezPath, Stroke};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, PixmapMut, RasterizerSettings, RenderContext, ResetOptions,
    Resources, TargetInit,
};

use crate::gpu::Gpu;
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
    typesetter: Typesetter,
    path: BezPath,
    /// `None` until a scene needs it. A failure is kept, so that it is not tried every frame.
    gpu: Option<Result<Gpu>>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            context: RenderContext::new(1, 1),
            resources: Resources::new(),
            typesetter: Typesetter::new(),
            path: BezPath::new(),
            gpu: None,
        }
    }
}

impl Renderer {
    /// Starts the graphics adapter if it has not been, and names it or says why there is none.
    pub fn start_3d(&mut self) -> Result<&str> {
        let gpu = self.gpu.get_or_insert_with(Gpu::start);
        gpu.as_ref().map(|gpu| gpu.name.as_str()).map_err(|error| anyhow!("{error:#}"))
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
        let Some(target) = PixmapMut::new(size[0], size[1], rgba).filter(|_| !size.contains(&0))
        else {
            return;
        };
        self.context.reset_with(ResetOptions { size: Some(size.into()), shrink: false });
        for layer in layers {
            // Areas start on whole pixels, so that tiles meet without a seam.
            let area = geometry::rect(layer.area).scale_from_origin(scale.into()).round();
            let whole = area.width() >= size[0].into() && area.height() >= size[1].into();
            self.context.reset_transform();
            if !whole {
                self.context.push_clip_rect(&area);
            }
            let place = Affine::scale(scale.into()).then_translate(area.origin().to_vec2());
            self.context.set_transform(place);
            self.draw_layer(layer, [area.width(), area.height()].map(|side| side as u16), quality);
            if !whole {
                self.context.pop_clip();
            }
        }
        self.context.flush();
        let under =
            if quality == Quality::Part { Color::TRANSPARENT } else { Theme::default().background };
        let target_init = TargetInit::Clear(geometry::color(under));
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.render_with(target, &mut self.resources, settings);
        self.typesetter.end_frame();
    }

    fn draw_layer(&mut self, layer: &Layer, size: [u16; 2], quality: Quality) {
        let (commands, mut scene_start) = (&layer.picture.commands, 0);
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
                Command::BeginScene(_) => scene_start = index,
                Command::EndScene if !size.contains(&0) => {
                    self.draw_scene(layer, &commands[scene_start..index], size, quality);
                }
                _ => {}
            }
        }
    }

    fn draw_scene(&mut self, layer: &Layer, scene: &[Command], size: [u16; 2], quality: Quality) {
        let Ok(gpu) = self.gpu.get_or_insert_with(Gpu::start) else { return };
        let pixmap = match gpu.render(scene, &layer.picture.meshes, size, quality) {
            Ok(pixmap) => pixmap,
            Err(error) => return self.gpu = Some(Err(error)),
        };
        self.draw_image(pixmap, Rect { x: 0.0, y: 0.0, ..layer.area });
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
