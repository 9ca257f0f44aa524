//! Clock: ticks sixty times a game second, and steps the bodies on each tick or, in slow motion, on some.
//! A step is always the same length, so slow motion changes no outcome.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Entity, Event, EventKind, Gauge};

use super::{Build, Damage, Kind, Rule, STEP, World, wiring};
use crate::kit::Running;

/// Metres below which a thing is gone for good.
const DEPTHS: f32 = -40.0;

pub(crate) struct Clock {
    /// The session's own pace, which any slow motion is on top of.
    pace: f32,
    ticks: u64,
    is_ticking: bool,
    /// The share of a step that has built up.
    due: f32,
    running: Running,
}

impl Clock {
    pub(crate) fn new(pace: f64) -> Self {
        Self {
            pace: pace as f32,
            ticks: 0,
            is_ticking: false,
            due: 0.0,
            running: Running::default(),
        }
    }

    fn time_of(tick: u64) -> f64 {
        tick as f64 / 60.0
    }

    fn step(world: &mut World, out: &mut Outbox) {
        let mut gone = Vec::new();
        for thing in world
            .things
            .values()
            .filter(|thing| thing.role.is_none() && (!thing.is_whole() || thing.at().y < DEPTHS))
        {
            // A gate may be waiting for it to break.
            match thing.is_whole() && thing.plan.emits.is_some() && thing.health.is_finite() {
                true => out.publish(Damage::blow(
                    world,
                    thing.id,
                    thing.health + thing.plan.kind.armour,
                )),
                false => gone.push(thing.id),
            }
        }
        for id in gone {
            world.remove(id);
        }
        world.physics.step();
        for thing in world.things.values_mut().filter(|thing| !thing.is_fixed()) {
            thing.before = thing.pose;
            thing.pose = thing.part.map_or(thing.pose, |part| world.physics.pose(part));
        }
    }
}

impl Rule for Clock {
    const WIRING: Wiring = wiring!("clock": [CountdownStarted, GameStarted, Suspended, Continued, PlayerDied, PlayerFinished] -> [Ticked, Stepped, ThingHit]);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        self.running.follow(event);
        world.is_on = self.running.is_on();
        match event.kind {
            EventKind::CountdownStarted { .. } => {
                self.is_ticking = true;
                self.ticks = (event.t * 60.0) as u64;
            }
            EventKind::PlayerDied | EventKind::PlayerFinished => self.is_ticking = false,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.is_ticking.then(|| Self::time_of(self.ticks + 1))
    }

    fn wake(&mut self, world: &mut World, out: &mut Outbox) {
        // A fast session takes several steps in a tick, and each must be heard before the next.
        if self.due < 1.0 {
            for thing in world.things.values_mut() {
                thing.mount.swung = Default::default();
            }
            out.publish(EventKind::Ticked);
            self.due += if self.running.is_under_way() { self.pace * world.pace } else { 0.0 };
        }
        if self.due >= 1.0 {
            self.due -= 1.0;
            Self::step(world, out);
            out.publish(EventKind::Stepped);
        }
        self.ticks += u64::from(self.due < 1.0);
    }

    fn describe(&self, world: &World, page: &mut Page) {
        let (t, pace) = (page.game.t, self.pace * world.pace);
        let ticked = ((t - Self::time_of(self.ticks)) as f32 / STEP).clamp(0.0, 1.0);
        // Things are shown between their last two steps.
        let stepped =
            if self.running.is_under_way() { (self.due + ticked * pace).min(1.0) } else { 1.0 };
        let shown = world.things.values().filter(|thing| {
            (thing.is_whole() || thing.role.is_some()) && thing.plan.kind.build != Build::Mark
        });
        page.game.entities.extend(shown.map(|thing| Entity {
            id: thing.id.into(),
            kind: thing.plan.kind.name.into(),
            position: thing.before.translation.lerp(thing.at(), stepped).into(),
            rotation: match thing.is_aimed() {
                true => thing.mount.rotation(ticked).into(),
                false => thing.before.rotation.lerp(thing.pose.rotation, stepped).into(),
            },
            size: thing.size.into(),
            state: thing.state.0.into(),
            age: (t - thing.state.1) as f32,
            damage: if thing.health.is_finite() {
                1.0 - thing.health / thing.plan.kind.health
            } else {
                0.0
            },
            player: None,
        }));
        // The route's points, in their order. Their ids follow every thing's.
        let ways = (1 << 32..).zip(world.route.points());
        page.game.entities.extend(ways.map(|(id, at)| Entity::at(id, Kind::WAY.name, at.into())));
        page.game.gauges.push(Gauge::of_all(Gauge::PACE, world.pace.into(), Some(1.0)));
        page.game.switched_off = world.off.iter().map(ToString::to_string).collect();
    }
}
