//! Axes: how far a player holds a control over, whatever the device.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Action;

/// A control with a level from -1 to 1, which rests at 0. As with actions, the set of names is open.
///
/// ```
/// use headlong_core::Axis;
///
/// assert_eq!(Axis::STEER.name(), "steer");
/// assert_eq!([0.51, -7.0, f32::NAN].map(Axis::level), [0.5, -1.0, 0.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Axis(Action);

impl Axis {
    /// From -1 for fully left to 1 for fully right.
    pub const STEER: Self = Self::new("steer");
    /// From 0 for not at all to 1 for fully.
    pub const BRAKE: Self = Self::new("brake");
    /// The axes of headlong's own games.
    pub const KNOWN: [Self; 2] = [Self::STEER, Self::BRAKE];

    /// The levels on each side of rest. No hand is steadier than this, and each level is exact in binary.
    const STEPS: f32 = 32.0;

    /// An axis whose lower-case name is written in the source.
    ///
    /// # Panics
    /// If the name is longer than [`Action::LONGEST`].
    #[track_caller]
    pub const fn new(name: &str) -> Self {
        Self(Action::new(name))
    }

    /// The axis that holding an action's control stands for, and its level then.
    pub fn behind(action: Action) -> Option<(Self, f32)> {
        match action {
            Action::LEFT => Some((Self::STEER, -1.0)),
            Action::RIGHT => Some((Self::STEER, 1.0)),
            Action::DOWN => Some((Self::BRAKE, 1.0)),
            _ => None,
        }
    }

    /// The nearest level that an axis can have. NaN is rest.
    pub fn level(value: f32) -> f32 {
        let steps = (value.clamp(-1.0, 1.0) * Self::STEPS).round() as i8;
        f32::from(steps) / Self::STEPS
    }

    /// The axis's name.
    pub fn name(&self) -> &str {
        self.0.name()
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
