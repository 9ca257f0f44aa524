//! Reads users' files within a limit, and saves files whole or not at all.

mod read;
mod save;

pub use read::read;
pub use save::save;
