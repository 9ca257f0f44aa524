//! Explains a picture that shows nothing.

use headlong_plugin_api::draw::{Anchor, Camera, Color, Paint, Rect, Shape, Text, Theme};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::list::Command;

use crate::Picture;

/// Why one thing cannot be seen.
#[derive(Clone, Copy, PartialEq)]
enum Hidden {
    Transparent,
    NoSize,
    OffScreen(Vec2),
    Camouflaged,
    BehindCamera,
}

impl Picture {
    /// One of the answers of [`why_blank`](Self::why_blank).
    pub const ONLY_A_BACKGROUND: &str = "only a background, or the score and lives, was drawn.";

    /// If nothing can be seen on a canvas of `size` but a plain background and the status, why that is.
    pub fn why_blank(&self, size: Vec2) -> Option<String> {
        let (mut under, mut camera) = (Theme::default().background, None::<Camera>);
        let (mut seen, mut painted_over, mut has_background, mut hidden) =
            (false, false, false, Vec::new());
        for command in &self.commands {
            let verdict = match command {
                Command::Fill(Shape::Rect(rect), Paint::Solid(color))
                    if covers(*rect, size) && color.0[3] == 255 =>
                {
                    (painted_over, seen, has_background, under) =
                        (painted_over || seen, false, true, *color);
                    continue;
                }
                Command::Fill(shape, paint) => judge(shape.bounds(), paint, under, size),
                Command::Stroke(_, width, _) if *width <= 0.0 => Some(Hidden::NoSize),
                Command::Stroke(shape, width, paint) => {
                    judge(shape.bounds().inset(-width / 2.0), paint, under, size)
                }
                Command::Text(text) if is_status(text) => {
                    has_background = true;
                    continue;
                }
                Command::Text(text) => {
                    let extent =
                        text.size.max(0.0) * Vec2::new(text.words.trim().len() as f32, 1.0);
                    let color = if text.plate.0[3] > 0 && text.plate != under {
                        text.plate
                    } else {
                        text.color
                    };
                    judge(Rect::around(text.at, extent), &color.into(), under, size)
                }
                Command::Image(_, area) => judge(
                    *area,
                    &Paint::linear(size, size, &[Color::WHITE, Color::BLACK]),
                    under,
                    size,
                ),
                Command::BeginScene(new) => {
                    camera = Some(*new);
                    continue;
                }
                Command::Mesh(number, place, _) => {
                    let (Some(camera), Some(mesh)) = (camera, self.solids.get(number)) else {
                        continue;
                    };
                    let mut points = mesh.points().map(|point| place.transform_point3(point));
                    match points
                        .any(|point| (point - camera.eye).dot(camera.target - camera.eye) > 0.0)
                    {
                        _ if mesh.parts.is_empty()
                            || place.matrix3.abs_diff_eq(place.matrix3 * 0.0, 1e-6) =>
                        {
                            Some(Hidden::NoSize)
                        }
                        true => None,
                        false => Some(Hidden::BehindCamera),
                    }
                }
                Command::Particle(..) => None,
                Command::Sky(_) => {
                    has_background = true;
                    continue;
                }
                _ => continue,
            };
            seen |= verdict.is_none();
            hidden.extend(verdict);
        }
        (!seen).then(|| match hidden.first() {
            _ if painted_over => {
                "a background was painted over everything else. Draw the background first.".into()
            }
            Some(first) => explain(*first, size),
            None if has_background => Self::ONLY_A_BACKGROUND.into(),
            None => "nothing was drawn. Does `draw` return before it reaches the canvas?".into(),
        })
    }
}

/// Whether `Canvas::status` wrote this. Nearly every view calls that, so it is no sign of life.
fn is_status(text: &Text) -> bool {
    text.bold
        && text.plate == Theme::default().panel
        && [Anchor::TOP_LEFT, Anchor::TOP_RIGHT].contains(&text.anchor)
}

fn covers(rect: Rect, size: Vec2) -> bool {
    rect.at(0.0, 0.0).cmple(Vec2::ZERO).all() && rect.at(1.0, 1.0).cmpge(size).all()
}

fn judge(bounds: Rect, paint: &Paint, under: Color, size: Vec2) -> Option<Hidden> {
    let colors = match paint {
        Paint::Solid(color) => vec![*color],
        Paint::Linear(_, _, stops) | Paint::Radial(_, _, stops) => {
            stops.iter().map(|stop| stop.1).collect()
        }
    };
    let (a, b) = (bounds.at(0.0, 0.0), bounds.at(1.0, 1.0));
    if colors.iter().all(|color| color.0[3] < 3) {
        Some(Hidden::Transparent)
    } else if bounds.size().abs().min_element() < 0.05 || bounds.size().abs().max_element() <= 2.0 {
        Some(Hidden::NoSize)
    } else if a.max(b).cmple(Vec2::ZERO).any() || a.min(b).cmpge(size).any() {
        Some(Hidden::OffScreen(bounds.center()))
    } else {
        colors.iter().all(|&color| color == under).then_some(Hidden::Camouflaged)
    }
}

fn explain(hidden: Hidden, size: Vec2) -> String {
    match hidden {
        Hidden::Transparent => {
            "what was drawn is transparent. An opacity of 0 is invisible, and 1 is solid.".into()
        }
        Hidden::NoSize => {
            "what was drawn is zero-sized, or nearly. Sizes are in pixels, not fractions.".into()
        }
        Hidden::OffScreen(at) => format!(
            "what was drawn is off screen, at ({:.0}, {:.0}). The canvas runs from (0, 0) at the top left to ({:.0}, {:.0}).",
            at.x, at.y, size.x, size.y
        ),
        Hidden::Camouflaged => "what was drawn is the colour of the background.".into(),
        Hidden::BehindCamera => {
            "the meshes are behind the camera. Check its `eye` and `target`.".into()
        }
    }
}
