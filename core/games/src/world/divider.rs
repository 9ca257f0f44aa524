//! Splitter: moves the divider to where the level's last `beside` or `above` asks, and opens it wider for a trap.

use headlong_core::bus::{Outbox, Page, Wiring};
use headlong_core::{Divider, Event, EventKind};

use super::{Build, Kind, Rule, STEP, World, wiring};

/// The share of the display that the divider crosses in a second.
const SPEED: f32 = 0.45;
/// The second player's share while a trap is sprung.
const TRAP: f32 = 0.68;

pub(crate) struct Splitter {
    now: Divider,
    before: Divider,
    ticked: f64,
    asked: Divider,
    is_trapped: bool,
    is_open: bool,
}

impl Default for Splitter {
    fn default() -> Self {
        let (now, asked) = (Divider::default(), Divider { share: 0.5, ..Divider::default() });
        Self { now, before: now, ticked: 0.0, asked, is_trapped: false, is_open: false }
    }
}

impl Splitter {
    pub(crate) const BESIDE: Kind =
        Kind::new("beside", Kind::AREA.matter, Build::Mark, [40.0, 20.0, 4.0]);
    pub(crate) const ABOVE: Kind = Kind { name: "above", ..Self::BESIDE };

    fn wanted(&self, world: &World) -> Divider {
        let anchored = world.leader().unwrap_or(0);
        match self.is_trapped {
            _ if !self.is_open => Divider { anchored, share: 0.0, ..self.asked },
            // There is no time to close it and turn it.
            true => Divider { share: TRAP, ..self.now },
            false => Divider { anchored, ..self.asked },
        }
    }
}

impl Rule for Splitter {
    const WIRING: Wiring =
        wiring!("splitter": [FlyoverEnded, Ticked, Entered, TrapSprung, TrapEnded] -> []);

    fn hear(&mut self, event: &Event, world: &mut World, _: &mut Outbox) {
        match event.kind {
            EventKind::FlyoverEnded { .. } => self.is_open = true,
            EventKind::TrapSprung | EventKind::TrapEnded { .. } => {
                self.is_trapped = event.kind == EventKind::TrapSprung
            }
            EventKind::Entered { thing }
                if let Some(area) =
                    world.get(thing, &Self::BESIDE).or(world.get(thing, &Self::ABOVE)) =>
            {
                self.asked = Divider {
                    is_stacked: area.is(&Self::ABOVE),
                    share: area.plan.share,
                    ..self.asked
                };
            }
            EventKind::Ticked => {
                self.before = self.now;
                self.ticked = event.t;
                self.now = self.now.towards(self.wanted(world), SPEED * STEP);
            }
            _ => {}
        }
    }

    fn describe(&self, _: &World, page: &mut Page) {
        page.game.divider =
            Some(self.before.towards(self.now, SPEED * (page.game.t - self.ticked) as f32));
    }
}
