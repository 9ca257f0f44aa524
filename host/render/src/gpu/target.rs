//! The textures a scene is rendered into, and the way back from them to memory.

use std::sync::Arc;

use anyhow::{Context, Result};
use vello_cpu::Pixmap;
use wgpu::{LoadOp, Operations, StoreOp, TextureUsages};

use super::Link;

/// Not an sRGB format: the shader encodes, so that smoothed edges are valid premultiplied sRGB.
pub(super) const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
pub(super) const SHADOW: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;

pub(super) fn describe(
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    usage: TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

pub(super) fn cleared_depth(
    view: &wgpu::TextureView,
    store: StoreOp,
) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(Operations { load: LoadOp::Clear(1.0), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

pub(super) struct Target {
    pub(super) color: wgpu::TextureView,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    /// Made when it is first read.
    readback: Option<(wgpu::Buffer, Arc<Pixmap>)>,
}

impl Target {
    pub(super) fn new(link: &Link, size: [u16; 2], samples: u32) -> Self {
        let texture = |format, samples, usage| {
            link.texture(
                size.map(u32::from),
                format,
                samples,
                usage | TextureUsages::RENDER_ATTACHMENT,
            )
        };
        Self {
            color: texture(COLOR, 1, TextureUsages::COPY_SRC | TextureUsages::TEXTURE_BINDING),
            depth: texture(DEPTH, samples, TextureUsages::empty()),
            multisampled: (samples > 1).then(|| texture(COLOR, samples, TextureUsages::empty())),
            readback: None,
        }
    }

    pub(super) fn size(&self) -> [u16; 2] {
        [self.color.texture().width() as u16, self.color.texture().height() as u16]
    }

    pub(super) fn samples(&self) -> u32 {
        self.depth.texture().sample_count()
    }

    /// A pass that starts from a transparent picture.
    pub(super) fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let store = if self.multisampled.is_some() { StoreOp::Discard } else { StoreOp::Store };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: self.multisampled.as_ref().unwrap_or(&self.color),
                depth_slice: None,
                resolve_target: self.multisampled.as_ref().and(Some(&self.color)),
                ops: Operations { load: LoadOp::Clear(wgpu::Color::TRANSPARENT), store },
            })],
            depth_stencil_attachment: Some(cleared_depth(&self.depth, StoreOp::Discard)),
            ..Default::default()
        })
    }

    /// Runs `encoder` and waits for the pixels.
    pub(super) fn read(
        &mut self,
        link: &Link,
        mut encoder: wgpu::CommandEncoder,
    ) -> Result<Arc<Pixmap>> {
        let (texture, [width, height]) = (self.color.texture(), self.size());
        let stride = (4 * u32::from(width)).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let (buffer, pixmap) = self.readback.get_or_insert_with(|| {
            let buffer =
                link.buffer(stride as usize * usize::from(height), wgpu::BufferUsages::MAP_READ);
            (buffer, Arc::new(Pixmap::new(width, height)))
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        link.queue.submit([encoder.finish()]);
        // A failure to map shows up below, when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        link.device
            .poll(wgpu::PollType::wait_indefinitely())
            .context("the graphics adapter hung")?;
        let mapped = buffer.get_mapped_range(..).context("the graphics adapter was lost")?;
        let pixels = Arc::make_mut(pixmap).data_as_u8_slice_mut();
        for (to, from) in
            pixels.chunks_mut(4 * usize::from(width)).zip(mapped.chunks(stride as usize))
        {
            to.copy_from_slice(&from[..to.len()]);
        }
        drop(mapped);
        buffer.unmap();
        Ok(Arc::clone(pixmap))
    }
}
