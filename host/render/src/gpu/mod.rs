//! Renders 3D scenes with wgpu.

mod batch;
mod bounds;
mod globals;
mod governor;
mod link;
mod painter;
mod pipelines;
mod store;
mod swapchain;
mod target;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use headlong_plugin_api::draw::Rect;
use headlong_plugin_api::wire::list::Command;
use vello_cpu::Pixmap;

use self::governor::Governor;
use self::link::Link;
use self::painter::Painter;
pub use self::swapchain::{Introduction, Surface, Swapchain};
use self::target::Target;
use crate::Picture;

/// 5K. A larger scene is rendered at this size and scaled.
const MOST_PIXELS: f32 = 5120.0 * 2880.0;
/// Enough targets for every tile of a split screen to keep its own.
const MOST_TARGETS: usize = 8;

/// One scene of a picture.
pub(crate) struct Shot<'a> {
    pub(crate) picture: &'a Picture,
    pub(crate) commands: &'a [Command],
    /// Where it goes on its canvas.
    pub(crate) area: Rect,
}

pub(crate) struct Gpu {
    link: Link,
    pub(crate) is_software: bool,
    /// The adapter, in words.
    pub(crate) name: String,
    painter: Painter,
    governor: Governor,
    /// What this frame's hurried scenes have taken.
    spent: Duration,
    /// The most recently used last.
    targets: Vec<Target>,
}

impl Gpu {
    pub(crate) fn start() -> Result<Self> {
        let link = Link::open()?;
        let info = link.adapter.get_info();
        let name = format!("{} through {}", info.name, info.backend);
        tracing::debug!("3D is rendered by {name}");
        let (is_software, painter) =
            (info.device_type == wgpu::DeviceType::Cpu, Painter::new(&link));
        let (governor, spent, targets) = Default::default();
        Ok(Self { link, is_software, name, painter, governor, spent, targets })
    }

    /// Renders a scene into memory. Given its `share` of a frame that must be on time, it has no
    /// antialiasing and may be smaller than `size`.
    pub(crate) fn read(
        &mut self,
        shot: &Shot,
        size: [u16; 2],
        share: Option<f32>,
    ) -> Result<Arc<Pixmap>> {
        let began = Instant::now();
        let mut target = self.take_target(size, share);
        let pixmap = target.read(&self.link, self.painter.record(&self.link, shot, &target));
        self.targets.push(target);
        self.spent += share.map_or(Duration::ZERO, |_| began.elapsed());
        self.link.check().and(pixmap)
    }

    /// Renders a scene at its best, and leaves it on the adapter.
    fn render(&mut self, shot: &Shot, size: [u16; 2]) -> wgpu::TextureView {
        let target = self.take_target(size, None);
        self.link.queue.submit([self.painter.record(&self.link, shot, &target).finish()]);
        self.targets.push_mut(target).color.clone()
    }

    pub(crate) fn end_frame(&mut self) {
        if !self.spent.is_zero() {
            self.governor.note(std::mem::take(&mut self.spent));
        }
    }

    fn take_target(&mut self, size: [u16; 2], share: Option<f32>) -> Target {
        let [width, height] = size.map(f32::from);
        let most_pixels = share.map_or(MOST_PIXELS, |share| share * self.governor.pixels());
        let longest = self.link.device.limits().max_texture_dimension_2d as f32;
        let shrink =
            (most_pixels / (width * height)).sqrt().min(longest / width.max(height)).min(1.0);
        let size = [width, height].map(|side| (side * shrink).round().max(1.0) as u16);
        let samples = if share.is_some() { 1 } else { 4 };
        if let Some(index) =
            self.targets.iter().position(|old| old.size() == size && old.samples() == samples)
        {
            return self.targets.remove(index);
        }
        tracing::debug!(
            "a scene is rendered at {}x{}, with {samples} samples a pixel",
            size[0],
            size[1]
        );
        // A window that is being resized would otherwise keep many large ones.
        let area = |target: &Target| target.size().map(f32::from).iter().product::<f32>();
        while self.targets.len() >= MOST_TARGETS
            || self.targets.iter().map(area).sum::<f32>() > most_pixels.max(1e6)
        {
            self.targets.remove(0);
        }
        Target::new(&self.link, size, samples)
    }
}
