//! Builds a plugin crate with cargo.

use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Builds the crate in `folder`, showing cargo's messages, and returns its library.
pub fn build(folder: &Path) -> Result<PathBuf> {
    let place = folder.display();
    ensure!(
        folder.join("Cargo.toml").is_file(),
        "{place} has no Cargo.toml. Give a crate's folder, or a library."
    );
    let output = Command::new("cargo")
        .args(["build", "--lib", "--message-format=json-render-diagnostics"])
        .current_dir(folder)
        .stderr(Stdio::inherit())
        .output()
        .context("cargo cannot be run. Install Rust from https://rustup.rs")?;
    ensure!(output.status.success(), "{place} does not build. Fix the errors above.");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    messages.filter_map(|message| library_in(&message)).last().with_context(|| {
        format!("{place} builds no dynamic library. Its Cargo.toml needs crate-type = [\"cdylib\"] under [lib].")
    })
}

fn library_in(message: &Value) -> Option<PathBuf> {
    message["target"]["kind"].as_array()?.iter().find(|kind| *kind == "cdylib")?;
    let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
    files.find(|file| file.ends_with(DLL_SUFFIX)).map(PathBuf::from)
}
