//! Write a view or an input for headlong.
//!
//! A plugin is a `cdylib` crate with this one dependency. Implement [`View`] or [`Input`] and name
//! your type in [`export_view!`] or [`export_input!`]:
//!
//! ```
//! use headlong_plugin_api::prelude::*;
//!
//! /// A bar that fills as the next turn approaches.
//! struct TurnBar {
//!     lead: f32,
//! }
//!
//! impl View for TurnBar {
//!     fn new(options: &mut Options) -> Result<Self> {
//!         let lead = options.number("lead", "Seconds of warning", 2.0, 0.5..=10.0)?;
//!         Ok(Self { lead })
//!     }
//!
//!     fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
//!         let Some(cue) = game.cue() else { return };
//!         let filled = 1.0 - (cue.closes_in / self.lead).min(1.0);
//!         let color = if cue.is_open() { canvas.theme().go } else { canvas.theme().wait };
//!         canvas.fill(canvas.bounds().left_part(filled), color);
//!         canvas.text(cue.label(), canvas.bounds().center());
//!     }
//! }
//!
//! export_view!(TurnBar);
//! # fn main() {}
//! ```

pub mod draw;
// A browser has no dynamic libraries.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod export;
mod input;
mod keys;
pub mod signal;
pub mod sound;
pub mod testing;
mod view;
pub mod wire;

pub use input::{Actions, Edge, Input, Remote, Source, Waker};
pub use keys::{DeviceEvent, Key, Pointer, key_names};
pub use view::View;
pub use {glam, headlong_core as core, tracing};

/// Any error. Return one from `new` and the host shows it, with the plugin's name.
pub type Error = Box<dyn std::error::Error>;

/// A value or any error.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Everything a plugin usually needs.
pub mod prelude {
    pub use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
    pub use headlong_core::options::Options;
    pub use headlong_core::{
        Action, Axis, Choice, Cue, CueKind, Direction, Entity, Event, EventKind, Exits, Gauge,
        Look, Matter, Obstacle, ObstacleKind, Phase, Player, PlayerId, Preferences, Refusal,
        Segment, Sign, Snapshot, Stance, ThingId, Weapon,
    };
    pub use tracing::{debug, error, info, warn};

    pub use crate::draw::{
        Anchor, Camera, Canvas, Color, Feedback, Image, Light, Material, Mesh, Model, Paint,
        Particles, Path, Rect, Scene, Shape, Sky, Theme, damp, scatter,
    };
    pub use crate::sound::{Sample, Sound, Speaker, Wave};
    pub use crate::{Actions, DeviceEvent, Input, Key, Result, Source, View, Waker};
    #[cfg(not(target_family = "wasm"))]
    pub use crate::{export_input, export_view};
}
