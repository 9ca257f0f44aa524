//! Steering: turns the actions `left` and `right` into requests, while the player is in the game.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Action, Direction, Event, EventKind, Topic};

#[derive(Default)]
pub(super) struct Steering {
    in_game: bool,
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
                let direction = match action {
                    Action::LEFT => Direction::Left,
                    Action::RIGHT => Direction::Right,
                    _ => return,
                };
                out.publish(EventKind::TurnRequested { direction });
            }
            _ => {}
        }
    }
}
