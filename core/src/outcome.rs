//! Outcomes: how each cue ended. Sets, teams, reports and `simulate` read these, and know no game.

use serde::{Deserialize, Serialize};

use crate::{Action, Exits, Name};

/// How one cue ended. Every game ends every cue with one. Times are game times, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The [`Cue::id`](crate::Cue::id).
    pub cue: u64,
    /// What was asked for, such as `turn`, `hurdle`, `exercise` or `question`.
    pub asked: Name,
    /// The sides that it could be answered on.
    pub sides: Exits,
    /// What the player did, if anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Action>,
    /// How it went.
    pub verdict: Verdict,
    /// When the window opened.
    pub opened: f64,
    /// When it was decided: by the press or, if none came in time, by the miss.
    pub decided: f64,
    /// Seconds by which the press came after the window had closed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late_by: Option<f32>,
}

/// How a cue went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The player did what was asked.
    Made,
    /// They did it, but before the window opened or after a wrong answer.
    Slipped,
    /// They did not do it.
    Missed,
    /// The game moved on, or ended, before it could be judged.
    #[serde(other)]
    Dropped,
}

impl Outcome {
    /// Whether it was a repetition: one movement that the game asked for and got.
    pub fn is_repetition(&self) -> bool {
        self.chosen.is_some() && matches!(self.verdict, Verdict::Made | Verdict::Slipped)
    }

    /// Whether it was made with no slip, before its window closed.
    pub fn is_success(&self) -> bool {
        self.verdict == Verdict::Made && self.late_by.is_none()
    }

    /// Seconds from the window opening to the press, if there was one. An early press is below zero.
    pub fn reaction(&self) -> Option<f64> {
        self.chosen?;
        let mut pressed = self.decided;
        if self.verdict == Verdict::Missed {
            pressed += f64::from(self.late_by.unwrap_or(0.0));
        }
        Some(pressed - self.opened)
    }
}
