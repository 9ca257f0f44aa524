//! Shapes text with parley and draws its glyphs.

use std::sync::{Arc, Once};

use fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use headlong_plugin_api::draw::{Color, Overflow, Rect, Text};
use headlong_plugin_api::glam::{Vec2, vec2};
use parley::{
    Alignment, AlignmentOptions, FontContext, FontFamily, FontFeatures, FontWeight, GlyphRun,
    Layout, LayoutContext, PositionedLayoutItem,
};
use rustc_hash::FxHashMap;
use vello_cpu::kurbo::Shape;
use vello_cpu::{Glyph, RenderContext, Resources};

use super::geometry;

/// Text is shaped once at this size and scaled, so that text which grows is not shaped again.
pub(crate) const SHAPED_SIZE: f32 = 100.0;
const FAMILY: &str = "headlong";

/// The words, whether they are bold, how their lines align, and the width they wrap at.
type Key = (String, bool, i8, Option<u32>);

pub(crate) struct Typesetter {
    fonts: FontContext,
    scratch: LayoutContext<()>,
    has_system_fonts: bool,
    this_frame: FxHashMap<Key, Layout<()>>,
    last_frame: FxHashMap<Key, Layout<()>>,
}

impl Typesetter {
    pub(crate) fn new() -> Self {
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let named = FontInfoOverride { family_name: Some(FAMILY), ..FontInfoOverride::default() };
        let inter = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
        collection.register_fonts(inter, Some(named));
        Self {
            fonts: FontContext { collection, source_cache: SourceCache::default() },
            scratch: LayoutContext::new(),
            has_system_fonts: false,
            this_frame: FxHashMap::default(),
            last_frame: FxHashMap::default(),
        }
    }

    /// Forgets the layouts that the frame just drawn did not use.
    pub(crate) fn end_frame(&mut self) {
        std::mem::swap(&mut self.this_frame, &mut self.last_frame);
        self.this_frame.clear();
    }

    pub(crate) fn draw(&mut self, text: &Text, out: &mut RenderContext, resources: &mut Resources) {
        if text.size <= 0.0 || text.words.is_empty() {
            return;
        }
        if let Some((rect, radius)) = self.plate(text) {
            out.set_paint(geometry::color(text.plate));
            out.fill_path(&geometry::rect(rect).to_rounded_rect(f64::from(radius)).to_path(0.1));
        }
        let (layout, bounds, scale) = self.place(text);
        out.set_paint(geometry::color(text.color));
        // Wrapped lines are aligned within the wrapping width, not within the longest line.
        let indent = layout.lines().map(|line| line.metrics().offset).reduce(f32::min);
        let origin = bounds.at(0.0, 0.0) - Vec2::X * indent.unwrap_or(0.0) * scale;
        for run in glyph_runs(layout) {
            let glyphs = run.positioned_glyphs().map(|glyph| {
                let at = origin + vec2(glyph.x, glyph.y) * scale;
                Glyph { id: glyph.id, x: at.x, y: at.y }
            });
            let axes: Vec<_> =
                run.run().normalized_coords().iter().map(|at| at.to_bits()).collect();
            let pen = out.glyph_run(resources, run.run().font()).normalized_coords(&axes);
            if let Err(error) = pen.font_size(scale * SHAPED_SIZE).hint(false).fill_glyphs(glyphs) {
                tracing::debug!("part of {:?} was not drawn: {error:?}", text.words);
            }
        }
    }

    /// A text's plate and the radius of its corners, if it has one.
    pub(crate) fn plate(&mut self, text: &Text) -> Option<(Rect, f32)> {
        let (_, bounds, scale) = (text.plate != Color::TRANSPARENT).then(|| self.place(text))?;
        let em = scale * SHAPED_SIZE;
        Some((Rect::around(bounds.center(), bounds.size() + vec2(1.0, 0.4) * em), 0.4 * em))
    }

    /// All that a text can touch. Its plate, and accents and tails, reach outside its box.
    pub(crate) fn reach(&mut self, text: &Text) -> Rect {
        let (_, bounds, scale) = self.place(text);
        bounds.inset(-0.55 * scale * SHAPED_SIZE)
    }

    /// A text's layout, the box it fills, and the scale from one to the other.
    pub(crate) fn place(&mut self, text: &Text) -> (&Layout<()>, Rect, f32) {
        let mut scale = text.size / SHAPED_SIZE;
        let wrap = match text.overflow {
            Overflow::Wrap(width) => Some((width / scale) as u32),
            _ => None,
        };
        let key = (text.words.clone(), text.bold, (text.anchor.0 * 2.0).round() as i8, wrap);
        if !self.this_frame.contains_key(&key) {
            let layout = self.last_frame.remove(&key).unwrap_or_else(|| self.shape(&key));
            self.this_frame.insert(key.clone(), layout);
        }
        let layout = &self.this_frame[&key];
        if let Overflow::Shrink(width) = text.overflow {
            scale = scale.min(width.max(0.0) / layout.width());
        }
        let size = vec2(layout.width(), layout.height()) * scale;
        let corner = text.at - size * vec2(text.anchor.0, text.anchor.1);
        let bounds = Rect::new(corner.x, corner.y, size.x, size.y);
        (layout, bounds, scale)
    }

    fn shape(&mut self, key: &Key) -> Layout<()> {
        let (words, bold, alignment, wrap) = key;
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, words, 1.0, false);
        builder.push_default(FontFamily::named(FAMILY));
        builder.push_default(parley::StyleProperty::FontSize(SHAPED_SIZE));
        builder.push_default(if *bold { FontWeight::BOLD } else { FontWeight::NORMAL });
        if words.contains(|letter: char| letter.is_ascii_digit()) {
            // Digits of one width keep a running number from jittering.
            builder.push_default(FontFeatures::from("\"tnum\""));
        }
        let mut layout: Layout<()> = builder.build(words);
        let alignment = match alignment {
            ..=0 => Alignment::Left,
            1 => Alignment::Center,
            _ => Alignment::Right,
        };
        layout.set_alignment(alignment, AlignmentOptions::default());
        layout.break_all_lines(wrap.map(|width| width as f32));

        // Listing the system's fonts is slow, so it waits for a letter that ours lacks.
        if lacks_letters(&layout) {
            if !std::mem::replace(&mut self.has_system_fonts, true) {
                self.fonts.collection.load_system_fonts();
                return self.shape(key);
            }
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!("no font here has all of {words:?}, so part of it shows as boxes")
            });
        }
        layout
    }
}

pub(crate) fn lacks_letters(layout: &Layout<()>) -> bool {
    glyph_runs(layout).any(|run| run.glyphs().any(|glyph| glyph.id == 0))
}

fn glyph_runs(layout: &Layout<()>) -> impl Iterator<Item = GlyphRun<'_, ()>> {
    layout.lines().flat_map(|line| line.items()).filter_map(|item| match item {
        PositionedLayoutItem::GlyphRun(run) => Some(run),
        PositionedLayoutItem::InlineBox(_) => None,
    })
}
