//! Carries out the actions that are meant for the host and its menu, not for the game.

use anyhow::Result;
use headlong_plugin_api::core::Action;
use headlong_plugin_api::glam::Vec2;

use crate::Engine;
use crate::menu::{MenuAction, Setting, Spot, Trial};
use crate::session::{LEAVE, STATUS};

/// Seconds that the trial of a risky setting lasts, beside the time to scan its page twice.
const TRIAL: f64 = 10.0;

impl Engine {
    /// Ends the run.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Does whatever has been asked since the last call.
    pub fn obey(&mut self) {
        // With no one at the keys, a signal that is back is taken as leave to go on.
        if !self.mode.is_attended() && self.session.loss().is_some_and(|loss| loss.is_back) {
            self.session.act(0, Action::START);
        }
        self.update_menu();
        if let Some(trial) = self.menu.take_lapsed_trial(self.session.real_time()) {
            let undone = self.undo(&trial);
            self.report_on(undone);
        }
        while let Some(command) = self.session.next_command() {
            self.carry_out(command);
            self.update_menu();
        }
    }

    fn carry_out(&mut self, command: Action) {
        let has_menus = self.settings().menus;
        match command {
            Action::QUIT => self.quit(),
            LEAVE if !self.mode.is_attended() || !has_menus => self.quit(),
            LEAVE => {
                self.session.suspend();
                self.ask_about_leaving();
            }
            Action::NEXT_VIEW => self.views.swap(&self.session.config.settings),
            STATUS => self.wants_status = true,
            _ if self.session.lesson.is_some() => {}
            // A menu that is not drawn stays on its first item.
            Action::UP | Action::DOWN if !has_menus => {}
            Action::UP => self.step_menu(-1),
            Action::DOWN => self.step_menu(1),
            _ => self.choose(),
        }
    }

    /// Takes the item under a click or a touch, and says whether there was one. For a player with one
    /// switch, a click is only their switch.
    pub(crate) fn point_at(&mut self, point: Vec2) -> bool {
        match self.hud.spot_at(point) {
            _ if self.settings().preferences.one_switch => return false,
            None => return false,
            Some(Spot::More(index)) => self.menu.mark(index),
            Some(Spot::Item(index)) => {
                self.menu.mark(index);
                self.choose();
            }
        }
        true
    }

    fn choose(&mut self) {
        let mut done = Ok(());
        match self.take_marked_item() {
            Some(MenuAction::Act(action)) => return self.session.act(0, action),
            Some(MenuAction::Restart) => {
                self.best.offer(&self.session.snapshot());
                return self.session.restart();
            }
            Some(MenuAction::Pick(setting, value)) => done = self.pick(setting, value),
            Some(MenuAction::Decide { keeps }) => {
                if let Some(trial) = self.menu.take_trial() {
                    done = if keeps {
                        self.remember(trial.setting, &trial.value)
                    } else {
                        self.undo(&trial)
                    };
                }
            }
            Some(MenuAction::Preview(label)) => self.views.preview(&label),
            None => {}
        }
        self.report_on(done);
    }

    fn report_on(&mut self, done: Result<()>) {
        if let Err(error) = done {
            tracing::warn!("{error:#}");
            self.views.notify(&format!("{error:#}"));
        }
        self.begin_scan();
    }

    /// Changes a setting now, and remembers it or puts it on trial.
    fn pick(&mut self, setting: Setting, value: String) -> Result<()> {
        let before = self.session.config.request.clone();
        let until = self.session.real_time() + TRIAL + 6.0 * self.settings().switch.scan;
        let is_risky = self.settings().preferences.one_switch && setting.could_lock_a_switch_out();
        self.reconfigure(self.platform.load(&before.with_pick(&setting.key(), &value))?)?;
        if !self.session.has_latest_rules() {
            self.menu.note = Some(self.settings().language.get("next-game"));
        }
        if is_risky {
            self.menu.begin_trial(Trial { setting, value, before, until });
            return Ok(());
        }
        self.remember(setting, &value)
    }

    fn remember(&self, setting: Setting, value: &str) -> Result<()> {
        // A part that stayed off in the next session would only puzzle.
        if setting.is_part() {
            return Ok(());
        }
        self.platform.remember(&self.session.config.request, &setting.key(), value)
    }

    fn undo(&mut self, trial: &Trial) -> Result<()> {
        self.reconfigure(self.platform.load(&trial.before)?)?;
        Ok(())
    }
}
