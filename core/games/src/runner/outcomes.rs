//! Outcomes: follows each turn from its window to its end, and says how it went.
//!
//! A miss is told when the game makes the turn, so that a press in the stop before that counts as late.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Direction, Event, EventKind, Exits, Name, Outcome, Refusal, Topic, Verdict};

/// What has happened at the end of one segment. All are game times.
#[derive(Clone, Copy, Default)]
struct Corner {
    index: u64,
    exits: Exits,
    opened: Option<f64>,
    /// When the runner got there with no turn made, and failed or began to wait.
    closed: Option<f64>,
    has_failed: bool,
    /// The player's own good request, and when it came.
    request: Option<(Direction, f64)>,
    /// One that came after the failure.
    late_request: Option<(Direction, f64)>,
    /// A question's first wrong answer.
    wrong_answer: Option<(Direction, f64)>,
}

pub(super) struct Outcomes {
    asked: Name,
    is_quiz: bool,
    is_suspended: bool,
    corner: Option<Corner>,
}

impl Outcomes {
    pub(super) fn new(asked: Name, is_quiz: bool) -> Self {
        Self { asked, is_quiz, is_suspended: false, corner: None }
    }

    /// Ends the turn that is up. `otherwise` is its verdict if the player has done nothing about it.
    fn end(&mut self, otherwise: Verdict, out: &mut Outbox) {
        let Some(corner) = self.corner.take() else { return };
        let now = out.now();
        let (verdict, press) = match (corner.wrong_answer, corner.request) {
            (Some(wrong), Some(_)) => (Verdict::Slipped, Some(wrong)),
            (Some(wrong), None) => (Verdict::Missed, Some(wrong)),
            (None, Some(request)) => (Verdict::Made, Some(request)),
            (None, None) if corner.closed.is_some() => (Verdict::Missed, corner.late_request),
            (None, None) => (otherwise, None),
        };
        let pressed = press.map(|(_, t)| t);
        let decided = match corner.closed {
            Some(closed) if corner.has_failed => pressed.map_or(closed, |t| t.min(closed)),
            _ => pressed.unwrap_or(now),
        };
        let late_by = match (pressed, corner.closed) {
            (Some(t), Some(closed)) if t >= closed && corner.wrong_answer.is_none() => {
                Some((t - closed) as f32)
            }
            _ => None,
        };
        let outcome = Outcome {
            cue: corner.index,
            asked: self.asked,
            sides: corner.exits,
            chosen: press.map(|(direction, _)| direction.action()),
            verdict,
            opened: corner.opened.unwrap_or(now),
            decided,
            late_by,
        };
        out.publish(EventKind::CueEnded { outcome });
    }
}

impl Controller for Outcomes {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "outcomes",
            hears: &[
                ActiveTrackChanged,
                TurnWindowOpened,
                TurnCommitted,
                TurnRefused,
                TurnSucceeded,
                PlayerWaiting,
                PlayerFailed,
                Resume,
                Suspended,
                Continued,
                PlayerDied,
                PlayerFinished,
                GameLeft,
            ],
            publishes: &[CueEnded],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::ActiveTrackChanged { index, exits, .. } => {
                self.corner = Some(Corner { index, exits, ..Corner::default() });
            }
            EventKind::Suspended => self.is_suspended = true,
            EventKind::Continued => self.is_suspended = false,
            _ => {}
        }
        let Some(corner) = &mut self.corner else { return };
        match event.kind {
            EventKind::TurnWindowOpened { .. } => corner.opened = Some(event.t),
            EventKind::TurnCommitted { direction } => corner.request = Some((direction, event.t)),
            EventKind::TurnRefused { direction, reason: Refusal::WrongWay, .. } if self.is_quiz => {
                corner.wrong_answer.get_or_insert((direction, event.t));
            }
            // A press in the user's own pause was not meant for this turn.
            EventKind::TurnRefused { direction, reason: Refusal::Paused, .. }
                if corner.has_failed && corner.exits.contains(direction) && !self.is_suspended =>
            {
                corner.late_request.get_or_insert((direction, event.t));
            }
            EventKind::PlayerWaiting | EventKind::PlayerFailed => {
                corner.closed = Some(event.t);
                corner.has_failed = event.kind == EventKind::PlayerFailed;
            }
            // That wait was at an obstacle.
            EventKind::Resume if !corner.has_failed => corner.closed = None,
            EventKind::TurnSucceeded { direction, forced } => {
                if !forced {
                    corner.request.get_or_insert((direction, event.t));
                }
                self.end(Verdict::Missed, out);
            }
            EventKind::PlayerDied if corner.opened.is_some() => self.end(Verdict::Missed, out),
            EventKind::PlayerDied | EventKind::PlayerFinished | EventKind::GameLeft => {
                self.end(Verdict::Dropped, out);
            }
            _ => {}
        }
    }
}
