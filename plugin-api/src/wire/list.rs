//! The display list: one postcard record a command, each after its length as a little-endian `u32`.
//!
//! postcard is fast because it writes no names, so a changed field would be misread in silence.
//! **Never alter or reorder a command or any type inside one; append a new variant.** A host skips
//! the records it cannot read.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

use crate::draw::{Camera, Color, Light, Material, Paint, Rect, Shape, Sky, Style, Text, Vertex};

/// The most commands in one frame: ten times as many as can be drawn at a playable rate.
pub const MOST_COMMANDS: usize = 200_000;

/// One step of a picture. Later ones cover earlier ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Fills a shape.
    Fill(Shape, Paint),
    /// Draws a shape's outline, with round ends and corners, at a width.
    Stroke(Shape, f32, Paint),
    /// Writes text.
    Text(Text),
    /// Keeps drawing inside a shape, until the matching [`Command::Unclip`].
    Clip(Shape),
    /// Ends the latest clip.
    Unclip,
    /// Gives a mesh's triangles, three vertices each, a number for this and later frames.
    DefineMesh(u64, Vec<Vertex>),
    /// Frees a number.
    Forget(u64),
    /// Starts a 3D scene that covers the canvas, and is transparent where it has no mesh.
    BeginScene(Camera),
    /// The scene's light.
    Light(Light),
    /// The scene's fog: its colour, the distance where it starts, and where it hides everything.
    Fog(Color, f32, f32),
    /// Places a mesh, by number, in the scene.
    Mesh(u64, Affine3A, Material),
    /// Renders the scene.
    EndScene,
    /// Gives a PNG or JPEG file a number for this and later frames.
    DefineImage(u64, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Draws an image, by number, as large as fits in a rectangle.
    Image(u64, Rect),
    /// Straight after [`Command::BeginScene`], the part of the canvas that the scene fills.
    Viewport(Rect),
    /// The scene's sky.
    Sky(Sky),
    /// The centre and the radius of the part of the scene that has shadows.
    Shadows(Vec3, f32),
    /// How the meshes that follow in the scene are drawn.
    Style(Style),
    /// Gives a glTF file a number, which is then a mesh's.
    DefineModel(u64, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Places a mesh that has first been stood on the origin, one metre along its longest side.
    FittedMesh(u64, Affine3A, Material),
    /// A soft disc that faces the camera: its centre, radius and colour.
    Particle(Vec3, f32, Color),
    /// Sprays an image, by number, or else a spot, on what is inside a placed one-metre cube.
    Decal(Option<u64>, Affine3A, Color),
}

/// Appends a command. Past the limit it panics, which names the author's line while the frame is
/// still small enough to fit in memory.
#[track_caller]
pub(crate) fn push(commands: &mut Vec<Command>, command: Command) -> &mut Command {
    assert!(commands.len() < MOST_COMMANDS, "drew more than {MOST_COMMANDS} things in one frame");
    commands.push_mut(command)
}

/// Commands as bytes.
pub fn encode(commands: &[Command]) -> Vec<u8> {
    commands.iter().fold(Vec::with_capacity(commands.len() * 32), |mut bytes, command| {
        let start = bytes.len() + 4;
        bytes.extend([0; 4]);
        let mut bytes = postcard::to_extend(command, bytes).expect("a Vec has room");
        let length = (bytes.len() - start) as u32;
        bytes[start - 4..start].copy_from_slice(&length.to_le_bytes());
        bytes
    })
}

/// The commands in `bytes`, with `None` for each that this version cannot read.
pub fn decode(mut bytes: &[u8]) -> impl Iterator<Item = Option<Command>> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (record, rest) = rest.split_at((u32::from_le_bytes(*length) as usize).min(rest.len()));
        bytes = rest;
        Some(postcard::from_bytes(record).ok())
    })
}
