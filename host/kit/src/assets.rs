//! Which of the files in a crate's folder are its own, and not an output that was left there.

use std::path::{Path, PathBuf};

use crate::files::{own_files, read_source};

/// All the Rust in a crate, in lower case.
fn source_of(files: &[PathBuf]) -> String {
    let sources = files.iter().filter(|file| file.extension().is_some_and(|end| end == "rs"));
    sources.filter_map(|file| read_source(file).ok()).collect::<String>().to_lowercase()
}

/// A name that is followed by a quote ends a path, as in `include_bytes!("../star.png")`.
pub(crate) fn mentions(source: &str, file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ['"', '/', '\\'].iter().any(|before| source.contains(&format!("{before}{name}\"")))
}

/// Whether the source of the crate in `folder` names `file`.
pub fn is_named_in_source(file: &Path, folder: &Path) -> bool {
    mentions(&source_of(&own_files(folder)), file)
}

/// The files that playing a plugin reads: its library or zip, or else the files that its crate names.
pub fn files_read_from(plugin: &Path) -> Vec<PathBuf> {
    if !plugin.is_dir() {
        return vec![plugin.into()];
    }
    let mut files = own_files(plugin);
    let source = source_of(&files);
    files.retain(|file| file.starts_with(plugin.join("src")) || mentions(&source, file));
    files
}
