//! Adds up the player's steps up and down into a height, which comes back to zero and stops there.
//!
//! A sum of measured steps strays. Left alone, the way back from a duck could end above rest, and so
//! be taken for a rise.

use crate::picture::RATE;

/// The share of the picture's height beyond which the player has surely left rest. The dip before
/// a jump is smaller.
const AWAY: f32 = 0.1;
/// The still pictures that end a movement: 0.3 s.
const STOPPED: usize = 9;
/// The share of a small height that is left after a still picture. Fidgeting then adds up to nothing.
const FADE: f32 = 0.9;

#[derive(Clone, Copy)]
enum State {
    Resting,
    /// The furthest height so far, with its sign.
    Away(f32),
    /// Over half way back from this side: 1 for above, or -1 for below.
    Returning(f32),
}

pub struct Posture {
    state: State,
    height: f32,
    still_pictures: usize,
    /// The still pictures after which wherever the player is becomes rest.
    longest_hold: usize,
}

impl Posture {
    /// `longest_hold` is in seconds.
    pub fn new(longest_hold: f32) -> Self {
        let longest_hold = (longest_hold * RATE as f32) as usize;
        Self { state: State::Resting, height: 0.0, still_pictures: 0, longest_hold }
    }

    /// Takes one picture's step upwards, if there was one, and gives the height. Both are shares of
    /// the picture's height.
    pub fn step(&mut self, step: Option<f32>) -> f32 {
        self.height += step.unwrap_or(0.0);
        self.still_pictures = if step.is_some() { 0 } else { self.still_pictures + 1 };
        let (height, has_stopped) = (self.height, self.still_pictures >= STOPPED);
        (self.state, self.height) = match self.state {
            _ if self.still_pictures >= self.longest_hold => (State::Resting, 0.0),
            State::Away(far) if height / far < 0.5 => (State::Returning(far.signum()), 0.0),
            State::Away(far) if height / far > 1.0 => (State::Away(height), height),
            State::Away(_) => (self.state, height),
            State::Returning(_) if has_stopped => (State::Resting, height),
            State::Returning(side) if height * side < 0.0 => (self.state, 0.0),
            _ if height.abs() >= AWAY => (State::Away(height), height),
            _ if has_stopped => (self.state, height * FADE),
            _ => (self.state, height),
        };
        self.height
    }
}
