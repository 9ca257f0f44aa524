//! Which views are on the stage: the configured ones, or one picture in their place.

use anyhow::Result;
use headlong_config::{Entry, Region};
use headlong_plugin_api::wire::{Failure, Kind};

use super::view::View;
use super::{LAST_RESORT, Stage};

impl Stage {
    /// Shows the next known picture alone or, after the last, the configured views again.
    pub fn swap(&mut self) {
        let (names, configured) = (self.catalog.names(Kind::View), self.configured.entries.clone());
        let shown =
            self.swapped.take().and_then(|shown| names.iter().position(|name| *name == shown));
        for name in &names[shown.map_or(0, |index| index + 1)..] {
            // The first configured view is on show already, each time round.
            if configured.first().is_some_and(|first| first.name == *name) {
                continue;
            }
            match self.show_alone(name) {
                Ok(()) if self.views.iter().any(|view| !view.is_unseen() && !view.is_overlay()) => {
                    return self.notify(name);
                }
                Ok(()) => {}
                Err(error) => tracing::debug!("skipping `{name}`: {error:#}"),
            }
        }
        let ids: Vec<_> = configured.iter().map(|entry| entry.id.as_str()).collect();
        self.notify(&ids.join(" + "));
        self.swapped = None;
        self.cast_or_report(&configured);
        self.keep_playable();
    }

    /// Follows the setting `show`. A profile may name a view that is not here today.
    pub(super) fn show_the_chosen_view(&mut self) {
        if let Some(Err(error)) = self.settings.show.clone().map(|name| self.show_alone(&name)) {
            tracing::warn!("`show` is not used: {error:#}");
        }
    }

    /// Puts one view in place of the pictures. It keeps any options that the config gives it.
    fn show_alone(&mut self, name: &str) -> Result<()> {
        let configured = self.configured.entries.iter().find(|old| old.name == name);
        let mut entry = configured.cloned().unwrap_or(Entry::view(name));
        (entry.region, entry.player) = (Some(Region::Tile), None);
        let sounds = self.unseen.iter().filter(|unseen| unseen.name != name).cloned();
        self.cast(&[entry].into_iter().chain(sounds).collect::<Vec<_>>())?;
        self.swapped = Some(name.into());
        Ok(())
    }

    /// Replaces the views. An entry that names no player is shown once for each, or once for all.
    pub(super) fn cast(&mut self, entries: &[Entry]) -> Result<()> {
        let (mut views, actions) = (Vec::new(), self.settings.actions());
        let shares = self.settings.shares_display();
        for player in 0..self.settings.players {
            let serves =
                |entry: &&Entry| entry.player.map_or(player == 0 || !shares, |own| own == player);
            for entry in entries.iter().filter(serves) {
                match self.catalog.create(entry, Kind::View, &actions)? {
                    Ok(plugin) => views.push(View::new(
                        entry.clone(),
                        player,
                        shares && entry.player.is_none(),
                        plugin,
                    )),
                    Err(failure) if failure.panicked_at.is_some() => {
                        self.report(&entry.id, &failure)
                    }
                    Err(failure) => {
                        self.report(&entry.id, &Failure::new(format!("could not start: {failure}")))
                    }
                }
            }
        }
        (self.views, self.changed, self.recast) = (views, true, true);
        Ok(())
    }

    pub(super) fn cast_or_report(&mut self, entries: &[Entry]) {
        if let Err(error) = self.cast(entries) {
            self.notify(&format!("{error:#}"));
        }
    }

    /// Someone who is playing must have something to play by.
    pub(super) fn keep_playable(&mut self) {
        let wants_a_picture = self.configured.entries.len() > self.unseen.len();
        if wants_a_picture
            && !self.waits
            && self.views.iter().all(View::is_unseen)
            && self.has_failed
        {
            self.cast_or_report(&[&[Entry::view(LAST_RESORT)], &self.unseen[..]].concat());
        }
    }
}
