//! Saves a file so that neither a full disk nor a kill can cost the one that was there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes `bytes` beside `path`, and then puts them in its place at one stroke.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
