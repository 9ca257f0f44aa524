//! What convoy and arena share: a solid world made from a level, and the controllers that any such game needs.
//!
//! The [`World`] holds only what is physical. Its controllers see and move the things in it, but tell each
//! other what has happened through the bus, as in any game.

mod aim;
mod assist;
mod clock;
mod controls;
mod damage;
mod divider;
mod finish;
mod finishable;
mod guide;
mod level;
mod mount;
mod numbers;
mod pacing;
mod progress;
mod respawns;
mod roles;
mod route;
mod rule;
pub(crate) mod telling;
mod thing;
mod triggers;

use std::collections::BTreeMap;

use headlong_core::{Matter, PlayerId, ThingId};
use headlong_physics::Physics;
pub(crate) use headlong_physics::{
    Form, Hit, Motion, Part, Pose, Quat, STEP, Vec2, Vec3, Vec3Swizzles,
};

pub(crate) use self::aim::{Aim, Aiming};
pub(crate) use self::assist::Assist;
pub(crate) use self::clock::Clock;
pub(crate) use self::controls::Controls;
pub(crate) use self::damage::Damage;
pub(crate) use self::divider::Splitter;
pub(crate) use self::finish::Finish;
pub(crate) use self::finishable::{check_finishable, check_time};
pub(crate) use self::guide::Guide;
pub(crate) use self::level::{Level, Plan};
pub(crate) use self::mount::{Mount, angles_of, direction};
pub(crate) use self::numbers::numbers;
pub(crate) use self::pacing::{NO_ADAPTING, NO_SETS, NO_TEAMS, Pacing};
pub(crate) use self::progress::Progress;
pub(crate) use self::respawns::Respawns;
pub(crate) use self::roles::{Gait, Role, Roles};
use self::route::Route;
pub(crate) use self::rule::{Rule, Shared, wiring};
pub(crate) use self::thing::{Build, Goal, Intent, Kind, Thing};
pub(crate) use self::triggers::Triggers;

pub(crate) struct World {
    pub(crate) physics: Physics,
    pub(crate) things: BTreeMap<ThingId, Thing>,
    pub(crate) level: Level,
    pub(crate) route: Route,
    /// Metres along the route that the players have come.
    pub(crate) along: f32,
    /// The game time.
    pub(crate) t: f64,
    /// The world's seconds for each of the game's: under 1 in slow motion.
    pub(crate) pace: f32,
    /// Whether the players' actions count now.
    pub(crate) is_on: bool,
    /// The names of the controllers and view parts that are switched off.
    pub(crate) off: Vec<&'static str>,
    /// The thing that each player controls.
    pub(crate) held: BTreeMap<PlayerId, ThingId>,
    made: ThingId,
}

impl World {
    pub(crate) fn new(level: &Level) -> Self {
        let (physics, things, off, held) = Default::default();
        let (level, route) = (level.clone(), Route::of(level));
        let mut world = Self {
            physics,
            things,
            level,
            route,
            along: 0.0,
            t: 0.0,
            pace: 1.0,
            is_on: false,
            off,
            held,
            made: 0,
        };
        for plan in world.level.plans.clone().into_iter().filter(Plan::is_there_at_first) {
            world.spawn(plan);
        }
        world
    }

    pub(crate) fn spawn(&mut self, plan: Plan) -> ThingId {
        self.made += 1;
        let part = plan.motion().map(|motion| {
            let joined = plan.group.and_then(|_| {
                self.things.values().find(|other| other.plan.group == plan.group)?.part
            });
            self.physics.add(self.made, plan.kind.form, plan.size, plan.pose, motion, joined)
        });
        self.things.insert(self.made, Thing::new(self.made, plan, part, self.t));
        self.made
    }

    pub(crate) fn remove(&mut self, id: ThingId) {
        if let Some(part) = self.things.remove(&id).and_then(|thing| thing.part) {
            self.physics.remove(part);
        }
    }

    /// The things of one kind, but for any that have just broken.
    pub(crate) fn all(&self, kind: &Kind) -> impl Iterator<Item = &Thing> {
        self.things.values().filter(move |thing| thing.is(kind) && thing.is_whole())
    }

