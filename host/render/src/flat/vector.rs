//! Draws anything at all, with vello_cpu.

use std::sync::Arc;

use glam::{IVec2, vec2};
use headlong_plugin_api::draw::{Rect, Shape, Text};
use headlong_plugin_api::wire::list::Command;
use vello_cpu::kurbo::{Affine, BezPath, Stroke};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, PixmapMut, RasterizerSettings, RenderContext, ResetOptions,
    Resources, TargetInit,
};

use super::sheet::Sheet;
use super::text::Typesetter;
use super::{Job, geometry};
use crate::area::Area;
use crate::items::{self, Item};

pub(crate) struct Vector {
    pub(crate) typesetter: Typesetter,
    context: RenderContext,
    resources: Resources,
    path: BezPath,
}

impl Default for Vector {
    fn default() -> Self {
        let (context, resources) = (RenderContext::new(1, 1), Resources::new());
        Self { typesetter: Typesetter::new(), context, resources, path: BezPath::new() }
    }
}

impl Vector {
    pub(super) fn draw(&mut self, items: &[Item], job: &mut Job, sheet: &mut Sheet) {
        let patch = items
            .iter()
            .map(|item| item.area)
            .reduce(Area::and)
            .unwrap_or_default()
            .within(sheet.area);
        self.render(patch, sheet, |vector| {
            for run in items.chunk_by(|a, b| a.canvas == b.canvas) {
                let (is_whole, canvas) =
                    (run[0].canvas.holds(patch), run[0].canvas.moved(-patch.low));
                vector.context.reset_transform();
                if !is_whole {
                    vector.context.push_clip_rect(&canvas.to_kurbo());
                }
                vector.place(canvas.low, job.scale);
                run.iter()
                    .filter(|item| item.area.touches(patch))
                    .for_each(|item| vector.add(item, job));
                if !is_whole {
                    vector.context.pop_clip();
                }
            }
        });
    }

    /// Draws one text, on a canvas whose corner is the display's.
    pub(super) fn write(&mut self, text: &Text, scale: f32, sheet: &mut Sheet) {
        let patch = sheet.area;
        self.render(patch, sheet, |vector| {
            vector.place(-patch.low, scale);
            vector.typesetter.draw(text, &mut vector.context, &mut vector.resources);
        });
    }

    fn place(&mut self, origin: IVec2, scale: f32) {
        let origin = (f64::from(origin.x), f64::from(origin.y));
        self.context.set_transform(Affine::scale(scale.into()).then_translate(origin.into()));
    }

    fn render(&mut self, patch: Area, sheet: &mut Sheet, add: impl FnOnce(&mut Self)) {
        let [width, height] = sheet.area.size();
        let Some(target) = PixmapMut::new(width, height, sheet.pixels.as_flattened_mut())
            .filter(|_| !patch.is_empty())
        else {
            return;
        };
        self.context.reset_with(ResetOptions { size: Some(patch.size().into()), shrink: false });
        add(self);
        self.context.flush();
        let (target_init, offset) = (TargetInit::SrcOver, (patch.low - sheet.area.low).into());
        let settings = RasterizerSettings { target_init, offset, ..RasterizerSettings::default() };
        self.context.render_with(target, &mut self.resources, settings);
    }

    fn add(&mut self, &Item { layer, commands, .. }: &Item, job: &mut Job) {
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
                Command::Text(text) if job.has_text => {
                    // Accents can be stacked without end, and an item must keep to its area.
                    let reach = (!text.words.is_ascii()).then(|| self.typesetter.reach(text));
                    reach.into_iter().for_each(|it| context.push_clip_rect(&geometry::rect(it)));
                    self.typesetter.draw(text, context, &mut self.resources);
                    reach.into_iter().for_each(|_| context.pop_clip());
                }
                Command::Clip(shape) => {
                    geometry::outline(shape, path);
                    context.push_clip_path(path);
                }
                Command::Unclip => context.pop_clip(),
                Command::Image(number, area) => {
                    if let Some(image) = layer.picture.images.get(number) {
                        let shape = vec2(image.width().into(), image.height().into());
                        let fitted = shape * (area.size().abs() / shape).min_element();
                        self.add_image(Arc::clone(image), Rect::around(area.center(), fitted));
                    }
                }
                Command::BeginScene(_) => {
                    let Some(shot) = items::shot(layer, &commands[index..]) else { continue };
                    (job.render)(&shot)
                        .into_iter()
                        .for_each(|image| self.add_image(image, shot.area));
                }
                _ => {}
            }
        }
    }

    fn add_image(&mut self, pixmap: Arc<Pixmap>, area: Rect) {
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
