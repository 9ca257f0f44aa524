//! The folder that libraries are loaded from.
//!
//! A library is never loaded from where it was built. Overwriting a loaded file crashes the process
//! or fails, depending on the system, and loading one path twice gives the old code.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use tempfile::{NamedTempFile, TempPath};

use crate::Bundled;

/// A folder that only this user can write: in their cache folder or, failing that, a temporary one.
pub fn folder() -> Result<&'static Path> {
    static FOLDER: OnceLock<Result<PathBuf, String>> = OnceLock::new();
    let folder = FOLDER.get_or_init(|| {
        let chosen = env::var_os("HEADLONG_CACHE_DIR").map(PathBuf::from);
        let first = chosen.or_else(|| Some(dirs::cache_dir()?.join("headlong")));
        let last = env::temp_dir().join(format!("headlong-cache-{}", user()));
        first
            .and_then(|first| private(first.join("plugins")).ok())
            .map_or_else(|| private(last), Ok)
    });
    folder
        .as_deref()
        .map_err(|why| anyhow!("{why}. Set HEADLONG_CACHE_DIR to a folder of your own."))
}

#[cfg(unix)]
fn user() -> u32 {
    rustix::process::geteuid().as_raw()
}

/// Elsewhere the temporary folder is already the user's own.
#[cfg(not(unix))]
fn user() -> u32 {
    0
}

/// Makes a folder that this user, and no other, can write.
fn private(folder: PathBuf) -> Result<PathBuf, String> {
    let make = || {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let found = fs::symlink_metadata(&folder)?;
            if found.uid() != user() || found.mode() & 0o022 != 0 {
                return Err(io::Error::other("another user can write there"));
            }
        }
        tempfile::tempfile_in(&folder)?;
        std::path::absolute(&folder)
    };
    make().map_err(|why: io::Error| {
        format!("plugins cannot be unpacked to {}: {why}", folder.display())
    })
}

/// Puts a bundled library on disk, unless a whole copy is there already.
pub(crate) fn unpack(bundled: &Bundled) -> Result<PathBuf> {
    let folder = folder()?.join(format!("{:016x}", bundled.hash));
    let path = folder.join(format!("{DLL_PREFIX}{}{DLL_SUFFIX}", bundled.name));
    let is_whole = || fs::read(&path).is_ok_and(|bytes| bytes == bundled.bytes);
    if !is_whole() {
        let write = || {
            fs::create_dir_all(&folder)?;
            let mut file = NamedTempFile::new_in(&folder)?;
            file.write_all(bundled.bytes)?;
            // The rename is atomic, so hosts that start together never see half a file.
            file.persist(&path)?;
            io::Result::Ok(())
        };
        let written = write().or_else(|error| if is_whole() { Ok(()) } else { Err(error) });
        written.with_context(|| format!("{} cannot be written", path.display()))?;
    }
    Ok(path)
}

/// A copy of a library under a new name, which is deleted when the result is dropped.
pub(crate) fn copy(bytes: &[u8]) -> Result<TempPath> {
    let folder = folder()?;
    let write = || {
        let mut file =
            tempfile::Builder::new().prefix("copy-").suffix(DLL_SUFFIX).tempfile_in(folder)?;
        file.write_all(bytes)?;
        io::Result::Ok(file.into_temp_path())
    };
    write().with_context(|| format!("it cannot be copied to {}", folder.display()))
}
