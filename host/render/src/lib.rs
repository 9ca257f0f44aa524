//! Turns display lists into pixels and terminal cells.
//!
//! 2D is rasterised on the CPU, so it starts at once and needs no graphics adapter. wgpu starts
//! only when a picture holds a 3D scene. A software adapter's scenes are read back and composited like
//! any other image; a real one composites the frame itself.

mod area;
mod blank;
mod cells;
mod check;
mod cost;
mod damage;
mod direct;
mod flat;
mod gpu;
mod images;
mod items;
mod picture;
mod renderer;
mod solid;
mod window;

pub use cells::{CELL, Cell, Cells};
pub use gpu::{Introduction, Surface, Swapchain};
pub use picture::{Layer, Picture};
pub use renderer::{Pixels, Quality, Renderer};
