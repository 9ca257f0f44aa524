//! Keys and pointers, as the window and the terminal report them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something the window or terminal reported. A key held down gives one `KeyDown`, never repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "device")]
#[non_exhaustive]
pub enum DeviceEvent {
    /// A key went down.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// The keyboard went to another window. No `KeyUp` will come for the keys that are down.
    FocusLost,
    /// A mouse button went down, or a finger touched the screen.
    PointerDown(Pointer),
    /// A pointer that is down moved.
    PointerMove(Pointer),
    /// The button came up, or the finger lifted.
    PointerUp(Pointer),
    /// A [captured](crate::Actions::captures) mouse moved, since the last frame.
    MouseMoved {
        /// How far, to the right and down, in the mouse's own counts.
        by: Vec2,
    },
    /// The mouse's wheel turned by a notch.
    Wheel {
        /// Whether it was turned away from the user.
        is_up: bool,
    },
    /// An event from a later version of headlong.
    #[serde(other)]
    Unknown,
}

/// A mouse button or a finger, and where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pointer {
    /// The same from going down to coming up, and different for each button and finger.
    pub id: u64,
    /// Where it is, from the display's top left.
    pub at: Vec2,
    /// The display's width and height, in the same units.
    pub display: Vec2,
}

/// A key, by its place and by its label. Both use the names of [`key_names`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Key {
    /// What the key in this place is called on a US keyboard. Terminals and some assistive
    /// software do not say.
    pub place: Option<String>,
    /// What the key types in the user's layout, in lower case.
    pub label: Option<String>,
}

impl Key {
    /// A key whose place and label agree.
    pub fn named(name: &str) -> Self {
        Self { place: Some(name.into()), label: Some(name.into()) }
    }

    /// The name to bind it by: its place, so that WASD keeps its shape in every layout, or its
    /// label where the place is unknown.
    pub fn name(&self) -> &str {
        self.place.as_deref().or(self.label.as_deref()).unwrap_or_default()
    }
}

/// The name of every key that can be bound.
pub fn key_names() -> impl Iterator<Item = &'static str> {
    "left right up down space enter backspace insert delete home end pageup pagedown \
     a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
     , . / ; ' [ ] \\ - = ` f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 \
     shiftleft shiftright controlleft controlright \
     numpad0 numpad1 numpad2 numpad3 numpad4 numpad5 numpad6 numpad7 numpad8 numpad9"
        .split(' ')
}
