//! Actions: what a player asks for, whatever the device.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Something a player asks for, by name. The set of names is open: a new game brings its own.
///
/// The name is stored inline, so an action is `Copy` and its constants work in a `match`.
///
/// ```
/// use headlong_core::Action;
///
/// assert_eq!(Action::named(" Left "), Some(Action::LEFT));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Action {
    length: u8,
    bytes: [u8; Self::LONGEST],
}

impl Action {
    /// The longest name, in bytes.
    pub const LONGEST: usize = 31;

    /// Turn left.
    pub const LEFT: Self = Self::new("left");
    /// Turn right.
    pub const RIGHT: Self = Self::new("right");
    /// Jump, or go up, as in a menu.
    pub const UP: Self = Self::new("up");
    /// Slide, or go down, as in a menu.
    pub const DOWN: Self = Self::new("down");
    /// Move one lane to the left, whatever lies ahead.
    pub const LANE_LEFT: Self = Self::new("lane-left");
    /// Move one lane to the right, whatever lies ahead.
    pub const LANE_RIGHT: Self = Self::new("lane-right");
    /// The one action of a game that has no directions. Any direction does for it too.
    pub const TAP: Self = Self::new("tap");
    /// Fire a weapon.
    pub const FIRE: Self = Self::new("fire");
    /// Jump, in a game where up is forwards.
    pub const JUMP: Self = Self::new("jump");
    /// Turn to the left, in a game where left steps aside.
    pub const LOOK_LEFT: Self = Self::new("look-left");
    /// The same to the right.
    pub const LOOK_RIGHT: Self = Self::new("look-right");
    /// Look up.
    pub const LOOK_UP: Self = Self::new("look-up");
    /// Look down.
    pub const LOOK_DOWN: Self = Self::new("look-down");
    /// Crouch.
    pub const CROUCH: Self = Self::new("crouch");
    /// Sprint.
    pub const SPRINT: Self = Self::new("sprint");
    /// Aim down the sights.
    pub const SIGHTS: Self = Self::new("sights");
    /// Reload.
    pub const RELOAD: Self = Self::new("reload");
    /// Bring out the next weapon.
    pub const NEXT_WEAPON: Self = Self::new("next-weapon");
    /// Bring out the one before.
    pub const PREVIOUS_WEAPON: Self = Self::new("previous-weapon");
    /// Switch between first person and the overhead mode.
    pub const COMMAND: Self = Self::new("command");
    /// Bring out the first, the second or the third weapon.
    pub const WEAPONS: [Self; 3] =
        [Self::new("weapon-1"), Self::new("weapon-2"), Self::new("weapon-3")];
    /// Take the item that a menu has marked.
    pub const CHOOSE: Self = Self::new("choose");
    /// Start a game, continue a paused one, or play again after game over.
    pub const START: Self = Self::new("start");
    /// Pause a running game, or continue a paused one.
    pub const PAUSE: Self = Self::new("pause");
    /// Show the next view.
    pub const NEXT_VIEW: Self = Self::new("next-view");
    /// Leave the program.
    pub const QUIT: Self = Self::new("quit");

    /// An action whose lower-case name is written in the source.
    ///
    /// # Panics
    /// If the name is longer than [`Action::LONGEST`].
    #[track_caller]
    pub const fn new(name: &str) -> Self {
        assert!(name.len() <= Self::LONGEST, "an action's name has at most 31 bytes");
        let mut bytes = [0; Self::LONGEST];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self { length: name.len() as u8, bytes }
    }

    /// The action a person typed, ignoring case and surrounding spaces. `None` if it is too long.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        (name.len() <= Self::LONGEST).then(|| Self::new(&name))
    }

    /// Whether it counts as [the one tap](Self::TAP), so that any input can play a game of taps.
    pub fn is_tap(self) -> bool {
        matches!(self, Self::TAP | Self::CHOOSE) || crate::Direction::of(self).is_some()
    }

    /// The action's name.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.length)]).expect("copied from a whole str")
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Action({})", self.name())
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| de::Error::custom("an action's name is too long"))
    }
}
