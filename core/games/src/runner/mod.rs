//! The runner: run along a segment, and turn before it ends.

mod any_way;
mod cooldown;
mod course;
mod death_watcher;
mod distance;
mod failure;
mod generator;
mod pause_gate;
mod progression;
mod settings;
mod steering;
mod track;
mod turn;
mod waiter;
mod winnable;

use headlong_core::PlayerId;
use headlong_core::bus::{Bus, Controller};

pub use settings::{Rules, Settings, Track, Window};

use crate::countdown::Countdown;
use crate::game::GameFlow;
use crate::lives::Lives;
use crate::sets::Sets;
use crate::time_limit::TimeLimit;

pub(crate) fn build(settings: &Settings, players: PlayerId, seed: u64) -> Bus {
    let mut bus = Bus::new(players);
    bus.add(None, Box::new(GameFlow::new(players, settings.rules.countdown)));
    bus.add(None, Box::new(Countdown::default()));
    for player in 0..players {
        controllers(settings, seed).for_each(|controller| bus.add(Some(player), controller));
    }
    bus
}

/// One player's runner is this list, and a session's shape only adds to it or swaps a member.
///
/// Order matters twice: a request passes the gates before `Turn` judges it, and `Failure` speaks
/// before `Lives`, so that `Pause` comes before `PlayerDied`.
fn controllers(settings: &Settings, seed: u64) -> impl Iterator<Item = Box<dyn Controller>> {
    fn with(controller: impl Controller + 'static) -> Option<Box<dyn Controller>> {
        Some(Box::new(controller))
    }
    let Settings { rules, session, .. } = settings;
    [
        if session.any_way {
            with(any_way::AnyWay::default())
        } else {
            with(steering::Steering::default())
        },
        with(pause_gate::PauseGate::default()),
        with(cooldown::Cooldown::new(rules)),
        with(track::TrackManager::new(generator::Generator::new(settings, seed))),
        with(distance::Distance::new(rules)),
        with(turn::Turn::new(settings)),
        with(failure::Failure::new(settings.movement)),
        if session.wait {
            with(waiter::Waiter::default())
        } else {
            with(death_watcher::DeathWatcher::default())
        },
        with(Lives::new(rules.lives)),
        progression::Progression::for_session(session).and_then(with),
        Sets::for_session(session).and_then(with),
        session.seconds.map(TimeLimit::new).and_then(with),
    ]
    .into_iter()
    .flatten()
}
