//! Finds the one plugin in a student's work, however it is wrapped and whatever lies beside it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use headlong_files::Unwritten;

use crate::archive::{self, is_archive};
use crate::files::{is_clutter, own_files, read_source};

/// How many folders deep a plugin is looked for, and how many of those an archive counts as.
const DEEPEST: usize = 16;
const WRAPPING: usize = 3;

/// A plugin on the disk.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Found {
    /// A folder with a manifest.
    Crate(PathBuf),
    /// A `.rs` file that exports a plugin, with no manifest.
    Source(PathBuf),
    Library(PathBuf),
}

/// A plugin, and the file or folder outside the cache that it is, or that it was unpacked from.
#[derive(Clone)]
pub(crate) struct Hit {
    pub(crate) found: Found,
    pub(crate) path: PathBuf,
    /// The way to it from the student's work, through any archives, for a message.
    trail: PathBuf,
    /// Its Rust, by which two copies are known.
    pub(crate) source: String,
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What is in a folder, less hidden files and cargo's own, in order.
pub(crate) fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_clutter(&name) || (is_archive(&entry.path()) && !name.starts_with('.')) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths
}

/// Whether a folder is a crate's. Windows and macOS take `cargo.toml` for `Cargo.toml`, and a manifest
/// that only lists a workspace's members makes no crate.
pub(crate) fn is_crate(folder: &Path) -> bool {
    let is_manifest =
        |path: &PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case("Cargo.toml"));
    let Some(manifest) = children(folder).into_iter().find(is_manifest) else { return false };
    let text = read_source(&manifest).unwrap_or_default();
    text.contains("[package]") || !text.contains("members")
}

/// What `path` is, if it is a plugin as it lies.
pub(crate) fn plugin_at(path: &Path) -> Option<Found> {
    if path.is_dir() {
        return is_crate(path).then(|| Found::Crate(path.into()));
    }
    match extension(path).as_str() {
        "so" | "dll" | "dylib" => Some(Found::Library(path.into())),
        "rs" if exports_a_plugin(&read_source(path).ok()?) => Some(Found::Source(path.into())),
        _ => None,
    }
}

pub(crate) fn exports_a_plugin(source: &str) -> bool {
    source.contains("export_view!") || source.contains("export_input!")
}

/// The plugin in one student's file or folder. An error says what is there in its place.
pub(crate) fn search(work: &Path) -> Result<Hit> {
    const ADVICE: &str = "Hand in the zip that `headlong pack` makes.";
    let mut walk = Walk::default();
    walk.look_at(work, Path::new(""), None, 0)?;
    let mut hits = likeliest(walk.hits);
    if hits.len() > 1 {
        let paths: Vec<_> = hits.iter().map(|hit| hit.trail.clone()).collect();
        let count = paths.len();
        bail!("it holds {count} plugins ({}). Keep only the one to mark.", listed(&paths, work));
    }
    if let Some(hit) = hits.pop() {
        return Ok(hit);
    }
    if let Some((archive, error)) = walk.damaged {
        return Err(if archive == work { error } else { error.context(listed(&[archive], work)) });
    }
    let folder = if is_archive(work) { archive::unpack(work)? } else { work.into() };
    match listed(&children(&folder), &folder) {
        _ if folder.is_file() => bail!("it is a .{} file. {ADVICE}", extension(work)),
        none if none.is_empty() => bail!("it is empty. {ADVICE}"),
        names => bail!("it holds {names}, but no Cargo.toml, lib.rs or library. {ADVICE}"),
    }
}

/// Everything that could be the plugin.
#[derive(Default)]
struct Walk {
    hits: Vec<Hit>,
    /// An archive that could not be unpacked, and why.
    damaged: Option<(PathBuf, anyhow::Error)>,
}

