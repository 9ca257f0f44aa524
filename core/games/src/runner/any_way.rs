//! Any way: steering for a player who need only get the moment right. Left and right both ask for a
//! way that is open.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Action, Direction, Event, EventKind, Exits, Topic};

use super::steering::Steering;

/// Ordinary steering, behind a helper who corrects the direction.
pub(super) struct AnyWay {
    steering: Steering,
    exits: Exits,
}

impl AnyWay {
    pub(super) fn new(steering: Steering) -> Self {
        Self { steering, exits: Exits::default() }
    }
}

impl Controller for AnyWay {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        let hears =
            &[ActionPerformed, CountdownStarted, ActiveTrackChanged, PlayerDied, PlayerFinished];
        Wiring { name: "any way", hears, ..self.steering.wiring() }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        let mut event = *event;
        match &mut event.kind {
            EventKind::ActiveTrackChanged { exits, .. } => self.exits = *exits,
            EventKind::ActionPerformed { action: action @ (Action::LEFT | Action::RIGHT) }
                if !self.exits.iter().any(|exit| exit.action() == *action) =>
            {
                *action = self.exits.iter().next().map_or(*action, Direction::action);
            }
            _ => {}
        }
        self.steering.hear(&event, out);
    }
}
