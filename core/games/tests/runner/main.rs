//! The runner's rules, through the bus alone.

mod properties;
mod rules;
mod sessions;

use headlong_core::bus::Bus;
use headlong_core::options::Options;
use headlong_core::{Action, Event, EventKind};
use headlong_games::runner::{Settings, Window};
use headlong_games::{Effort, Game, Movement};

fn defaults() -> Settings {
    Settings::read(&mut Options::default()).unwrap()
}

fn started(settings: &Settings, seed: u64) -> Bus {
    let mut bus = Game::runner(settings.clone()).build(1, seed);
    bus.act(0.0, 0, Action::START);
    bus
}

/// The events so far, without the echoes of the actions.
fn events(bus: &mut Bus) -> Vec<Event> {
    bus.drain().filter(|event| !matches!(event.kind, EventKind::ActionPerformed { .. })).collect()
}
