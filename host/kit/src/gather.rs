//! Collects the files that a hand-in needs in order to build, from in and around it.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::value;

use crate::archive::{self, is_archive};
use crate::assets::{is_named_in_source, mentions};
use crate::files::{Files, own_files, read_source};
use crate::search::{children, is_crate, search};

/// A file of more bytes than this, that the source does not name, is taken for a report or a film.
const LARGE: u64 = 1 << 20;

/// A crate's files, with those of the crates beside it that it uses.
pub(crate) fn crate_in(folder: &Path) -> Result<Files> {
    let is_needed = |file: &Path| {
        file.metadata().is_ok_and(|found| found.len() <= LARGE) || is_named_in_source(file, folder)
    };
    let mut files =
        Files::from_folder(folder).or_else(|_| Files::read_folder(folder, is_needed))?;
    let Ok(mut manifest) = files.manifest() else { return Ok(files) };

    let dependencies = manifest.get_mut("dependencies").and_then(|all| all.as_table_like_mut());
    for (name, dependency) in dependencies.into_iter().flat_map(|all| all.iter_mut()) {
        let typed = dependency.get("path").and_then(|path| path.as_str()).unwrap_or_default();
        let path = typed.replace('\\', "/");
        if path.starts_with("../")
            && name.get() != crate::api::CRATE
            && is_crate(&folder.join(&path))
        {
            let place = format!("beside/{}", name.get());
            files.add_under(&place, Files::from_folder(&folder.join(path))?);
            dependency["path"] = value(place);
        }
    }
    files.insert("Cargo.toml", manifest.to_string());
    Ok(files)
}

/// A crate for a `.rs` file that came with no manifest. It gets the files near it that it names.
pub(crate) fn crate_for(source: &Path) -> Result<Files> {
    let mut text = read_source(source)?;
    let mut files = crate::starter::from_source(text.clone().into());
    text = text.to_lowercase();
    let source = std::path::absolute(source)?;
    let mut near = files_near(&source);
    // A module that is taken in may name more files.
    while let Some(place) = near.iter().position(|(_, file)| is_wanted_by(&text, file)) {
        let (path, file) = near.swap_remove(place);
        if file != source && !files.has(&path) {
            files.read(&path, File::open(file)?)?;
            text += &files.text(&path).unwrap_or_default().to_lowercase();
        }
    }
    Ok(files)
}

/// The files in the folder that would be a source file's crate, and in the archives there. Each comes
/// after its path in that crate.
fn files_near(source: &Path) -> Vec<(String, PathBuf)> {
    let mut folder = source.parent().unwrap_or(source);
    if folder.ends_with("src") {
        folder = folder.parent().unwrap_or(folder);
    }
    let mut roots = vec![folder.to_owned()];
    // An archive with a plugin of its own is a classmate's.
    for child in children(folder).iter().filter(|child| is_archive(child) && search(child).is_err())
    {
        roots.extend(archive::unpack(child));
    }
    let mut near = Vec::new();
    for root in roots {
        for file in own_files(&root) {
            let path =
                file.strip_prefix(&root).unwrap_or(&file).to_string_lossy().replace('\\', "/");
            near.push((path, file));
        }
    }
    near
}

/// Whether `source`, in lower case, has `file` as a module or names it.
fn is_wanted_by(source: &str, file: &Path) -> bool {
    let module = if file.ends_with("mod.rs") { file.parent().unwrap_or(file) } else { file };
    let module = module.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_rust = file.extension().is_some_and(|end| end == "rs");
    (is_rust && source.contains(&format!("mod {module};"))) || mentions(source, file)
}
