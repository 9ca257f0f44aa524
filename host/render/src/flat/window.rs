//! Draws on a window's own pixels, which are `0x00RRGGBB` and may still hold the last frame.

use fearless_simd::{Level, dispatch};
use headlong_plugin_api::draw::Color;
use headlong_plugin_api::wire::list::Command;

use super::{Flat, Job, RoundBox, Sheet, backdrop};
use crate::area::Area;
use crate::items::Item;

impl Flat {
    /// Draws a frame that is all boxes and text, and returns whether it was one. If the last frame `is_kept`,
    /// only what that drew is wiped.
    pub(crate) fn paint_window(
        &mut self,
        items: &[Item],
        scale: f32,
        under: Color,
        is_kept: bool,
        sheet: &mut Sheet,
    ) -> bool {
        let (first, color) = backdrop(items, scale, sheet.area)
            .map_or((0, under), |(index, color)| (index + 1, color));
        if !items[first..].iter().all(|item| self.is_quick(item, scale)) {
            return false;
        }
        let is_little =
            self.drawn.iter().map(|area| area.pixels()).sum::<usize>() < sheet.area.pixels() / 2;
        if !(is_kept && is_little && self.backdrop == Some(color)) {
            self.drawn = vec![sheet.area];
        }
        (self.backdrop, sheet.is_window) = (Some(color), true);
        let job = &mut Job { scale, has_text: true, under, render: &mut |_| None };
        dispatch!(Level::new(), simd => {
            for &area in &self.drawn {
                sheet.fill(simd, Area::within(area, sheet.area), color);
            }
            self.paint_with(simd, &items[first..], job, sheet)
        });
        true
    }

    fn is_quick(&mut self, item: &Item, scale: f32) -> bool {
        match &item.commands[0] {
            Command::Text(text) => {
                self.is_small(text, scale)
                    && self.stamps.get(text, item.canvas.low, scale, &mut self.vector).is_some()
            }
            command => RoundBox::of(command, item.canvas.low, scale).is_some(),
        }
    }
}

/// Turns red, green, blue and alpha into the numbers that a window takes.
pub(crate) fn for_window(pixels: &mut [u32]) {
    dispatch!(Level::new(), _simd => pixels.iter_mut().for_each(|pixel| *pixel = u32::from_be(*pixel) >> 8));
}
