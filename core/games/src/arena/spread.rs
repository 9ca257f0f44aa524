//! Spread: sends a shot wide, within a circle that grows with movement and fire, or by a fixed pattern.

use std::any::Any;
use std::collections::BTreeMap;
use std::f32::consts::TAU;

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, ThingId};

use super::armoury::{Armoury, Data};
use super::stances::AIMING;
use crate::kit::Dice;
use crate::world::*;

/// Metres a second of a sprint.
const SPRINT: f32 = 8.0;
/// What the sights leave of the spread.
const SIGHTED: f32 = 0.4;
/// Degrees that a robot's aim adds.
const ROBOTIC: f32 = 2.5;
/// A burst is over after this many of its weapon's intervals with no shot.
const PAUSE: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Burst {
    weapon: u8,
    shots: usize,
    heat: f32,
    /// Seconds since its last shot.
    quiet: f32,
}

pub(super) struct Spread {
    armoury: Armoury,
    dice: Dice,
    bursts: BTreeMap<ThingId, Burst>,
}

impl Spread {
    pub(super) fn new(armoury: Armoury, dice: Dice) -> Self {
        Self { armoury, dice, bursts: BTreeMap::new() }
    }

    fn radius(&self, thing: &Thing, data: &Data, world: &World) -> f32 {
        let heat = self.bursts.get(&thing.id).map_or(0.0, |burst| burst.heat);
        let own = data.figures.spread
            + data.figures.moving * world.velocity(thing).xz().length() / SPRINT
            + heat;
        own.min(data.figures.widest) * steadiness(thing)
            + ROBOTIC * f32::from(thing.role.is_none() && data.magazine > 0)
    }

    fn scatter(&mut self, thing: &Thing, weapon: u8, world: &World) -> Vec2 {
        let data = self.armoury.get(weapon);
        let radius = self.radius(thing, data, world);
        let burst = self.bursts.entry(thing.id).or_default();
        let shots = if burst.weapon == weapon { burst.shots } else { 0 };
        *burst = Burst {
            weapon,
            shots: shots + 1,
            heat: (burst.heat + data.figures.heat).min(data.figures.widest),
            quiet: 0.0,
        };
        match data.pattern.get(shots).or(data.pattern.last()).filter(|_| thing.role.is_some()) {
            Some(&point) => point * steadiness(thing),
            None => {
                let (sine, cosine) = libm::sincosf(TAU * self.dice.fraction() as f32);
                // The square root makes every part of the circle as likely.
                Vec2::new(cosine, sine) * radius * (self.dice.fraction() as f32).sqrt()
            }
        }
    }
}

fn steadiness(thing: &Thing) -> f32 {
    if thing.state.0 == AIMING { SIGHTED } else { 1.0 }
}

impl Rule for Spread {
    const WIRING: Wiring = wiring!("spread": [TriggerPulled, Stepped] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        if let EventKind::TriggerPulled { by, weapon } = event.kind {
            let scatter = world.things.get(&by).map(|thing| self.scatter(thing, weapon, world));
            if let Some(thing) = world.things.get_mut(&by) {
                thing.scatter = scatter.unwrap_or_default();
            }
            return;
        }
        self.bursts.retain(|_, burst| {
            let figures = self.armoury.get(burst.weapon).figures;
            burst.quiet += STEP;
            if burst.quiet > PAUSE * figures.interval {
                burst.shots = 0;
                burst.heat -= figures.cooling * STEP;
            }
            burst.shots > 0 || burst.heat > 0.0
        });
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut World) {
        self.armoury.retune(settings);
    }

    fn describe(&self, world: &World, page: &mut Page) {
        let Some((weapon, thing)) = page.player().weapon.as_mut().zip(world.held_by(0)) else {
            return;
        };
        if let Some(data) = self.armoury.weapons.iter().find(|data| data.name == weapon.name) {
            weapon.spread = self.radius(thing, data, world);
            weapon.spreads = [data.figures.spread, data.figures.widest];
            weapon.pattern = data.pattern.iter().map(|point| point.to_array()).collect();
        }
    }
}
