//! Finds plugins in whatever was handed in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use headlong_plugin_api::wire::Kind;

use crate::files::{Files, is_clutter, read_source};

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
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A built library.
    Library,
    /// A crate's folder.
    Crate,
    /// A zip of a crate.
    Zip,
    /// Something else, and what is wrong with it. It is listed, so that no one's work is missed.
    Unusable(String),
}

fn form_of(path: &Path) -> Option<Form> {
    match extension(path).as_str() {
        _ if path.is_dir() => path.join("Cargo.toml").is_file().then_some(Form::Crate),
        "so" | "dll" | "dylib" => Some(Form::Library),
        "zip" => Some(Form::Zip),
        _ => None,
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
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

/// The first few of `paths`, from `folder`.
fn listed(paths: &[&PathBuf], folder: &Path) -> String {
    let names = paths
        .iter()
        .take(5)
        .map(|path| path.strip_prefix(folder).unwrap_or(path).display().to_string());
    names.collect::<Vec<_>>().join(", ")
}

/// The shallowest plugin in one student's work, or what is wrong. Source comes before a zip or a
/// library, which may be stale. Between two of a kind there is no telling which was meant.
fn search(work: &Path) -> Result<(PathBuf, Form), String> {
    if let Some(form) = form_of(work) {
        return Ok((work.into(), form));
    }
    let mut level = vec![work.to_owned()];
    for _ in 0..DEEPEST {
        level = level.iter().flat_map(|folder| children(folder)).collect();
        for form in [Form::Crate, Form::Zip, Form::Library] {
            match &level
                .iter()
                .filter(|path| form_of(path) == Some(form.clone()))
                .collect::<Vec<_>>()[..]
            {
                [] => {}
                [only] => return Ok(((*only).clone(), form)),
                several => {
                    return Err(format!(
                        "it holds {} plugins ({}). Keep only the one to mark.",
                        several.len(),
                        listed(several, work)
                    ));
                }
            }
        }
    }
    let found = match listed(&children(work).iter().collect::<Vec<_>>(), work) {
        _ if work.is_file() => format!("it is a .{} file", extension(work)),
        none if none.is_empty() => "it is an empty folder".into(),
        names => format!("it holds {names}, but no Cargo.toml, zip or library"),
    };
    Err(format!("{found}. Hand in the zip that `headlong pack` makes."))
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
        .filter(|_| form_of(path).is_none())
        .and_then(|here| here.ancestors().take(3).find(is_plugin));
    above.unwrap_or(path).into()
}

impl Submission {
    /// The library, crate or zip at `path`.
    pub fn one(path: &Path) -> Result<Self> {
        let path = &crate_around(path);
        ensure!(path.exists(), "{} does not exist.", path.display());
        let advice = "Run this in your plugin's folder, or make one with `headlong new`.";
        ensure!(
            form_of(path).is_some(),
            "{} is not a plugin's crate, zip or library. {advice}",
            path.display()
        );
        Ok(Self::of_student(path))
    }

    /// The plugin somewhere in one student's file or folder.
    pub fn of_student(work: &Path) -> Self {
        let (path, form) =
            search(work).unwrap_or_else(|problem| (work.into(), Form::Unusable(problem)));
        // `.` has a name only once it is resolved.
        let whole = if work.file_name().is_some() {
            work.into()
        } else {
            work.canonicalize().unwrap_or_default()
        };
        let name = if whole.is_file() && form_of(&whole).is_some() {
            whole.file_stem()
        } else {
            whole.file_name()
        };
        let name = name.unwrap_or_default().to_string_lossy();
        let name = name
            .strip_prefix("lib")
            .filter(|_| form == Form::Library && whole.is_file())
            .unwrap_or(&name);
        Self { name: name.into(), path, form }
    }

    /// The plugin at `path`, or one submission for each thing in a folder of them.
    pub fn all(path: &Path) -> Result<Vec<Self>> {
        if !path.is_dir() || form_of(&crate_around(path)).is_some() {
            return Ok(vec![Self::one(path)?]);
        }
        // These are an instructor's own files, or a download's index.
        let is_paperwork = |file: &&PathBuf| {
            file.is_file()
                && ["csv", "html", "json", "md", "toml", "txt", "xml", "yml"]
                    .contains(&extension(file).as_str())
        };
        let all = children(path);
        let (paperwork, work): (Vec<_>, Vec<_>) = all.iter().partition(is_paperwork);
        paperwork.iter().for_each(|file| tracing::info!("Leaving out {}", file.display()));
        ensure!(!work.is_empty(), "{} holds no crate, zip or library.", path.display());
        Ok(work.into_iter().map(|work| Self::of_student(work)).collect())
    }

    /// Whether it has to be built.
    pub fn is_source(&self) -> bool {
        matches!(self.form, Form::Crate | Form::Zip)
    }

    /// Whether it is a crate that plain cargo can build where it lies.
    pub fn builds_in_place(&self) -> bool {
        let manifest = read_source(&self.path.join("Cargo.toml")).unwrap_or_default();
        self.form == Form::Crate
            && (!manifest.contains(crate::api::FOLDER)
                || self.path.join(crate::api::FOLDER).is_dir())
    }

    /// Its `src/lib.rs`, if it is source.
    fn source(&self) -> Option<String> {
        match self.form {
            Form::Zip => Files::from_zip(&self.path).ok()?.text("src/lib.rs").map(Into::into),
            _ => read_source(&self.path.join("src").join("lib.rs")).ok(),
        }
    }

    /// What its source says it is, for when there is no library to ask. Failing that, a view.
    pub fn likely_kind(&self) -> Kind {
        match self.source() {
            Some(source) if source.contains("export_input!(") => Kind::Input,
            _ => Kind::View,
        }
    }

    /// Its library, copied to `to`. Source is built in a copy, against this program's own API.
    /// `progress` gets cargo's lines.
    pub fn build(&self, to: &Path, progress: impl FnMut(&str)) -> Result<()> {
        let files = match &self.form {
            Form::Library => {
                return headlong_files::read(&self.path, headlong_loader::LARGEST_LIBRARY)
                    .and_then(|library| std::fs::write(to, library))
                    .context("the library cannot be copied");
            }
            Form::Crate => Files::from_folder(&self.path)?,
            Form::Zip => Files::from_zip(&self.path)?,
            Form::Unusable(problem) => bail!("{problem}"),
        };
        crate::workshop::build(files, to, progress)
    }
}
