//! The pixels being drawn, and the few things done to them, eight at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u8x32, u16x16, u32x8};
use glam::IVec2;
use headlong_plugin_api::draw::Color;

use crate::area::Area;

/// Premultiplied red, green, blue and alpha.
pub(crate) type Pixel = [u8; 4];

/// One area of the display, row by row.
pub(crate) struct Sheet<'a> {
    pub(crate) area: Area,
    pub(crate) pixels: &'a mut [Pixel],
}

/// Rows that are painted a column at a time: few enough to stay in the nearest cache.
const BAND: i32 = 48;
/// Every other channel of a pixel, so that two can be multiplied at once.
const PAIRS: u32 = 0x00FF_00FF;

/// Each of eight pixels' channels, times that pixel's `weight` out of 256. The even channels come
/// first, and each has 16 bits.
#[inline(always)]
fn weighted<S: Simd>(pixels: u32x8<S>, weight: u32x8<S>) -> [u16x16<S>; 2] {
    let (pairs, weight): (u16x16<S>, u16x16<S>) =
        (pixels.bitcast(), (weight | weight << 16).bitcast());
    [(pairs & 0xFF) * weight, (pairs >> 8) * weight]
}

/// Eight pixels, each `weight` out of 256 of the way from one to another.
#[inline(always)]
pub(super) fn mix<S: Simd>(from: u32x8<S>, to: u32x8<S>, weight: u32x8<S>) -> u32x8<S> {
    let rest = u32x8::splat(weight.token(), 256) - weight;
    let ([a, b], [c, d]) = (weighted(from, rest), weighted(to, weight));
    ((a + c + 128) >> 8 | (b + d + 128) & 0xFF00).bitcast()
}

/// Eight pixels seen through eight others.
#[inline(always)]
pub(super) fn over<S: Simd>(under: u32x8<S>, top: u32x8<S>) -> u32x8<S> {
    let alpha = top >> 24;
    let [even, odd] = weighted(under, u32x8::splat(top.token(), 256) - alpha - (alpha >> 7));
    let dimmed: u8x32<S> = ((even + 128) >> 8 | (odd + 128) & 0xFF00).bitcast();
    dimmed.saturating_add(top.bitcast::<u8x32<S>>()).bitcast()
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, pixels: &[Pixel; 8]) -> u32x8<S> {
    u8x32::from_slice(simd, pixels.as_flattened()).bitcast()
}

/// Changes the first eight of `pixels`, or all of them if they are fewer.
#[inline(always)]
pub(super) fn change<S: Simd>(
    simd: S,
    pixels: &mut [Pixel],
    change: impl FnOnce(u32x8<S>) -> u32x8<S>,
) {
    if let Some(eight) = pixels.first_chunk_mut() {
        return change(load(simd, eight))
            .bitcast::<u8x32<S>>()
            .store_slice(eight.as_flattened_mut());
    }
    let mut spare = [[0; 4]; 8];
    spare[..pixels.len()].copy_from_slice(pixels);
    change(load(simd, &spare)).bitcast::<u8x32<S>>().store_slice(spare.as_flattened_mut());
    pixels.copy_from_slice(&spare[..pixels.len()]);
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(area: Area, pixels: &'a mut [Pixel]) -> Self {
        Self { area, pixels }
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        let Area { low, high } = self.area;
        (y - low.y) as usize * (high.x - low.x) as usize + (x - low.x) as usize
    }

    /// Row `y` of an area inside the sheet.
    #[inline(always)]
    pub(super) fn row(&mut self, area: Area, y: i32) -> &mut [Pixel] {
        let (first, end) = (self.index(area.low.x, y), self.index(area.high.x, y));
        &mut self.pixels[first..end]
    }

    /// Lays a colour over an area inside the sheet.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, area: Area, color: Color) {
        if color.0[3] < 255 {
            self.paint(
                simd,
                area,
                color,
                #[inline(always)]
                |_| move |_| f32x8::splat(simd, 1.0),
            );
        } else if !area.is_empty() {
            for y in area.low.y..area.high.y {
                self.row(area, y).fill(color.0);
            }
        }
    }

    /// Fills an area at least eight pixels wide with an opaque colour, and lays that on the pixel before and the
    /// pixel after each row, each by its own coverage. Those must be inside the sheet too.
    #[inline(always)]
    pub(super) fn fill_between<S: Simd>(
        &mut self,
        simd: S,
        area: Area,
        color: Color,
        sides: [f32; 2],
    ) {
        let ink = u32::from_ne_bytes(color.0);
        let (eight, weights) = (
            u32x8::splat(simd, ink).bitcast::<u8x32<S>>(),
            sides.map(|side| (side * 256.0 + 0.5) as u32),
        );
        let with_sides = Area { low: area.low - IVec2::X, high: area.high + IVec2::X };
        for y in area.low.y..area.high.y {
            let [before, middle @ .., after] = self.row(with_sides, y) else { continue };
            for (pixel, weight) in [before, after].into_iter().zip(weights) {
                let half = |shift: u32| {
                    ((u32::from_ne_bytes(*pixel) >> shift & PAIRS) * (256 - weight)
                        + (ink >> shift & PAIRS) * weight
                        + 0x80_0080)
                        >> 8
                        & PAIRS
                };
                *pixel = (half(0) | half(8) << 8).to_ne_bytes();
            }
            // The last eight may overlap the eight before.
            let last = middle.len() - 8;
            let mut x = 0;
            while x < last {
                eight.store_slice(middle[x..x + 8].as_flattened_mut());
                x += 8;
            }
            eight.store_slice(middle[last..].as_flattened_mut());
        }
    }

    /// Lays a colour over an area by as much as `coverage` says, from 0 to 1. It is given an x, and then each y, for the
    /// eight pixels from there.
    #[inline(always)]
    pub(super) fn paint<S: Simd, Column: Fn(i32) -> f32x8<S>>(
        &mut self,
        simd: S,
        area: Area,
        color: Color,
        coverage: impl Fn(i32) -> Column,
    ) {
        let Color([red, green, blue, _]) = color;
        let ink = u32x8::splat(simd, u32::from_ne_bytes([red, green, blue, 255]));
        let (strength, width) = (
            f32::from(color.0[3]) * (256.0 / 255.0),
            (self.area.high.x - self.area.low.x) as usize,
        );
        let (mut top, zero) = (area.low.y, f32x8::splat(simd, 0.0));
        while top < area.high.y {
            let (mut x, bottom) = (area.low.x, (top + BAND).min(area.high.y));
            while x < area.high.x {
                // Pixels past the area's edge are read and written back as they were.
                let room = (f32x8::splat(simd, (area.high.x - x) as f32) - lanes(simd)).min(1.0);
                let (column, mut index) = (coverage(x), self.index(x, top));
                for y in top..bottom {
                    let weight: i32x8<S> =
                        column(y).min(room).max(zero).mul_add(strength, 0.5).to_int();
                    change(
                        simd,
                        &mut self.pixels[index..],
                        #[inline(always)]
                        |old| mix(old, ink, weight.bitcast()),
                    );
                    index += width;
                }
                x += 8;
            }
            top = bottom;
        }
    }
}

/// From 0 to 7.
#[inline(always)]
pub(super) fn lanes<S: Simd>(simd: S) -> f32x8<S> {
    f32x8::from_slice(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
}
