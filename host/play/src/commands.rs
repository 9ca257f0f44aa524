//! Carries out the actions that are meant for the host and its menu, not for the game.

use anyhow::Result;
use headlong_config::Config;
use headlong_plugin_api::core::{Action, Snapshot};
use headlong_plugin_api::glam::Vec2;

use crate::menu::{Deed, Menu, PARTS, Spot, Trial};
use crate::session::{LEAVE, STATUS};
use crate::{Card, Show};

/// The settings that could leave a player with one switch unable to change them back.
const RISKY: [&str; 2] = ["preferences.one_switch", "switch.hold"];
/// Seconds that a trial of one lasts, beside the time to scan its page twice.
const TRIAL: f64 = 10.0;

impl Show {
    /// Does whatever has been asked since the last call.
    pub(crate) fn obey(&mut self) {
        // With no one at the keys, a signal that is back is taken as leave to go on.
        if self.unattended && self.session.loss().is_some_and(|(_, is_back)| is_back) {
            self.session.act(0, Action::START);
        }
        self.with_menu(Menu::follow);
        if let Some(trial) = self.menu.end_trial(self.now, false) {
            let undone = self.decide(trial, false);
            self.report_on(undone);
        }
        while let commands = self.session.take_commands()
            && !commands.is_empty()
        {
            for command in commands {
                match command {
                    Action::QUIT => self.is_done = true,
                    LEAVE if self.unattended || !self.settings.menus => self.is_done = true,
                    LEAVE => {
                        self.session.suspend();
                        self.with_menu(Menu::ask_about_leaving);
                    }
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
        item.inspect(|&spot| match spot {
            Spot::More(index) => self.menu.mark(index),
            Spot::Item(index) => {
                self.menu.mark(index);
                self.choose();
            }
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
        let done = match self.with_menu(Menu::choose) {
            Some(Deed::Pick(key, value)) => self.pick(key, value),
            Some(Deed::Decide(keeps)) => self
                .menu
                .end_trial(self.now, true)
                .map_or(Ok(()), |trial| self.decide(trial, keeps)),
            Some(Deed::Act(action)) => return self.session.act(0, action),
            Some(Deed::Restart) => {
                self.records.offer_score(&self.session.snapshot());
                return self.session.restart();
            }
            Some(Deed::Preview(label)) => {
                self.stage.preview(&label);
                Ok(())
            }
            None => Ok(()),
        };
        self.report_on(done);
    }

    fn report_on(&mut self, done: Result<()>) {
        if let Err(error) = done {
            tracing::warn!("{error:#}");
            self.stage.notify(&format!("{error:#}"));
        }
        self.with_menu(Menu::begin_scan);
    }

    /// Changes a setting now, and remembers it or puts it on trial.
    fn pick(&mut self, key: &'static str, value: String) -> Result<()> {
        let (before, until) =
            (self.config.request.clone(), self.now + TRIAL + 6.0 * self.settings.switch.scan);
        let is_risky = self.settings.preferences.one_switch && RISKY.contains(&key);
        self.reconfigure(self.config.with_pick(key, &value)?)?;
        self.menu.note =
            (!self.session.has_current_rules()).then(|| self.settings.language.get("next-game"));
        let trial = Trial { key, value, before, until };
        if is_risky {
            self.menu.begin_trial(trial);
            return Ok(());
        }
        self.decide(trial, true)
    }

    fn decide(&mut self, Trial { key, value, before, .. }: Trial, keeps: bool) -> Result<()> {
        match keeps {
            // A part that stayed off in the next session would only puzzle.
            true if key.starts_with(PARTS) => Ok(()),
            true => {
                self.config.request.profile().map_or(Ok(()), |profile| profile.save(key, &value))
            }
            false => self.reconfigure(Config::load(&before)?).map(drop),
        }
    }

    /// Lets the menu, which is a part of the show, look at the rest of it.
    fn with_menu<T>(&mut self, act: impl FnOnce(&mut Menu, &Self) -> T) -> T {
        let mut menu = self.menu.clone();
        let result = act(&mut menu, self);
        self.menu = menu;
        result
    }
}
