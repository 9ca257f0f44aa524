//! How a level's game takes a session and a movement.

use headlong_core::PlayerId;

use crate::{Common, Feature};

/// The world slows by the square root of how many times longer than this a movement and its recovery take,
/// in seconds. That is the least slowing at which the bot finishes both levels at every difficulty.
const QUICK: f64 = 0.07;

// What no game with a level can do.
pub(crate) const NO_SETS: (Feature, &str) = (
    Feature::Sets,
    "A level takes as many movements as its way needs. Leave the sets out, or play flight.",
);
pub(crate) const NO_ADAPTING: (Feature, &str) = (
    Feature::Adapting,
    "Its cues follow the world, and have no window to change. Leave that out, or play flight.",
);
pub(crate) const NO_TEAMS: (Feature, &str) = (
    Feature::Teams,
    "Its players have roles in one world. Leave the team out; --preset crew is convoy for two.",
);

#[derive(Clone, Copy)]
pub(crate) struct Pacing {
    /// How many times slower the world runs for the slowest player's movement.
    pub(crate) slowness: f64,
    /// The world's seconds for each of the game's.
    pub(crate) pace: f64,
    /// Game seconds until the level's exit is shut, unless no one can lose.
    pub(crate) time_limit: Option<f64>,
}

impl Pacing {
    pub(crate) fn of(common: &Common, players: PlayerId) -> Self {
        let effort = common.movements.slowest(common.movement, players).slowest();
        let slowness = if common.slows_world {
            ((effort.perform + effort.recover) / QUICK).sqrt().max(1.0)
        } else {
            1.0
        };
        let pace = common.session.pace / slowness;
        let seconds = common.lives.and(common.level.seconds);
        Self { slowness, pace, time_limit: seconds.map(|seconds| seconds / pace) }
    }
}
