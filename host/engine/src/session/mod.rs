//! A session: the settings, the inputs, the rules, and one game after another.

mod axes;
mod child_lock;
mod devices;
mod games;
mod hints;
mod input;
mod inputs;
mod meaning;
mod presses;
mod shortcuts;
mod sight;

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use anyhow::Result;
use headlong_config::Config;
use headlong_games::{Game, OneSwitch};
use headlong_plugin_api::Actions;
use headlong_plugin_api::core::{Action, Event, EventKind, Lesson, Phase, PlayerId};
use headlong_recording::{Cause, Run, Timed};

use self::axes::Axes;
use self::child_lock::ChildLock;
use self::input::Input;
use crate::Platform;

/// An action that is the host's alone: say the score and the lives.
pub(crate) const STATUS: Action = Action::new("status");
/// Another: ask whether to quit.
pub(crate) const LEAVE: Action = Action::new("leave");

/// A player who is still hammering away as a menu comes up gets this many seconds to notice it.
const GUARD: f64 = 0.7;

/// What a session has to report.
#[derive(Debug, Default)]
pub struct News {
    /// The events, in order.
    pub events: Vec<Event>,
    /// New games, changes of config and the end, each with the number of `events` that came before it.
    pub causes: Vec<(usize, Timed)>,
    /// During a lesson, what the inputs answered, with their presses among the actions sent.
    pub shown: Vec<Actions>,
    /// The id of each input that failed and was dropped, with the message.
    pub failures: Vec<(String, String)>,
}

/// The inputs and the rules. The caller says how much time has passed.
pub struct Session {
    /// The one copy of the settings. [`Engine::reconfigure`](crate::Engine::reconfigure) changes it.
    pub(crate) config: Config,
    /// What the player is asked to show. While there is one, the inputs' actions only reach the news.
    pub lesson: Option<Lesson>,
    platform: Rc<dyn Platform>,
    inputs: Vec<Input>,
    /// In a replay, the causes still to come.
    tape: Option<VecDeque<Timed>>,
    run: Run,
    /// How many games have been set up, so that a restart of the clock can be noticed.
    games: u64,
    phase: Phase,
    ended_at: Option<f64>,
    news: News,
    /// The actions meant for the host and its menus.
    commands: VecDeque<Action>,
    real_time: f64,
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
}

impl Session {
    /// Starts the config's inputs, or a replay in their place, with a game waiting at its title.
    pub fn new(
        config: Config,
        replay: Option<Vec<Timed>>,
        platform: Rc<dyn Platform>,
    ) -> Result<Self> {
        let inputs =
            if replay.is_some() { Vec::new() } else { inputs::start_all(&config, &*platform)? };
        let mut session = Self {
            run: Run::new(config.settings.game.clone(), config.settings.players),
            config,
            lesson: None,
            platform,
            inputs,
            tape: replay.map(VecDeque::from),
            games: 0,
            phase: Phase::Title,
            ended_at: None,
            news: News::default(),
            commands: VecDeque::new(),
            real_time: 0.0,
            guarded_until: 0.0,
            is_held: false,
            lock: ChildLock::default(),
            standstill: 0.0,
            pending: VecDeque::new(),
            axes: Axes::default(),
            switches: Vec::new(),
            lost: None,
        };
        session.new_game(None);
        session.catch_up();
        Ok(session)
    }

    /// The settings in force, and what they were read from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The game under way. The config's may be waiting for it to end.
    pub fn game(&self) -> &Game {
        &self.run.game
    }

    /// The `t` of events.
    pub fn game_time(&self) -> f64 {
        self.run.bus.now()
    }

