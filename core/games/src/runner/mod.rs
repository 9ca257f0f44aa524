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

use headlong_core::bus::Bus;
use headlong_core::{Action, Direction, PlayerId};

pub(crate) use self::course::Course;
pub(crate) use self::settings::read_lives;
pub use self::settings::{Rules, Settings, Track, Window};
use crate::seats::{self, Billing, Seat, with};
use crate::sets::Sets;
use crate::team::{Hold, Team};
use crate::time_limit::TimeLimit;
use crate::{temple, variants};

pub(crate) fn build(settings: &Settings, players: PlayerId, seed: u64) -> Bus {
    let (is_in_step, has_obstacles) = (settings.team != Team::Race, settings.obstacles.is_on());
    let mut actions: Vec<_> = settings.track.steered().iter().map(Direction::action).collect();
    actions.extend(
        [Action::UP, Action::DOWN, Action::LANE_LEFT, Action::LANE_RIGHT]
            .into_iter()
            .filter(|_| has_obstacles),
    );
    let billing = Billing { actions, counts_points: has_obstacles, is_in_step, axes: Vec::new() };
    let slowest = Settings {
        movement: settings.movements.slowest(settings.movement, players),
        ..settings.clone()
    };
    let mut bus = seats::bus(players, settings.rules.countdown, 0.0, billing, |player| {
        let own =
            settings.movements.of(player).map(|movement| Settings { movement, ..settings.clone() });
        let own = own.as_ref().unwrap_or(settings);
        controllers(own, if is_in_step { &slowest } else { own }, seed)
    });
    settings.team.overseer(players).into_iter().for_each(|overseer| bus.add(None, overseer));
    bus
}

/// One player's runner is this list, and a variant only adds to it or swaps a member. The track and its
/// pauses are made for `track`, which in a team has the slowest player's movement.
///
/// Order matters: an action meets the lanes before the steering, a request passes the gates before
/// `Turn` judges it, and `Failure` speaks before `Lives`, so that `Pause` comes before `PlayerDied`.
fn controllers(own: &Settings, track: &Settings, seed: u64) -> Vec<Seat> {
    let Settings { rules, session, team, .. } = own;
    let steering = steering::Steering::new(own.track.steered());
    let mut list = Vec::from(temple::controllers(own, track, seed));
    list.extend([
        if session.any_way { with(any_way::AnyWay::new(steering)) } else { with(steering) },
        with(pause_gate::PauseGate::default()),
        with(cooldown::Cooldown::new(rules)),
    ]);
    list.extend(variants::controllers(own, seed));
    list.extend([
        (*team != Team::Race).then(|| Hold::new(*team == Team::Versus)).and_then(with),
        with(track::TrackManager::new(generator::Generator::new(track, seed))),
        with(distance::Distance::new(rules)),
        with(turn::Turn::new(own)),
        with(failure::Failure::new(track.movement)),
        match team {
            Team::Versus => None,
            _ if session.wait => with(waiter::Waiter::default()),
            _ => with(death_watcher::DeathWatcher::default()),
        },
        variants::lives(own),
        progression::Progression::for_session(session).and_then(with),
        Sets::for_session(session).and_then(with),
        session.seconds.map(TimeLimit::new).and_then(with),
    ]);
    list
}
