//! The files that a run is asked for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use headlong_audio::Wav;
use headlong_config::{Display as Kind, data_folder};
use headlong_engine::Engine;
use headlong_files::Unwritten;
use headlong_plugin_api::Source;
use headlong_recording::{Header, Recorder, Recording, Timed};

use crate::event_log::EventLog;
use crate::records::Records;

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
    /// A recording and its checked causes, to play in place of the inputs.
    pub replay: Option<(Recording, Vec<Timed>)>,
}

impl Outputs {
    /// Refuses an event log that would be mixed up with the display.
    pub(crate) fn check(&self, kind: Kind) -> Result<()> {
        ensure!(
            self.events.as_deref() != Some(Path::new("-"))
                || matches!(kind, Kind::Window | Kind::None),
            "--events - and this display would both write to standard output. Give --events a file, or use --display none."
        );
        Ok(())
    }

    /// Creates the event log and the recording.
    pub(crate) fn open_records(
        &self,
        engine: &Engine,
        replayed: Option<Recording>,
    ) -> Result<Records> {
        let mut records = Records { log: None, recorder: None, mishap: None };
        if let Some(path) = &self.events {
            records.log = Some(EventLog::create(path, replayed)?);
        }
        let session = &engine.session;
        let header = || {
            Header::new(
                engine.settings().players,
                session.has(Source::Bot),
                session.config().to_table(),
            )
        };
        if let Some(path) = &self.record {
            let recorder =
                Recorder::to_file(path, &header()).map_err(|error| Unwritten::new(path, error));
            records.recorder = Some(recorder.context("--record")?);
        } else if engine.mode.is_attended() && engine.settings().record && !session.is_replay() {
            records.recorder =
                data_folder().map(|data| Recorder::in_folder(&data.join("recordings"), &header()));
        }
        Ok(records)
    }

    /// Creates the WAV file, if there is to be one.
    pub(crate) fn open_wav(&self) -> Result<Option<Wav>> {
        let Some(path) = &self.audio_out else { return Ok(None) };
        let wav = Wav::create(path).map_err(|error| Unwritten::new(path, error));
        Ok(Some(wav.context("--audio-out")?))
    }
}
