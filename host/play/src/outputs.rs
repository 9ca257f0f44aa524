//! The files that a run is asked for.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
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

/// Refuses an event log that would be mixed up with the display.
pub(crate) fn check_outputs(outputs: &Outputs, kind: Kind) -> Result<()> {
    ensure!(
        outputs.events.as_deref() != Some(Path::new("-"))
            || matches!(kind, Kind::Window | Kind::None),
        "--events - and this display would both write to standard output. Give --events a file, or use --display none."
    );
    Ok(())
}
