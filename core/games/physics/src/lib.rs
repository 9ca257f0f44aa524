//! The little of rapier3d that the games use. It is a crate of its own so that a change to a rule
//! compiles none of rapier again.
//!
//! Lengths are metres, with y up. A density is relative to honey's, so a mass of 1 is a cubic metre of it.

use rapier3d::prelude::*;

pub use rapier3d::glamx::{Quat, Vec2, Vec3, Vec3Swizzles};
pub use rapier3d::math::Pose;

/// Seconds in a step.
pub const STEP: f32 = 1.0 / 60.0;
/// Metres a second, gained each second.
pub const GRAVITY: f32 = 14.0;

/// A shape that fills a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The box itself.
    Block,
    /// An upright cylinder.
    Drum,
    /// An upright capsule, or a ball if it is no taller than it is wide.
    Pill,
}

/// How a body moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Never.
    Fixed,
    /// It falls and tumbles, at this density.
    Loose(f32),
    /// It falls, but never tips over or rubs, at this mass.
    Upright(f32),
    /// The same, but it keeps to its height and so never needs to touch the floor.
    Level(f32),
}

/// One shape of a body. Most bodies have only one.
#[derive(Clone, Copy, Debug)]
pub struct Part(RigidBodyHandle, ColliderHandle);

/// Where a ray met a part.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The part's label.
    pub label: u32,
    /// Metres along the ray.
    pub distance: f32,
    /// The point.
    pub at: Vec3,
    /// The way that the surface faces there.
    pub normal: Vec3,
}

/// Every body.
pub struct Physics {
    world: PhysicsWorld,
    /// The bodies whose forces are to be cleared after the next step.
    pushed: Vec<RigidBodyHandle>,
}

impl Default for Physics {
    fn default() -> Self {
        let mut world = PhysicsWorld::new();
        (world.gravity, world.integration_parameters.dt) = (Vec3::NEG_Y * GRAVITY, STEP);
        Self { world, pushed: Vec::new() }
    }
}

fn shape(form: Form, size: Vec3) -> SharedShape {
    let half = size / 2.0;
    match form {
        Form::Block => SharedShape::cuboid(half.x, half.y, half.z),
        Form::Drum => SharedShape::cylinder(half.y, half.x),
        Form::Pill if half.y <= half.x => SharedShape::ball(half.y),
        Form::Pill => SharedShape::capsule_y(half.y - half.x, half.x),
    }
}

impl Physics {
    /// Moves everything on by [`STEP`].
    pub fn step(&mut self) {
        self.world.step();
        for handle in self.pushed.drain(..) {
            if let Some(body) = self.world.bodies.get_mut(handle) {
                body.reset_forces(false);
                body.reset_torques(false);
            }
        }
    }

    /// Adds a part, as a new body or `joined` to another's. Rays find it after the next step.
    pub fn add(
        &mut self,
        label: u32,
        form: Form,
        size: Vec3,
        pose: Pose,
        motion: Motion,
        joined: Option<Part>,
    ) -> Part {
        let collider = ColliderBuilder::new(shape(form, size)).user_data(label.into());
        let slick = |mass| {
            collider
                .clone()
                .mass(mass)
                .friction(0.0)
                .friction_combine_rule(CoefficientCombineRule::Min)
        };
        let upright = || RigidBodyBuilder::dynamic().lock_rotations();
        let (body, collider) = match motion {
            Motion::Fixed => (RigidBodyBuilder::fixed(), collider),
            Motion::Loose(density) => {
                (RigidBodyBuilder::dynamic().angular_damping(0.4), collider.density(density))
            }
            Motion::Upright(mass) => {
                (upright().can_sleep(false).soft_ccd_prediction(0.4), slick(mass))
            }
            Motion::Level(mass) => {
                (upright().enabled_translations(true, false, true).gravity_scale(0.0), slick(mass))
            }
        };
        let body = joined.map_or_else(|| self.world.insert_body(body.pose(pose)), |other| other.0);
        let offset = self.world.bodies[body].position().inv_mul(&pose);
        Part(body, self.world.insert_collider(collider.position(offset), Some(body)))
    }

    /// Takes a part away, and its body if that has no other.
    pub fn remove(&mut self, part: Part) {
        self.world.remove_collider(part.1);
        if self.world.bodies[part.0].colliders().is_empty() {
            self.world.remove_body(part.0);
        }
    }

    /// Where a part is.
    pub fn pose(&self, part: Part) -> Pose {
        *self.world.colliders[part.1].position()
    }

    /// Puts a body of one part somewhere else.
    pub fn place(&mut self, part: Part, pose: Pose) {
        self.world.bodies[part.0].set_position(pose, true);
    }

    /// Gives a part another shape.
    pub fn reshape(&mut self, part: Part, form: Form, size: Vec3) {
        self.world.colliders[part.1].set_shape(shape(form, size));
    }

    /// The part's own mass.
    pub fn mass(&self, part: Part) -> f32 {
        self.world.colliders[part.1].mass()
    }

    /// The velocity of its body.
    pub fn velocity(&self, part: Part) -> Vec3 {
        self.world.bodies[part.0].linvel()
    }

    /// The velocity of a point that moves with its body.
    pub fn velocity_at(&self, part: Part, point: Vec3) -> Vec3 {
        self.world.bodies[part.0].velocity_at_point(point)
    }

    /// Sets the velocity of its body.
    pub fn set_velocity(&mut self, part: Part, velocity: Vec3) {
        if velocity != self.velocity(part) {
            self.world.bodies[part.0].set_linvel(velocity, true);
        }
    }

    /// Gives its body an impulse at a point.
    pub fn shove(&mut self, part: Part, at: Vec3, impulse: Vec3) {
        self.world.bodies[part.0].apply_impulse_at_point(impulse, at, true);
    }

    /// Pushes its body at a point, through the next step.
    pub fn push(&mut self, part: Part, at: Vec3, force: Vec3) {
        self.world.bodies[part.0].add_force_at_point(force, at, true);
        if self.pushed.last() != Some(&part.0) {
            self.pushed.push(part.0);
        }
    }

    /// The point of a part that is nearest to another.
    pub fn nearest(&self, part: Part, point: Vec3) -> Vec3 {
        let collider = &self.world.colliders[part.1];
        collider.shape().project_point(collider.position(), point, true).point
    }

    /// The first part within `reach` along a unit direction, of those whose labels count.
    pub fn ray(
        &self,
        from: Vec3,
        along: Vec3,
        reach: f32,
        counts: &dyn Fn(u32) -> bool,
    ) -> Option<Hit> {
        let test = |_, collider: &Collider| counts(collider.user_data as u32);
        let filter = QueryFilter::new().predicate(&test);
        let (handle, hit) =
            self.world.cast_ray_and_get_normal(&Ray::new(from, along), reach, true, filter)?;
        let (label, distance) = (self.world.colliders[handle].user_data as u32, hit.time_of_impact);
        Some(Hit { label, distance, at: from + along * distance, normal: hit.normal })
    }

    /// Whether a ball touches any part but this one.
    pub fn touches(&self, center: Vec3, radius: f32, except: Part) -> bool {
        let (ball, filter) = (Ball::new(radius), QueryFilter::new().exclude_collider(except.1));
        self.world.intersect_shape(Pose::from_translation(center), &ball, filter).next().is_some()
    }
}
