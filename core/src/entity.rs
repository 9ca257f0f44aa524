//! Entities: what a richer game shows its views of its world.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A thing with a place in the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entity {
    /// Stays the same for as long as the thing exists.
    pub id: u64,
    /// The player whose game it is in; `None` for everyone's.
    pub player: Option<PlayerId>,
    /// What it is, such as `tree`.
    pub kind: String,
    /// Its centre, in metres.
    pub position: [f32; 3],
    /// Its orientation, as a quaternion in x, y, z, w order.
    pub rotation: [f32; 4],
    /// Its width, height and depth, in metres.
    pub size: [f32; 3],
    /// What it is doing, such as `open` or `chase`; empty for nothing in particular.
    pub state: String,
    /// Seconds that it has been in that state.
    pub age: f32,
    /// How worn it is, from 0 for whole to 1 for broken.
    pub damage: f32,
}

impl Entity {
    /// A mere place, in everyone's game.
    pub fn at(id: u64, kind: &str, position: [f32; 3]) -> Self {
        Self { id, kind: kind.into(), position, rotation: [0.0, 0.0, 0.0, 1.0], ..Self::default() }
    }

    /// The player's plane, which flies towards -z. It is always over the origin, with the world around it.
    pub const PLANE: &str = "plane";
    /// A tree. Its width is what a wing must clear.
    pub const TREE: &str = "tree";
}
