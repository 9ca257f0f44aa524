//! Weapons: firing, reloading and switching, for the player, friends and enemies alike.

use std::any::Any;
use std::collections::BTreeMap;

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Action, Event, EventKind, Gauge, ThingId, Weapon};

use super::armoury::{Armoury, Data, KNIFE, PISTOL, RIFLE};
use super::kinds;
use super::stances::SPRINTING;
use crate::world::*;

/// Metres within which the guide shows a target.
const NOTICED: f32 = 26.0;

#[derive(Clone, Copy)]
struct Rounds {
    /// The chambered one included.
    loaded: u32,
    reserve: u32,
}

impl Rounds {
    fn full(data: &Data) -> Self {
        Self { loaded: capacity(data), reserve: data.reserve }
    }
}

fn capacity(data: &Data) -> u32 {
    data.magazine + u32::from(data.magazine > 0)
}

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Nothing,
    Reloading,
    /// Putting its weapon away, to bring out this one.
    Lowering(u8),
    Raising,
}

/// What one thing carries, and what its hands are doing.
struct Arms {
    by: ThingId,
    owned: [Option<Rounds>; 3],
    active: u8,
    doing: Doing,
    /// Seconds left of that, and until it can fire again.
    left: f32,
    cooling: f32,
    /// Whether the trigger has been let go since the last shot.
    is_cocked: bool,
}

impl Arms {
    fn issued_to(thing: &Thing, armoury: &Armoury) -> Option<Self> {
        let issue: &[u8] = match () {
            _ if thing.is(&kinds::SCOUT) => &[PISTOL, KNIFE],
            _ if thing.is(&kinds::SENTRY) || thing.is(&kinds::HELPER) => &[PISTOL],
            _ if thing.is(&kinds::BUMPER) => &[KNIFE],
            _ => return None,
        };
        let owned = [RIFLE, PISTOL, KNIFE]
            .map(|weapon| issue.contains(&weapon).then(|| Rounds::full(armoury.get(weapon))));
        Some(Self {
            by: thing.id,
            owned,
            active: issue[0],
            doing: Doing::Nothing,
            left: 0.0,
            cooling: 0.0,
            is_cocked: true,
        })
    }

    fn rounds(&mut self) -> &mut Rounds {
        self.owned[usize::from(self.active)]
            .as_mut()
            .expect("only a weapon that is owned is brought out")
    }

    /// The weapon that is out, or soon will be.
    fn chosen(&self) -> u8 {
        if let Doing::Lowering(next) = self.doing { next } else { self.active }
    }

    fn reload(&mut self, data: &Data, out: &mut Outbox) {
        let Rounds { loaded, reserve } = *self.rounds();
        if self.doing == Doing::Nothing && reserve > 0 && loaded < capacity(data) {
            self.doing = Doing::Reloading;
            self.left = data.figures.reload;
            out.publish(EventKind::ReloadStarted { by: self.by });
        }
    }

    fn stop_reloading(&mut self, is_done: bool, out: &mut Outbox) {
        if self.doing == Doing::Reloading {
            self.doing = Doing::Nothing;
            out.publish(EventKind::ReloadEnded { by: self.by, is_done });
        }
    }

    fn switch(&mut self, weapon: u8, armoury: &Armoury, out: &mut Outbox) {
        if self.owned[usize::from(weapon)].is_some() && weapon != self.chosen() {
            self.stop_reloading(false, out);
            // It goes down from however high it is.
            self.left = armoury.switch * self.raised(armoury);
            self.doing = Doing::Lowering(weapon);
        }
    }

    fn cycle(&mut self, stride: u8, armoury: &Armoury, out: &mut Outbox) {
        let mut others = (1..3).map(|steps| (self.chosen() + steps * stride) % 3);
        if let Some(next) = others.find(|&weapon| {
            self.owned[usize::from(weapon)].is_some() && (weapon != KNIFE || armoury.cycles_knife)
        }) {
            self.switch(next, armoury, out);
        }
    }

    fn raised(&self, armoury: &Armoury) -> f32 {
        match self.doing {
            Doing::Lowering(_) => self.left / armoury.switch,
            Doing::Raising => 1.0 - self.left / armoury.switch,
            _ => 1.0,
        }
        .clamp(0.0, 1.0)
    }

    /// Finishes what its hands were doing.
    fn finish(&mut self, armoury: &Armoury, out: &mut Outbox) {
        match self.doing {
            Doing::Reloading => {
                let (magazine, rounds) = (armoury.get(self.active).magazine, self.rounds());
                // With none in the chamber, it holds one fewer.
                let taken = (magazine + rounds.loaded.min(1))
                    .saturating_sub(rounds.loaded)
                    .min(rounds.reserve);
                rounds.loaded += taken;
                rounds.reserve -= taken;
                self.stop_reloading(true, out);
            }
            Doing::Lowering(weapon) => {
                self.active = weapon;
                self.doing = Doing::Raising;
                self.left = armoury.switch;
                out.publish(EventKind::WeaponDrawn { by: self.by, weapon });
            }
            _ => self.doing = Doing::Nothing,
        }
    }

