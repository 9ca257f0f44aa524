//! The tests. A pseudo-terminal stands in for the board, where there are any.

mod parsing;
mod ports;
#[cfg(target_os = "linux")]
mod rig;
#[cfg(target_os = "linux")]
mod wire;

use headlong_plugin_api::core::options::{Given, Table};
use headlong_plugin_api::prelude::*;

fn options(toml: &str) -> Options {
    options_from(toml_edit::de::from_str(toml).unwrap())
}

fn options_from(values: Table) -> Options {
    Options::new(Given { values, actions: vec![Action::LEFT, Action::RIGHT], ..Given::default() })
}
