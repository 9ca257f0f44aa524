//! A session: the inputs, the rules, and one game after another.

mod axes;
mod child_lock;
mod hints;
mod inputs;
mod one_switch;
mod people;
mod presses;
mod scan;
mod shortcuts;
mod sight;

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::mem;

use anyhow::Result;
use headlong_config::{Config, Entry, Game, Settings};
use headlong_loader::Catalog;
use headlong_plugin_api::core::bus::Bus;
use headlong_plugin_api::core::options::Table;
use headlong_plugin_api::core::{Action, Event, EventKind, Lesson, Phase, PlayerId};
use headlong_plugin_api::wire::Failure;
use headlong_plugin_api::{Actions, Source};
use headlong_recording::{Cause, Timed, game_in};

use self::axes::Axes;
use self::child_lock::ChildLock;
use self::inputs::Input;
use self::one_switch::OneSwitch;

/// An action that is the host's alone: say the score and the lives.
pub(crate) const STATUS: Action = Action::new("status");
/// Another: ask whether to quit.
pub(crate) const LEAVE: Action = Action::new("leave");

/// What a session has to report.
#[derive(Debug, Default)]
pub struct News {
    /// The events, in order.
    pub events: Vec<Event>,
    /// New games and changes of config, each with the number of `events` that came before it.
    pub causes: Vec<(usize, Timed)>,
    /// During a lesson, what the inputs answered, with their presses among the actions sent.
    pub shown: Vec<Actions>,
    /// The id of each input that failed and was dropped, with the message.
    pub failures: Vec<(String, String)>,
}

/// The inputs and the rules. It knows game time only: the caller says how much has passed.
pub struct Session {
    settings: Settings,
    inputs: Vec<Input>,
    /// In a replay, the causes still to come.
    tape: Option<VecDeque<Timed>>,
    /// The game that the bus was built for.
    running: Game,
    bus: Bus,
    seed: u64,
    /// How many games have been set up, so that a restart of the clock can be noticed.
    games: u64,
    phase: Phase,
    ended_at: Option<f64>,
    news: News,
    /// The actions meant for the host and its menus.
    commands: Vec<Action>,
    /// Real seconds since the start.
    clock: f64,
    /// The real time until which the players' own movements do nothing in a menu.
    guarded_until: f64,
    /// Whether the game was paused at the keyboard, so that no device can work the menu.
    is_held: bool,
    lock: ChildLock,
    /// Seconds for which the game stands still after a pause, so that a movement which that cut short
    /// can be made again.
    standstill: f64,
    /// While the rules are behind what people see, the presses that they have yet to reach, in order.
    pending: VecDeque<(f64, PlayerId, Action)>,
    axes: Axes,
    /// Each player's helper, for one-switch play.
    switches: Vec<OneSwitch>,
    /// While the game is paused for it, the input that lost its signal, and the real time of that.
    lost: Option<(String, f64)>,
    /// What the player is asked to show. While there is one, the inputs' actions only reach the news.
    pub lesson: Option<Lesson>,
}

impl Session {
    /// Starts the inputs, with a game waiting at its title.
    pub fn new(settings: &Settings, entries: &[Entry], catalog: &Catalog) -> Result<Self> {
        let inputs = inputs::start_all(entries, catalog, settings)?;
        Ok(Self::begin(settings, inputs, None))
    }

    /// A session that heeds nothing but a recording's causes.
    pub(crate) fn replaying(settings: &Settings, causes: VecDeque<Timed>) -> Self {
        Self::begin(settings, Vec::new(), Some(causes))
    }

    fn begin(settings: &Settings, inputs: Vec<Input>, tape: Option<VecDeque<Timed>>) -> Self {
        let (bus, phase, news) = (Bus::new(settings.players), Phase::Title, News::default());
        let mut session = Self {
            settings: settings.clone(),
            inputs,
            tape,
            running: settings.game.clone(),
            bus,
            seed: 0,
            games: 0,
            phase,
            ended_at: None,
            news,
            commands: Vec::new(),
            clock: 0.0,
            guarded_until: 0.0,
            is_held: false,
            lock: ChildLock::default(),
            standstill: 0.0,
            switches: vec![OneSwitch::default(); settings.players.into()],
            pending: VecDeque::new(),
            axes: Axes::default(),
            lost: None,
            lesson: None,
        };
        session.new_game(None);
        session.settle();
        session
    }

    /// Whether this is a replay.
    pub fn is_replay(&self) -> bool {
        self.tape.is_some()
    }

    /// Whether this is a replay that has not reached its end.
    pub fn has_more(&self) -> bool {
        self.tape.as_ref().is_some_and(|tape| !tape.is_empty())
    }

    /// Starts other inputs. After an error the `old` ones are back.
    pub(crate) fn replace_inputs(
        &mut self,
        old: &[Entry],
        new: &Config,
        catalog: &Catalog,
    ) -> Result<()> {
        // A port or a camera can be open only once.
        self.inputs.clear();
        let started = inputs::start_all(&new.inputs.entries, catalog, &new.settings);
        started.map(|inputs| self.inputs = inputs).inspect_err(|_| {
            self.inputs = inputs::start_all(old, catalog, &self.settings).unwrap_or_default();
        })
    }

