//! Which views run: the config's, or one picture in their place.

use anyhow::Result;
use headlong_config::{Config, Entry, List, Region, Settings};
use headlong_plugin_api::core::PlayerId;
use headlong_plugin_api::wire::{Failure, Kind};

use super::Views;
use super::view::View;
use crate::Wait;

/// Shown when no other view can be. It needs no graphics adapter.
const LAST_RESORT: &str = "color-bar";

/// Everything in a config that decides which views run.
#[derive(PartialEq)]
pub(super) struct Choice {
    list: List,
    show: Option<String>,
    players: PlayerId,
    is_shared: bool,
}

impl Views {
    /// Loads the config's views, if they are not those that it last asked for. After an error the old ones
    /// are still there.
    pub(crate) fn follow(&mut self, config: &Config) -> Result<()> {
        let settings = &config.settings;
        let choice = Choice {
            list: config.views.clone(),
            show: settings.show.clone(),
            players: settings.players,
            is_shared: settings.shares_display(),
        };
        if self.choice.as_ref() == Some(&choice) {
            return Ok(());
        }
        let has_the_list = self.choice.replace(choice).is_some_and(|old| old.list == config.views);
        self.show(if has_the_list { self.list.clone() } else { config.views.clone() }, settings)
    }

    pub(crate) fn show(&mut self, mut list: List, settings: &Settings) -> Result<()> {
        // Options for a view must be checked, even if no one will see it.
        let may_leave_out =
            list.is_default && list.entries.iter().all(|view| view.given().values.is_empty());
        let senses = self.senses;
        if may_leave_out && !senses.sight && !senses.hearing {
            list.entries.clear();
        }
        self.load(&list.entries, settings)?;
        if may_leave_out {
            self.running
                .retain(|view| if view.is_sound_only() { senses.hearing } else { senses.sight });
            list.entries.retain(|entry| {
                self.has_failed || self.running.iter().any(|view| view.entry == *entry)
            });
        }
        self.sound_only = list.entries.clone();
        self.sound_only.retain(|entry| {
            self.running.iter().any(|view| view.entry == *entry && view.is_sound_only())
        });
        self.list = list;
        self.swapped_in = None;
        // A profile may name a view that is not here today.
        if let Some(name) = &settings.show
            && let Err(error) = self.show_alone(name, settings)
        {
            tracing::warn!("`show` is not used: {error:#}");
        }
        Ok(())
    }

    /// Shows the next known picture alone or, after the last, the list again.
    pub(crate) fn swap(&mut self, settings: &Settings) {
        let names = self.platform.view_names();
        let entries = self.list.entries.clone();
        let shown = names.iter().position(|name| Some(name) == self.swapped_in.as_ref());
        for name in &names[shown.map_or(0, |index| index + 1)..] {
            // The list's first view is on show already, each time round.
            if entries.first().is_some_and(|first| first.name == *name) {
                continue;
            }
            if let Err(error) = self.show_alone(name, settings) {
                tracing::debug!("skipping `{name}`: {error:#}");
            } else if self.running.iter().any(|view| !view.is_sound_only() && !view.is_overlay()) {
                return self.notify(name);
            }
        }
        let ids: Vec<_> = entries.iter().map(|entry| entry.id.as_str()).collect();
        self.notify(&ids.join(" + "));
        self.swapped_in = None;
        self.load_or_say_why(&entries, settings);
        self.keep_playable(settings);
    }

    /// Replaces or drops the views that draw in 3D, as there is no graphics adapter for this reason.
    pub fn give_up_3d(&mut self, why: &str, settings: &Settings) {
        let dropped: Vec<_> =
            self.running.extract_if(.., |view| view.shown().has_scene()).collect();
        if self.swapped_in.is_some() {
            self.swap(settings);
        } else if self.list.is_default {
            let notice =
                format!("Showing {LAST_RESORT} in place of {}, as {why}.", dropped[0].entry.id);
            tracing::warn!("{notice}");
            self.notify(&notice);
            self.list.entries = self.with_the_sounds(Entry::view(LAST_RESORT));
            self.load_or_say_why(&self.list.entries.clone(), settings);
        } else {
            let advice =
                "Install a Vulkan driver (on Debian, mesa-vulkan-drivers), or pick another view.";
            for view in dropped {
                self.report(
                    &view.entry.id,
                    &Failure::new(format!("draws in 3D, but {why}. {advice}")),
                );
            }
            self.keep_playable(settings);
        }
    }

    /// Someone who is playing must have something to play by.
    pub(super) fn keep_playable(&mut self, settings: &Settings) {
        let wants_a_picture =
            self.list.entries.len() > self.sound_only.len() && self.wait == Wait::Briefly;
        if wants_a_picture && self.has_failed && self.running.iter().all(View::is_sound_only) {
            self.load_or_say_why(&self.with_the_sounds(Entry::view(LAST_RESORT)), settings);
        }
    }

    /// Puts one view in place of the pictures. It keeps any options that the config gives it.
    fn show_alone(&mut self, name: &str, settings: &Settings) -> Result<()> {
        let configured = self.list.entries.iter().find(|entry| entry.name == name);
        let mut entry = configured.cloned().unwrap_or(Entry::view(name));
        entry.region = Some(Region::Tile);
        entry.player = None;
        self.load(&self.with_the_sounds(entry), settings)?;
        self.swapped_in = Some(name.into());
        Ok(())
    }

    fn with_the_sounds(&self, picture: Entry) -> Vec<Entry> {
        let mut entries = self.sound_only.clone();
        entries.retain(|sound| sound.name != picture.name);
        entries.insert(0, picture);
        entries
    }

    /// Replaces the running views. An entry that names no player is shown once for each, or once for all.
    fn load(&mut self, entries: &[Entry], settings: &Settings) -> Result<()> {
        let is_shared = settings.shares_display();
        let mut loaded = Vec::new();
        for player in 0..settings.players {
            for entry in entries {
                let serves = entry.player.map_or(player == 0 || !is_shared, |own| own == player);
                if !serves {
                    continue;
                }
                match self.platform.create(entry, Kind::View)? {
                    Ok(plugin) => {
                        let is_everyones = is_shared && entry.player.is_none();
                        loaded.push(View::new(
                            entry.clone(),
                            player,
                            is_everyones,
                            plugin,
                            self.platform.sound_track(),
                        ));
                    }
                    Err(failure) if failure.panicked_at.is_some() => {
                        self.report(&entry.id, &failure)
                    }
                    Err(failure) => {
                        self.report(&entry.id, &Failure::new(format!("could not start: {failure}")))
                    }
                }
            }
        }
        self.running = loaded;
        self.is_shared = is_shared;
        self.has_changed = true;
        self.is_stale = true;
        Ok(())
    }

    fn load_or_say_why(&mut self, entries: &[Entry], settings: &Settings) {
        if let Err(error) = self.load(entries, settings) {
            self.notify(&format!("{error:#}"));
        }
    }
}
