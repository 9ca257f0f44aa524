//! `headlong replay` and `headlong report`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use headlong_dev::ReplayControls;
use headlong_files::{Format, Guard};
use headlong_play::{Exit, Outputs};
use headlong_recording::{Recording, game_in};
use headlong_report::Report;

use crate::cli::{PlayFlags, seconds};

#[derive(Args)]
pub struct ReplayFlags {
    /// The recording
    file: PathBuf,
    /// Begin at this time in its first game
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    from: Option<f64>,
    #[command(flatten)]
    pub play: PlayFlags,
}

#[derive(Args)]
pub struct ReportFlags {
    /// Recordings, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write a row for each attempt, for a spreadsheet
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    /// Write a page with charts
    #[arg(long, value_name = "FILE.html")]
    html: Option<PathBuf>,
}

pub fn replay(flags: &ReplayFlags) -> Result<Exit> {
    let (recording, mut request) = (Recording::open(&flags.file)?, flags.play.request()?);
    let is_recorded_again = flags.play.outputs().record.is_some();
    ensure!(!is_recorded_again, "--record: a replay is already recorded. Copy the file.");
    request.recorded = Some(game_in(&recording.header.config)?);
    let (config, catalog) = crate::load_request(&request, &flags.play.config)?;
    let outputs = crate::guarding::outputs(&flags.play, &config, &[])?;
    if !config.changed_rules().is_empty()
        || config.settings.seed.is_some()
        || !config.inputs.is_default
    {
        tracing::warn!(
            "a replay has its own rules, seed and actions, so the ones you set are not used"
        );
    }
    if !recording.is_whole {
        tracing::warn!("{} was cut short, so its last moment may be missing", flags.file.display());
    }
    let replay = recording.checked_causes().with_context(|| flags.file.display().to_string())?;
    let outputs = Outputs { replay: Some((recording, replay)), ..outputs };
    let controls = Box::new(ReplayControls { from: flags.from });
    headlong_play::play(config, &catalog, outputs, Some(controls))
}

pub fn report(flags: &ReportFlags) -> Result<Exit> {
    let (mut reports, mut paths, mut exit) = (Vec::new(), Vec::new(), Exit::Done);
    for path in &flags.files {
        let inside = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut inside: Vec<_> =
            inside.filter(|file| file.extension().is_some_and(|end| end == "jsonl")).collect();
        inside.sort();
        for file in if path.is_dir() { inside } else { vec![path.clone()] } {
            // A recording named twice, as by a folder and by itself, counts once.
            let real = file.canonicalize().unwrap_or(file.clone());
            if paths.contains(&real) {
                continue;
            }
            paths.push(real);
            match Report::open(&file) {
                Ok(report) => reports.push(report),
                // One bad file in a folder should not hide a term's work.
                Err(error) if path.is_dir() => {
                    tracing::warn!("left out {error:#}");
                    exit = Exit::Failed;
                }
                Err(error) => return Err(error),
            }
        }
    }
    ensure!(!reports.is_empty(), "there is no recording there. They end in .jsonl.");
    let mut guard = Guard::default();
    for path in &paths {
        guard.reads(path);
    }
    if let Some(path) = &flags.csv {
        guard.writes("--csv", path, Format::ReportSheet)?;
    }
    if let Some(path) = &flags.html {
        guard.writes("--html", path, Format::ReportPage)?;
    }

    Report::sort(&mut reports);
    if let Some(path) = &flags.csv {
        let mut sheet = Vec::new();
        headlong_report::sheet(&reports, &mut sheet)?;
        headlong_files::save(path, &sheet).context("--csv")?;
    }
    if let Some(path) = &flags.html {
        headlong_files::save(path, headlong_report::page(&reports).as_bytes()).context("--html")?;
    }
    crate::print(&headlong_report::summary(&reports)?).map(|()| exit)
}
