//! Lays a rendered scene on the sheet, smoothly stretched if it was rendered smaller.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use vello_cpu::Pixmap;

use super::sheet::{Pixel, Sheet, change, load, mix, over};
use crate::area::Area;

/// For the middle of pixel `at` of `to`, the two nearest of `from`, and the second's weight out of 256.
#[inline(always)]
fn between(at: i32, to: u16, from: u16) -> (usize, usize, u32) {
    let place =
        (i64::from(2 * at + 1) * i64::from(from) * 128 / i64::from(to) - 128).max(0) as usize;
    let last = usize::from(from) - 1;
    ((place >> 8).min(last), ((place >> 8) + 1).min(last), (place & 255) as u32)
}

/// The whole of `image` would fill `area`. Only the part `within` is drawn.
#[inline(always)]
pub(super) fn draw<S: Simd>(simd: S, image: &Pixmap, area: Area, within: Area, sheet: &mut Sheet) {
    let (pixels, [width, height]) = (image.data_as_u8_slice().as_chunks::<4>().0, area.size());
    let columns = (within.low.x..).map(|x| between(x - area.low.x, width, image.width()));
    let columns: Vec<_> = columns.take(usize::from(within.size()[0]).next_multiple_of(8)).collect();
    // The two rows of the image that are in use, each with its number, already stretched sideways.
    let mut rows = [0; 2].map(|_| (usize::MAX, vec![[0; 4]; columns.len()]));
    for y in within.low.y..within.high.y {
        let (above, below, weight) = between(y - area.low.y, height, image.height());
        for number in [above, below] {
            let (held, row) = &mut rows[number % 2];
            if std::mem::replace(held, number) != number {
                widen(simd, &pixels[number * usize::from(image.width())..], &columns, row);
            }
        }
        let ([above, below], weight) = (
            [above, below].map(|number| rows[number % 2].1.as_chunks().0),
            u32x8::splat(simd, weight),
        );
        for (eight, (above, below)) in
            sheet.row(within, y).chunks_mut(8).zip(above.iter().zip(below))
        {
            change(
                simd,
                eight,
                #[inline(always)]
                |under| over(under, mix(load(simd, above), load(simd, below), weight)),
            );
        }
    }
}

#[inline(always)]
fn widen<S: Simd>(simd: S, from: &[Pixel], columns: &[(usize, usize, u32)], to: &mut [Pixel]) {
    for (eight, columns) in to.chunks_mut(8).zip(columns.as_chunks::<8>().0) {
        let (mut left, mut right, mut weights) = ([[0; 4]; 8], [[0; 4]; 8], [0; 8]);
        for (lane, &(first, second, weight)) in columns.iter().enumerate() {
            (left[lane], right[lane], weights[lane]) = (from[first], from[second], weight);
        }
        change(
            simd,
            eight,
            #[inline(always)]
            |_| mix(load(simd, &left), load(simd, &right), u32x8::from_slice(simd, &weights)),
        );
    }
}
