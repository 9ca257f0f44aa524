//! Game: starts, suspends and ends the run.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Event, EventKind, Phase, PlayerId, Topic};

pub(crate) struct GameFlow {
    countdown: f64,
    /// Seconds from the last death to the end of the game, and when that is.
    outro: f64,
    ends: Option<f64>,
    alive: PlayerId,
    phase: Phase,
    suspended: bool,
}

impl GameFlow {
    pub(crate) fn new(players: PlayerId, countdown: f64, outro: f64) -> Self {
        Self { countdown, outro, ends: None, alive: players, phase: Phase::Title, suspended: false }
    }

    fn obey(&mut self, action: Action, out: &mut Outbox) {
        match (action, self.phase) {
            (Action::START, Phase::Title) => {
                self.phase = Phase::Countdown;
                out.publish(EventKind::CountdownStarted { seconds: self.countdown });
            }
            (Action::START | Action::PAUSE, _) if self.suspended => {
                self.suspended = false;
                out.publish(EventKind::Continued);
            }
            (Action::PAUSE, Phase::Countdown | Phase::Playing) => {
                self.suspended = true;
                out.publish(EventKind::Suspended);
            }
            _ => {}
        }
    }
}

impl Controller for GameFlow {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "game",
            hears: &[ActionPerformed, GameStarted, PlayerDied, PlayerFinished],
            publishes: &[CountdownStarted, Suspended, Continued, GameOver],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::ActionPerformed { action } => self.obey(action, out),
            EventKind::GameStarted => self.phase = Phase::Playing,
            EventKind::PlayerDied | EventKind::PlayerFinished => {
                self.alive -= 1;
                if self.alive == 0 && self.outro > 0.0 && event.kind == EventKind::PlayerDied {
                    self.ends = Some(event.t + self.outro);
                } else if self.alive == 0 {
                    self.wake(out);
                }
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.ends
    }

    fn wake(&mut self, out: &mut Outbox) {
        (self.phase, self.ends) = (Phase::Over, None);
        out.publish(EventKind::GameOver);
    }

    fn describe(&self, page: &mut Page) {
        page.game.phase = if self.suspended { Phase::Suspended } else { self.phase };
    }
}
