//! What was handed in: one plugin for each student, built or not.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use headlong_files::Unwritten;
use headlong_plugin_api::wire::Kind;

use crate::archive::{self, is_archive};
use crate::files::{Files, read_source};
use crate::search::{Found, plugin_at, search};
use crate::{class, gather};

/// One plugin, built or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// What to call it: its student's name, or that of the file or folder that was handed in.
    pub name: String,
    /// The library, crate, source file or archive.
    pub path: PathBuf,
    /// Which of those it is.
    pub form: Form,
    /// Where the plugin is, once any archive has been unpacked.
    found: Option<Found>,
}

/// What was handed in.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A built library, or an archive with nothing else.
    Library,
    /// A crate's folder.
    Crate,
    /// Source in some other form: an archive, or a `.rs` file with no manifest.
    Source,
    /// Something else, and what is wrong with it. It is listed, so that no one's work is missed.
    Unusable(String),
}

/// `path`, or for `.` inside a plugin's crate, that crate's folder.
pub(crate) fn crate_around(path: &Path) -> PathBuf {
    let is_plugin = |folder: &&Path| {
        read_source(&folder.join("Cargo.toml")).is_ok_and(|text| text.contains(crate::api::CRATE))
    };
    let here = std::env::current_dir()
        .ok()
        .filter(|here| path == Path::new(".") && here.iter().any(|part| part == "src"));
    let above = here
        .as_ref()
        .filter(|_| plugin_at(path).is_none())
        .and_then(|here| here.ancestors().take(3).find(is_plugin));
    above.unwrap_or(path).into()
}

/// Whether a folder is one student's, though it has no manifest.
fn holds_bare_source(folder: &Path) -> bool {
    ["lib.rs", "src/lib.rs"].iter().any(|root| folder.join(root).is_file())
}

/// What to call the student who handed in `work`, if nothing else says.
pub(crate) fn name_for(work: &Path) -> String {
    // `.` has a name only once it is resolved.
    let work = if work.file_name().is_some() {
        work.into()
    } else {
        work.canonicalize().unwrap_or_default()
    };
    let stem = work.file_stem().unwrap_or_default().to_string_lossy();
    match plugin_at(&work) {
        Some(Found::Library(_)) => stem.strip_prefix("lib").unwrap_or(&stem).into(),
        Some(Found::Source(_)) => stem.into(),
        _ => archive::stem(&work),
    }
}

impl Submission {
    /// A library that goes by `name`.
    pub fn library(name: String, path: PathBuf) -> Self {
        Self { name, found: Some(Found::Library(path.clone())), path, form: Form::Library }
    }

    /// The library, crate, source file or archive at `path`.
    pub fn one(path: &Path) -> Result<Self> {
        let path = &crate_around(path);
        ensure!(path.exists(), "{} does not exist.", path.display());
        // A crate that is named outright is the one that is meant, whatever is inside it.
        if let Some(found @ Found::Crate(_)) = plugin_at(path) {
            let (name, form) = (name_for(path), Form::Crate);
            return Ok(Self { name, path: path.clone(), form, found: Some(found) });
        }
        let advice = "Run this in your plugin's folder, or make one with `headlong new`.";
        ensure!(
            is_archive(path) || plugin_at(path).is_some() || holds_bare_source(path),
            "{} is not a plugin's crate, zip or library. {advice}",
            path.display()
        );
        Self::of_student(path)
    }

    /// The plugin somewhere in one student's file or folder. An error is the machine's, not the student's.
    pub fn of_student(work: &Path) -> Result<Self> {
        let name = name_for(work);
        let hit = match search(work) {
            Ok(hit) => hit,
            Err(error) if error.is::<Unwritten>() => return Err(error),
            Err(error) => {
                let form = Form::Unusable(format!("{error:#}"));
                return Ok(Self { name, path: work.into(), form, found: None });
            }
        };
        let form = match &hit.found {
            Found::Library(_) => Form::Library,
            Found::Crate(folder) if *folder == hit.path => Form::Crate,
            _ => Form::Source,
        };
        Ok(Self { name, path: hit.path, form, found: Some(hit.found) })
    }

    /// The plugin at `path`, or one submission for each student in a folder or a class's download.
    pub fn all(path: &Path) -> Result<Vec<Self>> {
        let path = &crate_around(path);
        let folder = match class::download_in(path)? {
            Some(download) => download,
            None if path.is_dir() && plugin_at(path).is_none() && !holds_bare_source(path) => {
                path.clone()
            }
            None => return Ok(vec![Self::one(path)?]),
        };
        let mut all = Vec::new();
        for hand_in in class::hand_ins(&folder) {
            all.push(Self { name: hand_in.student.clone(), ..Self::of_student(&hand_in.work()?)? });
        }
        ensure!(!all.is_empty(), "{} holds no crate, zip or library.", path.display());
        Ok(all)
    }

    /// Whether it has to be built.
    pub fn is_source(&self) -> bool {
        matches!(self.form, Form::Crate | Form::Source)
    }

    /// Whether it is a crate that plain cargo can build where it lies.
    pub fn builds_in_place(&self) -> bool {
        let Ok(manifest) = read_source(&self.path.join("Cargo.toml")) else { return false };
        self.form == Form::Crate
            && self.path.join("src").is_dir()
            && (!manifest.contains(crate::api::FOLDER)
                || self.path.join(crate::api::FOLDER).is_dir())
    }

    /// Its source, as a crate.
    pub(crate) fn files(&self) -> Result<Files> {
        match (&self.found, &self.form) {
            (Some(Found::Crate(folder)), _) => gather::crate_in(folder),
            (Some(Found::Source(file)), _) => gather::crate_for(file),
            (_, Form::Unusable(problem)) => bail!("{problem}"),
            _ => bail!("it is a library, and has no source"),
        }
    }

    /// What its source says it is, for when there is no library to ask. Failing that, a view.
    pub fn likely_kind(&self) -> Kind {
        let root = match &self.found {
            Some(Found::Crate(folder)) => folder.join("src").join("lib.rs"),
            Some(Found::Source(file)) => file.clone(),
            _ => return Kind::View,
        };
        let is_input = read_source(&root).is_ok_and(|source| source.contains("export_input!("));
        if is_input { Kind::Input } else { Kind::View }
    }

    /// Its library, copied to `to`. Source is built in a copy, against this program's own API.
    /// `progress` gets cargo's lines.
    pub fn build(&self, to: &Path, progress: impl FnMut(&str)) -> Result<()> {
        let Some(Found::Library(library)) = &self.found else {
            return crate::workshop::build(self.files()?, to, progress);
        };
        let bytes = headlong_files::read(library, headlong_loader::LARGEST_LIBRARY)
            .context("the library cannot be read")?;
        Ok(std::fs::write(to, bytes).map_err(|error| Unwritten::new(to, error))?)
    }
}
