//! Shows frames through the graphics adapter. Scenes stay on it, and only the patches that have
//! something in 2D are rasterised and sent there, so a frame's cost on the CPU does not grow with the screen.

use anyhow::{Context, Result};

use crate::area::Area;
use crate::flat::Sheet;
use crate::gpu::{Introduction, Surface, Swapchain};
use crate::items::items;
use crate::{Layer, Quality, Renderer};

impl Renderer {
    /// The first step to a [`Swapchain`], once 3D is being rendered at full quality.
    pub fn introduction(&self) -> Option<Introduction> {
        self.gpu().ok().filter(|_| !self.has_fast_graphics()).map(|gpu| gpu.introduction())
    }

    /// The second step. An error says why the adapter cannot draw on that window.
    pub fn swapchain(&self, surface: Surface) -> Result<Swapchain> {
        self.gpu()?.swapchain(surface)
    }

    /// Draws layers and shows them.
    pub fn present(
        &mut self,
        layers: &[Layer],
        size: [u16; 2],
        scale: f32,
        swapchain: &mut Swapchain,
    ) -> Result<()> {
        let Some(mut montage) = self.gpu()?.begin(swapchain, size)? else { return Ok(()) };
        let (items, mut rgba) =
            (items(layers, Area::of_size(size), scale, self.flat.typesetter()), Vec::new());
        for run in items.chunk_by(|a, b| a.shot().is_none() && b.shot().is_none()) {
            if let Some(shot) = run[0].shot() {
                let gpu = self
                    .gpu
                    .as_mut()
                    .and_then(|gpu| gpu.as_mut().ok())
                    .context("the graphics adapter failed")?;
                let area = Area::nearest(shot.area, scale).moved(run[0].canvas.low);
                montage.add_scene(gpu, &shot, area, run[0].area);
                continue;
            }
            for patch in Area::patches(run.iter().map(|item| item.area)) {
                rgba.resize(patch.pixels(), [0; 4]);
                self.paint(run, scale, Quality::Part, &mut Sheet::new(patch, &mut rgba));
                montage.add_pixels(self.gpu()?, patch, rgba.as_flattened());
            }
        }
        self.flat.end_frame();
        montage.present(self.gpu()?)
    }
}
