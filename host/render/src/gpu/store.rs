//! The adapter's copies of meshes and images. Each lasts as long as its view keeps the original.

use std::sync::{Arc, Weak};

use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;
use vello_cpu::Pixmap;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, BufferUsages, FilterMode};

use super::Link;
use super::target::{COLOR, describe};
use crate::solid::{Part, Texture};

/// Every adapter takes a texture of this size. A larger one is scaled down.
const LONGEST_SIDE: u32 = 2048;

/// By the original's address, which the weak reference keeps from being reused.
type Copies<Original, Copy> = FxHashMap<usize, (Weak<Original>, Copy)>;

fn copy_of<'a, T, C>(
    copies: &'a mut Copies<T, C>,
    original: &Arc<T>,
    make: impl FnOnce() -> C,
) -> &'a C {
    &copies
        .entry(Arc::as_ptr(original).addr())
        .or_insert_with(|| (Arc::downgrade(original), make()))
        .1
}

#[derive(Default)]
pub(super) struct Store {
    parts: Copies<Part, [wgpu::Buffer; 2]>,
    images: Copies<Pixmap, wgpu::BindGroup>,
}

impl Store {
    pub(super) fn forget_the_dropped(&mut self) {
        self.parts.retain(|_, (original, _)| original.strong_count() > 0);
        self.images.retain(|_, (original, _)| original.strong_count() > 0);
    }

    /// Its corners and its indices.
    pub(super) fn part(&mut self, link: &Link, part: &Arc<Part>) -> &[wgpu::Buffer; 2] {
        copy_of(&mut self.parts, part, || {
            let corners = (bytemuck::cast_slice(&part.corners), BufferUsages::VERTEX);
            [corners, (bytemuck::cast_slice(&part.indices), BufferUsages::INDEX)].map(
                |(contents, usage)| {
                    link.device.create_buffer_init(&BufferInitDescriptor {
                        label: None,
                        contents,
                        usage,
                    })
                },
            )
        })
    }

    pub(super) fn texture(
        &mut self,
        link: &Link,
        layout: &wgpu::BindGroupLayout,
        texture: &Texture,
    ) -> &wgpu::BindGroup {
        copy_of(&mut self.images, &texture.image, || {
            let sampler = link.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u: wgpu::AddressMode::Repeat,
                address_mode_v: wgpu::AddressMode::Repeat,
                mag_filter: if texture.is_blocky {
                    FilterMode::Nearest
                } else {
                    FilterMode::Linear
                },
                min_filter: FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                ..Default::default()
            });
            let view = with_mipmaps(link, &texture.image).create_view(&Default::default());
            link.bind(
                layout,
                [BindingResource::TextureView(&view), BindingResource::Sampler(&sampler)],
            )
        })
    }
}

fn with_mipmaps(link: &Link, image: &Pixmap) -> wgpu::Texture {
    let whole = RgbaImage::from_raw(
        image.width().into(),
        image.height().into(),
        image.data_as_u8_slice().into(),
    );
    let halves = std::iter::successors(whole, |image| {
        let [width, height] = [image.width(), image.height()].map(|side| (side / 2).max(1));
        (image.len() > 4).then(|| imageops::thumbnail(image, width, height))
    });
    let levels: Vec<_> = halves.filter(|it| it.width().max(it.height()) <= LONGEST_SIDE).collect();
    let size = levels.first().map_or([1; 2], |it| it.dimensions().into());
    let description = wgpu::TextureDescriptor {
        mip_level_count: levels.len() as u32,
        ..describe(size, COLOR, wgpu::TextureUsages::TEXTURE_BINDING)
    };
    let bytes: Vec<u8> = levels.into_iter().flat_map(RgbaImage::into_raw).collect();
    link.device.create_texture_with_data(&link.queue, &description, Default::default(), &bytes)
}
