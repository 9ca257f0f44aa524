//! Boxes around things, for leaving out what cannot be seen or touched.

use headlong_plugin_api::glam::{
    Affine3A, Mat3A, Mat4, Vec2, Vec3, Vec3A, Vec4, Vec4Swizzles, vec2,
};

/// An upright box in the scene.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) center: Vec3A,
    reach: Vec3A,
}

impl Bounds {
    /// Around a box with this centre and half size, once it is placed.
    pub(super) fn of(center: Vec3, reach: Vec3, place: &Affine3A) -> Self {
        let reach = Mat3A::abs(&place.matrix3) * Vec3A::from(reach);
        Self { center: place.transform_point3a(center.into()), reach }
    }

    pub(super) fn touches(&self, other: &Self) -> bool {
        (self.center - other.center).abs().cmple(self.reach + other.reach).all()
    }

    /// The corners of the part of a picture that it can cover, as fractions from the top left.
    pub(super) fn on_screen(&self, to_clip: &Mat4) -> [Vec2; 2] {
        let (mut low, mut high) = (Vec2::ONE, Vec2::ZERO);
        for corner in 0..8 {
            let way =
                Vec3A::from_array([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
            let clip = *to_clip * (self.center + way * self.reach).extend(1.0);
            if clip.w < 1e-3 {
                return [Vec2::ZERO, Vec2::ONE];
            }
            let at = 0.5 + clip.xy() / clip.w * vec2(0.5, -0.5);
            (low, high) = (low.min(at), high.max(at));
        }
        [low.max(Vec2::ZERO), high.min(Vec2::ONE)]
    }
}

/// The six planes around what a camera sees.
pub(super) struct Sight([Vec4; 6]);

impl Sight {
    pub(super) fn of(to_clip: &Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| to_clip.row(row));
        Self([w + x, w - x, w + y, w - y, z, w - z])
    }

    pub(super) fn takes_in(&self, bounds: &Bounds) -> bool {
        self.0.iter().all(|&plane| {
            let inward = Vec3A::from_vec4(plane);
            inward.dot(bounds.center) + inward.abs().dot(bounds.reach) + plane.w >= 0.0
        })
    }
}
