//! Folders in which no other user can put a library, or swap one.

pub(crate) use system::{folder, is_ours_alone, user};

#[cfg(unix)]
mod system {
    use std::fs::{self, DirBuilder, Metadata, Permissions};
    use std::io;
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
    use std::path::{Path, PathBuf};

    const OWNER: u32 = 0o700;
    const OTHERS: u32 = 0o077;
    const OTHERS_WRITE: u32 = 0o022;
    /// In a folder with this bit, such as /tmp, no one can rename or remove what is another's.
    const STICKY: u32 = 0o1000;

    pub(crate) fn user() -> u32 {
        rustix::process::geteuid().as_raw()
    }

    pub(crate) fn is_ours_alone(found: &Metadata) -> bool {
        !found.is_symlink() && found.uid() == user() && found.mode() & OTHERS_WRITE == 0
    }

    /// Makes a folder that only this user can enter, and returns its real path: a link on the way
    /// there could be pointed elsewhere later.
    pub(crate) fn folder(path: &Path) -> io::Result<PathBuf> {
        let exposed = |place: &Path| {
            io::Error::other(format!("another user can write to {}", place.display()))
        };
        DirBuilder::new().mode(OWNER).recursive(true).create(path)?;
        let real = path.canonicalize()?;
        // Whoever can rename a folder above it can put their own in its place.
        for above in real.ancestors().skip(1) {
            let found = fs::symlink_metadata(above)?;
            let is_guarded = found.mode() & OTHERS_WRITE == 0 || found.mode() & STICKY != 0;
            if !(found.is_dir() && is_guarded && [0, user()].contains(&found.uid())) {
                return Err(exposed(above));
            }
        }
        let found = fs::symlink_metadata(&real)?;
        if path.is_symlink() || found.is_symlink() || found.uid() != user() {
            return Err(exposed(path));
        }
        // What others may have left in it cannot be trusted, unless a closed folder kept them out.
        let is_closed = |above: &Path| {
            fs::metadata(above).is_ok_and(|it| it.uid() == user() && it.mode() & OTHERS == 0)
        };
        if !is_ours_alone(&found) && !real.parent().is_some_and(is_closed) {
            return Err(exposed(path));
        }
        // This shields whatever is made inside it, under any umask.
        if found.mode() & OTHERS != 0 {
            fs::set_permissions(&real, Permissions::from_mode(found.mode() & OWNER))?;
        }
        Ok(real)
    }
}

/// Elsewhere the cache and temporary folders are already the user's own.
#[cfg(not(unix))]
mod system {
    use std::path::{Path, PathBuf};
    use std::{fs, io};

    pub(crate) fn user() -> u32 {
        0
    }

    pub(crate) fn is_ours_alone(_: &fs::Metadata) -> bool {
        true
    }

    pub(crate) fn folder(path: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(path)?;
        std::path::absolute(path)
    }
}
