//! Asks: the part of a cue that the rules need, with no words or looks.

use crate::{Action, Cue, CueKind, Direction, Exits, Name, PlayerId};

/// What a game wants of a player, and when. A [`Cue`] is this with words and looks added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ask {
    /// The cue's id.
    pub id: u64,
    /// What is asked for, such as `turn`.
    pub what: Name,
    /// What sort of answer it takes.
    pub kind: CueKind,
    /// The game time at which the window opens.
    pub opens: f64,
    /// The game time at which it closes.
    pub closes: f64,
    /// The sides that have a right answer.
    pub sides: Exits,
    /// The action that answers it, where that is not named after its side.
    pub action: Option<Action>,
}

impl Ask {
    /// Asks for a press on any of `sides`, between two game times.
    #[inline]
    pub fn press(id: u64, what: Name, sides: Exits, opens: f64, closes: f64) -> Self {
        Self { id, what, kind: CueKind::Press, opens, closes, sides, action: None }
    }

    /// The action that answers on a side.
    #[inline]
    pub fn action_on(&self, side: Direction) -> Action {
        self.action.unwrap_or_else(|| side.action())
    }

    /// Whether `action` is a right answer.
    pub fn takes(&self, action: Action) -> bool {
        match self.action {
            Some(Action::TAP) => action.is_tap(),
            Some(own) => action == own,
            None => Direction::of(action).is_some_and(|side| self.sides.contains(side)),
        }
    }

    /// Its cue at the time `now`, which has been showing since `appeared`. Add a prompt and the choices.
    pub fn cue(&self, player: PlayerId, appeared: f64, now: f64) -> Cue {
        Cue {
            id: self.id,
            player,
            kind: self.kind,
            age: (now - appeared) as f32,
            opens_in: (self.opens - now) as f32,
            // Views take a cue to be about to close, and never to have closed.
            closes_in: ((self.closes - now) as f32).max(0.001),
            ..Cue::default()
        }
    }
}
