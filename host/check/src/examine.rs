//! Builds one submission, and runs the rubric's checks on it.

use std::env::consts::DLL_SUFFIX;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use headlong_config::Entry;
use headlong_kit::Submission;
use headlong_plugin_api::wire::{Kind, Manifest};
use headlong_render::{Quality, Renderer};
use serde::Serialize;

use crate::Rubric;
use crate::checks;
use crate::film::{OPENS, Scenario, Studio};
use crate::rubric::Task;
use crate::trial::{Checked, Fault, Trial};

/// How the message of a check that was passed over begins.
pub(crate) const NOT_RUN: &str = "not run";

/// Each hang costs seconds, so after this many the remaining checks are failed unrun.
const MOST_HANGS: usize = 2;

/// How a check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It earns its points.
    Passed,
    /// It earns none.
    Failed,
    /// It does not apply to this sort of view, and counts for nothing either way.
    Skipped,
}

/// The result of one check.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// The check's name.
    pub check: String,
    /// What it asks.
    pub about: String,
    /// How it went.
    pub status: Status,
    /// The points earned.
    pub score: f64,
    /// The points on offer.
    pub max_score: f64,
    /// For a failure, what went wrong.
    pub message: Option<String>,
    /// For a failure, the command that opens that moment.
    pub command: Option<String>,
}

/// Everything found about one submission.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The name of what was handed in.
    pub name: String,
    /// Where the plugin is.
    pub path: String,
    /// `None` if it never loaded.
    pub kind: Option<Kind>,
    /// Whether no check failed.
    pub passed: bool,
    /// The points earned.
    pub score: f64,
    /// The points on offer.
    pub max_score: f64,
    /// Each check's result.
    pub checks: Vec<Verdict>,
    /// Labelled PNG files, for what only an eye can judge.
    #[serde(skip)]
    pub pictures: Vec<(String, Vec<u8>)>,
}

struct Examiner<'a> {
    library: &'a Path,
    id: String,
    rubric: &'a Rubric,
    studio: &'a Studio,
    renderer: &'a mut Renderer,
    hangs: usize,
}

impl Examiner<'_> {
    /// Runs `test` in a new worker.
    fn attempt<T>(&mut self, test: impl FnOnce(&mut Trial) -> Checked<T>) -> Checked<T> {
        let not_run =
            |why: &str| Err(Fault { message: format!("{NOT_RUN}, as {why}"), ..Fault::default() });
        if self.hangs >= MOST_HANGS {
            return not_run("the plugin keeps hanging");
        }
        let run = || {
            test(&mut Trial::new(self.library, &self.id, self.rubric, self.studio, self.renderer)?)
        };
        let result = panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
            *self.renderer = Renderer::default();
            not_run("headlong itself failed on this plugin's picture")
        });
        self.hangs += usize::from(
            result.as_ref().is_err_and(|fault| fault.message.contains(headlong_loader::HUNG)),
        );
        result
    }

    fn gallery(&mut self) -> Vec<(String, Vec<u8>)> {
        let moments = [
            ("left", "left", OPENS + 0.2),
            ("right", "right", OPENS + 0.2),
            ("waiting", "[left,right]", OPENS - 0.7),
            ("now", "[left,right]", OPENS + 0.2),
        ];
        let usual =
            moments.map(|(label, exits, t)| (label.to_owned(), Scenario::approach(exits, 4.0, t)));
        let extra =
            self.rubric.scenarios.iter().map(|extra| (extra.name.clone(), extra.scenario.clone()));
        let shoot = |(label, scenario): (String, Scenario)| {
            let pixels = self
                .attempt(|trial| {
                    trial.play(&scenario).and_then(|()| trial.render(0.375, Quality::Still))
                })
                .ok()?;
            let mut png = Vec::new();
            pixels.write_png(&mut png).ok().map(|()| (label, png))
        };
        usual.into_iter().chain(extra).collect::<Vec<_>>().into_iter().filter_map(shoot).collect()
    }
}

