//! Flight: a plane flies low through an endless forest, and banks to miss the trees.
//!
//! A place is so many metres `along` from the forest's near edge and `across` to the right, in `f64`.

mod controls;
mod course;
mod forest;
mod guide;
mod milestones;
mod plane;
mod route;
mod settings;
mod trees;

use headlong_core::bus::Bus;
use headlong_core::{Action, Axis, PlayerId};

use self::forest::Forest;
pub(crate) use self::settings::Settings;
use crate::Game;
use crate::lives::Lives;
use crate::seats::{self, Billing, with};
use crate::time_limit::TimeLimit;

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    along: f64,
    across: f64,
}

pub(crate) fn build(game: &Game, players: PlayerId, seed: u64) -> Bus {
    let crate::runner::Settings { rules, session, movement, movements, .. } = &game.settings;
    let billing = Billing {
        actions: vec![Action::LEFT, Action::RIGHT, Action::DOWN],
        axes: vec![Axis::STEER, Axis::BRAKE],
        ..Billing::default()
    };
    seats::bus(players, rules.countdown, game.flight.wreck, billing, |player| {
        let movement = movements.of(player).unwrap_or(*movement);
        let settings = game.flight.fitted(session, movement.slowest());
        let forest = Forest::new(settings, seed);
        vec![
            with(controls::Controls::new(session.any_way)),
            with(plane::Plane::new(settings)),
            with(trees::Trees::new(forest)),
            with(milestones::Milestones::new(&settings)),
            with(guide::Guide::new(forest, movement)),
            with(Lives::new(game.lives())),
            session.seconds.map(TimeLimit::new).and_then(with),
        ]
    })
}
