//! Makes, packs and builds students' plugin crates.

mod api;
mod files;
mod pack;
mod starter;
mod submission;
mod workshop;

pub use pack::pack;
pub use starter::create;
pub use submission::{Form, Submission};
pub use workshop::prepare_to_build;