    /// Seconds since the program began.
    pub fn real_time(&self) -> f64 {
        self.real_time
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// When the game ended, if it has.
    pub fn ended_at(&self) -> Option<f64> {
        self.ended_at
    }

    /// The events that have yet to be [taken](Self::take_news).
    pub fn events(&self) -> &[Event] {
        &self.news.events
    }

    /// Takes what has happened since the last call.
    pub fn take_news(&mut self) -> News {
        mem::take(&mut self.news)
    }

    pub(crate) fn next_command(&mut self) -> Option<Action> {
        self.commands.pop_front()
    }

    /// The game time at which something next happens unprompted; `None` while the clock is stopped.
    pub fn deadline(&self) -> Option<f64> {
        if matches!(self.phase, Phase::Title | Phase::Suspended)
            || (self.is_replay() && !self.has_more())
        {
            return None;
        }
        let mut times = vec![self.run.bus.deadline(), self.pending.front().map(|&(t, ..)| t)];
        times.extend(self.inputs.iter().map(|input| input.wake));
        times.extend(self.switches.iter().map(|switch| switch.pause_at));
        if let Some(tape) = &self.tape {
            times.push(tape.front().map(|next| next.t));
        }
        if self.phase.is_running() {
            times.push(self.axes.deadline());
        }
        Some(times.into_iter().flatten().fold(f64::INFINITY, f64::min))
    }

    /// Moves the game on to `t`, jumping from one deadline to the next so that each input sees every
    /// event at its own time. It stops early if the game is paused or has just ended or begun.
    pub fn advance_to(&mut self, t: f64) {
        let (games, ended_at) = (self.games, self.ended_at);
        while let Some(next) = self.deadline() {
            self.run.bus.advance_to(next.min(t));
            self.catch_up();
            if next >= t || self.games != games || self.ended_at != ended_at {
                break;
            }
        }
    }

    /// Performs an action now. A replay takes only those meant for the host.
    pub fn act(&mut self, player: PlayerId, action: Action) {
        if !self.is_replay() || matches!(action, Action::QUIT | Action::NEXT_VIEW) {
            self.perform(player, action);
            self.catch_up();
        }
    }

    /// Pauses the game if it is running.
    pub fn suspend(&mut self) {
        if self.phase.is_running() {
            self.act(0, Action::PAUSE);
        }
    }

    /// Does whatever is due by now, until no input has anything left to hear. Returns whether one claimed a key.
    fn catch_up(&mut self) -> bool {
        self.collect_events();
        self.play_tape();
        self.play_pending();
        self.pause_for_a_switch_that_was_let_go();
        self.update_inputs()
    }

    /// Gives an action to the rules, and to the host if it is the host's.
    fn perform(&mut self, player: PlayerId, action: Action) {
        match action {
            STATUS | LEAVE => return self.commands.push_back(action),
            Action::QUIT | Action::NEXT_VIEW => self.commands.push_back(action),
            Action::UP | Action::DOWN | Action::CHOOSE if !self.phase.is_running() => {
                self.commands.push_back(action)
            }
            Action::START if self.ended_at.is_some() => self.new_game(None),
            _ => {}
        }
        self.apply(&Cause::Act { player, action });
    }

    fn apply(&mut self, cause: &Cause) {
        self.run.apply(cause);
        self.collect_events();
    }

    /// Takes the rules' new events into the news, and queues them for the inputs.
    fn collect_events(&mut self) {
        let first = self.news.events.len();
        self.news.events.extend(self.run.bus.drain());
        let events = &self.news.events[first..];
        if events.is_empty() {
            return;
        }
        for input in &mut self.inputs {
            input.hear(events);
        }
        for event in events {
            for (player, switch) in (0..).zip(&mut self.switches) {
                if event.concerns(player) {
                    switch.hear(event);
                }
            }
            if event.kind == EventKind::GameOver {
                self.ended_at = Some(event.t);
            }
        }
        self.follow_the_phase();
    }

    fn follow_the_phase(&mut self) {
        let game = self.run.bus.snapshot();
        let before = mem::replace(&mut self.phase, game.phase);
        if before != self.phase {
            let goes_on = before == Phase::Suspended && !self.is_replay();
            let open_choices = game
                .cues
                .iter()
                .filter(|cue| goes_on && cue.is_open())
                .flat_map(|cue| &cue.choices);
            self.standstill =
                open_choices.map(|choice| f64::from(choice.perform)).fold(0.0, f64::max);
        }
        if self.phase.is_running() {
            self.lost = None;
            self.is_held = false;
            self.lock.is_open = false;
        } else if before.is_running() {
            self.guarded_until = self.real_time + GUARD;
        }
    }

    /// How many of these `seconds` the game moves on by, once any standstill after a pause is over.
    pub(crate) fn less_standstill(&mut self, seconds: f64) -> f64 {
        let still = self.standstill.min(seconds);
        self.standstill -= still;
        seconds - still
    }
}
