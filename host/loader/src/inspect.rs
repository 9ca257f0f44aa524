//! Looks at a file before it is loaded. The system's loader explains little, and crashes on a file
//! that is cut short.

use std::env::consts::{ARCH, OS};
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use object::{Architecture, BinaryFormat, FileKind, Object, ObjectKind, ObjectSegment};

/// The most that a plugin's library can be, in MiB.
pub const LARGEST_LIBRARY: u64 = 512;
const REBUILD: &str = "Build it again on this machine, or give the crate's folder.";

/// The bytes of a library that this machine can load. An error completes "FILE ...".
pub(crate) fn read_library(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => {
            anyhow!("does not exist. Check the path, or build the plugin first.")
        }
        _ => anyhow!("cannot be read: {error}"),
    };
    let found = path.metadata().map_err(unreadable)?;
    ensure!(found.is_file(), "is not a file.");
    ensure!(
        found.len() <= LARGEST_LIBRARY << 20,
        "is over {LARGEST_LIBRARY} MiB, the most that a plugin can be."
    );
    let bytes = std::fs::read(path).map_err(unreadable)?;
    check(&bytes)?;
    Ok(bytes)
}

fn check(bytes: &[u8]) -> Result<()> {
    let not_a_library =
        "is not a dynamic library. Give a plugin's .so, .dll or .dylib, or its crate's folder.";
    let system = match FileKind::parse(bytes) {
        Ok(FileKind::Elf32 | FileKind::Elf64) => (BinaryFormat::Elf, "Linux"),
        Ok(FileKind::Pe32 | FileKind::Pe64) => (BinaryFormat::Pe, "Windows"),
        Ok(FileKind::MachO32 | FileKind::MachO64) => (BinaryFormat::MachO, "macOS"),
        // One file with code for several processors, which only macOS's own loader can judge.
        Ok(FileKind::MachOFat32 | FileKind::MachOFat64) if OS == "macos" => return Ok(()),
        _ => bail!(not_a_library),
    };
    ensure!(
        system.0 == BinaryFormat::native_object()
            || (system.0, OS) == (BinaryFormat::Pe, "windows"),
        "was built for {}, and this is {OS}. {REBUILD}",
        system.1
    );
    let file = object::File::parse(bytes)
        .ok()
        .filter(|file| file.segments().all(|part| part.data().is_ok()));
    let Some(file) = file else { bail!("is cut short or damaged. Build or copy it again.") };
    ensure!(file.kind() == ObjectKind::Dynamic, not_a_library);
    let ours = match ARCH {
        "x86_64" => Architecture::X86_64,
        "aarch64" => Architecture::Aarch64,
        _ => return Ok(()),
    };
    let theirs = file.architecture();
    ensure!(
        theirs == ours,
        "was built for another kind of processor ({theirs:?}), and this is {ARCH}. {REBUILD}"
    );
    Ok(())
}
