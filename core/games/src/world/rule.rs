//! A controller that is lent the world each time it is called.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Event};

use super::World;
use crate::kit::{Judged, Slot, with};

/// A [`Wiring`], written as `"name": [what it hears] -> [what it publishes]`.
macro_rules! wiring {
    ($name:literal: [$($hears:ident),*] -> [$($publishes:ident),*]) => {
        headlong_core::bus::Wiring {
            name: $name,
            hears: &[$(headlong_core::Topic::$hears),*],
            publishes: &[$(headlong_core::Topic::$publishes),*],
        }
    };
}
pub(crate) use wiring;

/// As [`Controller`]. While its name is in [`World::off`] it hears and shows nothing.
pub(crate) trait Rule: 'static {
    const WIRING: Wiring;

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox);

    fn deadline(&self) -> Option<f64> {
        None
    }

    fn wake(&mut self, _world: &mut World, _out: &mut Outbox) {}

    fn retune(&mut self, _settings: &dyn Any, _world: &mut World) {}

    /// Lets go of whatever it was in the middle of, as it has been switched off.
    fn rest(&mut self, _world: &mut World) {}

    fn ask(&self) -> Option<Ask> {
        None
    }

    fn describe(&self, _world: &World, _page: &mut Page) {}

    fn odometer(&self, _world: &World) -> Option<f64> {
        None
    }
}

/// The one world of a game.
pub(crate) struct Shared(Rc<RefCell<World>>);

impl Shared {
    pub(crate) fn new(world: World) -> Self {
        Self(Rc::new(RefCell::new(world)))
    }

    /// The same as [`with`](Self::with), for the rule that shows a player's cues.
    pub(crate) fn judging(&self, rule: impl Rule) -> Slot {
        with(Judged::new(Lent(rule, Rc::clone(&self.0)), false))
    }

    pub(crate) fn with(&self, rule: impl Rule) -> Slot {
        with(Lent(rule, Rc::clone(&self.0)))
    }
}

struct Lent<R>(R, Rc<RefCell<World>>);

fn is_on<R: Rule>(world: &World) -> bool {
    !world.off.contains(&R::WIRING.name)
}

impl<R: Rule> Controller for Lent<R> {
    fn wiring(&self) -> Wiring {
        R::WIRING
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        let world = &mut *self.1.borrow_mut();
        world.t = event.t;
        if is_on::<R>(world) {
            self.0.hear(event, world, out);
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.0.deadline()
    }

    fn wake(&mut self, out: &mut Outbox) {
        let world = &mut *self.1.borrow_mut();
        world.t = out.now();
        self.0.wake(world, out);
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut Outbox) {
        let world = &mut *self.1.borrow_mut();
        self.0.retune(settings, world);
        if !is_on::<R>(world) {
            self.0.rest(world);
        }
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        *ask = self.0.ask().or(*ask);
    }

    fn describe(&self, page: &mut Page) {
        let world = &*self.1.borrow();
        if is_on::<R>(world) {
            self.0.describe(world, page);
        }
    }

    fn odometer(&self, _: f64) -> Option<f64> {
        self.0.odometer(&self.1.borrow())
    }
}
