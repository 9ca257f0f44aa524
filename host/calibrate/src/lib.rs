//! `headlong calibrate`: teaches an input by demonstration.
//!
//! The player rests, and then shows each movement a few times. Whichever of the input's signals
//! tells a movement best becomes its trigger, so no one need know a device's axes, units or signs.

mod analysis;
mod meter;
mod take;
mod teacher;
mod writing;

pub use analysis::{Taught, analyse};
pub use take::{Plan, Take};
pub use teacher::Teacher;
pub use writing::config_text;
