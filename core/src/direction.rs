//! Directions, and the set of them that leads out of a segment.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Action;

/// A way to turn, and the side of the screen that stands for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    /// No side: shown in the middle.
    #[default]
    #[serde(other)]
    Ahead,
}

impl Direction {
    /// Each direction with its name and its step on screen, in the order of the enum.
    const TABLE: [(Self, &str, [f32; 2]); 9] = [
        (Self::Left, "left", [-1.0, 0.0]),
        (Self::Right, "right", [1.0, 0.0]),
        (Self::Up, "up", [0.0, -1.0]),
        (Self::Down, "down", [0.0, 1.0]),
        (Self::UpLeft, "up-left", [-1.0, -1.0]),
        (Self::UpRight, "up-right", [1.0, -1.0]),
        (Self::DownLeft, "down-left", [-1.0, 1.0]),
        (Self::DownRight, "down-right", [1.0, 1.0]),
        (Self::Ahead, "ahead", [0.0, 0.0]),
    ];

    /// Each direction's action, in the same order.
    const ACTIONS: [Action; 9] = {
        let mut actions = [Action::LEFT; 9];
        let mut index = 0;
        while index < actions.len() {
            actions[index] = Action::new(Self::TABLE[index].1);
            index += 1;
        }
        actions
    };

    /// The eight ways that there are to go.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::TABLE[..8].iter().map(|row| row.0)
    }

    /// The direction that an action is named after.
    #[inline]
    pub fn of(action: Action) -> Option<Self> {
        let index = Self::ACTIONS[..8].iter().position(|&known| known == action)?;
        Some(Self::TABLE[index].0)
    }

    /// What to call it, in English, such as `Left` or `Up left`.
    pub fn label(self) -> String {
        self.name()[..1].to_uppercase() + &self.name()[1..].replace('-', " ")
    }

    /// The lower-case name, such as `left`.
    pub const fn name(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    /// -1 for the left side, 1 for the right, else 0.
    pub const fn x(self) -> f32 {
        Self::TABLE[self as usize].2[0]
    }

    /// -1 for the top, 1 for the bottom, else 0.
    pub const fn y(self) -> f32 {
        Self::TABLE[self as usize].2[1]
    }

    /// The action of the same name.
    #[inline]
    pub const fn action(self) -> Action {
        Self::ACTIONS[self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The ways out of a segment. Two of them make a T-junction.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Direction>", into = "Vec<Direction>")]
pub struct Exits(u16);

impl Exits {
    /// A corner to the left.
    pub const LEFT: Self = Self(1 << Direction::Left as u16);
    /// A corner to the right.
    pub const RIGHT: Self = Self(1 << Direction::Right as u16);
    /// A T-junction.
    pub const BOTH: Self = Self(Self::LEFT.0 | Self::RIGHT.0);

    /// One way alone.
    pub const fn only(direction: Direction) -> Self {
        Self(1 << direction as u16)
    }

    /// Whether `direction` leads out.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u16) != 0
    }

    /// How many ways there are.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each way out, left before right.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::TABLE.iter().map(|row| row.0).filter(move |&way| self.contains(way))
    }
}

impl FromIterator<Direction> for Exits {
    fn from_iter<I: IntoIterator<Item = Direction>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |bits, way| bits | 1 << way as u16))
    }
}

impl From<Vec<Direction>> for Exits {
    fn from(ways: Vec<Direction>) -> Self {
        ways.into_iter().collect()
    }
}

impl From<Exits> for Vec<Direction> {
    fn from(exits: Exits) -> Self {
        exits.iter().collect()
    }
}

impl fmt::Debug for Exits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_matches_the_enum_and_its_serialised_names() {
        for (index, (direction, name, _)) in Direction::TABLE.into_iter().enumerate() {
            assert_eq!(direction as usize, index);
            assert_eq!(serde_json::to_value(direction).unwrap(), name);
        }
    }
}
