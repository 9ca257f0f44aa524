//! Unpacks what was handed in as a zip, a tar or a 7z, into the cache.

use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use headlong_files::Unwritten;
use twox_hash::XxHash3_64;

/// Room for the download of a large class, with their videos.
const MOST_MIB: u64 = 2048;
const MOST_FILES: usize = 100_000;

const ENDINGS: [&str; 6] = [".zip", ".7z", ".tar.gz", ".tgz", ".tar", ".gz"];

fn ending(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    ENDINGS.into_iter().find(|ending| name.ends_with(ending))
}

pub(crate) fn is_archive(path: &Path) -> bool {
    ending(path).is_some() && !path.is_dir()
}

/// An archive's name, without its ending.
pub(crate) fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name[..name.len() - ending(path).map_or(0, str::len)].to_owned()
}

/// A folder in the cache that `fill` has filled. The same `files` give the same folder, so it is
/// filled once, and a command that names it still works later.
pub(crate) fn cached(files: &[&Path], fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let mut hasher = XxHash3_64::new();
    for path in files {
        hasher.write(path.file_name().unwrap_or_default().as_encoded_bytes());
        ensure!(path.metadata()?.is_file(), "it is not a file");
        hasher.write_u64(headlong_loader::hash_of(path)?);
    }
    let folder = headlong_loader::cache_folder()?.join(format!("work-{:016x}", hasher.finish()));
    if !folder.exists() {
        let draft = headlong_loader::scratch_folder()?;
        fill(draft.path())?;
        // If this fails, another headlong has just made the same folder.
        let _ = fs::rename(draft.path(), &folder);
    }
    headlong_loader::mark_as_used(&folder);
    Ok(folder)
}

/// The folder that an archive's files are in.
pub(crate) fn unpack(archive: &Path) -> Result<PathBuf> {
    cached(&[archive], |folder| {
        let mut out = Unpacker { folder, bytes: 0, files: 0 };
        let file = BufReader::new(File::open(archive)?);
        match ending(archive) {
            Some(".7z") => unpack_7z(file, &mut out),
            Some(".tar") => unpack_tar(file, &mut out),
            Some(".tar.gz" | ".tgz" | ".gz") => {
                unpack_tar(flate2::bufread::GzDecoder::new(file), &mut out)
            }
            _ => unpack_zip(file, &mut out),
        }
    })
}

fn unpack_zip(file: BufReader<File>, out: &mut Unpacker) -> Result<()> {
    let mut zip = zip::ZipArchive::new(file).context("it is not a whole zip file")?;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).context("the zip cannot be read")?;
        if entry.is_file() {
            let name = entry.name()?.into_owned();
            ensure!(
                entry.size() <= MOST_MIB << 20,
                "it holds {name}, which is over {MOST_MIB} MiB"
            );
            out.add(&name, &mut entry)?;
        }
    }
    Ok(())
}

fn unpack_tar(file: impl Read, out: &mut Unpacker) -> Result<()> {
    for entry in tar::Archive::new(file).entries()? {
        let mut entry = entry.context("it is not a whole tar file")?;
        if entry.header().entry_type().is_file() {
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            out.add(&name, &mut entry)?;
        }
    }
    Ok(())
}

fn unpack_7z(file: BufReader<File>, out: &mut Unpacker) -> Result<()> {
    const NOT_ONE: &str = "it is not a whole 7z file";
    let mut archive =
        sevenz_rust2::ArchiveReader::new(file, sevenz_rust2::Password::empty()).context(NOT_ONE)?;
    let mut added = Ok(());
    let read = archive.for_each_entries(|entry, contents| {
        if added.is_ok() && !entry.is_directory() {
            added = out.add(entry.name(), contents);
        }
        // The next file begins where this one ends, even if this one was left out.
        if added.is_ok() {
            io::copy(contents, &mut io::sink())?;
        }
        Ok(added.is_ok())
    });
    added.and(read.context(NOT_ONE))
}

struct Unpacker<'a> {
    folder: &'a Path,
    bytes: u64,
    files: usize,
}

impl Unpacker<'_> {
    fn add(&mut self, name: &str, contents: &mut dyn Read) -> Result<()> {
        // Some Windows tools write backslashes.
        let name = name.replace('\\', "/");
        let parts: Vec<_> =
            name.split('/').filter(|part| !part.is_empty() && *part != ".").collect();
        let leaves = |part: &&str| *part == ".." || (cfg!(windows) && part.contains(':'));
        ensure!(
            !name.starts_with('/') && !parts.iter().any(leaves),
            "it holds {name}, which would land outside its folder"
        );
        if name.ends_with('/') || parts.is_empty() || is_left_out(&parts) {
            return Ok(());
        }

        let path = self.folder.join(parts.join("/"));
        let blame = |error: io::Error| match error.kind() {
            io::ErrorKind::StorageFull
            | io::ErrorKind::FileTooLarge
            | io::ErrorKind::QuotaExceeded => anyhow::Error::from(Unwritten::new(&path, error)),
            _ => anyhow::anyhow!("{name} cannot be unpacked: {error}"),
        };
        fs::create_dir_all(path.parent().unwrap_or(self.folder)).map_err(blame)?;
        let mut file = File::create(&path).map_err(blame)?;
        let room = (MOST_MIB << 20) - self.bytes;
        self.bytes += io::copy(&mut contents.take(room + 1), &mut file).map_err(blame)?;
        self.files += 1;
        ensure!(
            self.bytes <= MOST_MIB << 20 && self.files <= MOST_FILES,
            "an archive can hold {MOST_FILES} files and {MOST_MIB} MiB, and {name} goes past that"
        );
        Ok(())
    }
}

/// Cargo's and git's own folders are large, and the API is always this program's own.
fn is_left_out(parts: &[&str]) -> bool {
    let is_built = parts
        .windows(2)
        .any(|pair| pair[0] == "target" && ["debug", "release", "doc"].contains(&pair[1]));
    is_built || parts.iter().any(|part| [".git", "__MACOSX", crate::api::FOLDER].contains(part))
}
