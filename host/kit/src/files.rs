//! A crate's own files, in memory: read from a folder, and written to one or to a zip.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use headlong_files::Unwritten;
use toml_edit::DocumentMut;
use zip::write::SimpleFileOptions;

const MOST_MIB: u64 = 64;
const MOST_BYTES: u64 = MOST_MIB << 20;
const MOST_FILES: usize = 5000;

/// Contents by path, with `/` between folders.
#[derive(Debug, Default)]
pub(crate) struct Files {
    by_path: BTreeMap<String, Vec<u8>>,
    bytes: u64,
}

/// Whether a file or folder of this name, at the top of a crate, is no part of its author's work.
/// Hidden ones are left out too: `.git` is large, `.env` is private and `.cargo` changes the build.
pub(crate) fn is_clutter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != ".gitignore";
    is_hidden
        || name.to_lowercase().ends_with(".zip")
        || ["target", "__MACOSX", crate::api::FOLDER].contains(&name)
}

/// One of a crate's text files, read by itself.
pub(crate) fn read_source(path: &Path) -> Result<String> {
    Ok(headlong_files::read_text(path, MOST_MIB)?)
}

/// The files in a crate's folder that are its author's work.
pub(crate) fn own_files(folder: &Path) -> Vec<PathBuf> {
    let is_own = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
    };
    let entries = walkdir::WalkDir::new(folder).into_iter().filter_entry(is_own).flatten();
    let files = entries.take(MOST_FILES).filter(|entry| entry.file_type().is_file());
    files.map(walkdir::DirEntry::into_path).collect()
}

impl Files {
    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.by_path.keys().map(String::as_str)
    }

    pub(crate) fn bytes(&self, path: &str) -> &[u8] {
        self.by_path.get(path).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn copy(&mut self, from: &str, to: &str) {
        self.insert(to, self.bytes(from).to_vec());
    }

    pub(crate) fn insert(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.by_path.insert(path.into(), contents.into());
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.by_path.contains_key(path)
    }

    pub(crate) fn text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.by_path.get(path)?).ok()
    }

    pub(crate) fn remove(&mut self, path: &str) {
        self.by_path.remove(path);
    }

    pub(crate) fn add_under(&mut self, folder: &str, other: Self) {
        self.by_path.extend(
            other.by_path.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)),
        );
    }

    pub(crate) fn manifest(&self) -> Result<DocumentMut> {
        let text = self.text("Cargo.toml").context("there is no Cargo.toml in UTF-8")?;
        text.parse().context("Cargo.toml is not valid")
    }

    pub(crate) fn from_folder(folder: &Path) -> Result<Self> {
        Self::read_folder(folder, |_| true)
    }

    /// Only the files that are wanted.
    pub(crate) fn read_folder(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Self> {
        let (mut files, inside) = (Self::default(), folder.canonicalize()?);
        let is_own = |entry: &walkdir::DirEntry| {
            entry.depth() != 1 || !is_clutter(&entry.file_name().to_string_lossy())
        };
        for entry in
            walkdir::WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_own)
        {
            let entry = entry?;
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            ensure!(
                entry.path().canonicalize()?.starts_with(&inside),
                "{path} is a link to outside the crate. Put a copy there."
            );
            if entry.file_type().is_file() && is_wanted(entry.path()) {
                files.read(
                    &path,
                    File::open(entry.path()).with_context(|| format!("{path} cannot be read"))?,
                )?;
            }
        }
        Ok(files)
    }

    pub(crate) fn read(&mut self, path: &str, from: impl Read) -> Result<()> {
        let mut contents = Vec::new();
        self.bytes += from.take(MOST_BYTES - self.bytes + 1).read_to_end(&mut contents)? as u64;
        ensure!(
            self.bytes <= MOST_BYTES && self.by_path.len() < MOST_FILES,
            "a crate can have {MOST_FILES} files and {MOST_MIB} MiB, and {path} goes past that. Remove what it does not need."
        );
        self.insert(path, contents);
        Ok(())
    }

    pub(crate) fn write_to(&self, folder: &Path) -> Result<()> {
        self.by_path.iter().try_for_each(|(path, contents)| {
            let path = folder.join(path);
            let write = || {
                fs::create_dir_all(path.parent().unwrap_or(folder))
                    .and_then(|()| fs::write(&path, contents))
            };
            Ok(write().map_err(|error| Unwritten::new(&path, error))?)
        })
    }

    /// Takes away what [`write_to`](Self::write_to) put in a folder that held none of these names.
    pub(crate) fn remove_from(&self, folder: &Path) {
        let tops = self.by_path.keys().filter_map(|path| {
            Path::new(path).components().find(|part| *part != Component::CurDir)
        });
        for top in tops.filter(|top| matches!(top, Component::Normal(name) if *name != ".git")) {
            let path = folder.join(top);
            let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        }
    }

    pub(crate) fn zipped(&self, folder: &str) -> Result<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in &self.by_path {
            zip.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
            zip.write_all(contents)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
