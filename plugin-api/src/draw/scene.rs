//! A 3D scene: a camera, a light and meshes. The host does the rendering.

use glam::{Affine3A, Vec3, vec3};
use serde::{Deserialize, Serialize};

use super::{Color, Mesh, Sent};
use crate::wire::list::{Command, push};

/// Where the scene is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// The point in the middle of the picture.
    pub target: Vec3,
    /// The way that is up in the picture.
    pub up: Vec3,
    /// The angle from the picture's bottom to its top, in radians.
    pub field_of_view: f32,
}

impl Camera {
    /// An upright camera that sees 60 degrees.
    pub fn looking(eye: Vec3, target: Vec3) -> Self {
        Self { eye, target, up: Vec3::Y, field_of_view: 60_f32.to_radians() }
    }
}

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

/// How a mesh takes the light. Each colour multiplies the mesh's own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Material {
    /// Lit, with no shine.
    Matte(Color),
    /// Always fully bright, like a flame or a sign.
    Glowing(Color),
}

/// A 3D scene being drawn, from [`Canvas::scene`](super::Canvas::scene).
pub struct Scene<'a> {
    pub(super) sent: &'a mut Sent,
    pub(super) commands: &'a mut Vec<Command>,
}

impl Scene<'_> {
    /// Lights the whole scene, in place of the default daylight.
    pub fn light(&mut self, light: Light) {
        self.commands.push(Command::Light(light));
    }

    /// Fades things to `color` between two distances from the camera.
    pub fn fog(&mut self, color: Color, starts: f32, hides: f32) {
        self.commands.push(Command::Fog(color, starts, hides));
    }

    /// Puts a mesh in the scene, in its own colours.
    #[track_caller]
    pub fn mesh(&mut self, mesh: &Mesh, place: Affine3A) {
        self.mesh_with(mesh, place, Material::Matte(Color::WHITE));
    }

    /// Puts a mesh in the scene, with a material.
    #[track_caller]
    pub fn mesh_with(&mut self, mesh: &Mesh, place: Affine3A, material: Material) {
        let define = |number| self.commands.push(Command::DefineMesh(number, mesh.0.to_vec()));
        let number = self.sent.number(&mesh.0, define);
        push(self.commands, Command::Mesh(number, place, material));
    }
}
