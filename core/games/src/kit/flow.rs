//! Game: starts, suspends and ends the run.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Action, Event, EventKind, Phase, PlayerId, Topic};

pub(crate) struct GameFlow {
    countdown: f64,
    /// Seconds from the last death to the end of the game, and when that is.
    outro: f64,
    ends: Option<f64>,
    /// Those who have neither died nor finished.
    playing: Vec<PlayerId>,
    phase: Phase,
    suspended: bool,
}

impl GameFlow {
    pub(crate) fn new(players: PlayerId, countdown: f64, outro: f64) -> Self {
        let playing = (0..players).collect();
        Self { countdown, outro, ends: None, playing, phase: Phase::Title, suspended: false }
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
            EventKind::PlayerDied | EventKind::PlayerFinished if !self.playing.is_empty() => {
                self.playing.retain(|&player| !event.concerns(player));
                // Even with no outro the end is a deadline, so that it follows every cue's outcome.
                if self.playing.is_empty() {
                    let outro = if event.kind == EventKind::PlayerDied { self.outro } else { 0.0 };
                    self.ends = Some(event.t + outro);
                }
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.ends
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.phase = Phase::Over;
        self.ends = None;
        out.publish(EventKind::GameOver);
    }

    fn describe(&self, page: &mut Page) {
        page.game.phase = if self.suspended { Phase::Suspended } else { self.phase };
    }
}
