//! One-switch play. A press takes a way that is valid, or the answer on offer, and there are two ways to pause that need
//! no hold: press a few times when it is not time, or let a turn go by.

use headlong_core::{Action, Cue, Event, EventKind, Snapshot};

use super::scan;

/// Presses in a row, with no window open, that pause the game.
const PAUSING_PRESSES: u32 = 3;
/// Seconds that a game that waits gives the player, before pausing.
const PATIENCE: f64 = 15.0;

/// One player's helper.
#[derive(Clone, Debug, Default)]
pub struct OneSwitch {
    /// Whether the switch has ever been pressed. Until then no one may be there to continue.
    pub is_in_use: bool,
    idle_presses: u32,
    has_tried: bool,
    /// The game time at which to pause for a player who has let go.
    pub pause_at: Option<f64>,
}

impl OneSwitch {
    /// What a press means while the game runs. A question's answers are each offered for `scan` seconds.
    pub fn press(&mut self, game: &Snapshot, scan: f64) -> Option<Action> {
        let cue = game.cue();
        let answer = match cue {
            Some(cue) if scan::is_scanned(cue, game) => scan::chosen(cue, scan),
            Some(cue) => cue.answer.or(cue.choices.first().map(|choice| choice.action)),
            None => None,
        };
        self.is_in_use = true;
        self.has_tried = true;
        self.idle_presses = if cue.is_some_and(Cue::is_open) { 0 } else { self.idle_presses + 1 };
        match self.idle_presses {
            0 | 1 => answer,
            PAUSING_PRESSES.. => Some(Action::PAUSE),
            // It would only restart the cool-down, and make pausing cost a turn.
            _ => None,
        }
    }

    /// Follows the player's events, to learn when they have let go.
    pub fn hear(&mut self, event: &Event) {
        match event.kind {
            EventKind::CountdownStarted { .. } | EventKind::Suspended => {
                *self = Self { is_in_use: self.is_in_use, ..Self::default() };
            }
            EventKind::CueEnded { outcome } if outcome.is_repetition() => {
                self.has_tried = false;
                self.pause_at = None;
            }
            EventKind::PlayerWaiting if self.is_in_use => self.pause_at = Some(event.t + PATIENCE),
            EventKind::Resume if !std::mem::take(&mut self.has_tried) && self.is_in_use => {
                self.pause_at = Some(event.t);
            }
            _ => {}
        }
    }
}
