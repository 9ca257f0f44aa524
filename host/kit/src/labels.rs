//! What the names that Canvas, Moodle and Blackboard give to files say, and Gradescope's roster.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use yaml_rust2::YamlLoader;

use crate::archive::is_archive;
use crate::files::read_source;

/// What a site's name for a file or a folder says.
pub(crate) struct Label {
    pub(crate) student: String,
    /// Of several attempts, the one whose text here sorts last is the latest.
    pub(crate) attempt: String,
    /// The student's own name for it; empty for the site's notes, and for a folder of files.
    pub(crate) own_name: String,
}

pub(crate) fn is_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_ascii_digit())
}

pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The label of each of one folder's `entries` that has one.
pub(crate) fn labels(entries: &[PathBuf]) -> BTreeMap<PathBuf, Label> {
    let mut labels = canvas_labels(entries);
    for path in entries {
        let name = name_of(path);
        labels
            .extend(moodle(&name).or_else(|| blackboard(&name)).map(|label| (path.clone(), label)));
    }
    labels
}

/// `Ada Lovelace_123_assignsubmission_file_`, with or without a file's name after it.
fn moodle(name: &str) -> Option<Label> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let own_name = rest.strip_prefix("file_").unwrap_or_default();
    Some(Label { student: student.into(), attempt: String::new(), own_name: own_name.into() })
}

/// `Lab 1_alovelace_attempt_2027-01-05-10-30-00_view.zip`, and the same with `.txt` for its receipt.
fn blackboard(name: &str) -> Option<Label> {
    let (student, rest) = name.split_once("_attempt_")?;
    let (attempt, rest) = rest.split_at_checked("2027-01-05-10-30-00".len())?;
    let own_name = rest.strip_prefix('_').unwrap_or_default();
    let label =
        Label { student: student.into(), attempt: attempt.into(), own_name: own_name.into() };
    attempt.split('-').all(is_id).then_some(label)
}

/// `lovelaceada_123_4567_view.zip`, with `LATE_` before the numbers if it was, and the file's number.
/// Text that was typed in is `lovelaceada_123_text.html`.
fn canvas(name: &str) -> Option<(Label, Option<String>)> {
    let parts: Vec<_> = name.split('_').collect();
    let place = parts.iter().skip(1).position(|part| is_id(part) && part.len() > 1)? + 1;
    let (own_name, file) = match &parts[place + 1..] {
        ["text.html" | "link.html"] => (String::new(), None),
        [file, rest @ ..] if is_id(file) && !rest.is_empty() => {
            (rest.join("_"), Some(file.to_string()))
        }
        _ => return None,
    };
    let student = parts[..=place].iter().filter(|part| !part.eq_ignore_ascii_case("late"));
    let student = student.copied().collect::<Vec<_>>().join("_");
    let is_canvases = student == student.to_lowercase();
    is_canvases.then_some((Label { student, attempt: String::new(), own_name }, file))
}

/// People's own names can look like Canvas's, as `cs_101_2027_ada.zip` does, so the whole folder must fit.
fn canvas_labels(entries: &[PathBuf]) -> BTreeMap<PathBuf, Label> {
    let (mut labels, mut files) = (BTreeMap::new(), BTreeSet::new());
    for path in entries {
        let Some((label, file)) = canvas(&name_of(path)) else { continue };
        if file.is_some_and(|file| !files.insert(file)) {
            return BTreeMap::new();
        }
        labels.insert(path.clone(), label);
    }
    let students: BTreeSet<_> = labels.values().map(|label| &label.student).collect();
    let archives = labels.keys().filter(|path| is_archive(path)).count();
    let is_one_students = 2 * labels.len() > entries.len() && archives < 2;
    if students.len() > 1 || is_one_students { labels } else { BTreeMap::new() }
}

/// The names of those who handed in each of the folders in Gradescope's export.
pub(crate) fn roster(folder: &Path) -> BTreeMap<String, Vec<String>> {
    let text = read_source(&folder.join("submission_metadata.yml")).unwrap_or_default();
    let documents = YamlLoader::load_from_str(&text).unwrap_or_default();
    let mut everyone = Vec::new();
    for (submission, facts) in documents.first().and_then(|all| all.as_hash()).into_iter().flatten()
    {
        for submitter in facts[":submitters"].as_vec().into_iter().flatten() {
            let texts = [submission, &submitter[":name"], &submitter[":email"]];
            everyone.push(texts.map(|text| text.as_str().unwrap_or_default()));
        }
    }
    let mut roster: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for [submission, name, email] in &everyone {
        let is_shared = everyone.iter().filter(|[_, other, _]| other == name).count() > 1;
        let name = if is_shared { format!("{name} <{email}>") } else { name.to_string() };
        roster.entry(submission.to_string()).or_default().push(name);
    }
    roster
}
