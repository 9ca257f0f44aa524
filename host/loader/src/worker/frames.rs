//! Messages on a pipe: a tag byte, a little-endian `u32` length, and that many bytes.

use std::io::{self, ErrorKind, Read, Write};

use headlong_plugin_api::wire::Failure;

/// Room for the largest display list that the host would draw.
const LARGEST: usize = 128 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tag {
    /// A request, or the reply to one.
    Call,
    Notice,
}

pub(super) fn write(out: &mut impl Write, tag: Tag, bytes: &[u8]) -> io::Result<()> {
    let length = u32::try_from(bytes.len()).unwrap_or(u32::MAX).to_le_bytes();
    // One write, so that the reader wakes once.
    out.write_all(&[&[tag as u8][..], &length, bytes].concat())
}

pub(super) fn read(from: &mut impl Read) -> io::Result<(Tag, Vec<u8>)> {
    let mut header = [0; 5];
    from.read_exact(&mut header)?;
    let [tag, length @ ..] = header;
    let length = u32::from_le_bytes(length) as usize;
    if length > LARGEST {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = vec![0; length];
    from.read_exact(&mut bytes)?;
    Ok((if tag == Tag::Notice as u8 { Tag::Notice } else { Tag::Call }, bytes))
}

/// What the writer did wrong, unless it simply ended.
pub(super) fn complaint(error: &io::Error) -> Option<Failure> {
    (error.kind() == ErrorKind::FileTooLarge)
        .then(|| Failure::new("drew more than 128 MiB in one frame"))
}