    /// Takes up new settings: now if the game can, and else from the next. `config` is for
    /// the recording.
    pub(crate) fn retune(&mut self, settings: &Settings, config: Table) {
        self.settings = settings.clone();
        self.switches.fill(OneSwitch::default());
        self.note(Cause::Change { has_bot: self.has(Source::Bot), config });
        self.retune_bus();
        if self.phase == Phase::Title {
            self.new_game(self.settings.seed.or(Some(self.seed)));
        }
        self.wake_inputs();
    }

    /// The game time.
    pub fn now(&self) -> f64 {
        self.bus.now()
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// When the game ended, if it has.
    pub fn ended_at(&self) -> Option<f64> {
        self.ended_at
    }

    /// Whether any input's actions come from `source`.
    pub fn has(&self, source: Source) -> bool {
        self.inputs.iter().any(|input| input.source() == source)
    }

    /// If the game is paused for a lost signal, the real time of the loss, and whether it is back.
    pub(crate) fn loss(&self) -> Option<(f64, bool)> {
        let (id, when) = self.lost.as_ref()?;
        Some((*when, self.inputs.iter().all(|input| input.id != *id || input.has_signal)))
    }

    /// Takes the actions that were meant for the host and its menus.
    pub(crate) fn take_commands(&mut self) -> Vec<Action> {
        mem::take(&mut self.commands)
    }

    /// Gives up the game under way, and starts another.
    pub(crate) fn restart(&mut self) {
        self.new_game(None);
        self.act(0, Action::START);
    }

    /// Takes what has happened since the last call.
    pub fn take_news(&mut self) -> News {
        mem::take(&mut self.news)
    }

    /// The game time at which something next happens unprompted; `None` while the clock is stopped.
    pub fn deadline(&self) -> Option<f64> {
        let taped = self.tape.iter().filter_map(|tape| Some(tape.front()?.t));
        let wakes = self.inputs.iter().filter_map(|input| input.wake).chain(taped);
        let wakes = wakes.chain(self.pending.front().map(|&(t, ..)| t));
        let wakes = wakes.chain(self.axes.deadline().filter(|_| self.phase.is_running()));
        let wakes = wakes.chain(self.switches.iter().filter_map(|switch| switch.pause_at));
        self.is_ticking().then(|| wakes.chain(self.bus.deadline()).fold(f64::INFINITY, f64::min))
    }

    /// Moves the game on to `t`, jumping from one deadline to the next so that each input sees every
    /// event at its own time. It stops early if the game is paused or has just ended or begun.
    pub fn advance_to(&mut self, t: f64) {
        let stretch = |session: &Self| (session.games, session.ended_at.is_some());
        let began_in = stretch(self);
        while let Some(next) = self.deadline().filter(|_| stretch(self) == began_in) {
            self.bus.advance_to(next.min(t));
            self.settle();
            if next >= t {
                break;
            }
        }
    }

    /// Performs an action now. A replay takes only those meant for the host.
    pub fn act(&mut self, player: PlayerId, action: Action) {
        if self.is_replay() && !matches!(action, Action::QUIT | Action::NEXT_VIEW) {
            return;
        }
        self.perform(player, action);
        self.settle();
    }

    /// Pauses the game if it is running.
    pub fn suspend(&mut self) {
        if self.phase.is_running() {
            self.act(0, Action::PAUSE);
        }
    }

    /// Starts an input, in place of any with its id. After an error the old one is still there.
    pub fn plug_in(&mut self, entry: &Entry, catalog: &Catalog) -> Result<()> {
        let input = Input::start(entry, catalog, &self.settings)?;
        self.inputs.retain(|old| old.id != entry.id);
        self.inputs.push(input);
        self.settle();
        Ok(())
    }

    /// Has the actions of the inputs with this id thrown away, or heeded again.
    pub fn mute(&mut self, id: &str, is_muted: bool) {
        self.inputs
            .iter_mut()
            .filter(|input| input.id == id)
            .for_each(|input| input.is_muted = is_muted);
    }

    /// Updates every input, because one of them has news from its device.
    pub fn wake_inputs(&mut self) {
        for input in &mut self.inputs {
            input.wake = Some(self.bus.now());
            input.rest();
        }
        self.settle();
    }

    /// Drops any input whose worker has ended between calls.
    pub fn check_inputs(&mut self) {
        while let Some((index, failure)) =
            self.inputs.iter_mut().enumerate().find_map(|(i, input)| Some((i, input.ending()?)))
        {
            self.drop_input(index, &failure);
        }
    }

    fn drop_input(&mut self, index: usize, failure: &Failure) {
        let id = self.inputs.remove(index).id;
        let message = format!("the input `{id}` {failure}");
        self.news.failures.push((id, message));
        self.suspend();
    }

    fn is_ticking(&self) -> bool {
        !matches!(self.phase(), Phase::Title | Phase::Suspended)
            && (self.has_more() || !self.is_replay())
    }

    fn perform(&mut self, player: PlayerId, action: Action) {
        match action {
            STATUS | LEAVE => return self.commands.push(action),
            Action::QUIT | Action::NEXT_VIEW => self.commands.push(action),
            Action::UP | Action::DOWN | Action::CHOOSE if !self.phase.is_running() => {
                self.commands.push(action);
            }
            Action::START if self.ended_at.is_some() => self.new_game(None),
            _ => {}
        }
        self.bus.act(self.bus.now(), player, action);
        self.collect_events();
    }

    /// Whether the rules in the settings are those being played, and not waiting for the next game.
    pub fn has_current_rules(&self) -> bool {
        self.running.can_become(&self.settings.game)
    }

    fn retune_bus(&mut self) {
        if self.has_current_rules() {
            self.settings.game.retune(&mut self.bus);
        }
    }

    fn note(&mut self, cause: Cause) {
        self.news.causes.push((self.news.events.len(), Timed { t: self.now(), cause }));
    }

    /// Sets up a game, at its title.
    fn new_game(&mut self, seed: Option<u64>) {
        // Six digits are few enough to read off the screen and type after --seed.
        self.seed = seed
            .or(self.settings.seed)
            .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        self.note(Cause::Game { seed: self.seed });
        self.pending.clear();
        self.running = self.settings.game.clone();
        self.bus = self.running.build(self.settings.players, self.seed);
        self.axes = Axes::new(self.bus.snapshot().axes, self.settings.players);
        // A person's hand is still where it was, but a bot starts afresh.
        let bots = self.inputs.iter_mut().filter(|input| input.source() == Source::Bot);
        bots.for_each(|bot| bot.levels.clear());
        (self.games, self.phase, self.ended_at) = (self.games + 1, Phase::Title, None);
    }

    /// Does what the recording says was done by now.
    fn play_tape(&mut self) {
        while let Some(due) =
            self.tape.as_mut().and_then(|tape| tape.pop_front_if(|next| next.t <= self.bus.now()))
        {
            match due.cause {
                Cause::Game { seed } => self.new_game(Some(seed)),
                Cause::Act { player, action } => self.perform(player, action),
                Cause::Move { player, axis, value } => {
                    self.bus.move_axis(self.bus.now(), player, axis, value);
                    self.collect_events();
                }
                Cause::Look { player, by } => {
                    self.bus.look(self.bus.now(), player, by);
                    self.collect_events();
                }
                Cause::Change { config, .. } => {
                    self.settings.game = game_in(&config)
                        .ok()
                        .filter(|game| game.suits(self.settings.players))
                        .unwrap_or(self.settings.game.clone());
                    self.retune_bus();
                    self.collect_events();
                }
                Cause::End => self.tape = Some(VecDeque::new()),
            }
        }
    }

    fn collect_events(&mut self) {
        let first = self.news.events.len();
        self.news.events.extend(self.bus.drain());
        let events = &self.news.events[first..];
        if !events.is_empty() {
            let game = self.bus.snapshot();
            let before = mem::replace(&mut self.phase, game.phase);
            if before != self.phase {
                let goes_on = before == Phase::Suspended && !self.is_replay();
                self.standstill = if goes_on { people::longest_open_movement(&game) } else { 0.0 };
            }
            if self.phase.is_running() {
                self.lost = None;
                self.is_held = false;
                self.lock.is_open = false;
            } else if before.is_running() {
                self.guarded_until = self.clock + people::GUARD;
            }
        }
        for (player, switch) in (0..).zip(&mut self.switches) {
            events
                .iter()
                .filter(|event| event.concerns(player))
                .for_each(|event| switch.hear(event));
        }
        self.inputs.iter_mut().for_each(|input| input.hear(events));
        let end = events.iter().find(|event| event.kind == EventKind::GameOver);
        self.ended_at = self.ended_at.or(end.map(|event| event.t));
    }

    /// Updates the inputs until none has anything left to hear. Returns whether one claimed a key.
    fn settle(&mut self) -> bool {
        let mut claimed = false;
        self.collect_events();
        self.play_tape();
        let now = self.now();
        self.play_pending();
        let has_let_go = |switch: &mut OneSwitch| switch.pause_at.take_if(|t| *t <= now).is_some();
        if self.switches.iter_mut().any(has_let_go) && self.phase.is_running() && !self.is_locked()
        {
            self.perform(0, Action::PAUSE);
        }
        while let Some(index) = self.next_due() {
            let is_bot = self.inputs[index].source() == Source::Bot;
            let game = if is_bot { self.snapshot_now() } else { self.snapshot() };
            match self.inputs[index].update(game, now) {
                Ok(mut actions) => {
                    claimed |= actions.claimed;
                    if self.lesson.is_some() {
                        actions.sent = actions.performed();
                        self.news.shown.push(actions);
                    } else {
                        self.heed(index, actions);
                    }
                }
                Err(failure) => self.drop_input(index, &failure),
            }
        }
        claimed
    }

    /// Brings the axes up to date, and then finds an input that has something to hear.
    fn next_due(&mut self) -> Option<usize> {
        self.play_axes();
        self.inputs.iter().position(|input| input.is_due(self.now()))
    }
}
