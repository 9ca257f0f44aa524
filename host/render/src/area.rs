//! Parts of the display, in whole pixels.

use glam::{IVec2, Vec2};
use headlong_plugin_api::draw::Rect;
use vello_cpu::kurbo;

/// More patches than this cost more to keep apart than to draw as one.
const MOST_PATCHES: usize = 24;

/// From the pixel at `low` up to, but without, the one at `high`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) low: IVec2,
    pub(crate) high: IVec2,
}

impl Area {
    pub(crate) fn of_size([width, height]: [u16; 2]) -> Self {
        Self { low: IVec2::ZERO, high: IVec2::new(width.into(), height.into()) }
    }

    /// A rectangle, scaled, with each edge at the nearest pixel so that tiles meet without a seam.
    pub(crate) fn nearest(rect: Rect, scale: f32) -> Self {
        let [low, high] = corners(rect, scale);
        Self { low: low.round().as_ivec2(), high: high.round().as_ivec2() }
    }

    /// Every pixel that a rectangle touches, once it is scaled.
    #[inline(always)]
    pub(crate) fn around(rect: Rect, scale: f32) -> Self {
        let [low, high] = corners(rect, scale);
        Self { low: low.floor().as_ivec2(), high: high.ceil().as_ivec2() }
    }

    pub(crate) fn size(self) -> [u16; 2] {
        (self.high - self.low).to_array().map(|side| side.clamp(0, u16::MAX.into()) as u16)
    }

    pub(crate) fn pixels(self) -> usize {
        self.size().map(usize::from).iter().product()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.high.cmple(self.low).any()
    }

    pub(crate) fn moved(self, by: IVec2) -> Self {
        Self { low: self.low + by, high: self.high + by }
    }

    /// Widened to whole groups of eight pixels, which are the quickest to draw and copy.
    pub(crate) fn in_eights(self) -> Self {
        let Self { low, high } = self;
        Self { low: low.with_x(low.x & !7), high: high.with_x((high.x + 7) & !7) }
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        !self.within(other).is_empty()
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.within(other) == other
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The four strips that are left around an area inside it.
    pub(crate) fn without(self, hole: Self) -> [Self; 4] {
        let (Self { low, high }, area) = (self, |low, high| Self { low, high });
        [
            area(low, high.with_y(hole.low.y)),
            area(low.with_y(hole.high.y), high),
            area(low.with_y(hole.low.y), hole.high.with_x(hole.low.x)),
            area(hole.low.with_x(hole.high.x), high.with_y(hole.high.y)),
        ]
    }

    pub(crate) fn to_kurbo(self) -> kurbo::Rect {
        kurbo::Rect::new(
            self.low.x.into(),
            self.low.y.into(),
            self.high.x.into(),
            self.high.y.into(),
        )
    }

    /// A few areas that do not overlap, and hold all of these between them.
    pub(crate) fn patches(areas: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut patches: Vec<Self> = Vec::new();
        for mut area in areas {
            while let Some(index) =
                patches.iter().position(|old| old.touches(area) || patches.len() >= MOST_PATCHES)
            {
                area = area.and(patches.swap_remove(index));
            }
            patches.push(area);
        }
        patches
    }
}

fn corners(rect: Rect, scale: f32) -> [Vec2; 2] {
    let (a, b) = (rect.at(0.0, 0.0) * scale, rect.at(1.0, 1.0) * scale);
    [a.min(b), a.max(b)]
}
