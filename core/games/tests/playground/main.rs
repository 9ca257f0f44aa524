//! The rules of the full runner, its variants, teams and the small games, through the bus alone.

mod flight;
mod sessions;
mod small_games;
mod teams;
mod temple;
mod variants;

use headlong_core::bus::Bus;
use headlong_core::options::{Given, Options};
use headlong_core::*;
use headlong_games::Game;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

fn read(mut config: Value) -> Result<Game, String> {
    config["rules"]["countdown"] = json!(0);
    let mut options =
        Options::new(Given { values: serde_json::from_value(config).unwrap(), ..Given::default() });
    Game::read(&mut options)
        .and_then(|game| options.finish().map(|()| game))
        .map_err(|error| error.to_string())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// A game under way, and all that has happened in it.
struct Run {
    bus: Bus,
    log: Vec<Event>,
}

impl Run {
    fn start(config: Value, players: PlayerId, seed: u64) -> Self {
        let mut run = Self { bus: read(config).unwrap().build(players, seed), log: Vec::new() };
        run.act(0, Action::START);
        run
    }

    fn act(&mut self, player: PlayerId, action: Action) {
        self.bus.act(self.bus.now(), player, action);
        self.log.extend(self.bus.drain());
    }

    fn wait(&mut self, seconds: impl Into<f64>) {
        self.bus.advance_to(self.bus.now() + seconds.into());
        self.log.extend(self.bus.drain());
    }

    fn game(&self) -> Snapshot {
        self.bus.snapshot()
    }

    fn cue(&self, viewer: PlayerId) -> Cue {
        Snapshot { viewer, ..self.game() }.cue().unwrap().clone()
    }

    /// Waits until just inside a player's window.
    fn await_window(&mut self, player: PlayerId) -> Cue {
        self.wait(self.cue(player).opens_in.max(0.0) + 0.01);
        self.cue(player)
    }

    fn count(&self, topic: Topic) -> usize {
        self.log.iter().filter(|event| event.kind.topic() == Some(topic)).count()
    }

    fn last(&self) -> EventKind {
        self.log.last().unwrap().kind
    }

    /// Plays as someone who starts each movement `reaction` seconds after "now", and takes as long over
    /// it as the cue says. They look at the cue a hundred times a second.
    fn follow_cues(&mut self, seconds: f64, reaction: f32) {
        let (mut ready, end) = (0.0, self.bus.now() + seconds);
        while self.bus.now() < end && self.game().phase == Phase::Playing {
            let game = self.game();
            match game
                .cue()
                .filter(|cue| cue.is_open() && -cue.opens_in >= reaction && game.t >= ready)
            {
                Some(cue) => {
                    let choice = &cue.choices[cue.id as usize % cue.choices.len()];
                    self.wait(choice.perform + 1e-4);
                    self.act(0, cue.answer.unwrap_or(choice.action));
                    ready = self.bus.now() + f64::from(choice.recover);
                }
                None => self.wait(0.01),
            }
        }
    }
}