    /// The thing, if it is of this kind.
    pub(crate) fn get(&self, id: ThingId, kind: &Kind) -> Option<&Thing> {
        self.things.get(&id).filter(|thing| thing.is(kind))
    }

    pub(crate) fn held_by(&self, player: PlayerId) -> Option<&Thing> {
        self.things.get(self.held.get(&player)?)
    }

    pub(crate) fn held_by_mut(&mut self, player: PlayerId) -> Option<&mut Thing> {
        self.things.get_mut(self.held.get(&player)?)
    }

    /// The thing in which the players get about.
    pub(crate) fn mover(&self) -> Option<&Thing> {
        let held = self.held.values().filter_map(|id| self.things.get(id));
        held.into_iter().find(|thing| thing.role.is_some_and(|role| role.gait.is_some()))
    }

    /// The player who controls that.
    pub(crate) fn leader(&self) -> Option<PlayerId> {
        let mover = self.mover()?.id;
        self.held.iter().find(|&(_, &id)| id == mover).map(|(&player, _)| player)
    }

    /// Puts that down somewhere else, at a standstill, and returns it.
    pub(crate) fn put_back(&mut self, at: Vec3) -> Option<&mut Thing> {
        let (id, part) = self.mover().and_then(|mover| Some((mover.id, mover.part?)))?;
        self.along = self.route.find(at, None);
        let heading = self.route.heading(self.along + 1.0);
        let (mover, pose) = (
            self.things.get_mut(&id)?,
            Pose::from_parts(at, Mount::rotation_to(Vec2::X * heading)),
        );
        self.physics.place(part, pose);
        self.physics.set_velocity(part, Vec3::ZERO);
        mover.pose = pose;
        mover.before = pose;
        mover.mount = Mount::free(heading);
        mover.cruise = 0.0;
        mover.lock = None;
        Some(mover)
    }

    pub(crate) fn velocity(&self, thing: &Thing) -> Vec3 {
        thing.part.map_or(Vec3::ZERO, |part| self.physics.velocity(part))
    }

    /// The first thing that counts within `reach` along a unit direction.
    pub(crate) fn ray(
        &self,
        from: Vec3,
        along: Vec3,
        reach: f32,
        counts: impl Fn(&Thing) -> bool,
    ) -> Option<Hit> {
        let counts =
            |id| self.things.get(&id).is_some_and(|thing| thing.is_whole() && counts(thing));
        self.physics.ray(from, along, reach, &counts)
    }

    /// Whether nothing fixed stands between a point and a thing.
    pub(crate) fn sees(&self, from: Vec3, thing: &Thing) -> bool {
        let (along, distance) = (thing.at() - from).normalize_and_length();
        self.ray(from, along, distance, |other| other.is_fixed() && other.id != thing.id).is_none()
    }

    /// The things that are there to be shot.
    pub(crate) fn targets(&self) -> impl Iterator<Item = &Thing> {
        let is_target =
            |thing: &&Thing| matches!(thing.plan.kind.matter, Matter::Target | Matter::Foe);
        self.things.values().filter(is_target).filter(|thing| thing.is_whole())
    }

    /// The way that a thing's shot goes: where it aims or, if that is within `slack` degrees, at its goal.
    pub(crate) fn line_of_fire(&self, thing: &Thing, slack: f32) -> Vec2 {
        let target = match thing.goal {
            Some(Goal::Target(id)) if !self.off.contains(&Assist::WIRING.name) => {
                self.things.get(&id)
            }
            _ => None,
        };
        let error = target
            .map(|target| thing.bearing_of(target.at()))
            .filter(|error| error.length() <= slack);
        thing.mount.facing() + error.unwrap_or_default()
    }
}

/// The share of the way to its goal that something goes in `seconds`, at `rate` times the gap each second.
pub(crate) fn easing(rate: f32, seconds: f32) -> f32 {
    1.0 - libm::expf(-rate * seconds)
}
