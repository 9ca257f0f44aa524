//! Turns display lists into pixels and terminal cells.
//!
//! 2D is rasterised on the CPU, so it starts at once and needs no graphics adapter. wgpu starts
//! only when a picture holds a 3D scene, which is read back and composited like any other image.

mod blank;
mod cells;
mod check;
mod cost;
mod geometry;
mod gpu;
mod images;
mod picture;
mod renderer;
mod text;

pub use cells::{CELL, Cell, Cells};
pub use picture::{Layer, Picture};
pub use renderer::{Pixels, Quality, Renderer};
