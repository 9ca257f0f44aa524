//! What games with a solid world add to the schema.

use serde::{Deserialize, Serialize};

use crate::{Action, PlayerId};

/// The number of a thing in a world, which is also its [`Entity::id`](crate::Entity::id). It is never 0.
pub type ThingId = u32;

/// A short name that an event can carry, such as a trigger's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(Action);

impl Name {
    /// A lower-case name that is written in the source.
    ///
    /// # Panics
    /// If it is longer than [`Action::LONGEST`].
    #[track_caller]
    pub const fn new(name: &str) -> Self {
        Self(Action::new(name))
    }

    /// The name a person typed, ignoring case and surrounding spaces. `None` if it is too long.
    pub fn typed(name: &str) -> Option<Self> {
        Action::named(name).map(Self)
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        self.0.name()
    }
}

/// What a thing is to the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Matter {
    /// A floor or a wall.
    Ground,
    /// Something that is there to be shot.
    Target,
    /// An enemy.
    Foe,
    /// A unit on the players' side.
    Friend,
    /// A player's own body or vehicle.
    Player,
    /// Anything else.
    #[serde(other)]
    Prop,
}

/// The weapon in a player's hands. Angles are degrees, to the right and then up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weapon {
    /// What it is, such as `rifle`.
    pub name: String,
    /// The rounds in it, the chambered one included.
    pub loaded: u32,
    /// The rounds in a full magazine; 0 for a weapon that needs none.
    pub magazine: u32,
    /// The rounds left to reload with.
    pub reserve: u32,
    /// From 0 while it is put away to 1 while it is ready.
    pub raised: f32,
    /// How far along a reload is, from 0 to 1.
    pub reloading: Option<f32>,
    /// The radius within which the next shot falls.
    pub spread: f32,
    /// That radius for a first shot from a standstill, and at its widest.
    pub spreads: [f32; 2],
    /// Where each shot of a burst falls, for a weapon with a fixed pattern.
    pub pattern: Vec<[f32; 2]>,
    /// The least and the most that a shot kicks the view by.
    pub recoil: [[f32; 2]; 2],
}

/// The moving line between two players' pictures. A game puts one in its snapshot, and the host lays the
/// views out by it.
///
/// ```
/// use headlong_core::Divider;
///
/// let beside = Divider { anchored: 0, is_stacked: false, share: 0.5 };
/// let above = Divider { is_stacked: true, ..beside };
/// assert_eq!(beside.towards(above, 0.25), Divider { share: 0.25, ..beside });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Divider {
    /// The player whose picture stays at the bottom or on the left.
    pub anchored: PlayerId,
    /// Whether the other's is above that one, and not beside it.
    pub is_stacked: bool,
    /// The other's share of the display, from 0 to 1.
    pub share: f32,
}

impl Divider {
    /// This divider, moved by up to `step` of the display. The other player's side closes before the
    /// line turns or the players change places, so that no picture ever jumps.
    pub fn towards(self, wanted: Self, step: f32) -> Self {
        let is_alike = (self.anchored, self.is_stacked) == (wanted.anchored, wanted.is_stacked);
        if !is_alike && self.share == 0.0 {
            return Self { share: 0.0, ..wanted };
        }
        let goal = if is_alike { wanted.share } else { 0.0 };
        Self { share: goal.max(self.share - step).min(self.share + step), ..self }
    }
}
