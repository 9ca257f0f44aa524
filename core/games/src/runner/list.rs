//! The runner's list of controllers.

use headlong_core::bus::Bus;
use headlong_core::{Action, Direction, Name, PlayerId};

use super::any_way::AnyWay;
use super::cooldown::Cooldown;
use super::death_watcher::DeathWatcher;
use super::distance::Distance;
use super::failure::Failure;
use super::generator::Generator;
use super::in_step::{Hold, Quorum};
use super::outcomes::Outcomes;
use super::pause_gate::PauseGate;
use super::steering::Steering;
use super::track::TrackManager;
use super::turn::Turn;
use super::waiter::Waiter;
use super::{INFO, Settings, temple, variants};
use crate::kit::{Facts, Slot, with};
use crate::session::Plan;
use crate::{Movement, Rules, Team};

impl Settings {
    /// What the end of each segment asks for.
    pub(super) fn asks_for(&self) -> Name {
        Name::new(if self.variants.quiz.is_some() { "question" } else { "turn" })
    }

    fn with_movement(&self, movement: Movement) -> Self {
        let mut settings = self.clone();
        settings.common.movement = movement;
        settings
    }
}

pub(super) fn build(settings: &Settings, players: PlayerId, seed: u64) -> Bus {
    let common = &settings.common;
    let is_in_step = settings.is_in_step();
    let has_obstacles = settings.obstacles.is_on();
    let mut actions: Vec<_> = settings.track.steered().iter().map(Direction::action).collect();
    if has_obstacles {
        actions.extend([Action::UP, Action::DOWN, Action::LANE_LEFT, Action::LANE_RIGHT]);
    }
    let plan = Plan {
        facts: Facts {
            name: INFO.name,
            actions,
            axes: Vec::new(),
            counts_points: has_obstacles,
            is_in_step,
        },
        counts_only: (!settings.obstacles.count).then(|| settings.asks_for()),
        ..Plan::default()
    };
    let slowest = settings.with_movement(common.movements.slowest(common.movement, players));
    let mut bus = common.build(players, plan, |player| {
        let own = settings.with_movement(common.movement_of(player));
        controllers(&own, if is_in_step { &slowest } else { &own }, seed)
    });
    if let Team::Coop(needed) = common.team
        && is_in_step
    {
        bus.add(None, Box::new(Quorum::new(needed, players)));
    }
    bus
}

/// One player's runner is this list, and a variant only adds to it or swaps a member. The track and its
/// pauses are made for `track`, which for players in step has the slowest one's movement.
///
/// Order matters: an action meets the lanes before the steering, and a request passes the gates before
/// `Turn` judges it. The session's lives come after all of these, so that `Pause` comes before `PlayerDied`.
fn controllers(own: &Settings, track: &Settings, seed: u64) -> Vec<Slot> {
    let session = &own.common.session;
    let is_contest = own.is_in_step() && own.common.team == Team::Versus;
    let steering = Steering::new(own.track.steered());

    let mut list = Vec::from(temple::controllers(own, track, seed));
    list.push(if session.any_way { with(AnyWay::new(steering)) } else { with(steering) });
    list.push(with(PauseGate::default()));
    list.push(with(Cooldown::new(&own.rules)));
    list.extend(variants::controllers(own, seed));
    if own.is_in_step() {
        list.push(with(Hold::new(is_contest)));
    }
    list.push(with(TrackManager::new(Generator::new(track, seed))));
    list.push(with(Distance::new(&own.rules)));
    list.push(with(Turn::new(own)));
    list.push(with(Failure::new(track.common.movement)));
    if session.wait {
        list.push(with(Waiter::default()));
    } else if !is_contest {
        list.push(with(DeathWatcher::default()));
    }
    list.push(with(Outcomes::new(own.asks_for(), own.variants.quiz.is_some())));
    list.push(variants::gate_before_lives(own));
    list
}
