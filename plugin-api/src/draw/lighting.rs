//! Light, the sky, and how meshes take the light.

use glam::{Vec3, vec3};
use serde::{Deserialize, Serialize};

use super::Color;

/// Daylight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Light {
    /// The direction from the scene to the sun.
    pub toward_sun: Vec3,
    /// The light on surfaces that face the sun.
    pub sun: Color,
    /// The light that falls from all above.
    pub sky: Color,
    /// The light that bounces up from below.
    pub ground: Color,
}

impl Default for Light {
    /// A white sun, high behind the viewer's right shoulder.
    fn default() -> Self {
        let [sun, sky, ground] = [0xD8D4C8, 0x98A4B8, 0x585450].map(Color::hex);
        Self { toward_sun: vec3(0.4, 0.8, 0.5), sun, sky, ground }
    }
}

/// What shows where a scene has no mesh.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sky {
    /// The colour from 30 degrees up.
    pub high: Color,
    /// The colour 10 degrees up.
    pub low: Color,
    /// The colour at the horizon.
    pub horizon: Color,
    /// The colour under the horizon. Give the fog this one, and the land melts into it.
    pub below: Color,
    /// The direction in which to show the sun, if it shows. It need not be the light's.
    pub toward_sun: Option<Vec3>,
}

impl Sky {
    /// A clear day.
    pub const DAY: Self = Self {
        high: Color::hex(0x4A86D8),
        low: Color::hex(0x86B8EC),
        horizon: Color::hex(0xCFE4F2),
        below: Color::hex(0xCFE4F2),
        toward_sun: None,
    };
}

/// How a mesh takes the light. Each colour multiplies the mesh's own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Material {
    /// Lit, with no shine.
    Matte(Color),
    /// Always fully bright, like a flame or a sign.
    Glowing(Color),
    /// Blinn-Phong: lit, with a highlight. The number makes that tighter: 8 is satin and 100 is glass.
    Shiny(Color, f32),
    /// Lit in three flat bands, like a cartoon.
    Toon(Color),
}

/// How the meshes that follow are drawn. [`Scene`](super::Scene) sets it for you.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// The colour of their outline, and its width in pixels.
    pub outline: Option<(Color, f32)>,
    /// Whether they cast no shadow.
    pub is_shadowless: bool,
    /// Whether they show through the fog.
    pub is_distant: bool,
}
