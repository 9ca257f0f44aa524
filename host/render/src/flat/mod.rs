//! The 2D rasteriser. The commonest things have quick ways of their own, and vello_cpu does the rest.

mod boxes;
mod geometry;
mod sheet;
mod stamps;
mod stretch;
pub(crate) mod text;
mod vector;

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use headlong_plugin_api::draw::{Color, Text};
use headlong_plugin_api::wire::list::Command;
use vello_cpu::Pixmap;

use self::boxes::RoundBox;
pub(crate) use self::sheet::Sheet;
use self::stamps::Stamps;
use self::text::Typesetter;
use self::vector::Vector;
use crate::area::Area;
use crate::gpu::Shot;
use crate::items::Item;

/// Each turn that vello_cpu takes has a cost. At the last of these, it takes all that is left.
const MOST_TURNS: usize = 12;
/// A text of more pixels than this is not worth keeping.
const LARGEST_STAMP: f32 = 1e6;

/// How a frame is to be drawn.
pub(crate) struct Job<'a> {
    /// Pixels for each unit of a canvas.
    pub(crate) scale: f32,
    pub(crate) has_text: bool,
    /// What shows where nothing is drawn.
    pub(crate) under: Color,
    pub(crate) render: &'a mut dyn FnMut(&Shot) -> Option<Arc<Pixmap>>,
}

#[derive(Default)]
pub(crate) struct Flat {
    vector: Vector,
    stamps: Stamps,
}

impl Flat {
    pub(crate) fn typesetter(&mut self) -> &mut Typesetter {
        &mut self.vector.typesetter
    }

    pub(crate) fn end_frame(&mut self) {
        self.vector.typesetter.end_frame();
        self.stamps.end_frame();
    }

    /// Draws over the whole of a sheet.
    pub(crate) fn paint(&mut self, items: &[Item], job: &mut Job, sheet: &mut Sheet) {
        let (color, over) = backdrop(items, job.scale, sheet.area).unwrap_or((job.under, items));
        dispatch!(Level::new(), simd => {
            sheet.pixels.fill(color.0);
            self.paint_with(simd, over, job, sheet)
        });
    }

    #[inline(always)]
    fn paint_with<S: Simd>(&mut self, simd: S, items: &[Item], job: &mut Job, sheet: &mut Sheet) {
        // Items from `waiting` on are vello_cpu's, and are drawn together once a quick one comes.
        let (mut waiting, mut turns) = (0, 1);
        for (index, item) in items.iter().enumerate() {
            let area = item.area.within(sheet.area);
            let way = match &item.commands[0] {
                _ if area.is_empty() => Way::Unseen,
                Command::Text(_) if !job.has_text => Way::Unseen,
                Command::Text(text) if self.is_small(text, job.scale) => Way::Text(text),
                Command::BeginScene(_) => Way::Scene,
                command => match RoundBox::of(command, item.canvas.low, job.scale) {
                    Some(it) => Way::Box(it),
                    None => continue,
                },
            };
            if waiting < index {
                if turns == MOST_TURNS {
                    break;
                }
                self.vector.draw(&items[waiting..index], job, sheet);
                turns += 1;
            }
            waiting = index + 1;
            match way {
                Way::Box(it) => it.draw(simd, area, sheet),
                Way::Text(text) => {
                    let Some((stamp, at)) =
                        self.stamps.get(text, item.canvas.low, job.scale, &mut self.vector)
                    else {
                        waiting = index;
                        continue;
                    };
                    if let Some((rect, radius)) = self.vector.typesetter.plate(text) {
                        RoundBox::new(rect, radius, text.plate, item.canvas.low, job.scale)
                            .draw(simd, area, sheet);
                    }
                    stamp.draw(simd, at, text.color, area, sheet);
                }
                Way::Scene => {
                    if let Some((shot, image)) =
                        item.shot().and_then(|shot| (job.render)(&shot).map(|image| (shot, image)))
                    {
                        stretch::draw(
                            simd,
                            &image,
                            Area::nearest(shot.area, job.scale).moved(item.canvas.low),
                            area,
                            sheet,
                        );
                    }
                }
                Way::Unseen => {}
            }
        }
        self.vector.draw(&items[waiting..], job, sheet);
    }

    /// Whether an item has a quick way.
    pub(crate) fn is_quick(&mut self, item: &Item, scale: f32) -> bool {
        match &item.commands[0] {
            Command::Text(text) => {
                self.is_small(text, scale)
                    && self.stamps.get(text, item.canvas.low, scale, &mut self.vector).is_some()
            }
            command => RoundBox::of(command, item.canvas.low, scale).is_some(),
        }
    }

    fn is_small(&mut self, text: &Text, scale: f32) -> bool {
        let size = self.typesetter().reach(text).size() * scale;
        size.element_product() <= LARGEST_STAMP && size.max_element() < f32::from(u16::MAX) / 2.0
    }
}

/// A quick way to draw an item.
enum Way<'a> {
    Unseen,
    Box(RoundBox),
    Text(&'a Text),
    Scene,
}

/// The colour of the last item that hides all of `area` in one, and the items over that.
fn backdrop<'a, 'b>(
    items: &'a [Item<'b>],
    scale: f32,
    area: Area,
) -> Option<(Color, &'a [Item<'b>])> {
    let mut large = items.iter().enumerate().rev().filter(|(_, item)| item.area.holds(area));
    large.find_map(|(index, item)| {
        let plain = RoundBox::of(&item.commands[0], item.canvas.low, scale)?;
        plain.hides(area).then(|| (plain.color, &items[index + 1..]))
    })
}
