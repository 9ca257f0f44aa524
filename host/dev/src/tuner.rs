//! Applies a config file each time it is saved, in the middle of the game.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use headlong_config::{Config, Request, Source};
use headlong_play::{App, Signal, Signals, Tool};

use crate::saves::Saves;

/// Some editors empty a file before they write it, and an empty config is a valid one.
const QUIET: Duration = Duration::from_millis(100);

/// The tool of an ordinary game that has config files.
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
fn apply(app: &mut App) -> Result<String> {
    let seed = app.engine.settings().seed;
    let needs_restart =
        app.engine.reconfigure(Config::load(&app.engine.session.config().request)?)?;
    let mut notice = "The saved settings apply now.".to_owned();
    if !app.engine.session.has_latest_rules() {
        notice = "This game cannot take the new rules, so they apply from the next game.".into();
    } else if seed != app.engine.settings().seed {
        notice += " The seed applies from the next game.";
    }
    if needs_restart {
        notice += " Display, size, fps, duration, record, scores, plugin_dirs and audio.speaker need a restart.";
    }
    Ok(notice)
}

impl Tool for Tuner {
    fn begin(&mut self, app: &mut App, signals: &Signals) -> Result<()> {
        // A run with no one watching must be repeatable.
        if !app.engine.mode.is_attended() {
            return Ok(());
        }
        let files =
            app.engine.session.config().request.sources.iter().filter_map(|source| match source {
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

    fn update(&mut self, app: &mut App) {
        if self.saved.as_ref().and_then(|saved| saved.try_iter().last()).is_none() {
            return;
        }
        let notice =
            apply(app).unwrap_or_else(|error| format!("The old settings are kept. {error:#}"));
        tracing::info!("{notice}");
        app.engine.views.notify(&notice);
    }
}
