//! Cues: what a game is asking of a player. A view written against cues works for every game.

use serde::{Deserialize, Serialize};

use crate::{Action, Direction, Look, PlayerId, Sign};

/// A request such as "left, in 0.8 s". It can be answered while its window is open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cue {
    /// Tells one cue from the next, within one game and player.
    pub id: u64,
    /// Who is being asked.
    pub player: PlayerId,
    /// What is being asked, such as `Turn`.
    pub prompt: String,
    /// What sort of answer it takes.
    pub kind: CueKind,
    /// Seconds since the cue appeared.
    pub age: f32,
    /// Seconds until the window opens; zero or less once it has. A cool-down puts it off, perhaps
    /// to beyond `closes_in`.
    pub opens_in: f32,
    /// Seconds until the window closes.
    pub closes_in: f32,
    /// The answers on offer. There is at least one.
    pub choices: Vec<Choice>,
    /// The word between choices in the player's language; `None` for "or".
    pub or: Option<String>,
    /// What the choices are answers to. With one, a view must show it, and each choice's label.
    pub question: Option<Sign>,
    /// The right choice, where the others are wrong. Only bots are told.
    pub answer: Option<Action>,
    /// Whether the player has answered, and waits for the others.
    pub is_answered: bool,
    /// False cues on the other sides, to show beside this one. Their windows never get to open.
    pub decoys: Vec<Cue>,
    /// The steps in which [`progress`](Self::progress) moves; 0 for smoothly.
    pub progress_step: f32,
}

impl Cue {
    /// Whether now is the time to act.
    pub fn is_open(&self) -> bool {
        self.opens_in <= 0.0 && self.kind != CueKind::Refrain
    }

    /// Whether now is the time to keep still.
    pub fn forbids(&self) -> bool {
        self.opens_in <= 0.0 && self.kind == CueKind::Refrain
    }

    /// This cue and its decoys.
    pub fn with_decoys(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.decoys)
    }

    /// The choices in words, such as `Left or Right`.
    pub fn label(&self) -> String {
        let labels: Vec<_> = self.choices.iter().map(|choice| choice.label.as_str()).collect();
        labels.join(&format!(" {} ", self.or.as_deref().unwrap_or("or")))
    }

    /// How far along the cue is: 0 when it appears, 1 when its window closes.
    pub fn progress(&self) -> f32 {
        let (smooth, step) = (self.share(self.age), self.progress_step);
        let stepped = if step > 0.0 { 1.0 - ((1.0 - smooth) / step).ceil() * step } else { smooth };
        stepped.max(if self.is_open() { self.window_start() } else { 0.0 })
    }

    /// The [`progress`](Self::progress) at which the window opens.
    pub fn window_start(&self) -> f32 {
        self.share(self.age + self.opens_in)
    }

    /// The last [`progress`](Self::progress) at which a movement can be started and still end in time.
    /// For a key tap it is 1.
    pub fn last_start(&self, choice: &Choice) -> f32 {
        self.share(self.age + self.closes_in - choice.perform).max(self.window_start())
    }

    fn share(&self, seconds: f32) -> f32 {
        (seconds / (self.age + self.closes_in).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
    }
}

/// What sort of answer a cue takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CueKind {
    /// Keep an action going through the window.
    Hold,
    /// Do nothing through the window.
    Refrain,
    /// Move an axis towards a side.
    Steer,
    /// Do one action inside the window.
    #[default]
    #[serde(other)]
    Press,
}

/// One answer to a cue.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    /// The action that picks it.
    pub action: Action,
    /// What to call it, such as `Left`.
    pub label: String,
    /// Where to show it.
    pub side: Direction,
    /// The distance to show with it, in metres, in games that have one.
    pub distance: Option<f32>,
    /// Degrees to the right of where the player faces, in games where they can face any way.
    pub bearing: Option<f32>,
    /// Seconds from starting this movement until the game hears of it. The window allows for them.
    pub perform: f32,
    /// Seconds after this movement before the player can start another.
    pub recover: f32,
    /// What it looks like, as an answer to a question.
    pub look: Look,
}

impl Choice {
    /// A turn to `side`, so many metres ahead.
    pub fn turn(side: Direction, metres: f32) -> Self {
        Self { distance: Some(metres), ..Self::on(side, side.label()) }
    }

    /// The action named after `side`, under another label.
    pub fn on(side: Direction, label: impl Into<String>) -> Self {
        Self { action: side.action(), label: label.into(), side, ..Self::default() }
    }
}
