//! Rectangles, rounded rectangles and circles in one colour: most of what views draw. Each pixel's
//! coverage comes straight from its distance to the edge, with no outline to trace.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{IVec2, Vec2};
use headlong_plugin_api::draw::{Color, Paint, Rect, Shape};
use headlong_plugin_api::wire::list::Command;

use super::sheet::{Sheet, lanes};
use crate::area::Area;

/// Pixels. A tighter curve covers less than its distance suggests.
const TIGHTEST: f32 = 1.5;
/// Pixels. Beyond this size `f32` cannot place an edge finely.
const LARGEST: f32 = 20_000.0;
/// A narrower box has too little inside to be worth filling separately.
const WIDE: i32 = 64;

#[derive(Clone, Copy)]
pub(super) struct RoundBox {
    center: Vec2,
    /// Half its size.
    reach: Vec2,
    radius: f32,
    pub(super) color: Color,
}

impl RoundBox {
    /// The box that a command fills on the display, if it is one.
    #[inline(always)]
    pub(super) fn of(command: &Command, origin: IVec2, scale: f32) -> Option<Self> {
        let Command::Fill(shape, Paint::Solid(color)) = command else { return None };
        let (rect, radius) = match *shape {
            Shape::Rect(rect) => (rect, 0.0),
            Shape::RoundedRect(rect, radius) => (rect, radius.abs()),
            Shape::Ellipse(rect) if rect.width == rect.height => (rect, f32::INFINITY),
            _ => return None,
        };
        let it = Self::new(rect, radius, *color, origin, scale);
        ((radius == 0.0 || it.radius >= TIGHTEST) && it.reach.max_element() <= LARGEST)
            .then_some(it)
    }

    #[inline(always)]
    pub(super) fn new(rect: Rect, radius: f32, color: Color, origin: IVec2, scale: f32) -> Self {
        let (center, reach) =
            (rect.center() * scale + origin.as_vec2(), rect.size().abs() * (scale / 2.0));
        Self { center, reach, radius: (radius * scale).min(reach.min_element()), color }
    }

    /// Whether nothing shows through it anywhere in `area`.
    pub(super) fn hides(&self, area: Area) -> bool {
        self.color.0[3] == 255 && self.inside(self.radius).holds(area)
    }

    /// The whole pixels in it, once `margin` is taken off the left and the right.
    #[inline(always)]
    fn inside(&self, margin: f32) -> Area {
        let reach = self.reach - Vec2::X * margin;
        Area {
            low: (self.center - reach).ceil().as_ivec2(),
            high: (self.center + reach).floor().as_ivec2(),
        }
    }

    /// Draws the part of it in `area`.
    #[inline(always)]
    pub(super) fn draw<S: Simd>(&self, simd: S, area: Area, sheet: &mut Sheet) {
        if self.radius == 0.0 && self.color.0[3] == 255 {
            let inside = self.inside(0.0).within(area);
            if inside.high.x - inside.low.x >= 8
                && !inside.is_empty()
                && area.low.x < inside.low.x
                && inside.high.x < area.high.x
            {
                let sides = [
                    inside.low.x as f32 - (self.center.x - self.reach.x),
                    self.center.x + self.reach.x - inside.high.x as f32,
                ];
                sheet.fill_between(simd, inside, self.color, sides);
                let [above, below, ..] = area.without(inside);
                self.draw_edge(simd, above, sheet);
                return self.draw_edge(simd, below, sheet);
            }
        }
        let is_wide = area.high.x - area.low.x >= WIDE;
        let inside = if is_wide { self.inside(self.radius).within(area) } else { Area::default() };
        if inside.is_empty() {
            return self.draw_edge(simd, area, sheet);
        }
        sheet.fill(simd, inside, self.color);
        for edge in area.without(inside) {
            self.draw_edge(simd, edge, sheet);
        }
    }

    #[inline(always)]
    fn draw_edge<S: Simd>(&self, simd: S, area: Area, sheet: &mut Sheet) {
        let Self { center, reach, radius, color } = *self;
        let across = lanes(simd) + (0.5 - center.x);
        let down = 0.5 - center.y;
        if radius == 0.0 {
            let most = (2.0 * reach).min(Vec2::ONE);
            sheet.paint(
                simd,
                area,
                color,
                #[inline(always)]
                |x| {
                    let wide = (-(across + x as f32).abs() + (reach.x + 0.5)).min(most.x).max(0.0);
                    #[inline(always)]
                    move |y| {
                        wide * (f32x8::splat(simd, reach.y + 0.5)
                            - f32x8::splat(simd, down + y as f32).abs())
                        .min(most.y)
                    }
                },
            );
        } else {
            let straight = reach - radius;
            sheet.paint(
                simd,
                area,
                color,
                #[inline(always)]
                |x| {
                    let x = ((across + x as f32).abs() - straight.x).max(0.0);
                    #[inline(always)]
                    move |y| {
                        let y = (f32x8::splat(simd, down + y as f32).abs() - straight.y).max(0.0);
                        -y.mul_add(y, x * x).sqrt() + (radius + 0.5)
                    }
                },
            );
        }
    }
}
