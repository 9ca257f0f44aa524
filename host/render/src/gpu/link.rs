//! The connection to a graphics adapter.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};

use super::target::describe;

pub(super) struct Link {
    pub(super) instance: wgpu::Instance,
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    /// The first error that wgpu reported. By default it would panic.
    fault: Arc<OnceLock<String>>,
}

impl Link {
    pub(super) fn open() -> Result<Self> {
        let wanted = wgpu::Backends::all().with_env();
        // OpenGL is slow to start, so it is tried only when nothing else answers.
        let (instance, adapter) = [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY]
            .into_iter()
            .find_map(|backends| {
                let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                    backends: backends & wanted,
                    flags: wgpu::InstanceFlags::empty().with_env(),
                    ..wgpu::InstanceDescriptor::new_without_display_handle()
                });
                let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
                Some((instance, adapter.ok()?))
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
        Ok(Self { instance, adapter, device, queue, fault })
    }

    pub(super) fn check(&self) -> Result<()> {
        self.fault.get().map_or(Ok(()), |fault| bail!("the graphics adapter failed: {fault}"))
    }

    pub(super) fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let (size, usage) = (size as u64, usage | wgpu::BufferUsages::COPY_DST);
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(super) fn texture(
        &self,
        size: [u32; 2],
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let description = wgpu::TextureDescriptor { sample_count, ..describe(size, format, usage) };
        self.device.create_texture(&description).create_view(&Default::default())
    }

    /// Binds the resources in order, from 0.
    pub(super) fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        let entries = &entries.collect::<Vec<_>>();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
    }
}
