//! The full runner: lanes, jumps, slides, obstacles and coins. These controllers are added to the plain
//! runner's list, and none of those knows of them.

mod attempts;
mod body;
mod hazards;
mod lanes;
mod layout;

use headlong_core::ObstacleKind;
use headlong_core::options::{Options, Read};

use crate::kit::{Slot, with};
use crate::runner::Settings;

/// `[obstacles]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacles {
    /// What is laid on the track. With nothing, there are no lanes either.
    pub kinds: Vec<ObstacleKind>,
    /// The least time between two, at top speed.
    pub spacing: f64,
    /// What a coin adds to the score.
    pub coin_points: u32,
    /// The obstacles that every random segment is made long enough for.
    pub least: u8,
    /// Whether getting past one is a repetition, moves an adaptive window and is waited for.
    pub count: bool,
}

impl Obstacles {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        use ObstacleKind::*;
        let kinds = [
            ("hurdle", Hurdle),
            ("beam", Beam),
            ("wall", Wall),
            ("gap", Gap),
            ("block", Block),
            ("coin", Coin),
        ];
        Ok(Self {
            kinds: o.choices(
                "kinds",
                "What lies on the track; with any, it has three lanes",
                &[],
                &kinds,
            )?,
            spacing: o.number(
                "spacing",
                "The least seconds between two obstacles",
                1.4,
                layout::CLOSEST..=600.0,
            )?,
            coin_points: o.number(
                "coin_points",
                "What a coin adds to the score",
                10,
                0..=1_000_000,
            )?,
            least: o.number(
                "least",
                "Random segments grow until they have room for so many obstacles",
                1,
                0..=20,
            )?,
            count: o.flag(
                "count",
                "A session counts jumps, slides and changes of lane, and waits for them, as it does turns",
                true,
            )?,
        })
    }

    pub(crate) fn is_on(&self) -> bool {
        !self.kinds.is_empty()
    }
}

impl Settings {
    /// With `any_way` the player may have no way to jump, and would stand at a hurdle for ever.
    pub(super) fn waits_at_obstacles(&self) -> bool {
        let session = &self.common.session;
        self.obstacles.is_on() && self.obstacles.count && session.wait && !session.any_way
    }
}

/// One player's controllers. They go before the steering, as `Lanes` takes some of its actions.
/// `track` is the settings that the track is made for, which in a team are the slowest player's.
pub(crate) fn controllers(own: &Settings, track: &Settings, seed: u64) -> [Slot; 3] {
    if !own.obstacles.is_on() {
        return [None, None, None];
    }
    let layout = || layout::Layout::new(track, seed);
    [
        with(lanes::Lanes::new(layout())),
        with(body::Body::default()),
        with(hazards::Hazards::new(layout(), own)),
    ]
}

/// The least length of a segment that has room for its obstacles, in metres.
pub(crate) fn shortest_segment(settings: &Settings) -> f64 {
    if !settings.obstacles.is_on() || settings.obstacles.least == 0 {
        return 0.0;
    }
    layout::Layout::new(settings, 0).length_for(settings.obstacles.least)
}
