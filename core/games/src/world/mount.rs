//! An alt-azimuth mount, which is a turret's and a head's. Angles are degrees: yaw to the right of -z, and then pitch up.

use super::{Quat, Vec2, Vec3, Vec3Swizzles};

/// The angles of a direction.
pub(crate) fn angles_of(way: Vec3) -> Vec2 {
    Vec2::new(
        libm::atan2f(way.x, -way.z).to_degrees(),
        libm::atan2f(way.y, way.xz().length()).to_degrees(),
    )
}

/// The unit direction at these angles.
pub(crate) fn direction(angles: Vec2) -> Vec3 {
    let [(right, ahead), (up, level)] =
        angles.to_array().map(|angle| libm::sincosf(angle.to_radians()));
    Vec3::new(right * level, up, -ahead * level)
}

/// The same yaw, from -180 to 180.
fn wrapped(yaw: f32) -> f32 {
    libm::remainderf(yaw, 360.0)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mount {
    /// The yaw of what it stands on.
    base: f32,
    /// From that.
    angles: Vec2,
    /// The least and the most that they can be. A yaw of 180 either way is no limit.
    pub(crate) limits: [Vec2; 2],
    /// How far it has swung in this tick, for a picture to be drawn part of the way.
    pub(crate) swung: Vec2,
}

impl Mount {
    /// One that turns all the way round, and tilts almost straight up and down.
    pub(crate) fn free(yaw: f32) -> Self {
        let most = Vec2::new(180.0, 85.0);
        Self { base: 0.0, angles: Vec2::new(yaw, 0.0), limits: [-most, most], swung: Vec2::ZERO }
    }

    /// Its angles from what it stands on.
    pub(crate) fn angles(&self) -> Vec2 {
        self.angles
    }

    /// Its angles in the world.
    pub(crate) fn facing(&self) -> Vec2 {
        self.angles + Vec2::X * self.base
    }

    fn is_free(&self) -> bool {
        self.limits[1].x >= 180.0
    }

    /// Turns it at once, as far as its limits let it. Returns how far that was.
    pub(crate) fn turn(&mut self, by: Vec2) -> Vec2 {
        let mut to = (self.angles + by).clamp(self.limits[0], self.limits[1]);
        let mut turned = to - self.angles;
        if self.is_free() {
            to.x = wrapped(self.angles.x + by.x);
            turned.x = by.x;
        }
        self.angles = to;
        turned
    }

    /// The same, but shown as spread over this tick.
    pub(crate) fn swing(&mut self, by: Vec2) -> Vec2 {
        let turned = self.turn(by);
        self.swung += turned;
        turned
    }

    /// Turns what it stands on.
    pub(crate) fn carry(&mut self, base: f32) {
        self.swung.x += wrapped(base - std::mem::replace(&mut self.base, base));
    }

    /// The turn that would have it face these angles, by a way that does not cross its limits.
    pub(crate) fn way_to(&self, angles: Vec2) -> Vec2 {
        let yaw = wrapped(angles.x - self.base) - self.angles.x;
        Vec2::new(if self.is_free() { wrapped(yaw) } else { yaw }, angles.y - self.angles.y)
    }

    /// Whether it can make this turn.
    pub(crate) fn allows(&self, by: Vec2) -> bool {
        (*self).clone().turn(by).abs_diff_eq(by, 0.01)
    }

    /// The rotation from -z to where it faced, a `share` of the way through this tick.
    pub(crate) fn rotation(&self, share: f32) -> Quat {
        Self::rotation_to(self.facing() - self.swung * (1.0 - share))
    }

    pub(crate) fn rotation_to(angles: Vec2) -> Quat {
        let [(sy, cy), (sp, cp)] =
            [-angles.x, angles.y].map(|angle| libm::sincosf(angle.to_radians() / 2.0));
        Quat::from_xyzw(cy * sp, sy * cp, -sy * sp, cy * cp)
    }
}
