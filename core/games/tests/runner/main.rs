//! The runner's rules, through the bus alone.

mod properties;
mod rules;
mod sessions;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Event, EventKind};
use headlong_games::runner::{Settings, Window};
use headlong_games::{Common, Effort, GAMES, Movement, Rules};

fn defaults() -> Settings {
    settings_in(&mut Options::default()).unwrap()
}

fn settings_in(options: &mut Options) -> Read<Settings> {
    let common = Common::read(options, GAMES[0])?;
    let settings = Settings::read(options, &common)?;
    settings.check(options)?;
    Ok(settings)
}

fn started(settings: &Settings, seed: u64) -> Bus {
    let mut bus = settings.build(1, seed);
    bus.act(0.0, 0, Action::START);
    bus
}

/// The events so far, without the echoes of the actions or the outcomes.
fn events(bus: &mut Bus) -> Vec<Event> {
    bus.drain()
        .filter(|event| {
            !matches!(event.kind, EventKind::ActionPerformed { .. } | EventKind::CueEnded { .. })
        })
        .collect()
}
