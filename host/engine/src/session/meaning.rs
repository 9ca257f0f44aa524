//! What an input's press means: a move in the game, a move in a menu, or the one switch.
//!
//! A person's press goes down this file: `take_actions`, `take_presses`, `press`, and then `play_pending`.

use headlong_plugin_api::core::{Action, Axis, PlayerId, Snapshot};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::{Actions, Remote, Source};
use headlong_recording::Cause;

use super::{GUARD, LEAVE, Session};

impl Session {
    /// Does what an input has just asked for.
    pub(super) fn take_actions(&mut self, index: usize, actions: &Actions) {
        let input = &mut self.inputs[index];
        let (player, source) = (input.player, input.source());
        for &(axis, value) in &actions.axes {
            if self.axes.has(axis) {
                input.levels.insert(axis, Axis::level(value));
            }
        }
        if input.is_muted {
            return;
        }
        if actions.look != Vec2::ZERO
            && self.phase.is_running()
            && !self.config.settings.preferences.one_switch
        {
            self.apply(&Cause::Look { player, by: actions.look.into() });
        }
        // A bot's actions need no debouncing, and mean just what they say.
        if source == Source::Bot {
            for action in actions.performed() {
                self.perform(player, action);
            }
            return;
        }
        self.inputs[index].note_presses(actions, self.real_time, &self.config.settings.switch);
        self.take_presses(index);
        self.take_a_crowds(&actions.remote);
        if actions.lost && self.phase.is_running() {
            self.perform(player, Action::PAUSE);
            self.lost = Some((self.inputs[index].id.clone(), self.real_time));
        }
    }

    /// Takes the presses that have been held for long enough.
    fn take_presses(&mut self, index: usize) {
        let input = &mut self.inputs[index];
        let (player, source) = (input.player, input.source());
        for action in input.presses.take(self.real_time, &self.config.settings.switch) {
            self.press(player, source, action);
        }
    }

    fn press(&mut self, player: PlayerId, source: Source, action: Action) {
        let is_for_the_host =
            matches!(action, Action::START | Action::PAUSE | Action::NEXT_VIEW | Action::QUIT);
        // Whoever paused at the keyboard may be helping the player up, or to a chair.
        if self.is_held && source == Source::Device {
            return;
        }
        if self.is_locked() && (is_for_the_host || !self.phase.is_running()) {
            self.start_while_locked();
        } else if action == Action::QUIT && source == Source::Device {
            self.perform(player, LEAVE);
        } else if is_for_the_host {
            self.perform(player, action);
        } else if self.phase.is_running() {
            self.play_after(self.lead(), player, action);
        } else {
            self.press_in_a_menu(player, source, action);
        }
    }

    /// Makes a move in the game once the rules have gone so many seconds further.
    fn play_after(&mut self, seconds: f64, player: PlayerId, action: Action) {
        let t = self.game_time() + seconds.max(0.0);
        let place = self.pending.partition_point(|&(other, ..)| other <= t);
        self.pending.insert(place, (t, player, action));
        self.play_pending();
    }

    /// Makes the moves that the rules have reached.
    pub(super) fn play_pending(&mut self) {
        while let Some((_, player, pressed)) =
            self.pending.pop_front_if(|(t, ..)| *t <= self.run.bus.now())
        {
            if self.config.settings.players == 1 {
                self.standstill = 0.0;
            }
            let is_switch = self.config.settings.preferences.one_switch;
            let meant = if is_switch { self.meaning_of_the_switch(player) } else { Some(pressed) };
            if let Some(action) = meant
                && self.phase.is_running()
                && !(action == Action::PAUSE && self.is_locked())
            {
                self.perform(player, action);
            }
        }
    }

    fn press_in_a_menu(&mut self, player: PlayerId, source: Source, action: Action) {
        let is_switch = self.config.settings.preferences.one_switch;
        self.switches[usize::from(player)].is_in_use |= is_switch;
        // Two movements are enough to work a menu. Keys and pointers have better ways.
        let command = match action {
            _ if is_switch => Action::CHOOSE,
            Action::LEFT if source == Source::Device => Action::UP,
            Action::RIGHT if source == Source::Device => Action::CHOOSE,
            Action::UP | Action::DOWN | Action::CHOOSE => action,
            _ => return self.perform(player, action),
        };
        if self.real_time < self.guarded_until {
            self.guarded_until = self.real_time + GUARD;
        } else {
            self.perform(player, command);
        }
    }

    /// A crowd's presses are judged as of when they were made, or now if the rules are past that.
    fn take_a_crowds(&mut self, presses: &[Remote]) {
        if presses.is_empty() {
            return;
        }
        let known = self.run.bus.snapshot().actions;
        for &Remote { player, action, age } in presses {
            if self.phase.is_running()
                && player < self.config.settings.players
                && known.contains(&action)
            {
                self.play_after(self.lead() - age.max(0.0), player, action);
            }
        }
    }

    fn meaning_of_the_switch(&mut self, player: PlayerId) -> Option<Action> {
        let game = Snapshot { viewer: player, ..self.snapshot_now() };
        game.skip.or_else(|| {
            self.switches[usize::from(player)].press(&game, self.config.settings.switch.scan)
        })
    }

    pub(super) fn pause_for_a_switch_that_was_let_go(&mut self) {
        let now = self.game_time();
        let mut was_let_go = false;
        for switch in &mut self.switches {
            if switch.pause_at.is_some_and(|t| t <= now) {
                switch.pause_at = None;
                was_let_go = true;
            }
        }
        if was_let_go && self.phase.is_running() && !self.is_locked() {
            self.perform(0, Action::PAUSE);
        }
    }

    /// Moves the real clock on, which may complete a hold.
    pub(crate) fn set_real_time(&mut self, real_time: f64) {
        self.real_time = real_time;
        if self.alarm().is_some_and(|due| due <= real_time) {
            for index in 0..self.inputs.len() {
                self.take_presses(index);
            }
            self.catch_up();
        }
    }

    /// The real time at which a press may next be accepted with no news from its input.
    pub(crate) fn alarm(&self) -> Option<f64> {
        let how = &self.config.settings.switch;
        self.inputs.iter().filter_map(|input| input.presses.deadline(how)).reduce(f64::min)
    }
}
