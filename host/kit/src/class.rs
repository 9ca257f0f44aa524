//! Sorts a download of a whole class into students, by the names that each site gives its files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use headlong_files::Unwritten;

use crate::archive::{self, is_archive};
use crate::labels::{is_id, labels, name_of, roster};
use crate::search::{Found, children, extension, is_crate, plugin_at, search};

/// What one student handed in.
pub(crate) struct HandIn {
    pub(crate) student: String,
    /// Each file or folder, with the name that the student gave it.
    parts: Vec<(PathBuf, String)>,
}

/// An instructor's own files, or a download's index.
fn is_paperwork(path: &Path) -> bool {
    let endings =
        ["csv", "htm", "html", "json", "md", "ods", "toml", "txt", "xlsx", "xml", "yaml", "yml"];
    let is_the_systems =
        ["thumbs.db", "desktop.ini"].contains(&name_of(path).to_lowercase().as_str());
    path.is_file() && (endings.contains(&extension(path).as_str()) || is_the_systems)
}

/// Whether what is in a folder is named as a site names it.
fn is_download(folder: &Path) -> bool {
    !roster(folder).is_empty() || !labels(&children(folder)).is_empty()
}

/// Whether a folder holds several students' repositories, as GitHub Classroom clones them: the
/// folder is `lab-submissions` or `lab-01-05-2027-10-30-00`.
fn is_classroom(folder: &Path) -> bool {
    let name = name_of(folder);
    let is_dated = name.rsplit('-').take_while(|part| is_id(part)).count() >= 6;
    let repositories = children(folder).iter().filter(|child| child.join(".git").exists()).count();
    !is_crate(folder) && (name.ends_with("-submissions") || is_dated || repositories > 1)
}

/// The folder that has an entry for each student, if `path` is a class's download or is wrapped round one.
pub(crate) fn download_in(path: &Path) -> Result<Option<PathBuf>> {
    const MOST_WRAPPINGS: usize = 4;
    let is_packed = is_archive(path);
    let mut path = path.to_owned();
    for _ in 0..MOST_WRAPPINGS {
        if is_archive(&path) {
            path = match archive::unpack(&path) {
                Ok(folder) => folder,
                Err(error) if error.is::<Unwritten>() => return Err(error),
                // It is then marked as one hand-in, and fails with this same message.
                Err(_) => return Ok(None),
            };
        }
        if plugin_at(&path).is_some() {
            break;
        }
        if is_download(&path) || is_classroom(&path) {
            return Ok(Some(path));
        }
        let mut inside = children(&path);
        inside.retain(|child| !is_paperwork(child));
        // A download may still lie beside the folder that it was unzipped to.
        if let [folder, zip] = &inside[..]
            && is_archive(zip)
            && archive::stem(zip) == name_of(folder)
        {
            inside.pop();
        }
        let [only] = &inside[..] else {
            // An archive with several people's work is a class, as a folder with that is.
            let is_own_work = |work: &&PathBuf| {
                let hit = search(work).ok().filter(|_| !is_beside_work(work, &inside));
                hit.is_some_and(|hit| match hit.found {
                    Found::Crate(_) => true,
                    _ => !matches!(plugin_at(work), Some(Found::Source(_) | Found::Library(_))),
                })
            };
            let is_class = is_packed && inside.iter().filter(is_own_work).count() > 1;
            return Ok(is_class.then_some(path));
        };
        path = only.clone();
    }
    Ok(None)
}

/// One hand-in for each student in a class's folder.
pub(crate) fn hand_ins(folder: &Path) -> Vec<HandIn> {
    let roster = roster(folder);
    let all = children(folder);
    let mut labels = labels(&all);
    let is_labelled = !roster.is_empty() || !labels.is_empty();
    let mut hand_ins = Vec::new();
    let mut by_student: BTreeMap<String, (String, Vec<(PathBuf, String)>)> = BTreeMap::new();
    for path in &all {
        let name = name_of(path);
        let whole = |student: &str| HandIn {
            student: student.into(),
            parts: vec![(path.clone(), name.clone())],
        };
        if let Some(label) = labels.remove(path) {
            let (latest, parts) = by_student.entry(label.student).or_default();
            if label.attempt > *latest {
                *latest = label.attempt.clone();
                parts.clear();
            }
            if label.attempt == *latest {
                parts.push((path.clone(), label.own_name));
            }
        } else if let Some(students) = roster.get(&name) {
            hand_ins.extend(students.iter().map(|student| whole(student)));
        } else if is_paperwork(path)
            || (is_labelled && is_stray(path))
            || is_beside_work(path, &all)
        {
            tracing::info!("Leaving out {}", path.display());
        } else {
            hand_ins.push(whole(&crate::submission::name_for(path)));
        }
    }
    hand_ins.extend(by_student.into_iter().map(|(student, (_, parts))| HandIn { student, parts }));
    hand_ins
}

