//! The rules of convoy and arena, through the bus alone.

mod arena;
mod command;
mod convoy;
mod rig;
mod weapons;
