//! Questions and their answers: words, with a colour or a shape for players who do not read.

use std::f32::consts::TAU;

use glam::Vec2;
use headlong_core::Look;

use super::{Canvas, Color, Rect, Shape};

impl Canvas {
    /// Draws a look's shape in its colour, `size` across. Returns whether it had anything to draw.
    pub fn look(&mut self, look: &Look, at: Vec2, size: f32) -> bool {
        // A polygon with a corner at the top, whose corners lie at each of these reaches in turn.
        let corners = |count: u8, reaches: &[f32]| {
            let corner = |(index, reach): (u8, &f32)| {
                at + Vec2::from_angle(TAU * f32::from(index) / f32::from(count)).rotate(Vec2::NEG_Y)
                    * reach
                    * size
            };
            Shape::polygon((0..count).zip(reaches.iter().cycle()).map(corner))
        };
        let shape = match look.shape.as_deref() {
            Some("circle") => Shape::circle(at, 0.5 * size),
            Some("square") => Rect::around(at, Vec2::splat(0.85 * size)).into(),
            Some("triangle") => corners(3, &[0.58]),
            Some("diamond") => corners(4, &[0.55, 0.38]),
            Some("star") => corners(10, &[0.56, 0.24]),
            _ if look.color.is_some() => Rect::around(at, Vec2::splat(size)).rounded(0.25 * size),
            _ => return false,
        };
        let ink = self.theme().text;
        self.fill(
            shape.clone(),
            look.color.map_or(ink, |[red, green, blue]| Color::rgb(red, green, blue)),
        );
        self.stroke(shape, 0.05 * size, ink);
        true
    }

    /// Draws words and their look on an opaque plate that fills `area`.
    pub fn sign(&mut self, words: &str, look: &Look, area: Rect) {
        let (theme, height) = (self.theme(), area.height.min(area.width / 2.0));
        self.fill(area.rounded(0.25 * height), theme.panel);
        let has_look = self.look(look, area.at(0.0, 0.5) + Vec2::X * 0.52 * height, 0.62 * height);
        let (start, end) = (if has_look { 1.05 } else { 0.2 } * height, 0.2 * height);
        let (at, width) = (area.center() + Vec2::X * (start - end) / 2.0, area.width - start - end);
        // Long words go on several lines, at the size where they about fill the plate.
        let letters = words.chars().count() as f32;
        let (one_line, several) =
            (width / (0.58 * letters), (width * area.height / (0.95 * letters)).sqrt());
        let scale = self.text_scale();
        let text = self.text(words, at).bold();
        if one_line >= 0.33 * area.height {
            text.size(0.55 * area.height / scale).fit(width);
        } else {
            text.size(several.min(0.36 * area.height) / scale).wrap(width);
        }
    }
}