/// Whether a file in a download is the instructor's own, such as a PDF or the download's own zip.
fn is_stray(path: &Path) -> bool {
    if is_archive(path) {
        return download_in(path).is_ok_and(|download| download.is_some());
    }
    ["pdf", "docx", "pptx", "png", "jpg"].contains(&extension(path).as_str())
}

/// Whether something only goes with a student's work that lies beside it: `ada.pdf` or `ada-report.pdf`
/// with `ada.zip`, or `ada.zip` with the folder that it was unzipped to.
fn is_beside_work(path: &Path, all: &[PathBuf]) -> bool {
    const PAPERS: [&str; 7] =
        ["report", "writeup", "notes", "readme", "screenshot", "demo", "video"];
    let stem = |path: &Path| match path.is_dir() || is_archive(path) {
        true => archive::stem(path),
        false => path.file_stem().unwrap_or_default().to_string_lossy().into(),
    };
    let own = stem(path);
    let owner = match own.rsplit_once(['-', '_', ' ']) {
        Some((owner, paper)) if PAPERS.contains(&paper.to_lowercase().as_str()) => owner,
        _ => &own,
    };
    for other in all.iter().filter(|other| *other != path && stem(other) == owner) {
        let is_spare = match (search(path), search(other)) {
            (Err(_), Ok(_)) => !is_archive(path) || archive::unpack(path).is_ok(),
            (Ok(copy), Ok(work)) => {
                is_archive(path)
                    && other.is_dir()
                    && !work.source.is_empty()
                    && copy.source == work.source
            }
            _ => false,
        };
        if is_spare {
            return true;
        }
    }
    false
}

impl HandIn {
    /// The one file or folder in which to look for the plugin.
    pub(crate) fn work(&self) -> Result<PathBuf> {
        let is_work = |path: &Path| !path.is_dir() || search(path).is_ok();
        let mut parts: Vec<_> = self.parts.iter().filter(|(path, _)| is_work(path)).collect();
        if let Some((folder, _)) = parts.iter().find(|(path, _)| path.is_dir()) {
            return Ok(folder.clone());
        }
        parts.retain(|(_, own_name)| !own_name.is_empty());
        let mut plugins = parts.iter().filter(|(path, _)| search(path).is_ok());
        match (&parts[..], plugins.next(), plugins.next()) {
            ([], ..) => Ok(self.parts[0].0.clone()),
            ([(only, _)], ..) => Ok(only.clone()),
            (_, Some((only, _)), None) if is_archive(only) => Ok(only.clone()),
            _ => gather(&parts),
        }
    }
}

/// A folder in which a student's files have their own names again, as they need to find each other.
fn gather(parts: &[&(PathBuf, String)]) -> Result<PathBuf> {
    let paths: Vec<_> = parts.iter().map(|(path, _)| path.as_path()).collect();
    archive::cached(&paths, |folder| {
        for (path, own_name) in parts {
            for name in [own_name.clone(), without_repeat(own_name)] {
                let copy = folder.join(&name);
                let is_anothers =
                    name != *own_name && parts.iter().any(|(_, other)| *other == name);
                if !is_anothers {
                    fs::copy(path, &copy).map_err(|error| Unwritten::new(&copy, error))?;
                }
            }
        }
        Ok(())
    })
}

/// Canvas calls a file `lib-1.rs` when the student has handed in a `lib.rs` before. The student may as
/// well have called it so, and so it gets both names.
fn without_repeat(name: &str) -> String {
    if let Some((stem, extension)) = name.rsplit_once('.')
        && let Some((first, repeat)) = stem.rsplit_once('-')
        && is_id(repeat)
    {
        return format!("{first}.{extension}");
    }
    name.into()
}
