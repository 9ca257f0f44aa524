//! Finds plugins in whatever was handed in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::files::{Files, is_clutter};

/// How many folders deep a student's work is looked for.
const DEEPEST: usize = 4;

/// One plugin, built or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// What to call it: the name of the file or folder that was handed in.
    pub name: String,
    /// The library, crate or zip.
    pub path: PathBuf,
    /// Which of those it is.
    pub form: Form,
}

/// What was handed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A built library.
    Library,
    /// A crate's folder.
    Crate,
    /// A zip of a crate.
    Zip,
    /// Something with no plugin in it. It is listed, so that no one's work is silently missed.
    Unusable,
}

fn form_of(path: &Path) -> Option<Form> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        _ if path.is_dir() => path.join("Cargo.toml").is_file().then_some(Form::Crate),
        Some("so" | "dll" | "dylib") => Some(Form::Library),
        Some("zip") => Some(Form::Zip),
        Some("rs" | "rar" | "7z" | "gz" | "tgz" | "tar") => Some(Form::Unusable),
        _ => None,
    }
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let is_wanted = |name: &str| {
        name.to_lowercase().ends_with(".zip") && !name.starts_with('.') || !is_clutter(name)
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

/// The shallowest plugin in a student's folder. Source comes before a library, which may be stale.
fn search(folder: &Path) -> Option<(PathBuf, Form)> {
    let mut level = vec![folder.to_owned()];
    for _ in 0..DEEPEST {
        level = level.iter().flat_map(|folder| children(folder)).collect();
        for form in [Form::Crate, Form::Zip, Form::Library] {
            if let Some(path) = level.iter().find(|path| form_of(path) == Some(form)) {
                return Some((path.clone(), form));
            }
        }
    }
    None
}

impl Submission {
    /// The library, crate or zip at `path`.
    pub fn one(path: &Path) -> Result<Self> {
        ensure!(path.exists(), "{} does not exist.", path.display());
        let form = form_of(path).filter(|&form| form != Form::Unusable);
        let form = form.with_context(|| {
            format!(
                "{} is not a plugin's crate, zip or library. Make one with `headlong new`.",
                path.display()
            )
        })?;
        Ok(Self::named_after(path, path.into(), form))
    }

    /// The same, or one submission for each thing in a folder of them.
    pub fn all(path: &Path) -> Result<Vec<Self>> {
        if !path.is_dir() || form_of(path).is_some() {
            return Ok(vec![Self::one(path)?]);
        }
        let found = children(path).into_iter().filter_map(|child| {
            let inside = || search(&child).unwrap_or((child.clone(), Form::Unusable));
            let (path, form) = form_of(&child)
                .map(|form| (child.clone(), form))
                .or_else(|| child.is_dir().then(inside))?;
            Some(Self::named_after(&child, path, form))
        });
        let found: Vec<_> = found.collect();
        ensure!(!found.is_empty(), "{} holds no crate, zip or library.", path.display());
        Ok(found)
    }

    fn named_after(handed_in: &Path, path: PathBuf, form: Form) -> Self {
        // `.` has a name only once it is resolved.
        let whole = if handed_in.file_name().is_some() {
            handed_in.into()
        } else {
            handed_in.canonicalize().unwrap_or_default()
        };
        let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() }
            .unwrap_or_default()
            .to_string_lossy();
        let name = name
            .strip_prefix("lib")
            .filter(|_| form == Form::Library && !whole.is_dir())
            .unwrap_or(&name);
        Self { name: name.into(), path, form }
    }

    /// Whether it has to be built.
    pub fn is_source(&self) -> bool {
        matches!(self.form, Form::Crate | Form::Zip)
    }

    /// Whether it is a crate that plain cargo can build where it lies.
    pub fn builds_in_place(&self) -> bool {
        let manifest = std::fs::read_to_string(self.path.join("Cargo.toml")).unwrap_or_default();
        self.form == Form::Crate
            && (!manifest.contains(crate::api::FOLDER)
                || self.path.join(crate::api::FOLDER).is_dir())
    }

    /// Its `src/lib.rs`, if it is source.
    pub fn source(&self) -> Option<String> {
        match self.form {
            Form::Zip => Files::from_zip(&self.path).ok()?.text("src/lib.rs").map(Into::into),
            _ => std::fs::read_to_string(self.path.join("src").join("lib.rs")).ok(),
        }
    }

    /// Its library, copied to `to`. Source is built in a copy, against this program's own API.
    /// `progress` gets cargo's lines.
    pub fn build(&self, to: &Path, progress: impl FnMut(&str)) -> Result<()> {
        let files = match self.form {
            Form::Library => {
                return std::fs::copy(&self.path, to)
                    .map(drop)
                    .context("the library cannot be copied");
            }
            Form::Crate => Files::from_folder(&self.path)?,
            Form::Zip => Files::from_zip(&self.path)?,
            Form::Unusable => bail!(
                "there is no crate, zip or library in it. Hand in the zip that `headlong pack` makes."
            ),
        };
        crate::workshop::build(files, to, progress)
    }
}
