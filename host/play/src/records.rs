//! What a run keeps: the event log and the recording.

use std::io;

use headlong_engine::News;
use headlong_recording::Recorder;

use crate::event_log::EventLog;

pub(crate) struct Records {
    pub(crate) log: Option<EventLog>,
    pub(crate) recorder: Option<Recorder>,
    /// Why the recording stopped, until someone takes that to tell the player.
    pub(crate) mishap: Option<String>,
}

impl Records {
    pub(crate) fn keep(&mut self, news: &News) -> io::Result<()> {
        if let Some(recorder) = &mut self.recorder {
            recorder.write(&news.events, &news.causes);
            // A full disk is no reason to stop someone's game.
            if let Err(error) = recorder.flush() {
                let mishap = format!(
                    "Recording has stopped, as {} cannot be written: {error}",
                    recorder.path().display()
                );
                tracing::warn!("{mishap}");
                self.recorder = None;
                self.mishap = Some(mishap);
            }
        }
        self.log.as_mut().map_or(Ok(()), |log| log.write(&news.events))
    }

    pub(crate) fn flush_log(&mut self) -> io::Result<()> {
        self.log.as_mut().map_or(Ok(()), EventLog::flush)
    }

    /// Keeps the last of the news.
    pub(crate) fn close(&mut self, news: &News) -> io::Result<()> {
        let kept = self.keep(news);
        if let Some(recorder) = &self.recorder
            && recorder.path().is_file()
        {
            tracing::info!("Recorded in {}", recorder.path().display());
        }
        kept.and(self.flush_log())
    }
}
