//! The plugin API's shapes and paints, in the rasteriser's terms.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::draw::{Color, Paint, PathStep, Rect, Shape};
use headlong_plugin_api::glam::Vec2;
use vello_cpu::PaintType;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, BezPath, PathEl, Point, Shape as _};
use vello_cpu::peniko::{ColorStop, Gradient};

use crate::check;

/// How far a curve may stray from the true shape, in pixels.
const TOLERANCE: f64 = 0.1;

pub(crate) fn point(point: Vec2) -> Point {
    Point::new(point.x.into(), point.y.into())
}

pub(crate) fn rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.at(0.0, 0.0)), point(rect.at(1.0, 1.0)))
}

pub(crate) fn color(Color([red, green, blue, alpha]): Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

/// Replaces `path` with the outline of `shape`.
pub(crate) fn outline(shape: &Shape, path: &mut BezPath) {
    path.truncate(0);
    match *shape {
        Shape::Rect(bounds) => path.extend(rect(bounds).path_elements(TOLERANCE)),
        Shape::RoundedRect(bounds, radius) => {
            path.extend(rect(bounds).to_rounded_rect(f64::from(radius)).path_elements(TOLERANCE));
        }
        Shape::Ellipse(bounds) => {
            path.extend(rect(bounds).to_ellipse().path_elements(TOLERANCE));
            path.close_path();
        }
        Shape::Arc { center, radius, start, sweep } => {
            let (start, sweep) = (start % TAU - FRAC_PI_2, sweep.clamp(-TAU, TAU));
            let radii = kurbo::Vec2::splat(radius.abs().into());
            let arc = kurbo::Arc::new(point(center), radii, start.into(), sweep.into(), 0.0);
            path.extend(arc.path_elements(TOLERANCE));
        }
        Shape::Path(ref steps) => {
            let drawn = steps.0.iter().skip_while(|step| !matches!(step, PathStep::Move(_)));
            path.extend(drawn.map(|step| match *step {
                PathStep::Move(to) => PathEl::MoveTo(point(to)),
                PathStep::Line(to) => PathEl::LineTo(point(to)),
                PathStep::Curve(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
                PathStep::Close => PathEl::ClosePath,
            }));
        }
    }
}

pub(crate) fn paint(paint: &Paint) -> PaintType {
    let (gradient, stops) = match paint {
        Paint::Solid(solid) => return color(*solid).into(),
        Paint::Linear(from, to, stops) => (Gradient::new_linear(point(*from), point(*to)), stops),
        Paint::Radial(at, radius, stops) => (Gradient::new_radial(point(*at), *radius), stops),
    };
    let stops = check::usable(stops).iter();
    let stops: Vec<ColorStop> = stops.map(|&(at, stop)| (at, color(stop)).into()).collect();
    gradient.with_stops(stops.as_slice()).into()
}
