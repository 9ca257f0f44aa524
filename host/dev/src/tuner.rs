//! Applies a config file each time it is saved, in the middle of the game.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use headlong_config::{Config, Request, Source};
use headlong_play::{Director, Show, Signal, Signals};

use crate::saves::Saves;

/// Some editors empty a file before they write it, and an empty config is a valid one.
const QUIET: Duration = Duration::from_millis(100);

/// The director of an ordinary game that has config files.
pub struct Tuner {
    /// A message for each save.
    saved: Option<Receiver<()>>,
}

impl Tuner {
    /// `None` if the request names no file.
    pub fn new(request: &Request) -> Option<Self> {
        let has_file = request.sources.iter().any(|source| matches!(source, Source::File(_)));
        has_file.then_some(Self { saved: None })
    }
}

/// Changes everything, or nothing. Returns what to tell the player.
fn apply(show: &mut Show) -> Result<String> {
    let seed = show.settings.seed;
    let needs_restart = show.reconfigure(Config::load(&show.config.request)?)?;
    let mut notice = "The saved settings apply now.".to_owned();
    if !show.session.has_current_rules() {
        notice = "The session has a new shape, so the new rules apply from the next game.".into();
    } else if seed != show.settings.seed {
        notice += " The seed applies from the next game.";
    }
    if needs_restart {
        notice += " Display, size, fps, duration, record, scores, plugin_dirs and audio.speaker need a restart.";
    }
    Ok(notice)
}

impl Director for Tuner {
    fn begin(&mut self, show: &mut Show, signals: &Signals) -> Result<()> {
        // A run with no one watching must be repeatable.
        if show.unattended {
            return Ok(());
        }
        let files = show.config.request.sources.iter().filter_map(|source| match source {
            Source::File(path) if path.is_file() => Some(path.as_path()),
            _ => None,
        });
        let watching = Saves::of_files(files)
            .inspect_err(|error| tracing::warn!("saving the config will not apply it: {error:#}"));
        let Ok(mut saves) = watching else { return Ok(()) };
        let ((sender, saved), nudges) = (mpsc::channel(), signals.clone());
        self.saved = Some(saved);
        std::thread::spawn(move || {
            while saves.wait(QUIET).is_ok() && sender.send(()).is_ok() {
                nudges.send(Signal::Nudge);
            }
        });
        Ok(())
    }

    fn update(&mut self, show: &mut Show) {
        if self.saved.as_ref().and_then(|saved| saved.try_iter().last()).is_none() {
            return;
        }
        let notice =
            apply(show).unwrap_or_else(|error| format!("The old settings are kept. {error:#}"));
        tracing::info!("{notice}");
        show.stage.notify(&notice);
    }
}
