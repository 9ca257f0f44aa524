//! Estimates how long a picture takes to render, before any time is spent on it.

use anyhow::{Result, ensure};
use headlong_plugin_api::draw::{Paint, Rect, Shape};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::list::Command;

use crate::Picture;

// Rough milliseconds on one ordinary core, with 3D in software. They need only be the right size.
const A_BOX: f32 = 2e-4;
const A_BOX_PIXEL: f32 = 4e-7;
const A_SHAPE: f32 = 1.5e-3;
const AN_EDGE_PIXEL: f32 = 1.5e-5;
const A_SOLID_PIXEL: f32 = 2e-7;
const A_PAINTED_PIXEL: f32 = 2e-6;
const A_GLYPH: f32 = 3e-3;
const A_VERTEX: f32 = 5e-5;
const A_SCENE_PIXEL: f32 = 1e-5;
const A_PARTICLE: f32 = 5e-3;
const A_DECAL: f32 = 0.1;
/// How much faster than software even a modest adapter is.
const HARDWARE: f32 = 30.0;
/// A picture estimated at more than this is not attempted.
const MOST: f32 = 10_000.0;

impl Picture {
    /// About how many milliseconds it takes to render at `size`, with 3D in `software` or not. An error, for one that is far too
    /// slow, completes the sentence "the view ...".
    pub fn cost(&self, size: Vec2, software: bool) -> Result<f32> {
        let in_3d = |cost: f32| if software { cost } else { cost / HARDWARE };
        let area = |rect: Rect| rect.size().abs().min(size).element_product();
        let reach = |length: Vec2| length.abs().min(size).element_sum();
        let edge = |shape: &Shape| match shape {
            Shape::Path(path) => {
                path.points().zip(path.points().skip(1)).map(|(a, b)| 20.0 + reach(a - b)).sum()
            }
            other => 2.0 * reach(other.bounds().size()),
        };
        let rate = |paint: &Paint| {
            if matches!(paint, Paint::Solid(_)) { A_SOLID_PIXEL } else { A_PAINTED_PIXEL }
        };
        // Scenes share one allowance of pixels.
        let mut pixels = Some(size.element_product().min(1e6));
        let costs = self.commands.iter().map(|command| match command {
            Command::Fill(Shape::Rect(rect) | Shape::RoundedRect(rect, _), Paint::Solid(_)) => {
                A_BOX + area(*rect) * A_BOX_PIXEL
            }
            Command::Fill(Shape::Ellipse(rect), Paint::Solid(_)) if rect.width == rect.height => {
                A_BOX + area(*rect) * A_BOX_PIXEL
            }
            Command::Fill(shape, paint) => {
                A_SHAPE + edge(shape) * AN_EDGE_PIXEL + area(shape.bounds()) * rate(paint)
            }
            Command::Stroke(shape, width, paint) => {
                let covered = (edge(shape) * width.abs()).min(size.element_product());
                3.0 * (A_SHAPE + edge(shape) * AN_EDGE_PIXEL) + covered * rate(paint)
            }
            Command::Clip(shape) => A_SHAPE + edge(shape) * AN_EDGE_PIXEL,
            Command::Text(text) => {
                text.words.len() as f32 * A_GLYPH * (1.0 + text.size.clamp(0.0, size.y) / 50.0)
            }
            Command::Image(_, rect) => A_SHAPE + area(*rect) * A_PAINTED_PIXEL,
            Command::Mesh(number, ..) => in_3d(
                self.solids.get(number).map_or(0.0, |solid| solid.vertices() as f32 * A_VERTEX),
            ),
            Command::BeginScene(_) => 1.0 + in_3d(pixels.take().unwrap_or(0.0) * A_SCENE_PIXEL),
            Command::Particle(..) => in_3d(A_PARTICLE),
            Command::Decal(..) => in_3d(A_DECAL),
            _ => 0.0,
        });
        let total: f32 = costs.sum();
        ensure!(
            total <= MOST,
            "drew a frame that would take about {:.0} s to render. Draw fewer or smaller things.",
            total / 1000.0
        );
        Ok(total)
    }
}
