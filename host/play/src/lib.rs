//! The game loop and its displays.
//!
//! A [`Session`] joins the inputs to the rules. A [`Stage`] runs the views. A [`Show`] holds both,
//! and its one loop serves every display.

mod clock;
mod commands;
mod director;
pub mod display;
mod event_log;
mod launch;
mod looping;
mod menu;
pub mod messages;
mod narrator;
mod outputs;
mod records;
mod replay;
mod scores;
mod session;
mod show;
mod signals;
mod stage;
mod tally;

pub use director::Director;
pub use launch::play;
pub use menu::Card;
pub use outputs::Outputs;
pub use replay::Replay;
pub use session::{News, Session};
pub use show::{Outcome, Show};
pub use signals::{Signal, Signals};
pub use stage::Stage;
