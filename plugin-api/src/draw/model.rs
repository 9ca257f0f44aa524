//! glTF models, compiled into the plugin so that it is one file to hand in.

/// A `.glb` file, or a `.gltf` file with everything embedded. The host reads it the first time it is
/// drawn, and after that it costs only its number.
///
/// Its meshes, colours and base colour textures are used. It is drawn at rest, without its animations.
///
/// ```
/// # use headlong_plugin_api::prelude::*;
/// static ROCKET: Model = Model::fitted(include_bytes!("../../examples/rocket.glb"));
/// # let mut canvas = Canvas::new(vec2(800.0, 600.0));
/// # let camera = Camera::looking(Vec3::Z * 3.0, Vec3::ZERO);
/// canvas.scene(camera, |scene| scene.model(ROCKET, Affine3A::IDENTITY));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub(super) file: &'static [u8],
    pub(super) is_fitted: bool,
}

impl Model {
    /// At the size and place that the file gives it.
    pub const fn new(file: &'static [u8]) -> Self {
        Self { file, is_fitted: false }
    }

    /// Standing on the origin, and one metre along its longest side, whatever the file's units.
    pub const fn fitted(file: &'static [u8]) -> Self {
        Self { file, is_fitted: true }
    }
}