impl Walk {
    /// `archive` is the outermost one that `path` came out of.
    fn look_at(
        &mut self,
        path: &Path,
        trail: &Path,
        archive: Option<&Path>,
        depth: usize,
    ) -> Result<()> {
        // A link to a folder may lead anywhere, or round in a circle.
        if depth > DEEPEST || (depth > 0 && path.is_symlink() && path.is_dir()) {
            return Ok(());
        }
        if is_archive(path) {
            let outermost = archive.unwrap_or(path);
            match archive::unpack(path) {
                Ok(folder) => self.look_at(&folder, trail, Some(outermost), depth + WRAPPING)?,
                Err(error) if error.is::<Unwritten>() => return Err(error),
                Err(error) => self.damaged = Some((outermost.into(), error)),
            }
            return Ok(());
        }
        let mut inside = children(path);
        if let Some(found) = plugin_at(path) {
            let hit = Hit {
                source: found.source(),
                found,
                path: archive.unwrap_or(path).into(),
                trail: trail.into(),
            };
            // A whole crate's own zips are stale, but a student may have made their crate inside a starter.
            if exports_a_plugin(&hit.source) {
                inside.retain(|child| is_crate(child));
            }
            self.hits.push(hit);
        }
        for child in inside {
            self.look_at(
                &child,
                &trail.join(child.file_name().unwrap_or_default()),
                archive,
                depth + 1,
            )?;
        }
        Ok(())
    }
}

impl Found {
    pub(crate) fn place(&self) -> &Path {
        let (Self::Crate(path) | Self::Source(path) | Self::Library(path)) = self;
        path
    }

    /// All its own Rust, with one sort of line ending.
    fn source(&self) -> String {
        let files = match self {
            Self::Library(_) => Vec::new(),
            Self::Source(file) => vec![file.clone()],
            Self::Crate(folder) => {
                let mut files = Vec::new();
                for child in children(folder).iter().filter(|child| !is_crate(child)) {
                    files.extend(own_files(child));
                }
                files
            }
        };
        let rust = files.iter().filter(|file| extension(file) == "rs");
        rust.filter_map(|file| read_source(file).ok()).collect::<String>().replace('\r', "")
    }
}

impl Hit {
    fn is_packed(&self) -> bool {
        self.path != self.found.place()
    }

    /// Whether this is only a copy of `other`, or a piece of it, that lies beside or inside it.
    fn is_spare_beside(&self, other: &Self) -> bool {
        let is_crate = |hit: &Self| matches!(hit.found, Found::Crate(_));
        let is_a_copy = !self.source.is_empty() && other.source.contains(&self.source);
        let is_its_zip = archive::stem(&self.path) == archive::stem(&other.path);
        match (is_crate(self), is_crate(other)) {
            (true, true) => {
                let is_beside = self.path.parent() == other.path.parent();
                let is_inside = self.found != other.found
                    && self.found.place().starts_with(other.found.place());
                is_inside
                    || (is_beside
                        && self.is_packed()
                        && !other.is_packed()
                        && (is_a_copy || is_its_zip))
            }
            (false, true) => is_a_copy || !other.is_packed() || self.path == other.path,
            (false, false) => {
                other.found.place().ends_with("lib.rs") && !self.found.place().ends_with("lib.rs")
            }
            (true, false) => false,
        }
    }
}

/// Sets aside what is plainly not the work. Between any that are left there is no telling.
fn likeliest(mut hits: Vec<Hit>) -> Vec<Hit> {
    let tests: [fn(&Hit) -> bool; 3] = [
        // A library may be stale.
        |hit| !matches!(hit.found, Found::Library(_)),
        // Another exercise in plain Rust, or a manifest with no source, may lie beside the work.
        |hit| exports_a_plugin(&hit.source),
        |hit| !crate::starter::is_untouched(&hit.source),
    ];
    for is_likely in tests {
        if hits.iter().any(is_likely) {
            hits.retain(is_likely);
        }
    }
    let all = hits.clone();
    hits.retain(|hit| !all.iter().any(|other| hit.is_spare_beside(other)));
    hits
}

/// The first few of `paths`, from `folder`.
fn listed(paths: &[PathBuf], folder: &Path) -> String {
    let names = paths
        .iter()
        .take(5)
        .map(|path| path.strip_prefix(folder).unwrap_or(path).display().to_string());
    names.collect::<Vec<_>>().join(", ")
}
