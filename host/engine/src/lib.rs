//! The engine: the settings, the inputs and the rules, the views, the menu and the narration.
//!
//! It has no clock, thread, file or window. A shell tells an [`Engine`] the time and the keys, and is told
//! what to show and when to call again. Everything else comes through the shell's [`Platform`].

mod best;
mod commands;
mod engine;
mod hud;
mod menu;
mod mode;
mod narrator;
mod platform;
mod reconfigure;
mod session;
mod timing;
mod views;

pub use engine::{Engine, Update};
pub use menu::Card;
pub use mode::RunMode;
pub use narrator::{Detail, Narrator};
pub use platform::{Platform, Plugin, RenderThread, SoundTrack, Speaker, Wait};
pub use session::{News, Session};
pub use views::{Senses, Views};
