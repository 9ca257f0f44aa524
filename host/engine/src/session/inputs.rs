//! All of a session's inputs: starting them, updating them, and dropping those that fail.

use anyhow::{Result, bail};
use headlong_config::{Config, Entry};
use headlong_plugin_api::Source;
use headlong_plugin_api::wire::Failure;

use super::{Input, Session};
use crate::Platform;

/// A pause for an input that has lost its signal.
pub(crate) struct Loss {
    /// The real time at which it was lost.
    pub(crate) since: f64,
    pub(crate) is_back: bool,
}

/// Loads and starts every input. One that cannot start is an error: there would be no way to play.
pub(super) fn start_all(config: &Config, platform: &dyn Platform) -> Result<Vec<Input>> {
    let settings = &config.settings;
    let mut inputs = Vec::new();
    // A bot that names no player stands in for each who has no input.
    let mut stand_in = None;
    for entry in &config.inputs.entries {
        let input = Input::start(entry, platform)?;
        if input.stands_in() && entry.player.is_none() {
            stand_in.get_or_insert(entry.clone());
        }
        inputs.push(input);
    }
    if settings.game.info.players.is_some() {
        stand_in.get_or_insert(Entry::input("bot"));
    }
    for player in 0..settings.players {
        let serves =
            |input: &Input| input.player == player || (input.is_crowd() && input.player < player);
        if settings.players == 1 || inputs.iter().any(serves) {
            continue;
        }
        let Some(bot) = &stand_in else {
            bail!(
                "`players` is {}, but no input has `player = {player}`. Add one under [[inputs]], in the last file or preset that has that list.",
                settings.players
            );
        };
        inputs.push(Input::start(&bot.clone().for_player(player), platform)?);
    }
    Ok(inputs)
}

impl Session {
    /// Whether any input's actions come from `source`.
    pub fn has(&self, source: Source) -> bool {
        self.inputs.iter().any(|input| input.source() == source)
    }

    /// Whether the window should keep the mouse.
    pub fn captures(&self) -> bool {
        self.phase.is_running() && self.inputs.iter().any(|input| input.captures && !input.is_muted)
    }

    pub(crate) fn loss(&self) -> Option<Loss> {
        let (id, since) = self.lost.as_ref()?;
        let is_back = self.inputs.iter().all(|input| input.id != *id || input.has_signal);
        Some(Loss { since: *since, is_back })
    }

    /// Starts another config's inputs. After an error those of the config in force are back.
    pub(crate) fn replace_inputs(&mut self, new: &Config) -> Result<()> {
        // A port or a camera can be open only once.
        self.inputs.clear();
        match start_all(new, &*self.platform) {
            Ok(inputs) => self.inputs = inputs,
            Err(error) => {
                self.inputs = start_all(&self.config, &*self.platform).unwrap_or_default();
                return Err(error);
            }
        }
        Ok(())
    }

    /// Starts an input, in place of any with its id. After an error the old one is still there.
    pub fn plug_in(&mut self, entry: &Entry) -> Result<()> {
        let input = Input::start(entry, &*self.platform)?;
        self.inputs.retain(|old| old.id != entry.id);
        self.inputs.push(input);
        self.catch_up();
        Ok(())
    }

    /// Has the actions of the inputs with this id thrown away, or heeded again.
    pub fn mute(&mut self, id: &str, is_muted: bool) {
        for input in self.inputs.iter_mut().filter(|input| input.id == id) {
            input.is_muted = is_muted;
        }
    }

    /// Updates every input, because one of them has news from its device.
    pub fn wake_inputs(&mut self) {
        for input in &mut self.inputs {
            input.wake = Some(self.run.bus.now());
            input.rest();
        }
        self.catch_up();
    }

    /// Drops any input whose worker has ended between calls.
    pub fn check_inputs(&mut self) {
        for index in 0..self.inputs.len() {
            if let Some(failure) = self.inputs[index].ending() {
                self.drop_input(index, &failure);
                return self.check_inputs();
            }
        }
    }

    /// Updates the inputs until none has anything left to hear. Returns whether one claimed a key.
    pub(super) fn update_inputs(&mut self) -> bool {
        let mut claimed = false;
        loop {
            self.play_axes();
            let now = self.game_time();
            let Some(index) = self.inputs.iter().position(|input| input.is_due(now)) else {
                return claimed;
            };
            let is_bot = self.inputs[index].source() == Source::Bot;
            let game = if is_bot { self.snapshot_now() } else { self.snapshot() };
            match self.inputs[index].update(game, now) {
                Ok(mut actions) if self.lesson.is_some() => {
                    claimed |= actions.claimed;
                    actions.sent = actions.performed();
                    self.news.shown.push(actions);
                }
                Ok(actions) => {
                    claimed |= actions.claimed;
                    self.take_actions(index, &actions);
                }
                Err(failure) => self.drop_input(index, &failure),
            }
        }
    }

    fn drop_input(&mut self, index: usize, failure: &Failure) {
        let id = self.inputs.remove(index).id;
        let message = format!("the input `{id}` {failure}");
        self.news.failures.push((id, message));
        self.suspend();
    }
}
