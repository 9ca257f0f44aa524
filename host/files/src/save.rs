//! Saves a file so that neither a full disk nor a kill can cost the one that was there.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A file could not be written, as on a full disk. The program then exits with status 1.
#[derive(Debug)]
pub struct Unwritten {
    path: PathBuf,
    cause: String,
}

impl Unwritten {
    /// Blames `cause` for the file at `path`.
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
    }
}

impl fmt::Display for Unwritten {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} cannot be written: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for Unwritten {}

/// Writes `bytes` beside `path`, and then puts them in its place at one stroke.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Unwritten> {
    replace(path, bytes).map_err(|cause| Unwritten::new(path, cause))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    let path = match &earlier {
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        Some(found) if !found.is_file() => return fs::write(path, bytes),
        // A read-only file is refused, and a link stays a link.
        Some(_) => File::options().write(true).open(path).and_then(|_| path.canonicalize())?,
        None => std::path::absolute(path)?,
    };
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(earlier) = earlier {
        // Some disks, such as a memory stick's, keep no permissions.
        let _ = draft.as_file().set_permissions(earlier.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(&path)?;
    Ok(())
}
