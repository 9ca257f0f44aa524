//! Recoil: a shot kicks the player's view, which then settles back by as much as they have not countered.

use std::any::Any;

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind};

use super::armoury::{Armoury, Figures};
use crate::kit::Dice;
use crate::world::*;

/// Seconds after a shot at which the view begins to settle.
const DELAY: f64 = 0.12;

pub(super) struct Recoil {
    armoury: Armoury,
    dice: Dice,
    /// The degrees still to settle.
    debt: Vec2,
    /// Where this left the view facing, and the time and the weapon of the last shot.
    left: Vec2,
    shot: (f64, u8),
}

/// The least and the most kick.
fn range(figures: &Figures) -> [Vec2; 2] {
    [
        Vec2::new(-figures.most_left, figures.least_up),
        Vec2::new(figures.most_right, figures.most_up),
    ]
}

impl Recoil {
    pub(super) fn new(armoury: Armoury, dice: Dice) -> Self {
        Self { armoury, dice, debt: Vec2::ZERO, left: Vec2::ZERO, shot: (0.0, 0) }
    }
}

impl Rule for Recoil {
    const WIRING: Wiring = wiring!("recoil": [ShotFired, Ticked] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        let Some(thing) = world.held_by_mut(0) else { return };
        // Whatever else has turned the view against the debt has paid that much of it.
        let turned = -thing.mount.way_to(self.left);
        self.debt =
            (self.debt + turned).clamp(self.debt.min(Vec2::ZERO), self.debt.max(Vec2::ZERO));
        match event.kind {
            EventKind::ShotFired { by, weapon, .. } if by == thing.id => {
                let [least, most] = range(&self.armoury.get(weapon).figures);
                let roll = Vec2::from([(); 2].map(|()| self.dice.fraction() as f32));
                // At the pitch limit the kick is less, and so is the debt.
                self.debt += thing.mount.swing(least + (most - least) * roll);
                self.shot = (event.t, weapon);
            }
            EventKind::Ticked if event.t >= self.shot.0 + DELAY => {
                self.debt += thing.mount.swing(
                    -self.debt * easing(self.armoury.get(self.shot.1).figures.settling, STEP),
                );
            }
            _ => {}
        }
        self.left = thing.mount.facing();
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut World) {
        self.armoury.retune(settings);
    }

    fn rest(&mut self, _: &mut World) {
        self.debt = Vec2::ZERO;
    }

    fn describe(&self, _: &World, page: &mut Page) {
        let Some(weapon) = &mut page.player().weapon else { return };
        if let Some(data) = self.armoury.weapons.iter().find(|data| data.name == weapon.name) {
            weapon.recoil = range(&data.figures).map(Into::into);
        }
    }
}
