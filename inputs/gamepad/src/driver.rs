//! What an operating system's layer must provide. Nothing above it knows which system that is.

use std::fmt;

/// Names one pad until it is unplugged. It may come back under another.
pub type PadId = usize;

pub trait Driver: Send {
    /// What has happened since the last call, without waiting. The first call gives the pads that
    /// were already there.
    fn poll(&mut self) -> Vec<Event>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Connected(PadId, About),
    Moved(PadId, Control, f32),
    Disconnected(PadId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct About {
    pub name: String,
    pub kind: Kind,
    /// Where its controls are as it connects, as far as the system knows.
    pub state: Vec<(Control, f32)>,
}

/// What stays the same when a pad is replugged, or goes from a cable to Bluetooth. Its name does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The system knows which button is which.
    Gamepad,
    /// Its buttons only have numbers.
    Joystick,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Gamepad { "gamepad" } else { "joystick" })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A signal, from 0 to 1.
    Button(String),
    /// From -1 (left or up) to 1. Each end is a signal of its own, so that both can be down at once.
    Axis([String; 2]),
}

impl Control {
    pub fn button(signal: &str) -> Self {
        Self::Button(signal.into())
    }

    /// The left-to-right axis of one of [`STICKS`](crate::signals::STICKS).
    pub fn across(stick: &str) -> Self {
        Self::Axis(["left", "right"].map(|way| format!("{stick}-{way}")))
    }

    /// Its top-to-bottom axis.
    pub fn along(stick: &str) -> Self {
        Self::Axis(["up", "down"].map(|way| format!("{stick}-{way}")))
    }

    pub fn raw_button(number: u32) -> Self {
        Self::Button(format!("button-{number}"))
    }

    pub fn raw_axis(number: u32) -> Self {
        Self::Axis(["low", "high"].map(|end| format!("axis-{number}-{end}")))
    }
}
