//! Renders 3D scenes off screen with wgpu.

mod batch;
mod pipeline;
mod target;

use std::sync::{Arc, OnceLock, Weak};

use anyhow::{Context, Result, bail};
use headlong_plugin_api::draw::Vertex;
use headlong_plugin_api::wire::list::Command;
use rustc_hash::FxHashMap;
use vello_cpu::Pixmap;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use self::batch::Batch;
use self::pipeline::{GpuVertex, Pipeline};
use self::target::Target;
use crate::Quality;

/// A software adapter pays for every pixel, so a larger scene is rendered at this size and scaled.
const MOST_SOFTWARE_PIXELS: f32 = 1280.0 * 720.0;
/// Enough targets for every tile of a split screen to keep its own.
const MOST_TARGETS: usize = 8;

pub(crate) struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    is_software: bool,
    /// The adapter, in words.
    pub(crate) name: String,
    /// The first error that wgpu reported. By default it would panic.
    fault: Arc<OnceLock<String>>,
    /// By the number of samples a pixel.
    pipelines: FxHashMap<u32, Pipeline>,
    /// The most recently used last.
    targets: Vec<Target>,
    /// By the address of the vertices, which the weak reference keeps from being reused.
    meshes: FxHashMap<usize, (Weak<[Vertex]>, wgpu::Buffer)>,
}

impl Gpu {
    pub(crate) fn start() -> Result<Self> {
        let wanted = wgpu::Backends::all().with_env();
        // OpenGL is slow to start, so it is tried only when nothing else answers.
        let adapter = [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY]
            .into_iter()
            .find_map(|backends| {
                let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                    backends: backends & wanted,
                    flags: wgpu::InstanceFlags::empty().with_env(),
                    ..wgpu::InstanceDescriptor::new_without_display_handle()
                });
                pollster::block_on(instance.request_adapter(&Default::default())).ok()
            })
            .context("there is no graphics adapter")?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let wish = wgpu::DeviceDescriptor { required_limits, memory_hints, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wish))
            .context("the graphics adapter would not start")?;
        let fault = Arc::new(OnceLock::new());
        let noted = Arc::clone(&fault);
        device.on_uncaptured_error(Arc::new(move |error| drop(noted.set(error.to_string()))));
        let info = adapter.get_info();
        let name = format!("{} through {}", info.name, info.backend);
        tracing::debug!("3D is rendered by {name}");
        Ok(Self {
            device,
            queue,
            name,
            is_software: info.device_type == wgpu::DeviceType::Cpu,
            fault,
            pipelines: FxHashMap::default(),
            targets: Vec::new(),
            meshes: FxHashMap::default(),
        })
    }

    /// Renders the commands of one scene, at `size` or as near as the adapter allows.
    pub(crate) fn render(
        &mut self,
        scene: &[Command],
        meshes: &FxHashMap<u64, Arc<[Vertex]>>,
        size: [u16; 2],
        quality: Quality,
    ) -> Result<Arc<Pixmap>> {
        let batch = Batch::gather(scene, f32::from(size[0]) / f32::from(size[1]));
        self.meshes.retain(|_, (vertices, _)| vertices.strong_count() > 0);
        let draws: Vec<_> = (batch.draws.iter())
            .filter_map(|(number, instances)| {
                let vertices = meshes.get(number).filter(|vertices| !vertices.is_empty())?;
                Some((self.upload(vertices), vertices.len() as u32, instances.clone()))
            })
            .collect();

        let mut target = self.take_target(size, quality);
        let samples = target.samples();
        let pipeline =
            self.pipelines.entry(samples).or_insert_with(|| Pipeline::new(&self.device, samples));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = target.begin(&mut encoder);
        if !draws.is_empty() {
            pipeline.prepare(&self.device, &self.queue, &batch, &mut pass);
        }
        for (buffer, count, instances) in draws {
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..count, instances);
        }
        drop(pass);
        let pixmap = target.read(&self.device, &self.queue, encoder);
        self.targets.push(target);
        if let Some(fault) = self.fault.get() {
            bail!("the graphics adapter failed: {fault}");
        }
        pixmap
    }

    fn upload(&mut self, vertices: &Arc<[Vertex]>) -> wgpu::Buffer {
        let entry = self.meshes.entry(Arc::as_ptr(vertices).addr()).or_insert_with(|| {
            let converted: Vec<_> = vertices.iter().map(GpuVertex::from).collect();
            let buffer = self.device.create_buffer_init(&BufferInitDescriptor {
                label: None,
                contents: bytemuck::cast_slice(&converted),
                usage: wgpu::BufferUsages::VERTEX,
            });
            (Arc::downgrade(vertices), buffer)
        });
        entry.1.clone()
    }

    fn take_target(&mut self, size: [u16; 2], quality: Quality) -> Target {
        let [width, height] = size.map(f32::from);
        let hurried = self.is_software && matches!(quality, Quality::Live | Quality::Part);
        let most_pixels = if hurried { MOST_SOFTWARE_PIXELS } else { 3840.0 * 2160.0 };
        let longest = self.device.limits().max_texture_dimension_2d as f32;
        let shrink =
            (most_pixels / (width * height)).sqrt().min(longest / width.max(height)).min(1.0);
        let size = [width, height].map(|side| (side * shrink).max(1.0) as u16);
        let samples = if hurried { 1 } else { 4 };
        match self.targets.iter().position(|old| old.size() == size && old.samples() == samples) {
            Some(index) => self.targets.remove(index),
            None => {
                self.targets.drain(..self.targets.len().saturating_sub(MOST_TARGETS - 1));
                Target::new(&self.device, size, samples)
            }
        }
    }
}
