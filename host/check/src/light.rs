//! How much light a pixel gives, as WCAG measures it.

use std::sync::LazyLock;

use headlong_plugin_api::draw::Color;
use headlong_plugin_api::glam::Vec3;

/// What red, green and blue light each add to relative luminance.
pub(crate) const LUMINANCE: Vec3 = Color::LUMINANCE;

/// A pixel's red, green and blue light, each from 0 to 1.
pub(crate) fn linear([red, green, blue, _]: [u8; 4]) -> Vec3 {
    static LINEAR: LazyLock<[f32; 256]> =
        LazyLock::new(|| std::array::from_fn(|level| Color::rgb(level as u8, 0, 0).linear()[0]));
    [red, green, blue].map(|level| LINEAR[usize::from(level)]).into()
}

/// A pixel's relative luminance, from 0 to 1.
pub(crate) fn luminance(pixel: [u8; 4]) -> f32 {
    linear(pixel).dot(LUMINANCE)
}
