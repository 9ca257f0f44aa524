//! A window that the adapter draws on itself, so that no scene is read back to memory.

use anyhow::{Context, Result, bail};
use headlong_plugin_api::draw::Theme;
use wgpu::{BindingResource, CurrentSurfaceTexture, LoadOp, TextureFormat, TextureUsages};

use super::globals::fractions;
use super::target::COLOR;
use super::{Gpu, Link, Shot};
use crate::area::Area;

/// The adapter's way to meet a window. Some systems allow that only on the main thread.
pub struct Introduction(wgpu::Instance);

impl Introduction {
    /// Meets a window.
    pub fn to(self, window: impl Into<wgpu::SurfaceTarget<'static>>) -> Result<Surface> {
        Ok(Surface(self.0.create_surface(window)?))
    }
}

/// A window that the adapter has met.
pub struct Surface(wgpu::Surface<'static>);

/// A window that the adapter draws on.
pub struct Swapchain {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
    /// As large as the window, for its 2D parts. `None` until the surface is configured.
    sheet: Option<wgpu::TextureView>,
}

/// A frame being put together, from back to front.
pub(crate) struct Montage<'a> {
    swapchain: &'a Swapchain,
    frame: wgpu::SurfaceTexture,
    is_cleared: bool,
}

impl Gpu {
    pub(crate) fn introduction(&self) -> Introduction {
        Introduction(self.link.instance.clone())
    }

    pub(crate) fn swapchain(&self, Surface(surface): Surface) -> Result<Swapchain> {
        let Link { adapter, device, .. } = &self.link;
        let config =
            surface.get_default_config(adapter, 1, 1).context("the adapter does not serve it")?;
        // The pictures are in sRGB already.
        let is_plain = |format: &TextureFormat| [TextureFormat::Bgra8Unorm, COLOR].contains(format);
        let format = surface.get_capabilities(adapter).formats.into_iter().find(is_plain);
        let format = format.context("it takes no plain 8-bit colours")?;
        // The game loop keeps the beat, and must not be held up waiting for the screen's.
        let has_mailbox =
            surface.get_capabilities(adapter).present_modes.contains(&wgpu::PresentMode::Mailbox);
        let present_mode =
            if has_mailbox { wgpu::PresentMode::Mailbox } else { wgpu::PresentMode::Fifo };

        let module = &device.create_shader_module(wgpu::include_wgsl!("patch.wgsl"));
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
            }),
            multiview_mask: None,
            cache: None,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let config = wgpu::SurfaceConfiguration { format, present_mode, ..config };
        Ok(Swapchain { surface, config, pipeline, sampler, sheet: None })
    }

    /// The next frame; `None` while the window is hidden.
    pub(crate) fn begin<'a>(
        &self,
        swapchain: &'a mut Swapchain,
        size: [u16; 2],
    ) -> Result<Option<Montage<'a>>> {
        let size = size.map(u32::from);
        // A second try follows a change that the window has not told of yet.
        for _ in 0..2 {
            let Swapchain { surface, config, sheet, .. } = swapchain;
            if sheet.is_none() || [config.width, config.height] != size {
                [config.width, config.height] = size;
                surface.configure(&self.link.device, config);
                *sheet = Some(self.link.texture(
                    size,
                    COLOR,
                    1,
                    TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
                ));
                self.link.check()?;
            }
            match surface.get_current_texture() {
                CurrentSurfaceTexture::Success(frame)
                | CurrentSurfaceTexture::Suboptimal(frame) => {
                    return Ok(Some(Montage { swapchain, frame, is_cleared: false }));
                }
                CurrentSurfaceTexture::Outdated => *sheet = None,
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                _ => bail!("the graphics adapter lost the window"),
            }
        }
        Ok(None)
    }
}

impl Montage<'_> {
    /// Adds premultiplied pixels that fill `area`.
    pub(crate) fn add_pixels(&mut self, gpu: &Gpu, area: Area, rgba: &[u8]) {
        let Some(sheet) = self.swapchain.sheet.as_ref() else { return };
        let ([x, y], [width, height]) =
            (area.low.to_array().map(i32::cast_unsigned), area.size().map(u32::from));
        gpu.link.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..sheet.texture().as_image_copy()
            },
            rgba,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        let whole =
            Area::of_size([sheet.texture().width() as u16, sheet.texture().height() as u16]);
        self.lay(&gpu.link, Some((sheet, whole, area)));
    }

    /// Adds the part of a scene that is `within` an area, when the whole of it would fill `area`.
    pub(crate) fn add_scene(&mut self, gpu: &mut Gpu, shot: &Shot, area: Area, within: Area) {
        let scene = gpu.render(shot, area.size());
        self.lay(&gpu.link, Some((&scene, area, within)));
    }

    pub(crate) fn present(mut self, gpu: &Gpu) -> Result<()> {
        if !self.is_cleared {
            self.lay(&gpu.link, None);
        }
        gpu.link.queue.present(self.frame);
        gpu.link.check()
    }

    fn lay(&mut self, link: &Link, patch: Option<(&wgpu::TextureView, Area, Area)>) {
        let [r, g, b, a] = fractions(Theme::default().background).to_array().map(f64::from);
        let is_cleared = std::mem::replace(&mut self.is_cleared, true);
        let load =
            if is_cleared { LoadOp::Load } else { LoadOp::Clear(wgpu::Color { r, g, b, a }) };
        let mut encoder = link.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.frame.texture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        if let Some((texture, area, within)) = patch {
            let Swapchain { pipeline, sampler, .. } = self.swapchain;
            let resources =
                [BindingResource::TextureView(texture), BindingResource::Sampler(sampler)];
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &link.bind(&pipeline.get_bind_group_layout(0), resources), &[]);
            let ([x, y], [width, height]) =
                (area.low.as_vec2().to_array(), area.size().map(f32::from));
            pass.set_viewport(x, y, width, height, 0.0, 1.0);
            let ([x, y], [width, height]) =
                (within.low.to_array().map(i32::cast_unsigned), within.size().map(u32::from));
            pass.set_scissor_rect(x, y, width, height);
            pass.draw(0..3, 0..1);
        }
        drop(pass);
        link.queue.submit([encoder.finish()]);
    }
}
