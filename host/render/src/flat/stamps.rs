//! Keeps the coverage of each text that has been drawn, so that drawing it again is only a blend,
//! in any colour and any place.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};
use glam::{IVec2, Vec2};
use headlong_plugin_api::draw::{Color, Overflow, Text};
use rustc_hash::FxHashMap;

use super::sheet::{Pixel, Sheet};
use super::vector::Vector;
use crate::area::Area;

/// A text is placed to this fraction of a pixel, which no eye tells from exact.
const STEPS: f32 = 4.0;
/// Each time that this many more bytes are kept, the stamps not used since the last time are dropped.
const ROOM: usize = 1 << 17;

/// The words, whether they are bold, and the bits of every number that changes their shape.
type Key = (String, bool, [u32; 8]);

pub(super) struct Stamp {
    /// Where it lies, from the pixel that its text is at.
    area: Area,
    /// Row by row, and then eight spare bytes.
    coverage: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Stamps {
    /// `None` for a text with colours of its own, such as an emoji. Then whether it was used lately.
    kept: FxHashMap<Key, (Option<Stamp>, bool)>,
    /// Added since the last were dropped.
    bytes: usize,
}

fn weight((words, ..): &Key, stamp: &Option<Stamp>) -> usize {
    128 + words.len() + stamp.as_ref().map_or(0, |stamp| stamp.coverage.len())
}

impl Stamps {
    /// A text's stamp, and the pixel that the text is at.
    pub(super) fn get(
        &mut self,
        text: &Text,
        origin: IVec2,
        scale: f32,
        vector: &mut Vector,
    ) -> Option<(&Stamp, IVec2)> {
        let at = (text.at * scale * STEPS).round() / STEPS;
        let (phase, (wrap, shrink)) = (
            at - at.floor(),
            match text.overflow {
                Overflow::Spill => (f32::INFINITY, f32::INFINITY),
                Overflow::Wrap(width) => (width, f32::INFINITY),
                Overflow::Shrink(width) => (f32::INFINITY, width),
            },
        );
        let numbers =
            [text.size, text.anchor.0, text.anchor.1, wrap, shrink, scale, phase.x, phase.y];
        let entry = self.kept.entry((text.words.clone(), text.bold, numbers.map(f32::to_bits)));
        let (stamp, is_used) = entry.or_insert_with_key(|key| {
            let stamp = Stamp::cut(text, phase, scale, vector);
            self.bytes += weight(key, &stamp);
            (stamp, true)
        });
        *is_used = true;
        Some((stamp.as_ref()?, origin + at.floor().as_ivec2()))
    }

    pub(super) fn end_frame(&mut self) {
        if self.bytes > ROOM {
            self.kept.retain(|_, (_, is_used)| std::mem::take(is_used));
            self.bytes = 0;
        }
    }
}

impl Stamp {
    fn cut(text: &Text, phase: Vec2, scale: f32, vector: &mut Vector) -> Option<Self> {
        let text = Text {
            at: phase / scale,
            color: Color::WHITE,
            plate: Color::TRANSPARENT,
            ..text.clone()
        };
        let whole = Area::around(vector.typesetter.reach(&text), scale);
        let mut pixels: Vec<Pixel> = vec![[0; 4]; whole.pixels()];
        let mut sheet = Sheet::new(whole, &mut pixels);
        vector.write(&text, scale, &mut sheet);

        let mut area = Area { low: whole.high, high: whole.low };
        for y in whole.low.y..whole.high.y {
            let (row, is_inked) = (sheet.row(whole, y), |pixel: &Pixel| pixel[3] > 0);
            let Some((first, last)) =
                row.iter().position(is_inked).zip(row.iter().rposition(is_inked))
            else {
                continue;
            };
            if row[first..=last].iter().any(|pixel| *pixel != [pixel[3]; 4]) {
                return None;
            }
            let [first, last] = [first, last].map(|x| whole.low.x + x as i32);
            area = area.and(Area { low: IVec2::new(first, y), high: IVec2::new(last + 1, y + 1) });
        }
        let mut coverage = Vec::with_capacity(area.pixels() + 8);
        (area.low.y..area.high.y)
            .for_each(|y| coverage.extend(sheet.row(area, y).iter().map(|pixel| pixel[3])));
        coverage.extend([0; 8]);
        Some(Self { area, coverage })
    }

    /// Draws the part of it in `within`.
    #[inline(always)]
    pub(super) fn draw<S: Simd>(
        &self,
        simd: S,
        at: IVec2,
        color: Color,
        within: Area,
        sheet: &mut Sheet,
    ) {
        let Area { low, high } = self.area.moved(at);
        let area = Area { low, high }.within(within);
        sheet.paint(
            simd,
            area,
            color,
            #[inline(always)]
            |x| {
                #[inline(always)]
                move |y| {
                    let index = ((y - low.y) * (high.x - low.x) + x - low.x) as usize;
                    let eight = &self.coverage[index..index + 8];
                    let eight = [
                        eight[0], eight[1], eight[2], eight[3], eight[4], eight[5], eight[6],
                        eight[7],
                    ];
                    i32x8::from_slice(simd, &eight.map(i32::from)).to_float::<f32x8<S>>()
                        * (1.0 / 255.0)
                }
            },
        );
    }
}
