//! Shapes to fill, stroke or clip to.

use glam::{Vec2, vec2};
use headlong_core::Direction;
use serde::{Deserialize, Serialize};

use super::Rect;

/// An outline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// A rectangle.
    Rect(Rect),
    /// A rectangle and the radius of its corners.
    RoundedRect(Rect, f32),
    /// The ellipse that fits a rectangle.
    Ellipse(Rect),
    /// Part of a circle.
    Arc {
        /// The circle's centre.
        center: Vec2,
        /// The circle's radius.
        radius: f32,
        /// Where it starts, in radians clockwise from the top.
        start: f32,
        /// How far it goes on clockwise, in radians.
        sweep: f32,
    },
    /// Lines and curves.
    Path(Path),
}

impl Shape {
    /// A circle.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::ellipse(center, Vec2::splat(radius))
    }

    /// An ellipse, from its centre and its two radii.
    pub fn ellipse(center: Vec2, radii: Vec2) -> Self {
        Self::Ellipse(Rect::around(center, 2.0 * radii))
    }

    /// A straight line, to stroke.
    pub fn line(from: Vec2, to: Vec2) -> Self {
        Path::start(from).line_to(to).into()
    }

    /// A closed shape with straight sides.
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let mut corners = corners.into_iter();
        corners
            .next()
            .map(Path::start)
            .map_or(Path::default(), |path| corners.fold(path, Path::line_to).close())
            .into()
    }

    /// A thick arrow, `length` long, that points in a direction. `Ahead` points up.
    pub fn arrow(center: Vec2, length: f32, direction: Direction) -> Self {
        let pointing = vec2(direction.x(), direction.y()).normalize_or(Vec2::NEG_Y) * length;
        let half = [vec2(0.5, 0.0), vec2(0.02, 0.42), vec2(0.02, 0.17), vec2(-0.5, 0.17)];
        let mirrored = half[1..].iter().rev().map(|corner| corner.with_y(-corner.y));
        Self::polygon(
            half.into_iter().chain(mirrored).map(|corner| center + pointing.rotate(corner)),
        )
    }

    /// An upright rectangle that holds the whole shape.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) | Self::RoundedRect(rect, _) | Self::Ellipse(rect) => *rect,
            Self::Arc { center, radius, .. } => Rect::around(*center, Vec2::splat(2.0 * radius)),
            Self::Path(path) => {
                let low = path.points().reduce(Vec2::min).unwrap_or_default();
                let size = path.points().fold(low, Vec2::max) - low;
                Rect::new(low.x, low.y, size.x, size.y)
            }
        }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<Path> for Shape {
    fn from(path: Path) -> Self {
        Self::Path(path)
    }
}

/// Lines and curves, as a pen would draw them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path(pub Vec<PathStep>);

/// One move of the pen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PathStep {
    /// Lifts the pen and puts it down at a point.
    Move(Vec2),
    /// A straight line to a point.
    Line(Vec2),
    /// A curve that bends towards the first two points and ends at the third.
    Curve(Vec2, Vec2, Vec2),
    /// A straight line back to where the pen was put down.
    Close,
}

impl Path {
    /// Puts the pen down.
    pub fn start(at: Vec2) -> Self {
        Self(vec![PathStep::Move(at)])
    }

    /// Draws a straight line.
    pub fn line_to(self, end: Vec2) -> Self {
        self.then(PathStep::Line(end))
    }

    /// Draws a curve that bends towards `first`, then `second`.
    pub fn curve_to(self, first: Vec2, second: Vec2, end: Vec2) -> Self {
        self.then(PathStep::Curve(first, second, end))
    }

    /// Draws a straight line back to the start.
    pub fn close(self) -> Self {
        self.then(PathStep::Close)
    }

    /// Every point the path names.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().flat_map(|step| match *step {
            PathStep::Move(point) | PathStep::Line(point) => [point; 3].into_iter().take(1),
            PathStep::Curve(first, second, end) => [first, second, end].into_iter().take(3),
            PathStep::Close => [Vec2::ZERO; 3].into_iter().take(0),
        })
    }

    fn then(mut self, step: PathStep) -> Self {
        self.0.push(step);
        self
    }
}
