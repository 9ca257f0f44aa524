//! The shells round the engine: a window, a terminal, lines of text, or nothing at all.
//!
//! Clocks, threads and files are all here. An [`App`] holds the engine and its outputs, and one loop
//! serves every display.

mod app;
mod clock;
mod desktop;
pub mod display;
mod event_log;
mod frame_counter;
mod launch;
mod looping;
pub mod messages;
mod outputs;
mod records;
mod render_thread;
mod scores;
mod signals;
mod sound;
mod tool;

pub use app::{App, Exit};
pub use desktop::Desktop;
pub use launch::play;
pub use outputs::Outputs;
pub use signals::{Signal, Signals};
pub use tool::Tool;
