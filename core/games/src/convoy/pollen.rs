//! Pollen: the gunner's ammunition. The driver gets it from flowers, and a shot without any is stopped.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge};

use super::kinds::FLOWER;
use crate::world::*;

/// Seconds between words that there is no pollen.
const NAGGING: f64 = 2.0;

numbers! {
    struct Supply {
        most = 40.0, 1.0..=1000.0, "The shots that the buggy can hold";
        flower = 4.0, 1.0..=1000.0, "The shots in a flower";
        regrow = 4.0, 0.5..=600.0, "Seconds until a flower has pollen again";
    }
}

pub(super) struct Pollen {
    supply: Supply,
    held: u32,
    /// When the gunner was last told that there is none.
    told: Option<f64>,
}

impl Pollen {
    pub(super) fn new(supply: Supply) -> Self {
        Self { supply, held: 0, told: None }
    }

    fn gather(&mut self, world: &mut World, out: &mut Outbox) {
        let Some((at, reach)) = world.mover().map(|buggy| (buggy.at(), buggy.size.x / 2.0)) else {
            return;
        };
        for flower in world.things.values_mut().filter(|thing| thing.is(&FLOWER)) {
            match flower.state {
                ("bare", since) if world.t >= since + f64::from(self.supply.regrow) => {
                    flower.state = ("", world.t)
                }
                ("", _) if flower.contains(at, reach) => {
                    flower.state = ("bare", world.t);
                    self.held =
                        (self.held + self.supply.flower as u32).min(self.supply.most as u32);
                    out.publish(EventKind::PickedUp { thing: flower.id, at: flower.at().into() });
                }
                _ => {}
            }
        }
    }
}

impl Rule for Pollen {
    const WIRING: Wiring = wiring!("pollen": [Stepped, TriggerPulled] -> [PickedUp, OutOfAmmo]);

    fn hear(&mut self, event: &Event, world: &mut World, out: &mut Outbox) {
        match event.kind {
            EventKind::TriggerPulled { .. } if self.held > 0 => self.held -= 1,
            EventKind::TriggerPulled { .. } => {
                out.stop();
                if self.told.is_none_or(|told| event.t >= told + NAGGING) {
                    self.told = Some(event.t);
                    out.publish(EventKind::OutOfAmmo);
                }
            }
            _ => self.gather(world, out),
        }
    }

    fn describe(&self, _: &World, page: &mut Page) {
        page.game.gauges.push(Gauge::of_all(
            Gauge::AMMO,
            self.held.into(),
            Some(self.supply.most.floor().into()),
        ));
    }
}
