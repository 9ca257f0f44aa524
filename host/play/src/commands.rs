//! Carries out the actions that are meant for the host and its menu, not for the game.

use anyhow::Result;
use headlong_plugin_api::core::{Action, Snapshot};
use headlong_plugin_api::glam::Vec2;

use crate::menu::{Deed, Menu};
use crate::session::STATUS;
use crate::{Card, Show};

impl Show {
    /// Does whatever has been asked since the last call.
    pub(crate) fn obey(&mut self) {
        // With no one at the keys, a signal that is back is taken as leave to go on.
        if self.unattended && self.session.loss().is_some_and(|(_, is_back)| is_back) {
            self.session.act(0, Action::START);
        }
        self.with_menu(Menu::follow);
        while let commands = self.session.take_commands()
            && !commands.is_empty()
        {
            for command in commands {
                match command {
                    Action::QUIT => self.is_done = true,
                    Action::NEXT_VIEW => self.stage.swap(),
                    STATUS => self.wants_status = true,
                    _ if self.session.lesson.is_some() => {}
                    // A menu that is not drawn stays on its first item.
                    Action::UP | Action::DOWN if !self.settings.menus => {}
                    Action::UP => self.with_menu(|menu, show| menu.step(-1, show)),
                    Action::DOWN => self.with_menu(|menu, show| menu.step(1, show)),
                    _ => self.choose(),
                }
                self.with_menu(Menu::follow);
            }
        }
    }

    /// Takes the item under a click or a touch, and says whether there was one. For a player with one
    /// switch, a click is only their switch.
    pub(crate) fn point_at(&mut self, point: Vec2) -> bool {
        let item = self.stage.item_at(point).filter(|_| !self.settings.preferences.one_switch);
        item.inspect(|&index| {
            self.menu.mark(index);
            self.choose();
        })
        .is_some()
    }

    /// The menu to show.
    pub(crate) fn card(&self, game: &Snapshot) -> Option<Card> {
        self.director
            .as_ref()
            .and_then(|director| director.card())
            .or_else(|| self.menu.card(game, self))
    }

    fn choose(&mut self) {
        match self.with_menu(Menu::choose) {
            Some(Deed::Act(action)) => self.session.act(0, action),
            Some(Deed::Restart) => {
                self.records.offer_score(&self.session.snapshot());
                self.session.restart();
            }
            Some(Deed::Preview(label)) => self.stage.preview(&label),
            Some(Deed::Pick(key, value)) => match self.pick(key, &value) {
                Ok(()) if self.session.has_current_rules() => {}
                Ok(()) => self.menu.note = Some(self.settings.language.get("next-game")),
                Err(error) => {
                    tracing::warn!("{error:#}");
                    self.stage.notify(&format!("{error:#}"));
                }
            },
            None => {}
        }
        self.with_menu(Menu::begin_scan);
    }

    /// Changes a setting now, and remembers it.
    fn pick(&mut self, key: &str, value: &str) -> Result<()> {
        self.reconfigure(self.config.with_pick(key, value)?)?;
        self.config.request.profile().map_or(Ok(()), |profile| profile.save(key, value))
    }

    /// Lets the menu, which is a part of the show, look at the rest of it.
    fn with_menu<T>(&mut self, act: impl FnOnce(&mut Menu, &Self) -> T) -> T {
        let mut menu = self.menu.clone();
        let result = act(&mut menu, self);
        self.menu = menu;
        result
    }
}
