//! Reads whatever a path leads to, without filling the memory or waiting for ever.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file, in whichever encoding its editor or spreadsheet saved it.
pub fn read_text(path: &Path, most_mib: u64) -> io::Result<String> {
    let bytes = read(path, most_mib)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // It is slow, and has seen enough after the first piece that is not all ASCII.
    let mut pieces = bytes.chunks(1 << 18).peekable();
    while let Some(piece) = pieces.next()
        && !detector.feed(piece, pieces.peek().is_none())
    {}
    let guess = detector.guess(Some(country().as_bytes()), Utf8Detection::Allow);
    // `decode` obeys a byte-order mark, which is how UTF-16 is told.
    let (text, encoding, _) = guess.decode(&bytes);
    if !encoding.name().starts_with("UTF") {
        tracing::warn!(
            "{}: it is read as {}. If its accents look wrong, save it again as UTF-8.",
            path.display(),
            encoding.name()
        );
    }
    Ok(text.into_owned())
}

/// The country of the system's language, such as `gb`. Excel's plain CSV is in that country's encoding.
fn country() -> String {
    let locale = sys_locale::get_locale().unwrap_or_default().to_lowercase();
    let is_country =
        |part: &&str| part.len() == 2 && part.bytes().all(|it| it.is_ascii_lowercase());
    locale.split('-').skip(1).find(is_country).unwrap_or("us").into()
}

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
