//! The camera of a 3D scene.

use glam::camera::rh::{proj, view};
use glam::{Mat4, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Rect;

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
    /// Nothing nearer than this many metres is drawn.
    pub const NEAR: f32 = 0.1;
    /// Nothing further than this many metres is drawn.
    pub const FAR: f32 = 1000.0;

    /// An upright camera that sees 60 degrees.
    pub fn looking(eye: Vec3, target: Vec3) -> Self {
        Self { eye, target, up: Vec3::Y, field_of_view: 60_f32.to_radians() }
    }

    /// The same camera, with a wider angle if `area` is too narrow to show what one `aspect` times
    /// as wide as it is high would. This keeps the sides in a tall window or a split screen.
    pub fn fitted(self, area: Rect, aspect: f32) -> Self {
        let narrowness = (aspect * area.height / area.width.max(1.0)).clamp(1.0, 3.0);
        Self { field_of_view: 2.0 * ((self.field_of_view / 2.0).tan() * narrowness).atan(), ..self }
    }

    /// Where a point of the scene shows in `area`, for drawing on top of it in 2D. `None` if it is
    /// behind the camera.
    ///
    /// ```
    /// # use headlong_plugin_api::prelude::*;
    /// let (camera, area) = (Camera::looking(Vec3::Z, Vec3::ZERO), Rect::new(0.0, 0.0, 80.0, 60.0));
    /// assert_eq!(camera.project(Vec3::ZERO, area), Some(area.center()));
    /// assert_eq!(camera.project(2.0 * Vec3::Z, area), None);
    /// ```
    pub fn project(&self, point: Vec3, area: Rect) -> Option<Vec2> {
        let clip = self.matrix(area.width / area.height) * point.extend(1.0);
        (clip.w >= Self::NEAR)
            .then(|| area.at(0.5 + 0.5 * clip.x / clip.w, 0.5 - 0.5 * clip.y / clip.w))
    }

    /// The directions that are right, up and forward in the picture.
    pub fn axes(&self) -> [Vec3; 3] {
        let forward = (self.target - self.eye).normalize_or(Vec3::NEG_Z);
        // A camera that looks straight down still needs some way to be up.
        let right = forward.cross(self.up).normalize_or(forward.any_orthonormal_vector());
        [right, right.cross(forward), forward]
    }

    /// From the scene to clip space, with depth from 0 to 1, for a picture `aspect` times as wide as it is high.
    pub fn matrix(&self, aspect: f32) -> Mat4 {
        let (angle, [_, up, forward]) = (self.field_of_view.clamp(0.01, 3.1), self.axes());
        let lens: Mat4 = proj::directx::perspective(angle, aspect, Self::NEAR, Self::FAR);
        lens * view::look_to_mat4(self.eye, forward, up)
    }
}
