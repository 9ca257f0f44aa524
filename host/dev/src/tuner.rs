//! Applies a config file each time it is saved, in the middle of the game.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Result, ensure};
use headlong_config::{Config, Request, Settings, Source};
use headlong_loader::Catalog;
use headlong_play::{Director, Show, Signal, Signals};

use crate::saves::Saves;

/// Some editors empty a file before they write it, and an empty config is a valid one.
const QUIET: Duration = Duration::from_millis(100);

/// The director of an ordinary game that has config files.
pub struct Tuner {
    request: Request,
    config: Config,
    catalog: Catalog,
    saved: Option<Receiver<Result<Config>>>,
}

impl Tuner {
    /// `None` if the request names no file.
    pub fn new(request: &Request, config: &Config, catalog: &Catalog) -> Option<Self> {
        let has_file = request.sources.iter().any(|source| matches!(source, Source::File(_)));
        has_file.then(|| Self {
            request: request.clone(),
            config: config.clone(),
            catalog: catalog.clone(),
            saved: None,
        })
    }

    /// Changes everything, or nothing. Returns what to tell the player.
    fn apply(&mut self, mut new: Config, show: &mut Show) -> Result<String> {
        let (old, fresh) = (self.config.settings.clone(), new.settings.clone());
        ensure!(old.players == fresh.players, "Changing `players` needs a restart.");
        let Settings { display, size, fps, duration, record, scores, .. } = old;
        new.settings = Settings {
            display,
            size,
            fps,
            duration,
            record,
            scores,
            plugin_dirs: old.plugin_dirs.clone(),
            ..fresh.clone()
        };
        show.reconfigure(&self.config, &new, &self.catalog)?;
        let mut notice = "The saved settings apply now.".to_owned();
        if !show.session.has_current_rules() {
            notice =
                "The session has a new shape, so the new rules apply from the next game.".into();
        } else if old.seed != fresh.seed {
            notice += " The seed applies from the next game.";
        }
        if new.settings != fresh {
            notice +=
                " Display, size, fps, duration, record, scores and plugin_dirs need a restart.";
        }
        self.config = new;
        Ok(notice)
    }
}

impl Director for Tuner {
    fn begin(&mut self, show: &mut Show, signals: &Signals) -> Result<()> {
        // A run with no one watching must be repeatable.
        if show.unattended {
            return Ok(());
        }
        let files = self.request.sources.iter().filter_map(|source| match source {
            Source::File(path) if path.is_file() => Some(path.as_path()),
            _ => None,
        });
        let watching = Saves::of_files(files)
            .inspect_err(|error| tracing::warn!("saving the config will not apply it: {error:#}"));
        let Ok(mut saves) = watching else { return Ok(()) };
        let ((sender, saved), request, nudges) =
            (mpsc::channel(), self.request.clone(), signals.clone());
        self.saved = Some(saved);
        std::thread::spawn(move || {
            while saves.wait(QUIET).is_ok() && sender.send(Config::load(&request)).is_ok() {
                nudges.send(Signal::Nudge);
            }
        });
        Ok(())
    }

    fn update(&mut self, show: &mut Show) {
        let Some(loaded) = self.saved.as_ref().and_then(|saved| saved.try_iter().last()) else {
            return;
        };
        let notice = loaded
            .and_then(|config| self.apply(config, show))
            .unwrap_or_else(|error| format!("The old settings are kept. {error:#}"));
        tracing::info!("{notice}");
        show.stage.notify(&notice);
    }
}
