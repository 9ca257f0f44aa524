//! What a show keeps: the event log, the recording and the best score.

use std::io;

use headlong_plugin_api::core::{EventKind, Snapshot};
use headlong_recording::{Cause, Recorder, Timed};

use crate::News;
use crate::event_log::EventLog;
use crate::scores::{Scores, top_score};

#[derive(Default)]
pub(crate) struct Records {
    pub(crate) log: Option<EventLog>,
    pub(crate) recorder: Option<Recorder>,
    /// Why the recording stopped, until someone takes that to tell the player.
    pub(crate) mishap: Option<String>,
    /// The best scores for the rules in force.
    pub(crate) scores: Option<Scores>,
    /// Whether the rules changed during this game, so that its score compares with no other.
    pub(crate) is_mixed: bool,
}

impl Records {
    pub(crate) fn best(&self) -> Option<f64> {
        self.scores.as_ref().filter(|_| !self.is_mixed)?.best()
    }

    pub(crate) fn keep(&mut self, news: &News, game: &Snapshot) -> io::Result<()> {
        if let Some(recorder) = &mut self.recorder {
            let mut causes = news.causes.iter().peekable();
            for index in 0..=news.events.len() {
                while let Some((_, cause)) = causes.next_if(|(before, _)| *before == index) {
                    recorder.cause(cause);
                }
                news.events.get(index).into_iter().for_each(|event| recorder.event(event));
            }
            self.flush_recording();
        }
        for event in &news.events {
            match event.kind {
                EventKind::GameOver => self.offer_score(game),
                EventKind::CountdownStarted { .. } => self.is_mixed = false,
                _ => {}
            }
        }
        self.log.as_mut().map_or(Ok(()), |log| log.write(&news.events))
    }

    pub(crate) fn flush_log(&mut self) -> io::Result<()> {
        self.log.as_mut().map_or(Ok(()), EventLog::flush)
    }

    /// Ends the recording, and keeps the score of a game that was left unfinished.
    pub(crate) fn close(&mut self, game: &Snapshot) {
        self.offer_score(game);
        self.recorder
            .iter_mut()
            .for_each(|recorder| recorder.cause(&Timed { t: game.t, cause: Cause::End }));
        self.flush_recording();
        if let Some(path) = self.recorder.as_ref().map(Recorder::path).filter(|path| path.is_file())
        {
            tracing::info!("Recorded in {}", path.display());
        }
    }

    /// A full disk is no reason to stop someone's game.
    fn flush_recording(&mut self) {
        let Some(recorder) = &mut self.recorder else { return };
        if let Err(error) = recorder.flush() {
            let mishap = format!(
                "Recording has stopped, as {} cannot be written: {error}",
                recorder.path().display()
            );
            tracing::warn!("{mishap}");
            (self.recorder, self.mishap) = (None, Some(mishap));
        }
    }

    pub(crate) fn offer_score(&self, game: &Snapshot) {
        let scores = self.scores.as_ref().filter(|_| !self.is_mixed && top_score(game) > 0.0);
        if let Some(Err(error)) = scores.map(|scores| scores.offer(top_score(game))) {
            tracing::warn!("{error:#}");
        }
    }
}
