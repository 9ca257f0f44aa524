//! A view's latest display list, checked, with the meshes and images it has defined.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use headlong_plugin_api::draw::{Canvas, Rect};
use headlong_plugin_api::wire::list::{self, Command, MOST_COMMANDS};
use rustc_hash::FxHashMap;
use vello_cpu::Pixmap;

use crate::solid::{Solid, read_model};
use crate::{Pixels, check, images};

/// At most 180 MB, and far more than a software adapter can draw.
const MOST_VERTICES: usize = 4_000_000;
const MOST_SOLIDS: usize = 10_000;
const DEEPEST_CLIP: usize = 64;
/// In one frame. Each scene is a pass of its own on the adapter, and each letter is shaped and kept.
const MOST_SCENES: usize = 256;
const MOST_TEXTS: usize = 16_000;
const MOST_TEXT_BYTES: usize = 200_000;

/// What one view is showing. Whatever is in here is safe to render.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    bytes: Vec<u8>,
    pub(crate) commands: Vec<Command>,
    pub(crate) solids: FxHashMap<u64, Solid>,
    pub(crate) images: FxHashMap<u64, Arc<Pixmap>>,
    /// In all its solids, and in all its images and textures.
    vertices: usize,
    pixels: usize,
    has_scene: bool,
    skipped: usize,
}

/// A picture and the part of the display it fills.
#[derive(Clone, Copy, Debug)]
pub struct Layer<'a> {
    /// Where it goes, before the scale factor.
    pub area: Rect,
    /// What it shows.
    pub picture: &'a Picture,
}

impl Picture {
    /// Replaces the picture with a new display list, and says whether it differs. After an error,
    /// which says what the view did wrong, the picture is blank.
    pub fn update(&mut self, bytes: Vec<u8>) -> Result<bool> {
        if bytes == self.bytes {
            return Ok(false);
        }
        if let Err(error) = self.read(&bytes) {
            *self = Self::default();
            return Err(error);
        }
        self.bytes = bytes;
        Ok(true)
    }

    /// The same as [`update`](Self::update), for a canvas that the host drew itself.
    pub fn show(&mut self, canvas: &Canvas) -> Result<bool> {
        self.update(list::encode(canvas.commands()))
    }

    /// A picture of pixels that were rendered earlier.
    pub fn of_pixels(pixels: Pixels) -> Self {
        let [width, height] = pixels.size.map(f32::from);
        let commands = vec![Command::Image(0, Rect::new(0.0, 0.0, width, height))];
        let image = Arc::new(images::premultiplied(pixels.rgba.into_flattened(), pixels.size));
        Self { commands, images: [(0, image)].into_iter().collect(), ..Self::default() }
    }

    /// What it draws.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Whether it needs a graphics adapter.
    pub fn has_scene(&self) -> bool {
        self.has_scene
    }

    /// How many of its commands come from a later version of headlong, and were left out.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    fn read(&mut self, bytes: &[u8]) -> Result<()> {
        self.commands.clear();
        (self.has_scene, self.skipped) = (false, 0);
        let (mut clips, mut in_scene) = (0_usize, false);
        for (index, command) in list::decode(bytes).enumerate() {
            ensure!(index < MOST_COMMANDS, "drew more than {MOST_COMMANDS} things in one frame");
            let Some(command) = command else {
                self.skipped += 1;
                continue;
            };
            if let Err(problem) = check::command(&command) {
                bail!("drew {problem} (thing number {} in the frame)", index + 1);
            }
            match command {
                Command::DefineMesh(number, vertices) => {
                    self.define(number, Solid::of_mesh(&vertices))?
                }
                Command::DefineModel(number, file) => {
                    let model = read_model(&file, MOST_VERTICES - self.vertices, &mut self.pixels)?;
                    self.define(number, model)?;
                }
                Command::DefineImage(number, file) => {
                    let image = images::decode(&file, &mut self.pixels)
                        .map_err(|why| anyhow!("drew {why}"))?;
                    self.images.insert(number, Arc::new(images::pixmap(image)));
                }
                Command::Forget(number) => self.forget(number),
                Command::FittedMesh(number, place, material) => {
                    let fit = self.solids.get(&number).map(Solid::fit).unwrap_or_default();
                    self.commands.push(Command::Mesh(number, place * fit, material));
                }
                // A beginning that this version could not read leaves its end unmatched.
                Command::Unclip if clips == 0 => {}
                Command::EndScene if !in_scene => {}
                Command::Clip(_) | Command::Unclip | Command::BeginScene(_) if in_scene => {}
                _ => {
                    match command {
                        Command::Clip(_) => clips += 1,
                        Command::Unclip => clips -= 1,
                        Command::BeginScene(_) => (in_scene, self.has_scene) = (true, true),
                        Command::EndScene => in_scene = false,
                        _ => {}
                    }
                    ensure!(clips <= DEEPEST_CLIP, "nested more than {DEEPEST_CLIP} clips");
                    self.commands.push(command);
                }
            }
        }
        self.commands.extend(in_scene.then_some(Command::EndScene));
        self.commands.extend(std::iter::repeat_n(Command::Unclip, clips));
        self.check_counts()
    }

    fn check_counts(&self) -> Result<()> {
        let (mut scenes, mut texts, mut text_bytes) = (0, 0, 0);
        for command in &self.commands {
            match command {
                Command::BeginScene(_) => scenes += 1,
                Command::Text(text) => {
                    texts += 1;
                    text_bytes += text.words.len();
                }
                _ => {}
            }
        }
        ensure!(
            scenes <= MOST_SCENES,
            "drew more than {MOST_SCENES} scenes in one frame. Put the meshes into one scene."
        );
        ensure!(
            texts <= MOST_TEXTS && text_bytes <= MOST_TEXT_BYTES,
            "drew more than {MOST_TEXTS} texts, or {MOST_TEXT_BYTES} bytes of text, in one frame. Draw only what is in sight."
        );
        Ok(())
    }

    fn define(&mut self, number: u64, solid: Solid) -> Result<()> {
        self.forget(number);
        self.vertices += solid.vertices();
        ensure!(
            self.vertices <= MOST_VERTICES && self.solids.len() < MOST_SOLIDS,
            "holds more than {MOST_VERTICES} vertices or {MOST_SOLIDS} meshes; make meshes once, in `new`"
        );
        self.solids.insert(number, solid);
        Ok(())
    }

    fn forget(&mut self, number: u64) {
        self.vertices -= self.solids.remove(&number).map_or(0, |solid| solid.vertices());
    }
}
