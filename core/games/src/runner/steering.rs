//! Steering: turns the actions named after its ways into requests, while the player is in the game.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Direction, Event, EventKind, Exits, Topic};

pub(super) struct Steering {
    ways: Exits,
    in_game: bool,
}

impl Steering {
    pub(super) fn new(ways: Exits) -> Self {
        Self { ways, in_game: false }
    }
}

impl Controller for Steering {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "steering",
            hears: &[ActionPerformed, CountdownStarted, PlayerDied, PlayerFinished],
            publishes: &[TurnRequested],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::CountdownStarted { .. } => self.in_game = true,
            EventKind::PlayerDied | EventKind::PlayerFinished => self.in_game = false,
            EventKind::ActionPerformed { action } if self.in_game => {
                if let Some(direction) =
                    Direction::of(action).filter(|&way| self.ways.contains(way))
                {
                    out.publish(EventKind::TurnRequested { direction });
                }
            }
            _ => {}
        }
    }
}
