//! The rules, driven by causes. A live game, a replay and a report all go through here, so they cannot differ.

use headlong_core::PlayerId;
use headlong_core::bus::Bus;
use headlong_games::Game;

use crate::{Cause, game_in};

/// One game after another.
pub struct Run {
    /// The game under way.
    pub bus: Bus,
    /// Its rules.
    pub game: Game,
    /// Its seed.
    pub seed: u64,
    /// The rules and the players of the next game.
    next: (Game, PlayerId),
}

impl Run {
    /// A run whose first cause will be [`Cause::Game`].
    pub fn new(game: Game, players: PlayerId) -> Self {
        Self { bus: Bus::new(players), game: game.clone(), seed: 0, next: (game, players) }
    }

    /// Does something to the game, now. Before a new game, [leave](Bus::leave) the old one and take its events.
    pub fn apply(&mut self, cause: &Cause) {
        let now = self.bus.now();
        match *cause {
            Cause::Game { seed } => {
                let (game, players) = self.next.clone();
                self.bus = game.build(players, seed);
                self.game = game;
                self.seed = seed;
            }
            Cause::Act { player, action } => self.bus.act(now, player, action),
            Cause::Move { player, axis, value } => self.bus.move_axis(now, player, axis, value),
            Cause::Look { player, by } => self.bus.look(now, player, by),
            Cause::Change { ref config, .. } => {
                // A config is checked as it is loaded or read from a file.
                let Ok(next) = game_in(config) else { return };
                if self.game.can_become(&next.0) {
                    self.game = next.0.clone();
                    self.game.rules.retune(&mut self.bus);
                }
                self.next = next;
            }
            Cause::End => self.bus.leave(),
        }
    }

    /// Whether the latest rules are those being played, and are not waiting for the next game.
    pub fn has_latest_rules(&self) -> bool {
        self.game == self.next.0
    }
}
