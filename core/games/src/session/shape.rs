//! `[session]`: when a game ends, and what helps the player. None of these keys is one of a
//! difficulty's, so any shape combines with any difficulty.

use headlong_core::options::{Options, Read};

/// The shape of a session.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionShape {
    /// The time limit, from the end of the countdown.
    pub seconds: Option<f64>,
    /// The repetitions that make a set. Each is one movement that the game asked for and got.
    pub repetitions: Option<u32>,
    /// The sets that make a session.
    pub sets: u32,
    /// Seconds between sets.
    pub rest: f64,
    /// Whether the game waits for each answer, so that the player cannot miss.
    pub wait: bool,
    /// Whether any turning action takes the open way.
    pub any_way: bool,
    /// Whether the game gets faster.
    pub speed_up: bool,
    /// What every speed is multiplied by.
    pub pace: f64,
    /// The share by which each cue made in time narrows the window.
    pub narrow_by: f64,
    /// The share of its first size below which the window never goes.
    pub narrowest: f64,
    /// The share of cues that the window adapts to have the player make.
    pub target_success: Option<f64>,
}

impl SessionShape {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let session = Self {
            seconds: o.optional_number("seconds", "End after this long", 1.0..=86_400.0)?,
            repetitions: o.optional_number(
                "repetitions",
                "End a set after this many movements that were asked for",
                1..=100_000,
            )?,
            sets: o.number("sets", "End after this many sets", 1, 1..=1000)?,
            rest: o.number("rest", "Seconds of rest between sets", 30.0, 0.0..=3600.0)?,
            wait: o.flag("wait", "Wait at each cue until the player answers it", false)?,
            any_way: o.flag("any_way", "Left and right both take whichever way is open", false)?,
            speed_up: o.flag("speed_up", "Get faster, by `rules.acceleration`", true)?,
            pace: o.number("pace", "Multiplies every speed", 1.0, 0.05..=5.0)?,
            narrow_by: o.number(
                "narrow_by",
                "The share by which each cue made in time narrows the window",
                0.0,
                0.0..=0.5,
            )?,
            narrowest: o.number(
                "narrowest",
                "The least share of its size that the window shrinks to",
                0.25,
                0.01..=1.0,
            )?,
            target_success: o.optional_number(
                "target_success",
                "Adapt the window so that this share of cues is made",
                0.1..=0.99,
            )?,
        };
        if session.sets > 1 && session.repetitions.is_none() {
            return Err(o.error("sets", "needs `session.repetitions`, to say how long a set is."));
        }
        if session.narrow_by > 0.0 && session.target_success.is_some() {
            let problem = "and `session.target_success` both change the window. Keep one.";
            return Err(o.clash("narrow_by", "session.target_success", problem));
        }
        Ok(session)
    }

    /// Whether a run under way could take up `other` whole. Only its speeds can change.
    pub(crate) fn has_the_shape_of(&self, other: &Self) -> bool {
        *self == Self { pace: self.pace, speed_up: self.speed_up, ..other.clone() }
    }
}
