//! Tally: adds up the points, and shows whether the player is still in the game.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Stance, Topic};

#[derive(Default)]
pub(crate) struct Tally {
    points: f64,
    stance: Stance,
}

impl Controller for Tally {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "tally",
            hears: &[Scored, GameStarted, PlayerDied, PlayerFinished],
            publishes: &[],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        match event.kind {
            EventKind::Scored { points } => self.points += f64::from(points),
            EventKind::GameStarted => self.stance = Stance::Running,
            EventKind::PlayerDied => self.stance = Stance::Fallen,
            _ => self.stance = Stance::Standing,
        }
    }

    fn describe(&self, page: &mut Page) {
        page.player().score = self.points;
        page.player().stance = self.stance;
    }
}
