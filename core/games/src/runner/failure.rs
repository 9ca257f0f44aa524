//! Failure: after a miss, stops the player, makes the turn for them and sets them off again.

use std::any::Any;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Direction, Event, EventKind, Exits, Stance, Topic};

use super::Settings;
use crate::Movement;

/// Seconds from the miss to the forced turn: just before the end, so the new way can be seen.
const FORCED_TURN_AFTER: f64 = 0.85;
/// Seconds from the miss to running again.
const RESUME_AFTER: f64 = 1.0;

#[derive(Default)]
pub(super) struct Failure {
    movement: Movement,
    exits: Exits,
    stance: Stance,
    turn_at: Option<f64>,
    resume_at: Option<f64>,
}

impl Failure {
    pub(super) fn new(movement: Movement) -> Self {
        Self { movement, ..Self::default() }
    }
}

impl Controller for Failure {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "failure",
            hears: &[GameStarted, ActiveTrackChanged, PlayerFailed, PlayerDied, PlayerFinished],
            publishes: &[Pause, TurnSucceeded, Resume],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::GameStarted => self.stance = Stance::Running,
            EventKind::ActiveTrackChanged { exits, .. } => self.exits = exits,
            EventKind::PlayerFailed => {
                self.stance = Stance::Stumbling;
                // A movement begun too late must end inside the pause, not count against the next turn.
                let from = event.t + self.movement.lead(self.exits);
                self.turn_at = Some(from + FORCED_TURN_AFTER);
                self.resume_at = Some(from + RESUME_AFTER);
                out.publish(EventKind::Pause);
            }
            EventKind::PlayerDied => *self = Self { stance: Stance::Fallen, ..Self::default() },
            EventKind::PlayerFinished => *self = Self::default(),
            _ => {}
        }
    }

    fn retune(&mut self, settings: &dyn Any, _: &mut Outbox) {
        if let Some(Settings { common, .. }) = settings.downcast_ref() {
            self.movement = common.movement;
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.turn_at.or(self.resume_at)
    }

    fn wake(&mut self, out: &mut Outbox) {
        if self.turn_at.take().is_some() {
            // The last exit is the right-hand one where both ways are open.
            let direction = self.exits.iter().last().unwrap_or(Direction::Right);
            out.publish(EventKind::TurnSucceeded { direction, forced: true });
        } else {
            self.resume_at = None;
            self.stance = Stance::Running;
            out.publish(EventKind::Resume);
        }
    }

    fn describe(&self, page: &mut Page) {
        page.player().stance = self.stance;
    }
}
