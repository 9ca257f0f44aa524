//! Reads users' files within a limit, guards them from outputs, and saves files whole or not at all.

mod format;
mod guard;
mod read;
mod save;

pub use format::Format;
pub use guard::Guard;
pub use read::{read, read_text};
pub use save::{Unwritten, save};
