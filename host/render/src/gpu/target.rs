//! The textures a scene is rendered into, and the way back from them to memory.

use std::sync::Arc;

use anyhow::{Context, Result};
use vello_cpu::Pixmap;
use wgpu::TextureUsages;

/// Not an sRGB format: the shader encodes, so that smoothed edges are valid premultiplied sRGB.
pub(super) const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub(super) struct Target {
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    readback: wgpu::Buffer,
    pixmap: Arc<Pixmap>,
}

fn padded_row(width: u16) -> u32 {
    (4 * u32::from(width)).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

impl Target {
    pub(super) fn new(device: &wgpu::Device, [width, height]: [u16; 2], samples: u32) -> Self {
        let texture = |format, sample_count, usage| {
            let texture = device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d {
                    width: width.into(),
                    height: height.into(),
                    depth_or_array_layers: 1,
                },
                mip_level_count: 1,
                sample_count,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: usage | TextureUsages::RENDER_ATTACHMENT,
                view_formats: &[],
                texture_binding_view_dimension: None,
            });
            texture.create_view(&Default::default())
        };
        let bytes = padded_row(width) as usize * usize::from(height);
        Self {
            color: texture(COLOR, 1, TextureUsages::COPY_SRC),
            depth: texture(DEPTH, samples, TextureUsages::empty()),
            multisampled: (samples > 1).then(|| texture(COLOR, samples, TextureUsages::empty())),
            readback: super::pipeline::buffer(device, bytes, wgpu::BufferUsages::MAP_READ),
            pixmap: Arc::new(Pixmap::new(width, height)),
        }
    }

    pub(super) fn size(&self) -> [u16; 2] {
        [self.pixmap.width(), self.pixmap.height()]
    }

    pub(super) fn samples(&self) -> u32 {
        self.depth.texture().sample_count()
    }

    /// A pass that starts from a transparent picture.
    pub(super) fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        use wgpu::{LoadOp, Operations, StoreOp};
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: self.multisampled.as_ref().unwrap_or(&self.color),
                depth_slice: None,
                resolve_target: self.multisampled.as_ref().and(Some(&self.color)),
                ops: Operations {
                    load: LoadOp::Clear(wgpu::Color::TRANSPARENT),
                    store: StoreOp::Store,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(Operations { load: LoadOp::Clear(1.0), store: StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }

    /// Runs `encoder` and waits for the pixels.
    pub(super) fn read(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        mut encoder: wgpu::CommandEncoder,
    ) -> Result<Arc<Pixmap>> {
        let (texture, width) = (self.color.texture(), self.pixmap.width());
        let stride = padded_row(width);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &self.readback, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        queue.submit([encoder.finish()]);
        // A failure to map shows up below, when the range is asked for.
        self.readback.map_async(wgpu::MapMode::Read, .., drop);
        device.poll(wgpu::PollType::wait_indefinitely()).context("the graphics adapter hung")?;
        let mapped = self.readback.get_mapped_range(..).context("the graphics adapter was lost")?;
        let pixels = Arc::make_mut(&mut self.pixmap).data_as_u8_slice_mut();
        for (to, from) in
            pixels.chunks_mut(4 * usize::from(width)).zip(mapped.chunks(stride as usize))
        {
            to.copy_from_slice(&from[..to.len()]);
        }
        drop(mapped);
        self.readback.unmap();
        Ok(Arc::clone(&self.pixmap))
    }
}
