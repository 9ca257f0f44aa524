//! Gauges: the amounts that only some games have.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A named amount, such as ammunition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gauge {
    /// What it measures.
    pub name: String,
    /// Whose it is; `None` for the whole game's.
    pub player: Option<PlayerId>,
    /// The amount now.
    pub value: f64,
    /// The amount when full, if there is one.
    pub max: Option<f64>,
}

impl Gauge {
    /// One of the whole game's.
    pub fn of_all(name: &str, value: f64, max: Option<f64>) -> Self {
        Self { name: name.into(), player: None, value, max }
    }

    /// Repetitions in the current set.
    pub const REPETITIONS: &str = "repetitions";
    /// The current set, from 1.
    pub const SET: &str = "set";
    /// Seconds of rest left. It is there only during a rest.
    pub const REST: &str = "rest";
    /// Steps towards a goal.
    pub const STEPS: &str = "steps";
    /// The players who have made this turn, of those that it takes.
    pub const READY: &str = "ready";
    /// Coins picked up.
    pub const COINS: &str = "coins";
    /// Seconds of the time limit left.
    pub const TIME: &str = "time";
    /// How far the plane is banked, from -1 for fully left to 1.
    pub const BANK: &str = "bank";
    /// How hard the plane is braking, from 0 to 1.
    pub const BRAKE: &str = "brake";
    /// Metres from the world's near edge to the entities' origin. An `f32` could not hold them for long.
    pub const ALONG: &str = "along";
    /// Metres from the world's middle, rightwards, to the entities' origin.
    pub const ACROSS: &str = "across";
    /// Metres from that origin beyond which entities are left out.
    pub const SIGHT: &str = "sight";
    /// Shots that are ready to fire.
    pub const AMMO: &str = "ammo";
    /// The player's health.
    pub const HEALTH: &str = "health";
    /// Shots that hit an enemy or a target, of all that were fired.
    pub const HITS: &str = "hits";
    /// Seconds since the level began, of those until its exit is shut.
    pub const ELAPSED: &str = "elapsed";
    /// Seconds of the fly-over that have gone. It is there only during one.
    pub const FLYOVER: &str = "flyover";
    /// The share of a sprung trap's time that is left.
    pub const TRAP: &str = "trap";
    /// The world's speed: under 1 in slow motion.
    pub const PACE: &str = "pace";
    /// Metres a second upwards. It is there only while the player is in the air.
    pub const RISING: &str = "rising";
    /// How far the camera has glided overhead, up to 1. It is not there in first person.
    pub const COMMAND: &str = "command";
}
