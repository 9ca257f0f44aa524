//! The things in a world, and their kinds.

use headlong_core::{Direction, Matter, ThingId};

use super::{Form, Motion, Mount, Part, Plan, Pose, Role, Vec2, Vec3, angles_of};

/// What sort of body a kind has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Build {
    /// None, and it is not shown.
    Mark,
    /// None: the players pass through it.
    Area,
    Body(Motion),
}

/// What a level's `kind` stands for.
#[derive(Debug, PartialEq)]
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) matter: Matter,
    pub(crate) build: Build,
    pub(crate) form: Form,
    pub(crate) size: [f32; 3],
    /// The height of its place, where a level gives none.
    pub(crate) floor: f32,
    /// Whether its place is the middle of its top, and not of its base.
    pub(crate) hangs: bool,
    /// The damage that breaks it.
    pub(crate) health: f32,
    /// A hit that does less damage than this does none.
    pub(crate) armour: f32,
}

impl Kind {
    /// A place on the way through the level.
    pub(crate) const WAY: Self = Self::new("way", Matter::Prop, Build::Mark, [1.0; 3]);
    /// A box that is only there to emit a trigger.
    pub(crate) const AREA: Self = Self::new("area", Matter::Prop, Build::Mark, [6.0, 4.0, 2.0]);
    /// The names of the kinds that mean the same in every game.
    pub(crate) const GATE: &str = "gate";
    pub(crate) const EXIT: &str = "exit";
    pub(crate) const CHECKPOINT: &str = "checkpoint";

    pub(crate) const fn new(
        name: &'static str,
        matter: Matter,
        build: Build,
        size: [f32; 3],
    ) -> Self {
        Self {
            name,
            matter,
            build,
            form: Form::Block,
            size,
            floor: 0.0,
            hangs: false,
            health: f32::INFINITY,
            armour: 0.0,
        }
    }
}

/// What a thing is trying to do, whether a player or a state machine decides it. Amounts are from -1 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Intent {
    /// To the right, and forwards.
    pub(crate) travel: Vec2,
    /// To the right, and up.
    pub(crate) turn: Vec2,
    pub(crate) fire: bool,
    pub(crate) jump: bool,
    pub(crate) crouch: bool,
    pub(crate) sprint: bool,
    pub(crate) sights: bool,
}

/// What a player should face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    /// The route, as far as this one of its points.
    Way(usize),
    Target(ThingId),
}

pub(crate) struct Thing {
    pub(crate) id: ThingId,
    /// What it was made from.
    pub(crate) plan: Plan,
    pub(crate) part: Option<Part>,
    pub(crate) size: Vec3,
    /// Where it is, and where it was a step ago.
    pub(crate) pose: Pose,
    pub(crate) before: Pose,
    pub(crate) health: f32,
    /// A word for views to go by, and the game time since which it has been so.
    pub(crate) state: (&'static str, f64),
    pub(crate) role: Option<&'static Role>,
    pub(crate) mount: Mount,
    pub(crate) intent: Intent,
    /// The forward intent that a press has left on.
    pub(crate) cruise: f32,
    /// The goal that the guide shows, and the one that the assist is holding the aim on.
    pub(crate) goal: Option<Goal>,
    pub(crate) lock: Option<Goal>,
    /// The side of the cue that the guide shows.
    pub(crate) advised: Option<Direction>,
    /// How far its weapon can hit now.
    pub(crate) reach: f32,
    /// Degrees by which its next shot goes wide.
    pub(crate) scatter: Vec2,
    /// What its speed and its turning are multiplied by.
    pub(crate) haste: f32,
    pub(crate) sensitivity: f32,
}

impl Thing {
    pub(super) fn new(id: ThingId, plan: Plan, part: Option<Part>, t: f64) -> Self {
        let (intent, goal, lock, scatter) = Default::default();
        Self {
            id,
            plan,
            part,
            size: plan.size,
            pose: plan.pose,
            before: plan.pose,
            health: plan.kind.health,
            state: ("", t),
            role: None,
            mount: Mount::free(angles_of(plan.pose.rotation * Vec3::NEG_Z).x),
            intent,
            cruise: 0.0,
            goal,
            lock,
            advised: None,
            reach: 0.0,
            scatter,
            haste: 1.0,
            sensitivity: 1.0,
        }
    }

    pub(crate) fn is(&self, kind: &Kind) -> bool {
        self.plan.kind.name == kind.name
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.plan.kind.build == Build::Body(Motion::Fixed)
    }

    /// Whether it faces where its mount does.
    pub(crate) fn is_aimed(&self) -> bool {
        self.role.is_some() || matches!(self.plan.kind.build, Build::Body(Motion::Level(_)))
    }

    /// Its centre.
    pub(crate) fn at(&self) -> Vec3 {
        self.pose.translation
    }

    /// Where it looks and shoots from.
    pub(crate) fn eye(&self) -> Vec3 {
        self.at() + Vec3::Y * 0.4 * self.size.y
    }

    /// Degrees from where it faces to a point: to the right, and up.
    pub(crate) fn bearing_of(&self, point: Vec3) -> Vec2 {
        self.mount.way_to(angles_of(point - self.eye()))
    }

    /// Whether a point is in its box, or up to `margin` outside.
    pub(crate) fn contains(&self, point: Vec3, margin: f32) -> bool {
        self.pose.inverse_transform_point(point).abs().cmple(self.size / 2.0 + margin).all()
    }
}
