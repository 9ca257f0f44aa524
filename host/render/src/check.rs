//! Checks the numbers in a draw command, so that no view can stall or crash the rasteriser.

use headlong_plugin_api::draw::{Material, Overflow, Paint, Rect, Shape};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::list::Command;

/// Well beyond any screen. Flattening a curve takes time that grows with its size.
const FARTHEST: f32 = 1e6;
const LARGEST_TEXT: f32 = 1e4;
const LONGEST_TEXT: usize = 10_000;
const MOST_STOPS: usize = 256;

/// Completes the sentence "the view drew ..." if the command cannot be drawn.
pub(crate) fn command(command: &Command) -> Result<(), String> {
    let (what, result) = match command {
        Command::Fill(outline, fill) => ("a shape", shape(outline).and(paint(fill))),
        Command::Stroke(outline, width, fill) => {
            ("an outline", shape(outline).and(paint(fill)).and(numbers([*width])))
        }
        Command::Clip(outline) => ("a clip", shape(outline)),
        Command::Text(text) if text.words.len() > LONGEST_TEXT || text.size > LARGEST_TEXT => {
            return Err(format!("a text over {LONGEST_TEXT} bytes or {LARGEST_TEXT} pixels"));
        }
        Command::Text(text) => {
            let width = match text.overflow {
                Overflow::Spill => 0.0,
                Overflow::Shrink(width) | Overflow::Wrap(width) => width,
            };
            let rest = [text.size, width, text.anchor.0, text.anchor.1];
            ("a text", points([text.at]).and(numbers(rest)))
        }
        Command::DefineMesh(_, vertices) => {
            let all = vertices.iter().flat_map(|vertex| [vertex.position, vertex.normal]);
            ("a mesh", numbers(all.flat_map(<[f32; 3]>::from)))
        }
        Command::BeginScene(camera) => {
            let all = [camera.eye, camera.target, camera.up].into_iter();
            ("a camera", numbers(all.flat_map(<[f32; 3]>::from).chain([camera.field_of_view])))
        }
        Command::Light(light) => ("a light", numbers(light.toward_sun.to_array())),
        Command::Fog(_, starts, hides) => ("fog", numbers([*starts, *hides])),
        Command::Mesh(_, place, material) | Command::FittedMesh(_, place, material) => {
            let shininess =
                if let Material::Shiny(_, shininess) = material { *shininess } else { 0.0 };
            ("a mesh", numbers(place.to_cols_array()).and(numbers([shininess])))
        }
        Command::Viewport(area) => ("a scene", rect(area)),
        Command::Sky(sky) => ("a sky", numbers(sky.toward_sun.unwrap_or_default().to_array())),
        Command::Shadows(center, radius) => ("shadows", numbers(center.extend(*radius).to_array())),
        Command::Style(style) => ("an outline", numbers(style.outline.map(|(_, width)| width))),
        Command::Particle(at, radius, _) => ("a particle", numbers(at.extend(*radius).to_array())),
        Command::Decal(_, place, _) => ("a decal", numbers(place.to_cols_array())),
        Command::Image(_, area) => ("an image", rect(area)),
        Command::Unclip
        | Command::Forget(_)
        | Command::EndScene
        | Command::DefineImage(..)
        | Command::DefineModel(..) => {
            return Ok(());
        }
    };
    result.map_err(|number| match number.is_finite() {
        true => format!("{what} with the number {number:e}, beyond the limit of {FARTHEST}"),
        false => format!("{what} with the number {number}; look for a division by zero"),
    })
}

/// The error is the first bad number.
type Checked = Result<(), f32>;

pub(crate) fn numbers(all: impl IntoIterator<Item = f32>) -> Checked {
    all.into_iter().find(|number| !(-FARTHEST..=FARTHEST).contains(number)).map_or(Ok(()), Err)
}

fn points(all: impl IntoIterator<Item = Vec2>) -> Checked {
    numbers(all.into_iter().flat_map(<[f32; 2]>::from))
}

fn rect(rect: &Rect) -> Checked {
    numbers([rect.x, rect.y, rect.width, rect.height])
}

fn shape(shape: &Shape) -> Checked {
    match shape {
        Shape::Rect(bounds) | Shape::Ellipse(bounds) => rect(bounds),
        Shape::RoundedRect(bounds, radius) => rect(bounds).and(numbers([*radius])),
        Shape::Arc { center, radius, start, sweep } => {
            points([*center]).and(numbers([*radius, *start, *sweep]))
        }
        Shape::Path(path) => points(path.points()),
    }
}

fn paint(paint: &Paint) -> Checked {
    let (place, stops) = match paint {
        Paint::Solid(_) => return Ok(()),
        Paint::Linear(from, to, stops) => (points([*from, *to]), stops),
        Paint::Radial(center, radius, stops) => (points([*center]).and(numbers([*radius])), stops),
    };
    place.and(numbers(stops.iter().take(MOST_STOPS).map(|stop| stop.0)))
}

/// The stops of a gradient that are checked, and so may be drawn.
pub(crate) fn usable<T>(stops: &[T]) -> &[T] {
    &stops[..stops.len().min(MOST_STOPS)]
}