pub(crate) fn examine(
    submission: &Submission,
    rubric: &Rubric,
    studio: &Studio,
    renderer: &mut Renderer,
) -> Report {
    let folder = headlong_loader::cache_folder().and_then(|cache| Ok(tempfile::tempdir_in(cache)?));
    let library = folder
        .as_ref()
        .map(|folder| folder.path().join(format!("plugin{DLL_SUFFIX}")))
        .unwrap_or_default();
    let mut examiner = Examiner {
        library: &library,
        id: Entry::name_for(&submission.path),
        rubric,
        studio,
        renderer,
        hangs: 0,
    };

    let built = folder
        .as_ref()
        .map_err(|error| anyhow::anyhow!("{error:#}"))
        .and_then(|_| submission.build(&library, |_| {}));
    let built = built.map_err(|error| Fault { message: format!("{error:#}"), ..Fault::default() });
    let mut manifest = built.and_then(|()| examiner.attempt(|trial| Ok(trial.manifest().clone())));
    let kind =
        manifest.as_ref().map_or_else(|_| submission.likely_kind(), |manifest| manifest.kind);
    if let Some(wanted) = rubric.kind.filter(|&wanted| manifest.is_ok() && wanted != kind) {
        manifest = Err(Fault {
            message: format!("it is among the {kind}s, and the rubric is for {wanted}s"),
            ..Fault::default()
        });
    }

    // A view that does not build is marked out of as many points as the usual one that does.
    let (usual, mut does_not_load) = (Manifest::default(), false);
    let mut judge = |(name, about, points, task): (String, String, f64, Task)| {
        let result = match (&manifest, task) {
            (_, Task::Check(check))
                if check.test_for(manifest.as_ref().unwrap_or(&usual)).is_none() =>
            {
                Ok(Status::Skipped)
            }
            _ if does_not_load => Err(Fault {
                message: format!("{NOT_RUN}, as the plugin does not load"),
                ..Fault::default()
            }),
            (Err(fault), _) => Err(Fault { message: fault.message.clone(), ..Fault::default() }),
            (Ok(manifest), Task::Check(check)) => match check.test_for(manifest) {
                Some(test) => examiner.attempt(test).map(|()| Status::Passed),
                None => Ok(Status::Skipped),
            },
            (_, Task::Scenario(extra)) => {
                examiner.attempt(|trial| checks::scenario(trial, extra)).map(|()| Status::Passed)
            }
        };
        let status = *result.as_ref().unwrap_or(&Status::Failed);
        let fault = result.err();
        // `loads` is always first, and every other check would only repeat its fault.
        does_not_load |= name == "loads" && fault.is_some();
        let opens = |fault: &&Fault| {
            !fault.flags.is_empty()
                || !fault.message.starts_with(NOT_RUN)
                    && !matches!(submission.form, headlong_kit::Form::Unusable(_))
        };
        Verdict {
            check: name,
            about,
            status,
            score: if status == Status::Passed { points } else { 0.0 },
            max_score: if status == Status::Skipped { 0.0 } else { points },
            command: fault
                .as_ref()
                .filter(opens)
                .map(|fault| command(&submission.path, &fault.flags)),
            message: fault.map(|fault| fault.message),
        }
    };
    let checks: Vec<_> = rubric.tasks(rubric.kind.unwrap_or(kind)).map(&mut judge).collect();
    let is_pictured = rubric.wants_pictures
        && kind == Kind::View
        && manifest.as_ref().is_ok_and(|manifest| !manifest.unseen);
    Report {
        name: submission.name.clone(),
        path: submission.path.display().to_string(),
        kind: manifest.is_ok().then_some(kind),
        passed: checks.iter().all(|verdict| verdict.status != Status::Failed),
        score: checks.iter().fold(0.0, |sum, verdict| sum + verdict.score),
        max_score: checks.iter().fold(0.0, |sum, verdict| sum + verdict.max_score),
        pictures: if is_pictured { examiner.gallery() } else { Vec::new() },
        checks,
    }
}

/// A command that is safe to paste, whatever a student called their folder.
fn command(path: &Path, flags: &[String]) -> String {
    let quote = |word: &str| match word
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || "-_./=:".contains(letter))
    {
        true => word.to_owned(),
        // In PowerShell nothing is special between single quotes but the quotes themselves.
        false if cfg!(windows) => format!("'{}'", word.replace(['\'', '‘', '’', '‚', '‛'], "''")),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    let path = path.display().to_string();
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    let words: Vec<_> = [&path].into_iter().chain(flags).map(|word| quote(word)).collect();
    format!("headlong dev {}", words.join(" "))
}
