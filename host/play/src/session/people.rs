//! What a person's press means: a move in the game, a move in a menu, or the one switch.

use headlong_plugin_api::core::{Action, Axis, Gauge, Phase, PlayerId, Snapshot};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::{Actions, DeviceEvent, Remote, Source};

use super::inputs::Input;
use super::{LEAVE, Session, shortcuts};

/// A player who is still hammering away as a menu comes up gets this many seconds to notice it.
pub(super) const GUARD: f64 = 0.7;

/// The seconds that the slowest of the movements that are being asked for takes.
pub(super) fn longest_open_movement(game: &Snapshot) -> f64 {
    let choices = game.cues.iter().filter(|cue| cue.is_open()).flat_map(|cue| &cue.choices);
    choices.map(|choice| f64::from(choice.perform)).fold(0.0, f64::max)
}

impl Session {
    /// How many of these `seconds` the game moves on by, once any standstill after a pause is over.
    pub(crate) fn less_standstill(&mut self, seconds: f64) -> f64 {
        let still = self.standstill.min(seconds);
        self.standstill -= still;
        seconds - still
    }

    /// Gives a key, a pointer or a loss of focus to the inputs, and then to the host's own shortcuts.
    /// Returns whether an input claimed it.
    pub fn device(&mut self, event: &DeviceEvent) -> bool {
        let (phase, commands) = (self.phase, self.commands.len());
        if let DeviceEvent::KeyDown(key) = event
            && self.is_locked()
        {
            self.lock.hear(key, self.clock);
            if self.lock.is_open && self.phase.is_running() {
                self.suspend();
                self.is_held = true;
                return false;
            }
        }
        self.inputs.iter_mut().for_each(|input| input.hear_device(event));
        let claimed = self.settle();
        let is_spent = self.phase != phase
            || self.commands.len() > commands
            || (claimed
                && (self.settings.preferences.one_switch || self.clock < self.guarded_until));
        match event {
            DeviceEvent::FocusLost => {
                let at_the_window =
                    self.inputs.iter_mut().filter(|input| input.source() == Source::Window);
                at_the_window.for_each(Input::let_go);
                // A palm on the keyboard finds the keys that switch windows, too.
                if !self.is_locked() {
                    self.suspend();
                }
            }
            DeviceEvent::KeyDown(_) if self.is_locked() => {
                self.start_while_locked();
                self.settle();
            }
            DeviceEvent::KeyDown(key) if !is_spent => {
                if let Some(action) = shortcuts::action(key, phase, claimed) {
                    self.act(0, action);
                }
            }
            _ => {}
        }
        let has_paused = phase.is_running() && self.phase == Phase::Suspended;
        if has_paused && matches!(event, DeviceEvent::KeyDown(_)) {
            self.is_held = true;
        }
        claimed
    }

    /// Whether the child lock is shut.
    pub(crate) fn is_locked(&self) -> bool {
        self.settings.child_lock && !self.lock.is_open && !self.is_replay()
    }

    /// Whether Ctrl-Q, pressed now, is meant.
    pub(crate) fn heeds_the_quit_key(&self) -> bool {
        !self.is_locked() || self.lock.is_quiet(self.clock)
    }

    /// Whether a pause that was made at the keyboard is keeping a device from the menu.
    pub(crate) fn holds_a_device_back(&self) -> bool {
        self.is_held && self.has(Source::Device)
    }

    /// Under the child lock, anything starts a game that is waiting, and nothing starts another.
    fn start_while_locked(&mut self) {
        if matches!(self.phase, Phase::Title | Phase::Suspended) {
            self.perform(0, Action::START);
        }
    }

    /// Whether the window should keep the mouse.
    pub(crate) fn captures(&self) -> bool {
        self.phase.is_running() && self.inputs.iter().any(|input| input.captures && !input.is_muted)
    }

    /// Moves the real clock on, which may complete a hold.
    pub(crate) fn set_clock(&mut self, now: f64) {
        self.clock = now;
        if self.alarm().is_some_and(|due| due <= now) {
            (0..self.inputs.len()).for_each(|index| self.heed_presses(index));
            self.settle();
        }
    }

    /// The real time at which a press may next be accepted with no news from its input.
    pub(crate) fn alarm(&self) -> Option<f64> {
        let how = &self.settings.switch;
        self.inputs.iter().filter_map(|input| input.presses.deadline(how)).reduce(f64::min)
    }

