//! Going over to another config without stopping the game.

use anyhow::{Result, ensure};
use headlong_config::{Config, Entry, List, Settings};
use headlong_plugin_api::Source;
use headlong_plugin_api::core::Phase;

use crate::Engine;

/// Gives `new` the old values of the settings that cannot change in a run. Says whether any differed.
fn keep_fixed_settings(old: &Settings, new: &mut Settings) -> bool {
    let wanted = new.clone();
    let Settings { display, size, fps, duration, record, scores, plugin_dirs, .. } = old.clone();
    *new = Settings { display, size, fps, duration, record, scores, plugin_dirs, ..wanted.clone() };
    new.audio.speaker = old.audio.speaker;
    *new != wanted
}

impl Engine {
    /// Takes up another config, and says whether any of it must wait for a restart. After an error nothing
    /// has changed.
    pub fn reconfigure(&mut self, mut new: Config) -> Result<bool> {
        let old = self.session.config.clone();
        let has_other_players = new.settings.players != old.settings.players;
        let is_other_game = new.settings.game.title() != self.session.game().title();
        ensure!(is_other_game || !has_other_players, "Changing `players` needs a restart.");
        let needs_restart = keep_fixed_settings(&old.settings, &mut new.settings);

        let has_other_inputs = new.inputs != old.inputs || has_other_players;
        if has_other_inputs {
            self.session.replace_inputs(&new)?;
        }
        // A game that goes on keeps its own views until it ends.
        let begins_now = self.session.phase() == Phase::Title || has_other_players;
        if (begins_now || !is_other_game)
            && let Err(error) = self.views.follow(&new)
        {
            if has_other_inputs {
                self.session.replace_inputs(&old)?;
            }
            return Err(error);
        }

        if has_other_players {
            self.best.offer(&self.session.snapshot());
        }
        if self.session.has(Source::Bot) {
            self.best.change_rules(None, false);
        } else if new.settings.game != old.settings.game {
            self.best.change_rules(Some(new.rules_line()), !begins_now);
        }
        self.session.take_up(new, begins_now);
        self.views.is_stale = true;
        Ok(needs_restart)
    }

    /// Shows other views from now on. After an error the old ones are still there.
    pub fn set_views(&mut self, entries: Vec<Entry>) -> Result<()> {
        self.views.show(List { entries, is_default: false }, &self.session.config.settings)
    }

    /// Brings the views up to date once a game that was picked, or that a replay goes on to, has begun.
    pub(crate) fn follow_the_game(&mut self) {
        let config = &self.session.config;
        if config.settings.game.title() == self.session.game().title()
            && let Err(error) = self.views.follow(config)
        {
            self.views.notify(&format!("{error:#}"));
        }
    }
}
