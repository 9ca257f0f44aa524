//! The rules: one folder a game, one file a controller.
//!
//! Everything here is pure. There is no clock, file, thread or global, so a run is a function of
//! its settings, its seed and its timestamped actions.

// The games. A new one needs its folder and a line here, and build.rs does the rest.
mod arena;
mod circuit;
mod convoy;
mod favourites;
mod flappy;
mod flight;
mod red_light;
pub mod runner;

// What they share.
mod game;
mod info;
mod kit;
mod migrate;
pub mod model;
mod rules;
mod session;
pub mod sheet;
mod world;

pub use crate::game::Game;
pub use crate::info::{
    Feature, GAME_PRESETS, GAME_WORDS, GAMES, GameInfo, LevelInfo, MEANINGS, Parts,
};
pub use crate::migrate::migrate;
pub use crate::rules::{Message, Rules};
pub use crate::runner::set_pieces;
pub use crate::session::{
    Common, Effort, Movement, Movements, OneSwitch, SessionShape, Team, scan_answers,
    shared_picture,
};
