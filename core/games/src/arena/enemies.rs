//! Enemies, and friends too: gives each robot its senses and its state machine, and moves it as that decides.

use std::collections::BTreeMap;

use headlong_core::bus::{Outbox, Wiring};
use headlong_core::{Event, EventKind, Matter, Name, ThingId};

use super::kinds::{BUMPER, SENTRY};
use super::machine::Machine;
use super::states::{IDLE, Mind, STAGGER};
use crate::world::*;

/// A robot looks about once in this many steps, each in its own turn.
const GLANCE: u32 = 8;
/// Metres in a stride, and within which one is heard.
const STRIDE: f32 = 1.6;
const EARSHOT: f32 = 14.0;

numbers! {
    struct Robots {
        sight = 30.0, 1.0..=200.0, "Metres that a robot sees";
        speed = 3.2, 0.1..=20.0, "Metres a second that one walks";
        turn_rate = 300.0, 10.0..=2000.0, "Degrees a second that one turns";
        melee_range = 1.8, 0.5..=10.0, "Metres within which a bumper strikes";
        gun_range = 17.0, 1.0..=200.0, "Metres within which a sentry or a helper fires";
        wind_up = 0.9, 0.1..=10.0, "Seconds of warning before a shot; a strike's is half";
        damage = 0.25, 0.0..=10.0, "The share of a weapon's damage that it does in a robot's hands";
    }
}

struct Robot {
    machine: Machine<Mind>,
    mind: Mind,
    /// Whether there is floor ahead, and the metres since its last footstep.
    has_floor: bool,
    walked: f32,
}

pub(super) struct Enemies {
    settings: Robots,
    robots: BTreeMap<ThingId, Robot>,
    steps: u32,
}

fn is_foe(thing: &Thing) -> bool {
    thing.plan.kind.matter == Matter::Foe
}

impl Robot {
    fn new(thing: &Thing, settings: &Robots) -> Self {
        let mut mind = match thing.is(&BUMPER) {
            true => Mind::new(settings.melee_range, settings.wind_up / 2.0, true),
            false => Mind::new(settings.gun_range, settings.wind_up, thing.is(&SENTRY)),
        };
        Self { machine: Machine::start(&IDLE, &mut mind), mind, has_floor: true, walked: 0.0 }
    }

    fn sense(&mut self, thing: &Thing, opponents: &[&Thing], sight: f32, world: &World) {
        let distance = |other: &Thing| other.at().distance_squared(thing.at());
        let nearest = opponents.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.mind.opponent = nearest
            .filter(|other| distance(other) < sight * sight && world.sees(thing.eye(), other))
            .map(|other| other.at());
        let ahead = thing.at() + direction(thing.mount.facing().with_y(0.0)) * 1.2;
        self.has_floor = !self.mind.walks
            || world.ray(ahead, Vec3::NEG_Y, thing.size.y, Thing::is_fixed).is_some();
    }

    /// Does what its mind means to, and returns the velocity for that.
    fn act(&mut self, thing: &mut Thing, settings: &Robots) -> Vec3 {
        let turn = self.mind.faces.map_or(Vec2::ZERO, |place| thing.bearing_of(place));
        thing.mount.swing(turn.clamp_length_max(settings.turn_rate * STEP));
        thing.intent.fire = self.mind.fires;
        let speed =
            settings.speed * f32::from(self.mind.walks && self.has_floor && turn.x.abs() < 45.0);
        self.walked += speed * STEP;
        if speed > 0.0 { direction(thing.mount.facing().with_y(0.0)) * speed } else { Vec3::ZERO }
    }
}

impl Enemies {
    pub(super) fn new(settings: Robots) -> Self {
        Self { settings, robots: BTreeMap::new(), steps: 0 }
    }

    fn step(&mut self, world: &mut World, out: &mut Outbox) {
        self.steps += 1;
        self.robots.retain(|id, _| world.things.get(id).is_some_and(Thing::is_whole));
        let (foes, ours): (Vec<_>, Vec<_>) = world
            .things
            .values()
            .filter(|thing| thing.is_aimed() && thing.is_whole())
            .partition(|thing| is_foe(thing));
        for thing in foes
            .iter()
            .chain(&ours)
            .filter(|thing| thing.role.is_none() && (thing.id + self.steps).is_multiple_of(GLANCE))
        {
            let robot =
                self.robots.entry(thing.id).or_insert_with(|| Robot::new(thing, &self.settings));
            robot.sense(
                thing,
                if is_foe(thing) { &ours } else { &foes },
                self.settings.sight,
                world,
            );
        }
        let listener = world.mover().map_or(Vec3::ZERO, Thing::at);
        for (id, robot) in &mut self.robots {
            let Some(thing) = world.things.get_mut(id) else { continue };
            robot.mind.at = thing.at();
            robot.machine.step(&mut robot.mind, STEP);
            if thing.state.0 != robot.machine.state() {
                thing.state = (robot.machine.state(), world.t);
                out.publish(EventKind::StateEntered {
                    thing: *id,
                    state: Name::new(thing.state.0),
                });
            }
            let velocity = robot.act(thing, &self.settings);
            if let Some(part) = thing.part {
                world.physics.set_velocity(part, velocity);
            }
            if robot.walked > STRIDE {
                robot.walked = 0.0;
                if thing.at().distance(listener) < EARSHOT {
                    out.publish(EventKind::Footstep { thing: *id, at: thing.at().into() });
                }
            }
        }
    }
}

impl Rule for Enemies {
    const WIRING: Wiring =
        wiring!("enemies": [Stepped, ThingHit, UnitSent] -> [StateEntered, Footstep]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::Stepped => self.step(world, out),
            EventKind::ThingHit { thing, by, matter, .. }
                if let Some((robot, shooter)) =
                    self.robots.get_mut(&thing).zip(world.things.get(&by))
                    && is_foe(shooter) != (matter == Matter::Foe) =>
            {
                robot.machine.go(&STAGGER, &mut robot.mind);
                robot.mind.faces = Some(shooter.at());
            }
            EventKind::UnitSent { thing, to } if let Some(robot) = self.robots.get_mut(&thing) => {
                robot.mind.orders = Some(to.into())
            }
            _ => {}
        }
    }

    fn rest(&mut self, world: &mut World) {
        for id in std::mem::take(&mut self.robots).into_keys() {
            let Some(thing) = world.things.get_mut(&id) else { continue };
            thing.intent.fire = false;
            thing.state.0 = IDLE.name;
            if let Some(part) = thing.part {
                world.physics.set_velocity(part, Vec3::ZERO);
            }
        }
    }
}