    /// Does what an input has just asked for.
    pub(super) fn heed(&mut self, index: usize, actions: Actions) {
        let (input, now, how) = (&mut self.inputs[index], self.clock, &self.settings.switch);
        let (player, source) = (input.player, input.source());
        let known = actions.axes.iter().filter(|(axis, _)| self.axes.has(*axis));
        input.levels.extend(known.map(|&(axis, value)| (axis, Axis::level(value))));
        if input.is_muted {
            return;
        }
        if actions.look != Vec2::ZERO
            && self.phase.is_running()
            && !self.settings.preferences.one_switch
        {
            self.bus.look(self.bus.now(), player, actions.look.into());
        }
        if source == Source::Bot {
            self.collect_events();
            return actions.performed().into_iter().for_each(|action| self.perform(player, action));
        }
        if actions.lost {
            input.let_go();
        }
        for &edge in actions.edges.iter().filter(|_| !actions.lost) {
            // Most terminals report a key's press and release together, so there it cannot be held.
            let is_instant = !edge.is_down && input.presses.began_at(edge.action, now);
            if is_instant && source == Source::Window && how.hold > 0.0 {
                input.presses.tap(edge.action, now, how);
            }
            input.presses.edge(edge, now, how);
        }
        actions.sent.iter().for_each(|&action| input.presses.tap(action, now, how));
        self.collect_events();
        self.heed_presses(index);
        let known =
            if actions.remote.is_empty() { Vec::new() } else { self.bus.snapshot().actions };
        for &Remote { player, action, age } in &actions.remote {
            if self.phase.is_running() && player < self.settings.players && known.contains(&action)
            {
                self.play_at(self.lead() - age.max(0.0), player, action);
            }
        }
        if actions.lost && self.phase.is_running() {
            self.perform(player, Action::PAUSE);
            self.lost = Some((self.inputs[index].id.clone(), now));
        }
    }

    fn heed_presses(&mut self, index: usize) {
        let input = &mut self.inputs[index];
        let (player, source) = (input.player, input.source());
        for action in input.presses.take(self.clock, &self.settings.switch) {
            self.interpret(player, source, action);
        }
    }

    fn interpret(&mut self, player: PlayerId, source: Source, action: Action) {
        // Whoever paused at the keyboard may be helping the player up, or to a chair.
        if self.is_held && source == Source::Device {
            return;
        }
        let is_for_the_host =
            matches!(action, Action::START | Action::PAUSE | Action::NEXT_VIEW | Action::QUIT);
        if self.is_locked() && (is_for_the_host || !self.phase.is_running()) {
            return self.start_while_locked();
        }
        if action == Action::QUIT && source == Source::Device {
            return self.perform(player, LEAVE);
        }
        if is_for_the_host {
            return self.perform(player, action);
        }
        if self.phase.is_running() {
            return self.play_at(self.lead(), player, action);
        }
        let is_switch = self.settings.preferences.one_switch;
        self.switches[usize::from(player)].is_in_use |= is_switch;
        // Two movements are enough to work a menu. Keys and pointers have better ways.
        let command = match action {
            _ if is_switch => Action::CHOOSE,
            Action::LEFT if source == Source::Device => Action::UP,
            Action::RIGHT if source == Source::Device => Action::CHOOSE,
            Action::UP | Action::DOWN | Action::CHOOSE => action,
            _ => return self.perform(player, action),
        };
        if self.clock < self.guarded_until {
            self.guarded_until = self.clock + GUARD;
        } else {
            self.perform(player, command);
        }
    }

    /// Makes a move in the game once the rules have gone so many seconds further. One that was made
    /// before where they are now is made now.
    fn play_at(&mut self, seconds: f64, player: PlayerId, action: Action) {
        let t = self.now() + seconds.max(0.0);
        self.pending
            .insert(self.pending.partition_point(|&(other, ..)| other <= t), (t, player, action));
        self.play_pending();
    }

    /// Makes the moves that the rules have reached.
    pub(super) fn play_pending(&mut self) {
        while let Some((_, player, action)) =
            self.pending.pop_front_if(|(t, ..)| *t <= self.bus.now())
        {
            if self.settings.players == 1 {
                self.standstill = 0.0;
            }
            let meant = if self.settings.preferences.one_switch {
                self.meaning_of_the_switch(player)
            } else {
                Some(action)
            };
            if let Some(action) = meant
                && self.phase.is_running()
                && !(action == Action::PAUSE && self.is_locked())
            {
                self.perform(player, action);
            }
        }
    }

    fn meaning_of_the_switch(&mut self, player: PlayerId) -> Option<Action> {
        let game = Snapshot { viewer: player, ..self.snapshot_now() };
        if game.gauge(Gauge::FLYOVER).is_some() {
            return Some(Action::FIRE);
        }
        self.switches[usize::from(player)].press(&game, self.settings.switch.scan)
    }
}
