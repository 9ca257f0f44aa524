//! The files that a run is asked for, and whether they can be had.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use headlong_config::Display as Kind;

use crate::Replay;

/// The files that a run writes, and the one it may replay.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    /// The event log; `-` is standard output.
    pub events: Option<PathBuf>,
    /// A PNG of the last frame.
    pub screenshot: Option<PathBuf>,
    /// A GIF of the run, which then has no display.
    pub animation: Option<PathBuf>,
    /// A WAV of all the sound.
    pub audio_out: Option<PathBuf>,
    /// Where to record, in place of the data folder.
    pub record: Option<PathBuf>,
    /// A recording to play, in place of the inputs.
    pub replay: Option<Replay>,
}

pub(crate) fn check_outputs(outputs: &Outputs, kind: Kind) -> Result<()> {
    ensure!(
        outputs.events.as_deref() != Some(Path::new("-"))
            || matches!(kind, Kind::Window | Kind::None),
        "--events - and this display would both write to standard output. Give --events a file, or use --display none."
    );
    for (flag, path, wanted) in
        [("--animation", &outputs.animation, "gif"), ("--audio-out", &outputs.audio_out, "wav")]
    {
        let is_misnamed =
            |path: &&PathBuf| path.extension().is_none_or(|end| !end.eq_ignore_ascii_case(wanted));
        if let Some(path) = path.as_ref().filter(is_misnamed) {
            bail!("{flag}: {} must end in .{wanted}.", path.display());
        }
    }
    if let Some(path) = outputs.record.as_ref().filter(|path| path.exists()) {
        bail!(
            "--record: {} exists, and a recording never overwrites. Choose a new name.",
            path.display()
        );
    }
    let Some(path) = &outputs.screenshot else { return Ok(()) };
    let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(
        is_png && !path.is_dir(),
        "--screenshot: {} must be a file whose name ends in .png.",
        path.display()
    );
    // Better to learn this now than after the game.
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let trial = tempfile::tempfile_in(folder).map_err(|error| anyhow!(error.kind()));
    trial.map(drop).with_context(|| {
        format!("--screenshot: the folder {} cannot be written to", folder.display())
    })
}
