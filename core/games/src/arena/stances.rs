//! Sprint, crouch and sights: three controllers that each change how the player's body moves or turns.

use headlong_core::Event;
use headlong_core::bus::{Outbox, Wiring};

use super::kinds::SCOUT;
use crate::world::*;

numbers! {
    struct Stances {
        sprint = 1.4, 1.0..=3.0, "What sprinting multiplies the speed by, up to 320";
        crouch = 0.5, 0.1..=1.0, "What crouching multiplies the speed by";
        crouch_height = 0.95, 0.8..=1.8, "Metres that a crouching body is tall";
        sights = 0.6, 0.1..=1.0, "What the sights multiply the speed by";
        sensitivity = 0.55, 0.05..=2.0, "What the sights multiply the turning by";
    }
}

/// Sets the body's one state, unless an earlier controller has left it in another of these.
fn enter(thing: &mut Thing, state: &'static str, is_on: bool, t: f64) {
    if is_on != (thing.state.0 == state) && [state, ""].contains(&thing.state.0) {
        thing.state = (if is_on { state } else { "" }, t);
    }
}

/// The states of the player's body. It may crouch in either.
pub(super) const SPRINTING: &str = "sprinting";
pub(super) const AIMING: &str = "aiming";

pub(super) struct Sprint(pub(super) Stances);

impl Rule for Sprint {
    const WIRING: Wiring = wiring!("sprint": [Ticked] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        let Some(thing) = world.held_by_mut(0) else { return };
        let Intent { sprint, travel, sights, fire, .. } = thing.intent;
        enter(
            thing,
            SPRINTING,
            sprint
                && travel != Vec2::ZERO
                && travel.y >= 0.0
                && !sights
                && !fire
                && thing.size.y == SCOUT.size[1],
            event.t,
        );
        thing.haste *= if thing.state.0 == SPRINTING { self.0.sprint } else { 1.0 };
    }

    fn rest(&mut self, world: &mut World) {
        if let Some(thing) = world.held_by_mut(0) {
            enter(thing, SPRINTING, false, 0.0);
        }
    }
}

pub(super) struct Sights(pub(super) Stances);

impl Rule for Sights {
    const WIRING: Wiring = wiring!("sights": [Ticked] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        let Some(thing) = world.held_by_mut(0) else { return };
        enter(thing, AIMING, thing.intent.sights, event.t);
        if thing.state.0 == AIMING {
            thing.haste *= self.0.sights;
            thing.sensitivity *= self.0.sensitivity;
        }
    }

    fn rest(&mut self, world: &mut World) {
        if let Some(thing) = world.held_by_mut(0) {
            enter(thing, AIMING, false, 0.0);
        }
    }
}

pub(super) struct Crouch(pub(super) Stances);

impl Crouch {
    /// Changes the body's height, with its feet where they were.
    fn resize(height: f32, world: &mut World) {
        let Some(thing) = world
            .held
            .get(&0)
            .and_then(|id| world.things.get_mut(id))
            .filter(|thing| thing.size.y != height)
        else {
            return;
        };
        let rise = Vec3::Y * (height - std::mem::replace(&mut thing.size.y, height)) / 2.0;
        thing.pose.translation += rise;
        thing.before.translation += rise;
        if let Some(part) = thing.part {
            world.physics.reshape(part, SCOUT.form, thing.size);
            world.physics.place(part, thing.pose);
        }
    }
}

impl Rule for Crouch {
    const WIRING: Wiring = wiring!("crouch": [Ticked] -> []);

    fn hear(&mut self, _: &Event, world: &mut World, _: &mut Outbox) {
        let Some(thing) = world.held_by(0) else { return };
        let (tall, radius) = (SCOUT.size[1], 0.4 * thing.size.x);
        let head = thing.at() + Vec3::Y * (tall - thing.size.y / 2.0 - radius);
        let is_under_something = thing.size.y < tall
            && thing.part.is_some_and(|part| world.physics.touches(head, radius, part));
        let crouches = thing.intent.crouch || is_under_something;
        Self::resize(if crouches { self.0.crouch_height } else { tall }, world);
        if crouches && let Some(thing) = world.held_by_mut(0) {
            thing.haste *= self.0.crouch;
        }
    }

    fn rest(&mut self, world: &mut World) {
        Self::resize(SCOUT.size[1], world);
    }
}
