//! The folder for what belongs to the user, and the safe way to change a file in it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Where scores, recordings and profiles are kept.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HEADLONG_DATA_DIR").map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("headlong")))
}

/// Replaces a file with what `revise` returns, at one stroke. A lock is held meanwhile, so `revise`
/// can read the file and two hosts will not lose each other's changes.
pub fn replace_file(path: &Path, revise: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    let folder = path.parent().context("it is in no folder")?;
    fs::create_dir_all(folder)?;
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    Ok(headlong_files::save(path, &revise()?)?)
}
