//! `headlong check`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use headlong_check::{Report, Rubric, reports};
use headlong_files::{Format, Guard};
use headlong_kit::{Form, Submission};
use headlong_loader::{Catalog, Isolation};
use headlong_play::Exit;

#[derive(Args)]
pub struct CheckFlags {
    /// Libraries, crates, archives, folders of those, a class's download, or the names of bundled plugins
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A TOML file that chooses checks, points and extra scenarios
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write the marks for a spreadsheet
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    /// Write JUnit XML
    #[arg(long, value_name = "FILE.xml")]
    junit: Option<PathBuf>,
    /// Take PATH as one student's work, and write Gradescope's results.json
    #[arg(long, value_name = "FILE.json")]
    gradescope: Option<PathBuf>,
    /// Write a gallery with pictures of every view
    #[arg(long, value_name = "FILE.html")]
    html: Option<PathBuf>,
}

/// The submissions at `paths`. A name that is no file may be a bundled plugin's.
pub fn submissions(paths: &[PathBuf], catalog: &Catalog) -> Result<Vec<Submission>> {
    let mut all = Vec::new();
    for path in paths {
        match catalog.all().iter().find(|found| !path.exists() && Path::new(&found.name()) == path)
        {
            Some(found) => all.push(Submission::library(found.name(), found.path()?)),
            None => all.extend(Submission::all(path)?),
        }
    }
    // Two students may hand in under one name, and each needs a row of their own.
    let names: Vec<_> = all.iter().map(|submission| submission.name.clone()).collect();
    for submission in &mut all {
        if names.iter().filter(|name| **name == submission.name).count() > 1 {
            submission.name = format!("{} ({})", submission.name, submission.path.display());
        }
    }
    Ok(all)
}

pub fn check(flags: &CheckFlags) -> Result<Exit> {
    type Writer = fn(&[Report]) -> Result<String>;
    let outputs: [(_, _, _, Writer); _] = [
        ("--csv", &flags.csv, Format::Marks, reports::csv),
        ("--junit", &flags.junit, Format::Junit, reports::junit),
        ("--gradescope", &flags.gradescope, Format::Gradescope, reports::gradescope),
        ("--html", &flags.html, Format::Gallery, reports::gallery),
    ];
    let catalog = Catalog::new(crate::BUNDLED, &[], Isolation::Worker)?;
    let mut rubric = flags.rubric.as_deref().map(Rubric::load).transpose()?.unwrap_or_default();
    rubric.wants_pictures = flags.html.is_some();
    let submissions = match &flags.paths[..] {
        _ if flags.gradescope.is_none() => submissions(&flags.paths, &catalog)?,
        // Gradescope's folder is one student's, whatever copies and backups it holds.
        [work] if work.exists() => vec![Submission::of_student(work)?],
        _ => bail!("--gradescope marks one student. Give one file or folder that exists."),
    };
    let mut guard = Guard::default();
    let handed_in = submissions.iter().filter(|it| !matches!(it.form, Form::Unusable(_)));
    for file in
        handed_in.flat_map(|it| headlong_kit::files_read_from(&it.path)).chain(flags.rubric.clone())
    {
        guard.reads(&file);
    }
    for (flag, path, format, _) in outputs {
        if let Some(path) = path {
            guard.writes(flag, path, format)?;
        }
    }
    if submissions.iter().any(Submission::is_source) {
        // Without this, a machine that cannot build would give everyone zero.
        headlong_kit::prepare_to_build()?;
    }

    let mut count = 0;
    let all = headlong_check::check_all(&submissions, &rubric, &catalog, |report| {
        count += 1;
        if submissions.len() > 1 {
            tracing::info!("[{count}/{}] {}", submissions.len(), reports::headline(report));
        }
    })?;
    let has_marks = flags.csv.is_some() || flags.rubric.is_some();
    if has_marks && all.iter().any(|report| report.max_score != all[0].max_score) {
        tracing::warn!(
            "the totals differ. To mark everyone out of the same, give a --rubric with a `kind`."
        );
    }
    crate::print(&if flags.json { reports::json(&all) } else { reports::text(&all) }?)?;
    for (flag, path, _, write) in outputs {
        if let Some(path) = path {
            headlong_files::save(path, write(&all)?.as_bytes()).context(flag)?;
        }
    }
    Ok(if all.iter().all(|report| report.passed) { Exit::Done } else { Exit::Failed })
}
