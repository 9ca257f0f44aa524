//! What lies on the track.

use serde::{Deserialize, Serialize};

/// Something on a segment, to get past or to pick up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Obstacle {
    /// What it is.
    pub kind: ObstacleKind,
    /// The index of its segment.
    pub segment: u64,
    /// Metres from its near edge to the end of that segment.
    pub before_end: f64,
    /// Metres from its near edge to its far one; zero for all but a gap.
    pub length: f64,
    /// Whether it lies in the left, the middle and the right lane.
    pub lanes: [bool; 3],
}

impl Obstacle {
    /// Whether it lies in a [lane](crate::Player::lane).
    pub fn is_in(&self, lane: i8) -> bool {
        usize::try_from(lane + 1).is_ok_and(|index| self.lanes.get(index) == Some(&true))
    }
}

/// What an [`Obstacle`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ObstacleKind {
    /// Jump over it.
    Hurdle,
    /// Slide under it.
    Beam,
    /// Jump, and jump again in the air.
    Wall,
    /// Jump across it.
    Gap,
    /// Run through it, for points.
    Coin,
    /// Steer round it.
    Tree,
    /// Change lane.
    #[default]
    #[serde(other)]
    Block,
}
