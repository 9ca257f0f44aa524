//! Finds plugins, and runs them in this process or in a worker.
//!
//! Every plugin is a dynamic library, opened with libloading and checked by abi_stable. Bundled ones
//! run in the host's process. Any other runs in a worker process, so that no mistake in it can end
//! the game. That protects from mistakes, not from malice: a worker has all the user's rights.

mod cache;
pub mod cargo;
mod catalog;
mod family;
mod inspect;
mod library;
mod notices;
mod plugin;
mod private;
mod pruning;
mod stale;
mod worker;

pub use cache::{folder as cache_folder, hash_of, scratch_folder};
pub use catalog::{Bundled, Catalog, Found};
pub use inspect::LARGEST_LIBRARY;
pub use notices::{Wake, on_wake, wake};
pub use plugin::{Isolation, Plugin};
pub use pruning::{bytes_in, mark_as_used, prune_cache};
pub use worker::{WORKER_COMMAND, serve};
