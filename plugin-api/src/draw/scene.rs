//! A 3D scene: what is in it, and how it is lit. The host does the rendering.

use glam::{Affine3A, Vec3};

use super::{Color, Image, Light, Material, Mesh, Model, Sent, Sky, Style};
use crate::wire::list::{Command, push};

/// A 3D scene being drawn, from [`Canvas::scene`](super::Canvas::scene).
///
/// The order of the calls does not matter. The host leaves out what the camera cannot see, and draws
/// all the copies of a mesh as instances, in one go.
pub struct Scene<'a> {
    pub(super) sent: &'a mut Sent,
    pub(super) commands: &'a mut Vec<Command>,
    pub(super) style: Style,
}

impl Scene<'_> {
    /// Lights the whole scene, in place of the default daylight.
    pub fn light(&mut self, light: Light) {
        self.commands.push(Command::Light(light));
    }

    /// Puts a sky behind everything. Without one, earlier drawing shows there.
    pub fn sky(&mut self, sky: Sky) {
        self.commands.push(Command::Sky(sky));
    }

    /// Fades things to `color` between two distances from the camera.
    pub fn fog(&mut self, color: Color, starts: f32, hides: f32) {
        self.commands.push(Command::Fog(color, starts, hides));
    }

    /// Has the sun cast shadows within `radius` metres of `center`. A smaller radius makes them sharper.
    pub fn shadows(&mut self, center: Vec3, radius: f32) {
        self.commands.push(Command::Shadows(center, radius));
    }

    /// Puts a mesh in the scene, in its own colours.
    #[track_caller]
    pub fn mesh(&mut self, mesh: &Mesh, place: Affine3A) {
        self.mesh_with(mesh, place, Material::Matte(Color::WHITE));
    }

    /// Puts a mesh in the scene, with a material.
    #[track_caller]
    pub fn mesh_with(&mut self, mesh: &Mesh, place: Affine3A, material: Material) {
        self.instances(mesh, [place], material);
    }

    /// Puts a mesh in each of many places.
    #[track_caller]
    pub fn instances(
        &mut self,
        mesh: &Mesh,
        places: impl IntoIterator<Item = Affine3A>,
        material: Material,
    ) {
        let define = |number| self.commands.push(Command::DefineMesh(number, mesh.0.to_vec()));
        let number = self.sent.number(&mesh.0, define);
        for place in places {
            push(self.commands, Command::Mesh(number, place, material));
        }
    }

    /// Puts a glTF model in the scene, in its own colours.
    #[track_caller]
    pub fn model(&mut self, model: Model, place: Affine3A) {
        self.model_with(model, place, Material::Matte(Color::WHITE));
    }

    /// Puts a glTF model in the scene, with a material.
    #[track_caller]
    pub fn model_with(&mut self, model: Model, place: Affine3A, material: Material) {
        let define = |number| self.commands.push(Command::DefineModel(number, model.file.into()));
        let number = self.sent.number_static(model.file, define);
        let command = if model.is_fitted { Command::FittedMesh } else { Command::Mesh };
        push(self.commands, command(number, place, material));
    }

    /// A soft, unlit disc that faces the camera. [`burst`](Self::burst) and [`stream`](Self::stream) make many.
    #[track_caller]
    pub fn particle(&mut self, center: Vec3, radius: f32, color: Color) {
        push(self.commands, Command::Particle(center, radius, color));
    }

    /// Sprays a round spot on whatever is inside a one-metre cube, from the cube's top. `place` moves,
    /// turns and stretches the cube, whose centre is the origin.
    #[track_caller]
    pub fn decal(&mut self, color: Color, place: Affine3A) {
        push(self.commands, Command::Decal(None, place, color));
    }

    /// The same with an image, whose top is toward -z.
    #[track_caller]
    pub fn image_decal(&mut self, image: Image, tint: Color, place: Affine3A) {
        let number = image.number(self.sent, self.commands);
        push(self.commands, Command::Decal(Some(number), place, tint));
    }

    /// Gives the meshes that `draw` adds an outline, `width` pixels wide at any distance.
    pub fn outlined(&mut self, color: Color, width: f32, draw: impl FnOnce(&mut Self)) {
        self.styled(Style { outline: Some((color, width)), ..self.style }, draw);
    }

    /// The meshes that `draw` adds cast no shadow, though shadows fall on them. For the ground, that
    /// saves time.
    pub fn shadowless(&mut self, draw: impl FnOnce(&mut Self)) {
        self.styled(Style { is_shadowless: true, ..self.style }, draw);
    }

    /// The meshes that `draw` adds show through the fog and cast no shadow, like mountains and clouds.
    pub fn distant(&mut self, draw: impl FnOnce(&mut Self)) {
        self.styled(Style { is_shadowless: true, is_distant: true, ..self.style }, draw);
    }

    fn styled(&mut self, style: Style, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.style, style);
        self.commands.push(Command::Style(style));
        draw(self);
        self.style = outer;
        self.commands.push(Command::Style(outer));
    }
}
