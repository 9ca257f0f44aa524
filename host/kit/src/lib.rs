//! Makes, packs and builds students' plugin crates.

mod api;
mod archive;
mod assets;
mod class;
mod files;
mod gather;
mod labels;
mod pack;
mod portable;
mod search;
mod starter;
mod submission;
mod workshop;

pub use assets::{files_read_from, is_named_in_source};
pub use pack::pack;
pub use starter::create;
pub use submission::{Form, Submission};
pub use workshop::prepare_to_build;
