//! Drawing. A view lists what it wants on a [`Canvas`], and the host turns the list into pixels.
//!
//! 2D coordinates are pixels from the top left, before the screen's scale factor. 3D ones are
//! metres, with y up. Angles are radians.

mod badges;
mod camera;
mod canvas;
mod color;
mod damping;
mod feedback;
mod image;
mod lighting;
mod mesh;
mod model;
mod particles;
mod rect;
mod scene;
mod sent;
mod shape;
mod signs;
mod status;
mod text;
mod theme;

pub use camera::Camera;
pub use canvas::{Canvas, Frame};
pub use color::{Color, Paint};
pub use damping::damp;
pub use feedback::Feedback;
pub use image::Image;
pub use lighting::{Light, Material, Sky, Style};
pub use mesh::{Mesh, Vertex};
pub use model::Model;
pub use particles::{Particles, scatter};
pub use rect::Rect;
pub use scene::Scene;
pub(crate) use sent::Sent;
pub use shape::{Path, PathStep, Shape};
pub use text::{Anchor, Overflow, Text};
pub use theme::Theme;
