//! Text and its style. In a terminal it becomes real characters.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Color;

/// Text on a canvas, made by [`Canvas::text`](super::Canvas::text).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    /// What it says. `\n` starts a new line.
    pub words: String,
    /// Where its anchor lies.
    pub at: Vec2,
    /// Which part of the text lies at `at`.
    pub anchor: Anchor,
    /// The font size.
    pub size: f32,
    /// The letters' colour.
    pub color: Color,
    /// Whether the letters are bold.
    pub bold: bool,
    /// The colour of a rounded plate behind it.
    pub plate: Color,
    /// What happens when it is too wide.
    pub overflow: Overflow,
}

/// A point of a text's box, as fractions across and down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchor(pub f32, pub f32);

#[expect(missing_docs, reason = "the names say it all")]
impl Anchor {
    pub const TOP_LEFT: Self = Self(0.0, 0.0);
    pub const TOP: Self = Self(0.5, 0.0);
    pub const TOP_RIGHT: Self = Self(1.0, 0.0);
    pub const LEFT: Self = Self(0.0, 0.5);
    pub const CENTER: Self = Self(0.5, 0.5);
    pub const RIGHT: Self = Self(1.0, 0.5);
    pub const BOTTOM_LEFT: Self = Self(0.0, 1.0);
    pub const BOTTOM: Self = Self(0.5, 1.0);
    pub const BOTTOM_RIGHT: Self = Self(1.0, 1.0);
}

/// What happens to text that is wider than a limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Overflow {
    /// There is no limit.
    Spill,
    /// It gets smaller.
    Shrink(f32),
    /// It breaks into lines.
    Wrap(f32),
}

impl Text {
    pub(super) fn new(words: String, at: Vec2, size: f32, color: Color) -> Self {
        let (anchor, plate, overflow) = (Anchor::CENTER, Color::TRANSPARENT, Overflow::Spill);
        Self { words, at, anchor, size, color, bold: false, plate, overflow }
    }

    /// Sets the font size.
    pub fn size(&mut self, size: f32) -> &mut Self {
        self.size = size;
        self
    }

    /// Sets the letters' colour.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.color = color;
        self
    }

    /// Makes the letters bold.
    pub fn bold(&mut self) -> &mut Self {
        self.bold = true;
        self
    }

    /// Puts this part of the text at its point, in place of its centre.
    pub fn anchor(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    /// Puts a rounded plate behind the text, so that it reads on any picture.
    pub fn plate(&mut self, color: Color) -> &mut Self {
        self.plate = color;
        self
    }

    /// Shrinks the text if it would be wider than `width`.
    pub fn fit(&mut self, width: f32) -> &mut Self {
        self.overflow = Overflow::Shrink(width);
        self
    }

    /// Breaks the text into lines no wider than `width`.
    pub fn wrap(&mut self, width: f32) -> &mut Self {
        self.overflow = Overflow::Wrap(width);
        self
    }
}
