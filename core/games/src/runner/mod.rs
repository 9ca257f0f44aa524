//! The runner: run along a segment, and turn before it ends.

mod cooldown;
mod course;
mod death_watcher;
mod distance;
mod failure;
mod generator;
mod pause_gate;
mod settings;
mod steering;
mod track;
mod turn;

use headlong_core::PlayerId;
use headlong_core::bus::{Bus, Controller};

pub use settings::{Rules, Settings, Track};

use crate::countdown::Countdown;
use crate::game::GameFlow;
use crate::lives::Lives;

/// The runner is this list. Order matters twice: a request passes the gates before `Turn` judges
/// it, and `Failure` speaks before `Lives`, so that `Pause` comes before `PlayerDied`.
pub(crate) fn build(settings: &Settings, players: PlayerId, seed: u64) -> Bus {
    let Settings { rules, track } = settings;
    let mut bus = Bus::new(players);
    bus.add(None, Box::new(GameFlow::new(players, rules.countdown)));
    bus.add(None, Box::new(Countdown::default()));
    for player in 0..players {
        let controllers: [Box<dyn Controller>; _] = [
            Box::new(steering::Steering::default()),
            Box::new(pause_gate::PauseGate::default()),
            Box::new(cooldown::Cooldown::new(rules)),
            Box::new(track::TrackManager::new(generator::Generator::new(track, seed))),
            Box::new(distance::Distance::new(rules)),
            Box::new(turn::Turn::new(rules)),
            Box::new(death_watcher::DeathWatcher::default()),
            Box::new(failure::Failure::default()),
            Box::new(Lives::new(rules.lives)),
        ];
        for controller in controllers {
            bus.add(Some(player), controller);
        }
    }
    bus
}