    fn step(&mut self, thing: &Thing, armoury: &Armoury, out: &mut Outbox) {
        self.left -= STEP;
        self.cooling -= STEP;
        if self.left <= 0.0 {
            self.finish(armoury, out);
        }
        let data = armoury.get(self.active);
        let is_empty = data.magazine > 0 && self.rounds().loaded == 0;
        self.is_cocked |= !thing.intent.fire;
        let pulls = thing.intent.fire && (self.is_cocked || data.is_automatic);
        if !is_empty && (pulls || thing.state.0 == SPRINTING) {
            self.stop_reloading(false, out);
        }
        if self.doing != Doing::Nothing || self.cooling > 0.0 {
            return;
        }
        let is_loaded = |weapon: &u8| {
            self.owned[usize::from(*weapon)]
                .is_some_and(|rounds| rounds.loaded + rounds.reserve > 0)
        };
        match (is_empty, [self.active, RIFLE, PISTOL].into_iter().find(is_loaded)) {
            (true, Some(weapon)) if weapon == self.active => self.reload(data, out),
            (true, Some(weapon)) => self.switch(weapon, armoury, out),
            (true, None)
                if pulls && thing.role.is_some() && std::mem::take(&mut self.is_cocked) =>
            {
                out.publish(EventKind::OutOfAmmo);
                self.switch(KNIFE, armoury, out);
            }
            (false, _) if pulls => {
                self.rounds().loaded -= u32::from(data.magazine > 0);
                self.cooling = data.figures.interval;
                self.is_cocked = false;
                out.publish(EventKind::TriggerPulled { by: self.by, weapon: self.active });
            }
            _ => {}
        }
    }
}

pub(super) struct Weapons {
    armoury: Armoury,
    arms: BTreeMap<ThingId, Arms>,
}

impl Weapons {
    pub(super) fn new(armoury: Armoury) -> Self {
        Self { armoury, arms: BTreeMap::new() }
    }

    fn step(&mut self, world: &mut World, out: &mut Outbox) {
        self.arms.retain(|id, _| world.things.contains_key(id));
        for thing in world.things.values_mut().filter(|thing| thing.is_aimed() && thing.is_whole())
        {
            if let Some(arms) = self.arms.get_mut(&thing.id) {
                arms.step(thing, &self.armoury, out);
                thing.reach = self.armoury.get(arms.active).figures.range.min(NOTICED);
            } else {
                self.arms
                    .extend(Arms::issued_to(thing, &self.armoury).map(|arms| (thing.id, arms)));
            }
        }
    }

    fn pick_up(
        arms: &mut Arms,
        id: ThingId,
        armoury: &Armoury,
        world: &mut World,
        out: &mut Outbox,
    ) {
        let Some(found) = world.get(id, &kinds::RIFLE).or(world.get(id, &kinds::AMMO)) else {
            return;
        };
        if found.is(&kinds::RIFLE) {
            arms.owned[usize::from(RIFLE)].get_or_insert(Rounds::full(armoury.get(RIFLE)));
            arms.switch(RIFLE, armoury, out);
        }
        for (rounds, data) in arms.owned.iter_mut().zip(&armoury.weapons) {
            if let Some(rounds) = rounds {
                rounds.reserve = data.reserve;
            }
        }
        out.publish(EventKind::PickedUp { thing: id, at: found.at().into() });
        world.remove(id);
    }
}

impl Rule for Weapons {
    const WIRING: Wiring = wiring!("weapons": [Stepped, ActionPerformed, Entered] -> [TriggerPulled, ReloadStarted, ReloadEnded, WeaponDrawn, OutOfAmmo, PickedUp]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        if event.kind == EventKind::Stepped {
            return self.step(world, out);
        }
        let Some(arms) =
            world.held.get(&0).and_then(|id| self.arms.get_mut(id)).filter(|_| world.is_on)
        else {
            return;
        };
        match event.kind {
            EventKind::Entered { thing } => Self::pick_up(arms, thing, &self.armoury, world, out),
            EventKind::ActionPerformed { action: Action::RELOAD } => {
                arms.reload(self.armoury.get(arms.active), out)
            }
            EventKind::ActionPerformed { action: Action::NEXT_WEAPON } => {
                arms.cycle(1, &self.armoury, out)
            }
            EventKind::ActionPerformed { action: Action::PREVIOUS_WEAPON } => {
                arms.cycle(2, &self.armoury, out)
            }
            EventKind::ActionPerformed { action }
                if let Some(weapon) = Action::WEAPONS.iter().position(|&key| key == action) =>
            {
                arms.switch(weapon as u8, &self.armoury, out)
            }
            _ => {}
        }
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut World) {
        self.armoury.retune(settings);
        for (rounds, data) in
            self.arms.values_mut().flat_map(|arms| arms.owned.iter_mut().zip(&self.armoury.weapons))
        {
            if let Some(rounds) = rounds {
                rounds.loaded = rounds.loaded.min(capacity(data));
            }
        }
    }

    fn rest(&mut self, world: &mut World) {
        for thing in world.things.values_mut() {
            thing.reach = 0.0;
        }
    }

    fn describe(&self, world: &World, page: &mut Page) {
        let Some(thing) = world.held_by(0) else { return };
        let fresh = Arms::issued_to(thing, &self.armoury);
        let Some(arms) = self.arms.get(&thing.id).or(fresh.as_ref()) else { return };
        let (data, Some(Rounds { loaded, reserve })) =
            (self.armoury.get(arms.active), arms.owned[usize::from(arms.active)])
        else {
            return;
        };
        let reloading = (arms.doing == Doing::Reloading)
            .then(|| (1.0 - arms.left / data.figures.reload).clamp(0.0, 1.0));
        let (name, magazine, raised) =
            (data.name.into(), data.magazine, arms.raised(&self.armoury));
        page.player().weapon = Some(Weapon {
            name,
            loaded,
            magazine,
            reserve,
            raised,
            reloading,
            ..Weapon::default()
        });
        page.game.gauges.extend(
            (magazine > 0)
                .then(|| Gauge::of_all(Gauge::AMMO, loaded.into(), Some(capacity(data).into()))),
        );
    }
}
