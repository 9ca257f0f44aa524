//! Draws on a window's own pixels, which are `0x00RRGGBB` and may still hold the last frame.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};

use crate::area::Area;
use crate::flat::Sheet;
use crate::items::{Item, items};
use crate::{Layer, Quality, Renderer};

/// So many patches, at about one height, share a search for the items near them.
const BAND: usize = 16;
/// How often each thing may be drawn in one frame, on average.
const MOST_REPEATS: usize = 3;

impl Renderer {
    /// Draws a live frame on a window's pixels. If they are `kept` as the last call left them, only
    /// what has changed is drawn. Returns how many pixels that was.
    pub fn draw_window(
        &mut self,
        layers: &[Layer],
        size: [u16; 2],
        scale: f32,
        kept: bool,
        pixels: &mut [u32],
    ) -> usize {
        let window = Area::of_size(size);
        let items = items(layers, window, scale, self.flat.typesetter());
        let is_quick = |item: &Item| self.flat.is_quick(item, scale);
        let patches = self.damage.since_last(&items, window, scale, kept, is_quick);
        let Some(patches) = patches.and_then(|patches| with_items(patches, &items)) else {
            let sheet = &mut Sheet::new(window, bytemuck::cast_slice_mut(pixels));
            self.paint(&items, scale, Quality::Live, sheet);
            dispatch!(Level::new(), _simd => pixels.iter_mut().for_each(|it| *it = for_window(*it)));
            self.end_frame();
            return pixels.len();
        };
        let mut spare = vec![0; patches.iter().map(|(area, _)| area.pixels()).max().unwrap_or(0)];
        for &(patch, ref items) in &patches {
            let drawn = &mut spare[..patch.pixels()];
            self.paint(
                items,
                scale,
                Quality::Live,
                &mut Sheet::new(patch, bytemuck::cast_slice_mut(drawn)),
            );
            dispatch!(Level::new(), simd => copy(simd, drawn, patch, size[0].into(), pixels));
        }
        self.end_frame();
        patches.iter().map(|(area, _)| area.pixels()).sum()
    }
}

/// Each patch, with the items that touch it. `None` if that would draw the same things too often.
fn with_items<'a>(
    mut patches: Vec<Area>,
    items: &[Item<'a>],
) -> Option<Vec<(Area, Vec<Item<'a>>)>> {
    let work = |items: &[Item]| items.iter().map(|item| item.commands.len()).sum::<usize>();
    let touching = |items: &[Item<'a>], area| -> Vec<_> {
        items.iter().filter(|item| item.area.touches(area)).copied().collect()
    };
    let (mut left, mut planned) = (MOST_REPEATS * work(items) + patches.len(), Vec::new());
    patches.sort_unstable_by_key(|patch| patch.low.y);
    for band in patches.chunks(BAND) {
        let near = touching(items, band.iter().fold(band[0], |all, &patch| all.and(patch)));
        for &patch in band {
            let own = touching(&near, patch);
            left = left.checked_sub(work(&own))?;
            planned.push((patch, own));
        }
    }
    Some(planned)
}

/// Puts a patch in its place among a window's pixels, which are in rows of `width`.
#[inline(always)]
fn copy<S: Simd>(simd: S, drawn: &[u32], patch: Area, width: usize, pixels: &mut [u32]) {
    let rows = pixels[patch.low.y as usize * width..].chunks_exact_mut(width);
    for (row, drawn) in rows.zip(drawn.chunks_exact(patch.size()[0].into())) {
        let (eights, rest) = row[patch.low.x as usize..][..drawn.len()].as_chunks_mut::<8>();
        let (from, last) = drawn.as_chunks::<8>();
        for (to, from) in eights.iter_mut().zip(from) {
            u32x8::from_slice(simd, &from.map(for_window)).store_slice(to);
        }
        rest.iter_mut().zip(last).for_each(|(to, &from)| *to = for_window(from));
    }
}

/// From the bytes red, green, blue and alpha.
#[inline(always)]
fn for_window(pixel: u32) -> u32 {
    u32::from_be(pixel) >> 8
}
