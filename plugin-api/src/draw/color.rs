//! Colours and gradients.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// An sRGB colour: red, green, blue and opacity, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// White.
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    /// No colour at all.
    pub const TRANSPARENT: Self = Self([0; 4]);
    /// What red, green and blue light each add to [`luminance`](Self::luminance).
    pub const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);

    /// From `0xRRGGBB`, as on the web.
    #[track_caller]
    pub const fn hex(rgb: u32) -> Self {
        assert!(
            rgb <= 0xFF_FFFF,
            "`Color::hex` takes six digits; for transparency, add `.opacity(..)`"
        );
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::rgb(red, green, blue)
    }

    /// From red, green and blue.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// From a hue in degrees (0 is red, 120 green, 240 blue), and saturation and value from 0 to 1.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |offset: f32| {
            let sixth = (offset + hue / 60.0).rem_euclid(6.0);
            byte(value * (1.0 - saturation * sixth.min(4.0 - sixth).clamp(0.0, 1.0)))
        };
        Self::rgb(channel(5.0), channel(3.0), channel(1.0))
    }

    /// The same colour at an opacity from 0 to 1.
    pub const fn opacity(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, byte(opacity)])
    }

    /// Part of the way to another colour: 0 is this one and 1 is `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount.clamp(0.0, 1.0)).round() as u8
        }))
    }

    /// This colour, at its opacity, laid over an opaque one.
    pub fn over(self, under: Self) -> Self {
        under.mix(self.opacity(1.0), f32::from(self.0[3]) / 255.0)
    }

    /// Red, green and blue as amounts of light, from 0 to 1.
    pub fn linear(self) -> [f32; 3] {
        std::array::from_fn(|channel| match f32::from(self.0[channel]) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    }

    /// From amounts of red, green and blue light: the reverse of [`linear`](Self::linear).
    pub fn from_linear(light: [f32; 3]) -> Self {
        let [red, green, blue] = light.map(|light| match light {
            ..=0.003_130_8 => byte(12.92 * light),
            _ => byte(1.055 * light.powf(1.0 / 2.4) - 0.055),
        });
        Self::rgb(red, green, blue)
    }

    /// How much light it gives, from 0 for black to 1 for white, as WCAG measures it.
    pub fn luminance(self) -> f32 {
        Vec3::from(self.linear()).dot(Self::LUMINANCE)
    }
}

const fn byte(fraction: f32) -> u8 {
    (fraction * 255.0).round() as u8
}

/// What a shape is filled with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Paint {
    /// One colour.
    Solid(Color),
    /// A blend from one point to another. Each stop is a place from 0 to 1 and its colour.
    Linear(Vec2, Vec2, Vec<(f32, Color)>),
    /// A blend from a centre out to a radius, with stops as for `Linear`.
    Radial(Vec2, f32, Vec<(f32, Color)>),
}

impl Paint {
    /// Blends evenly through `colors` from one point to another.
    pub fn linear(from: Vec2, to: Vec2, colors: &[Color]) -> Self {
        Self::Linear(from, to, evenly(colors))
    }

    /// Blends evenly through `colors` from a centre out to `radius`.
    pub fn radial(center: Vec2, radius: f32, colors: &[Color]) -> Self {
        Self::Radial(center, radius, evenly(colors))
    }
}

fn evenly(colors: &[Color]) -> Vec<(f32, Color)> {
    let gaps = colors.len().saturating_sub(1).max(1) as f32;
    colors.iter().enumerate().map(|(index, &color)| (index as f32 / gaps, color)).collect()
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}
