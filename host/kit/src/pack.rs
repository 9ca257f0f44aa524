//! `headlong pack`: zips a crate for hand-in.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use headlong_files::{Format, Guard};

use crate::api;
use crate::files::Files;

/// Zips the crate in `folder`, with the API so that it builds anywhere, and returns the zip's path.
pub fn pack(folder: &Path, to: Option<&Path>) -> Result<PathBuf> {
    let folder = &crate::submission::crate_around(folder);
    ensure!(
        folder.join("Cargo.toml").is_file(),
        "{} has no Cargo.toml. Run this in your plugin's folder.",
        folder.display()
    );
    let mut files = Files::from_folder(folder)?;
    files.manifest()?;
    let own_api = folder.join(api::FOLDER);
    files.add_under(
        api::FOLDER,
        if own_api.is_dir() { Files::from_folder(&own_api)? } else { api::files()? },
    );

    let name = folder
        .canonicalize()?
        .file_name()
        .unwrap_or("plugin".as_ref())
        .to_string_lossy()
        .into_owned();
    let path = to.map_or_else(|| folder.join(format!("{name}.zip")), PathBuf::from);
    let mut guard = Guard::default();
    for file in crate::files_read_from(folder) {
        guard.reads(&file);
    }
    guard.writes(if to.is_some() { "--output" } else { "`pack`" }, &path, Format::PackedCrate)?;
    headlong_files::save(&path, &files.zipped(&name)?)?;
    tracing::info!("Packing does not test it. Run `headlong check` before you hand it in.");
    Ok(path)
}
