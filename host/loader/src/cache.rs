//! The folder that libraries are loaded from.
//!
//! A library is never loaded from where it was built. Overwriting a loaded file crashes the process
//! or fails, depending on the system, and loading one path twice gives the old code.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use anyhow::{Result, anyhow};
use headlong_files::Unwritten;
use tempfile::{NamedTempFile, TempDir, TempPath};
use twox_hash::XxHash3_64;

use crate::{Bundled, private};

const ADVICE: &str = "Make room there, or set HEADLONG_CACHE_DIR to another folder";

static FOLDER: OnceLock<Result<PathBuf, String>> = OnceLock::new();

/// The cache's folder, if this run has used it.
pub(crate) fn folder_in_use() -> Option<&'static Path> {
    FOLDER.get()?.as_deref().ok()
}

/// A folder that only this user can write: in their cache folder or, failing that, a temporary one.
pub fn folder() -> Result<&'static Path> {
    let folder = FOLDER.get_or_init(|| {
        let chosen = env::var_os("HEADLONG_CACHE_DIR").map(PathBuf::from);
        let is_chosen = chosen.is_some();
        let first = chosen.or_else(|| Some(dirs::cache_dir()?.join("headlong")));
        let last = || usable(&env::temp_dir().join(format!("headlong-cache-{}", private::user())));
        match first.map(|first| usable(&first.join("plugins"))) {
            Some(Ok(folder)) => Ok(folder),
            Some(Err(why)) if is_chosen => {
                last().inspect(|last| tracing::warn!("{why}. Using {}.", last.display()))
            }
            _ => last(),
        }
    });
    folder
        .as_deref()
        .map_err(|why| anyhow!("{why}. Set HEADLONG_CACHE_DIR to a folder of your own."))
}

fn usable(folder: &Path) -> Result<PathBuf, String> {
    let real = private::folder(folder).and_then(|real| tempfile::tempfile_in(&real).map(|_| real));
    real.map_err(|why| format!("plugins cannot be unpacked to {}: {why}", folder.display()))
}

fn unwritable(path: &Path, why: io::Error) -> anyhow::Error {
    Unwritten::new(path, format!("{why}. {ADVICE}.")).into()
}

/// A new, empty folder in the cache, which is deleted when the result is dropped.
pub fn scratch_folder() -> Result<TempDir> {
    let folder = folder()?;
    tempfile::tempdir_in(folder).map_err(|why| unwritable(folder, why))
}

/// Puts a bundled library on disk, unless a whole copy is there already.
pub(crate) fn unpack(bundled: &Bundled) -> Result<PathBuf> {
    let folder = folder()?.join(format!("{:016x}", bundled.hash));
    let folder = private::folder(&folder).map_err(|why| unwritable(&folder, why))?;
    crate::mark_as_used(&folder);
    let path = folder.join(format!("{DLL_PREFIX}{}{DLL_SUFFIX}", bundled.name));
    // Going by the hash leaves the program's own copy unread.
    let is_whole = || {
        let found = fs::symlink_metadata(&path).ok().filter(private::is_ours_alone);
        found.is_some_and(|found| found.is_file() && found.len() == bundled.bytes.len() as u64)
            && hash_of(&path).is_ok_and(|hash| hash == bundled.hash)
    };
    if !is_whole() {
        let write = || {
            let mut file = NamedTempFile::new_in(&folder)?;
            file.as_file_mut().write_all(bundled.bytes)?;
            // The rename is atomic, so hosts that start together never see half a file.
            file.persist(&path)?;
            io::Result::Ok(())
        };
        let written = write().or_else(|error| if is_whole() { Ok(()) } else { Err(error) });
        written.map_err(|why| unwritable(&path, why))?;
    }
    Ok(path)
}

/// A file's hash. It is read a piece at a time, as the allocator would keep the room that a whole library took.
pub fn hash_of(path: &Path) -> io::Result<u64> {
    let mut file = BufReader::with_capacity(1 << 16, fs::File::open(path)?);
    let mut hasher = XxHash3_64::new();
    while let piece @ [_, ..] = file.fill_buf()? {
        let length = piece.len();
        hasher.write(piece);
        file.consume(length);
    }
    Ok(hasher.finish())
}

/// A copy of a library under a new name, which is deleted when the result is dropped.
pub(crate) fn copy(bytes: &[u8]) -> Result<TempPath> {
    let folder = folder()?;
    let write = || {
        let mut file =
            tempfile::Builder::new().prefix("copy-").suffix(DLL_SUFFIX).tempfile_in(folder)?;
        file.as_file_mut().write_all(bytes)?;
        io::Result::Ok(file.into_temp_path())
    };
    write().map_err(|why| unwritable(folder, why))
}
