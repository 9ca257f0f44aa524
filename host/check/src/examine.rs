//! Builds one submission, and runs the rubric's checks on it.

use std::env::consts::DLL_SUFFIX;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use anyhow::Result;
use headlong_config::Entry;
use headlong_files::Unwritten;
use headlong_kit::{Form, Submission};
use headlong_plugin_api::wire::{Kind, Manifest};
use headlong_render::{Quality, Renderer};
use serde::Serialize;

use crate::Rubric;
use crate::checks;
use crate::film::{FilmCache, OPENS, Scenario};
use crate::rubric::Task;
use crate::trial::{Checked, Fault, Trial};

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
    /// It does not apply to this sort of plugin, and is no part of the total.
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
    /// For a view that flashes, the path of a PNG file in which that area is outlined.
    pub picture: Option<String>,
    /// Whether it failed only by being passed over.
    #[serde(skip)]
    pub was_not_run: bool,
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
    films: &'a FilmCache,
    renderer: &'a mut Renderer,
    hangs: usize,
}

impl Examiner<'_> {
    /// Runs `test` in a new worker.
    fn attempt<T>(&mut self, test: impl FnOnce(&mut Trial) -> Checked<T>) -> Checked<T> {
        if self.hangs >= MOST_HANGS {
            return Err(Fault::not_run("the plugin keeps hanging"));
        }
        let run = || {
            test(&mut Trial::new(self.library, &self.id, self.rubric, self.films, self.renderer)?)
        };
        let result = panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
            *self.renderer = Renderer::default();
            Err(Fault::not_run("headlong itself failed on this plugin's picture"))
        });
        self.hangs += usize::from(result.as_ref().is_err_and(|fault| fault.is_hang));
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

/// An error is the machine's fault, and no one should get a mark from it.
pub(crate) fn examine(
    submission: &Submission,
    rubric: &Rubric,
    films: &FilmCache,
    renderer: &mut Renderer,
) -> Result<Report> {
    let folder = headlong_loader::scratch_folder()?;
    let library = folder.path().join(format!("plugin{DLL_SUFFIX}"));
    let id = Entry::name_for(&submission.path);
    let mut examiner = Examiner { library: &library, id, rubric, films, renderer, hangs: 0 };

    let built = submission.build(&library, |_| {}).map_err(Fault::from);
    let manifest = match built.and_then(|()| examiner.attempt(|trial| Ok(trial.manifest().clone())))
    {
        Ok(manifest) => rubric.objection_to(&manifest).map_or(Ok(manifest), Err),
        Err(Fault { unwritten: Some(error), .. }) => return Err(error),
        Err(fault) => Err(fault.message),
    };
    let likely = Manifest { kind: submission.likely_kind(), ..Manifest::default() };
    let standard = rubric.standard(manifest.as_ref().unwrap_or(&likely));
    // One that does not load is marked as if it were what was asked for.
    let own = manifest.as_ref().unwrap_or(&standard);
    let mut out_of_reach = rubric.points_for(&standard) - rubric.points_for(own);

    let mut checks: Vec<Verdict> = Vec::new();
    for (name, about, mut points, task) in rubric.tasks(standard.kind) {
        // `loads` is always first, and every other check would only repeat its fault.
        let does_not_load = checks.first().is_some_and(|loads| loads.status == Status::Failed);
        let mut status = Status::Passed;
        let result = match (&manifest, task) {
            (_, Task::Check(check)) if check.test_for(own).is_none() => {
                if check.test_for(&standard).is_some() && out_of_reach > 1e-9 {
                    points = points.min(out_of_reach);
                    out_of_reach -= points;
                    Err(Fault::saying(why_out_of_reach(own)))
                } else {
                    status = Status::Skipped;
                    points = 0.0;
                    Ok(())
                }
            }
            _ if does_not_load => Err(Fault::not_run("the plugin does not load")),
            (Err(problem), _) => Err(Fault::saying(problem)),
            (Ok(_), Task::Check(check)) => {
                check.test_for(own).map_or(Ok(()), |test| examiner.attempt(test))
            }
            (Ok(_), Task::Scenario(extra)) => {
                examiner.attempt(|trial| checks::scenario(trial, extra))
            }
        };
        let verdict = Verdict {
            check: name,
            about,
            status,
            score: points,
            max_score: points,
            message: None,
            command: None,
            picture: None,
            was_not_run: false,
        };
        checks.push(match result {
            Ok(()) => verdict,
            Err(fault) => failed(verdict, fault, submission)?,
        });
    }

    let is_pictured =
        rubric.wants_pictures && manifest.is_ok() && own.kind == Kind::View && !own.unseen;
    let mut pictures = if is_pictured { examiner.gallery() } else { Vec::new() };
    for path in checks.iter().filter_map(|verdict| verdict.picture.as_ref()) {
        pictures.push(("the area that flashes, outlined".into(), std::fs::read(path)?));
    }
    Ok(Report {
        name: submission.name.clone(),
        path: submission.path.display().to_string(),
        kind: manifest.is_ok().then_some(own.kind),
        passed: checks.iter().all(|verdict| verdict.status != Status::Failed),
        score: checks.iter().fold(0.0, |sum, verdict| sum + verdict.score),
        max_score: rubric.points_for(&standard),
        pictures,
        checks,
    })
}

fn why_out_of_reach(manifest: &Manifest) -> &'static str {
    if manifest.kind == Kind::Input {
        "it is an input, and the rubric gives these points to views"
    } else if manifest.overlay {
        "it is an overlay, and the rubric is for whole views. Take out `const OVERLAY`."
    } else if manifest.unseen {
        "it only sounds, and the rubric gives these points for a picture"
    } else {
        "it is a view that draws, and the rubric gives these points to another sort of plugin"
    }
}

fn failed(verdict: Verdict, fault: Fault, submission: &Submission) -> Result<Verdict> {
    if let Some(error) = fault.unwritten {
        return Err(error);
    }
    let can_be_opened = !fault.flags.is_empty()
        || (verdict.check == "loads" && !matches!(submission.form, Form::Unusable(_)));
    Ok(Verdict {
        status: Status::Failed,
        score: 0.0,
        command: can_be_opened.then(|| command(&submission.path, &fault.flags)),
        picture: fault.png.as_deref().map(keep_picture).transpose()?,
        was_not_run: fault.was_not_run,
        message: Some(fault.message),
        ..verdict
    })
}

/// Saves a picture in the cache, where it stays for some days.
fn keep_picture(png: &[u8]) -> Result<String> {
    let name = format!("work-{:016x}", twox_hash::XxHash3_64::oneshot(png));
    let folder = headlong_loader::cache_folder()?.join(name);
    std::fs::create_dir_all(&folder).map_err(|error| Unwritten::new(&folder, error))?;
    headlong_loader::mark_as_used(&folder);
    let path = folder.join("flashes.png");
    headlong_files::save(&path, png)?;
    Ok(path.display().to_string())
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
