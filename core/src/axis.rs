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
    /// From -1 for fully back to 1 for fully forward.
    pub const ADVANCE: Self = Self::new("advance");
    /// A second stick: from -1 for turning left to 1 for turning right.
    pub const YAW: Self = Self::new("yaw");
    /// From -1 for looking down to 1 for looking up.
    pub const PITCH: Self = Self::new("pitch");
    /// 1 while the trigger is held.
    pub const FIRE: Self = Self::new("fire");
    /// 1 while a jump is held.
    pub const JUMP: Self = Self::new("jump");
    /// 1 while a crouch is held.
    pub const CROUCH: Self = Self::new("crouch");
    /// 1 while a sprint is held.
    pub const SPRINT: Self = Self::new("sprint");
    /// 1 while the sights are held up.
    pub const SIGHTS: Self = Self::new("sights");
    /// The axes of headlong's own games.
    pub const KNOWN: [Self; 10] = [
        Self::STEER,
        Self::BRAKE,
        Self::ADVANCE,
        Self::YAW,
        Self::PITCH,
        Self::FIRE,
        Self::JUMP,
        Self::CROUCH,
        Self::SPRINT,
        Self::SIGHTS,
    ];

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

    /// The axes that holding an action's control stands for, each with its level then. No game has two of them.
    pub fn behind(action: Action) -> impl Iterator<Item = (Self, f32)> {
        let levels: &[_] = match action {
            Action::LEFT => &[(Self::STEER, -1.0)],
            Action::RIGHT => &[(Self::STEER, 1.0)],
            Action::UP => &[(Self::ADVANCE, 1.0)],
            Action::DOWN => &[(Self::BRAKE, 1.0), (Self::ADVANCE, -1.0)],
            Action::LOOK_LEFT => &[(Self::YAW, -1.0)],
            Action::LOOK_RIGHT => &[(Self::YAW, 1.0)],
            Action::LOOK_UP => &[(Self::PITCH, 1.0)],
            Action::LOOK_DOWN => &[(Self::PITCH, -1.0)],
            Action::FIRE => &[(Self::FIRE, 1.0)],
            Action::JUMP | Action::CHOOSE => &[(Self::JUMP, 1.0)],
            Action::CROUCH => &[(Self::CROUCH, 1.0)],
            Action::SPRINT => &[(Self::SPRINT, 1.0)],
            Action::SIGHTS => &[(Self::SIGHTS, 1.0)],
            _ => &[],
        };
        levels.iter().copied()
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
