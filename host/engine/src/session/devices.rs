//! Keys, pointers and the focus: the inputs have them first, and then the host's own shortcuts.

use headlong_plugin_api::core::{Action, Phase};
use headlong_plugin_api::{DeviceEvent, Key, Source};

use super::{Session, shortcuts};

impl Session {
    /// Takes a key, a pointer or a loss of focus. Returns whether an input claimed it.
    pub(crate) fn device(&mut self, event: &DeviceEvent) -> bool {
        match event {
            DeviceEvent::KeyDown(key) => self.key_down(key, event),
            DeviceEvent::FocusLost => {
                self.give_to_inputs(event);
                self.lose_focus();
                false
            }
            _ => self.give_to_inputs(event),
        }
    }

    fn give_to_inputs(&mut self, event: &DeviceEvent) -> bool {
        for input in &mut self.inputs {
            input.hear_device(event);
        }
        self.catch_up()
    }

    fn key_down(&mut self, key: &Key, event: &DeviceEvent) -> bool {
        if self.is_locked() {
            self.lock.hear(key, self.real_time);
            if self.lock.is_open && self.phase.is_running() {
                self.suspend();
                self.is_held = true;
                return false;
            }
        }
        let phase = self.phase;
        let commands = self.commands.len();
        let claimed = self.give_to_inputs(event);

        let has_acted = self.phase != phase || self.commands.len() > commands;
        let is_the_players =
            self.config.settings.preferences.one_switch || self.real_time < self.guarded_until;
        let is_spent = has_acted || (claimed && is_the_players);
        if self.is_locked() {
            self.start_while_locked();
            self.catch_up();
        } else if !is_spent && let Some(action) = shortcuts::action(key, phase, claimed) {
            self.act(0, action);
        }
        self.is_held |= phase.is_running() && self.phase == Phase::Suspended;
        claimed
    }

    fn lose_focus(&mut self) {
        for input in self.inputs.iter_mut().filter(|input| input.source() == Source::Window) {
            input.let_go();
        }
        // A palm on the keyboard finds the keys that switch windows, too.
        if !self.is_locked() {
            self.suspend();
        }
    }

    /// Whether the child lock is shut.
    pub(crate) fn is_locked(&self) -> bool {
        self.config.settings.child_lock && !self.lock.is_open && !self.is_replay()
    }

    /// Under the child lock, anything starts a game that is waiting, and nothing starts another.
    pub(super) fn start_while_locked(&mut self) {
        if matches!(self.phase, Phase::Title | Phase::Suspended) {
            self.perform(0, Action::START);
        }
    }

    /// Whether Ctrl-Q, pressed now, is meant.
    pub fn heeds_the_quit_key(&self) -> bool {
        !self.is_locked() || self.lock.is_quiet(self.real_time)
    }

    /// Whether a pause that was made at the keyboard is keeping a device from the menu.
    pub(crate) fn holds_a_device_back(&self) -> bool {
        self.is_held && self.has(Source::Device)
    }
}
