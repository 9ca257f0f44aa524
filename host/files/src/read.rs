//! Reads whatever a path leads to, without filling the memory or waiting for ever.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// The bytes of a file or a pipe. Past `most_mib` mebibytes, the error is
/// [`ErrorKind::FileTooLarge`].
pub fn read(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let (file, most, mut bytes) = (open(path)?, most_mib << 20, Vec::new());
    let found = file.metadata()?;
    // A pipe or a device has no length to go by.
    if found.len() > most || file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        let problem = format!("the file can be at most {most_mib} MiB");
        return Err(io::Error::new(ErrorKind::FileTooLarge, problem));
    }
    #[cfg(unix)]
    if bytes.is_empty() && std::os::unix::fs::FileTypeExt::is_fifo(&found.file_type()) {
        return Err(io::Error::other("it is a pipe that nothing is writing to. Give a file"));
    }
    Ok(bytes)
}

/// The usual way of opening a pipe waits until it has a writer, which may be never.
#[cfg(unix)]
fn open(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags};
    let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NONBLOCK;
    let file = rustix::fs::open(path, flags, Mode::empty())?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    Ok(file.into())
}

#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}
