//! What holds for a whole scene: its camera, light, fog, sky and shadows.

use bytemuck::{Pod, Zeroable};
use headlong_plugin_api::draw::{Camera, Color, Light, Sky};
use headlong_plugin_api::glam::camera::rh::{proj, view};
use headlong_plugin_api::glam::{Mat4, Vec2, Vec3, Vec4};
use headlong_plugin_api::wire::list::Command;

/// `Globals` in scene.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Globals {
    matrices: [[f32; 16]; 2],
    vectors: [[f32; 4]; 16],
}

pub(super) struct Setting {
    pub(super) camera: Camera,
    pub(super) to_clip: Mat4,
    /// `None` for a scene without shadows.
    pub(super) to_shadow: Option<Mat4>,
    pub(super) has_sky: bool,
    pub(super) globals: Globals,
}

pub(super) fn fractions(color: Color) -> Vec4 {
    Vec4::from(color.0.map(f32::from)) / 255.0
}

/// The sun's view of a ball. It moves by whole texels, so that the edges of shadows do not crawl.
fn from_the_sun(toward_sun: Vec3, center: Vec3, radius: f32, texel: f32) -> Mat4 {
    let up = if toward_sun.z.abs() < 0.99 { Vec3::Z } else { Vec3::X };
    let turn: Mat4 = view::look_to_mat4(Vec3::ZERO, -toward_sun, up);
    let center = (turn.transform_point3(center) / texel).round() * texel;
    // Things well toward the sun from the ball still shade it.
    let lens: Mat4 =
        proj::directx::orthographic(-radius, radius, -radius, radius, -4.0 * radius, 3.0 * radius);
    lens * Mat4::from_translation(-center) * turn
}

impl Setting {
    /// `size` is the scene's on the canvas, and the shadow map has so many `texels` a side.
    pub(super) fn of(scene: &[Command], size: Vec2, texels: u32) -> Self {
        let (mut camera, mut light) = (Camera::looking(Vec3::Z, Vec3::ZERO), Light::default());
        let (mut fog, mut sky, mut shadows) = ((Color::BLACK, 0.0, f32::INFINITY), None, None);
        for command in scene {
            match *command {
                Command::BeginScene(new) => camera = new,
                Command::Light(new) => light = new,
                Command::Fog(color, starts, hides) => fog = (color, starts, hides),
                Command::Sky(new) => sky = Some(new),
                Command::Shadows(center, radius) if radius >= 0.01 => {
                    shadows = Some((center, radius))
                }
                _ => {}
            }
        }
        let toward_sun = light.toward_sun.normalize_or(Vec3::Y);
        let texel = shadows.map_or(0.0, |(_, radius)| 2.0 * radius / texels as f32);
        let to_shadow =
            shadows.map(|(center, radius)| from_the_sun(toward_sun, center, radius, texel));
        let (to_clip, [right, up, forward]) = (camera.matrix(size.x / size.y), camera.axes());
        let half_height = 1.0 / to_clip.row(1).truncate().length();
        let shining = |color| fractions(color) * fractions(color);
        let Sky { high, low, horizon, below, toward_sun: disc } = sky.unwrap_or(Sky::DAY);
        let vectors = [
            camera.eye.extend(0.0),
            right.extend(half_height * size.x / size.y),
            up.extend(half_height),
            forward.extend(0.0),
            toward_sun.extend(0.0),
            shining(light.sun),
            shining(light.sky),
            shining(light.ground),
            fractions(fog.0),
            Vec4::new(fog.1, 1.0 / (fog.2 - fog.1).max(1e-3), texel, 1.0 / texels as f32),
            (2.0 / size).extend(0.0).extend(0.0),
            fractions(high),
            fractions(low),
            fractions(horizon),
            fractions(below),
            disc.map_or(Vec4::ZERO, |way| way.normalize_or(Vec3::Y).extend(1.0)),
        ];
        let matrices = [to_clip, to_shadow.unwrap_or_default()].map(|it| it.to_cols_array());
        let globals = Globals { matrices, vectors: vectors.map(Vec4::into) };
        Self { camera, to_clip, to_shadow, has_sky: sky.is_some(), globals }
    }
}
