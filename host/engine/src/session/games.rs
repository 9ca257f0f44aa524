//! One game after another: new games, changes of config, and a replay's causes.

use headlong_config::{Config, Request};
use headlong_plugin_api::Source;
use headlong_plugin_api::core::options::Table;
use headlong_plugin_api::core::{Action, Phase};
use headlong_recording::{Cause, Timed, game_in};

use super::{Axes, OneSwitch, Session};

impl Session {
    /// Whether this is a replay.
    pub fn is_replay(&self) -> bool {
        self.tape.is_some()
    }

    /// Whether this is a replay that has not reached its end.
    pub fn has_more(&self) -> bool {
        self.tape.as_ref().is_some_and(|tape| !tape.is_empty())
    }

    /// Whether the rules in the settings are those being played, and not waiting for the next game.
    pub fn has_latest_rules(&self) -> bool {
        self.run.has_latest_rules()
    }

    /// Takes up new settings: now if the game can or if a new one `begins_now`, and else from the next.
    pub(crate) fn take_up(&mut self, config: Config, begins_now: bool) {
        let seed = config.settings.seed.or((self.phase == Phase::Title).then_some(self.run.seed));
        self.note_and_apply(Cause::Change {
            has_bot: self.has(Source::Bot),
            config: config.to_table(),
        });
        self.config = config;
        self.switches.fill(OneSwitch::default());
        if begins_now {
            self.new_game(seed);
        }
        self.wake_inputs();
    }

    /// Gives up the game under way, and starts another.
    pub(crate) fn restart(&mut self) {
        self.new_game(None);
        self.act(0, Action::START);
    }

    /// Leaves the game for good. A replay that is stopped early has no such end.
    pub(crate) fn end(&mut self) {
        if !self.is_replay() {
            self.leave();
            self.note_and_apply(Cause::End);
        }
    }

    /// Sets up a game, at its title.
    pub(super) fn new_game(&mut self, seed: Option<u64>) {
        // Six digits are few enough to read off the screen and type after --seed.
        let seed = seed
            .or(self.config.settings.seed)
            .unwrap_or_else(|| self.platform.random() % 1_000_000);
        self.leave();
        self.note_and_apply(Cause::Game { seed });
        let game = self.run.bus.snapshot();
        self.axes = Axes::new(&game);
        self.switches.resize(game.players.len(), OneSwitch::default());
        self.pending.clear();
        // A person's hand is still where it was, but a bot starts afresh.
        for bot in self.inputs.iter_mut().filter(|input| input.source() == Source::Bot) {
            bot.levels.clear();
        }
        self.games += 1;
        self.phase = Phase::Title;
        self.ended_at = None;
    }

    fn leave(&mut self) {
        self.run.bus.leave();
        self.collect_events();
    }

    /// Applies a cause that no event stands for, so that it must be in the news by itself.
    fn note_and_apply(&mut self, cause: Cause) {
        let timed = Timed { t: self.game_time(), cause };
        self.news.causes.push((self.news.events.len(), timed.clone()));
        self.apply(&timed.cause);
    }

    /// Does what the recording says was done by now.
    pub(super) fn play_tape(&mut self) {
        while let Some(tape) = &mut self.tape
            && let Some(Timed { cause, .. }) =
                tape.pop_front_if(|next| next.t <= self.run.bus.now())
        {
            match &cause {
                Cause::Game { seed } => self.new_game(Some(*seed)),
                Cause::Change { config, .. } => {
                    self.apply(&cause);
                    self.follow_the_recording(config);
                }
                _ => self.apply(&cause),
            }
        }
    }

    /// Makes the settings those of a replay of this recorded config, so that its game gets its own views.
    fn follow_the_recording(&mut self, recorded: &Table) {
        let Ok((game, players)) = game_in(recorded) else { return };
        let request =
            Request { recorded: Some((game.clone(), players)), ..self.config.request.clone() };
        match self.platform.load(&request) {
            Ok(config) => self.config.views = config.views,
            Err(error) => tracing::warn!("The views stay as they are. {error:#}"),
        }
        self.config.settings.game = game;
        self.config.settings.players = players;
    }
}
