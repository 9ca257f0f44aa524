//! Records a scene's two passes: its shadows, and its picture.

use std::sync::Arc;

use headlong_plugin_api::glam::Vec2;
use vello_cpu::Pixmap;
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use super::batch::{Batch, Draw, Instance, Job};
use super::globals::{Globals, Setting};
use super::pipelines::{Pipelines, Recipe};
use super::store::Store;
use super::target::{SHADOW, Target, cleared_depth};
use super::{Link, Shot};
use crate::solid::Texture;

/// The texels along a side of the shadow map, and the taps for each pixel.
fn shadows_for(target: &Target) -> (u32, u32) {
    let in_proportion = (2 * u32::from(target.size()[1])).next_power_of_two().clamp(256, 1024);
    if target.samples() > 1 { (2048, 4) } else { (in_proportion, 1) }
}

pub(super) struct Painter {
    pipelines: Pipelines,
    store: Store,
    globals: wgpu::Buffer,
    instances: wgpu::Buffer,
    /// The shadow maps made so far, each with the scene's bindings. The first is one texel, for when none is read.
    maps: Vec<(wgpu::TextureView, wgpu::BindGroup)>,
    /// Bound until a draw call has a texture of its own.
    blank: Texture,
}

impl Painter {
    pub(super) fn new(link: &Link) -> Self {
        Self {
            pipelines: Pipelines::new(&link.device),
            store: Store::default(),
            globals: link.buffer(size_of::<Globals>(), BufferUsages::UNIFORM),
            instances: link.buffer(size_of::<Instance>(), BufferUsages::VERTEX),
            maps: Vec::new(),
            blank: Texture { image: Arc::new(Pixmap::new(1, 1)), is_blocky: false },
        }
    }

    /// The result must be submitted before the next scene is recorded, as they share buffers.
    pub(super) fn record(
        &mut self,
        link: &Link,
        shot: &Shot,
        target: &Target,
    ) -> wgpu::CommandEncoder {
        let (texels, taps) = shadows_for(target);
        let setting = Setting::of(shot.commands, shot.area.size(), texels);
        let batch = Batch::gather(shot.commands, shot.picture, &setting);
        let instances: &[u8] = bytemuck::cast_slice(&batch.instances);
        if self.instances.size() < instances.len() as u64 {
            self.instances = link.buffer(instances.len().next_power_of_two(), BufferUsages::VERTEX);
        }
        link.queue.write_buffer(&self.instances, 0, instances);
        link.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&setting.globals));
        self.store.forget_the_dropped();

        let mut encoder = link.device.create_command_encoder(&Default::default());
        let (_, mut bindings) = self.map(link, 1);
        let shadow_taps = if batch.shadows.is_empty() { 0 } else { taps };
        if shadow_taps > 0 {
            let (map, with_map) = self.map(link, texels);
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                depth_stencil_attachment: Some(cleared_depth(&map, wgpu::StoreOp::Store)),
                ..Default::default()
            });
            pass.set_bind_group(0, &std::mem::replace(&mut bindings, with_map), &[]);
            self.draw(link, &batch.shadows, (0, 1), Vec2::splat(texels as f32), &mut pass);
        }
        let mut pass = target.begin(&mut encoder);
        pass.set_bind_group(0, &bindings, &[]);
        self.draw(
            link,
            &batch.draws,
            (shadow_taps, target.samples()),
            target.size().map(f32::from).into(),
            &mut pass,
        );
        drop(pass);
        encoder
    }

    fn map(&mut self, link: &Link, texels: u32) -> (wgpu::TextureView, wgpu::BindGroup) {
        if let Some(made) = self.maps.iter().find(|(map, _)| map.texture().width() == texels) {
            return made.clone();
        }
        let map = link.texture(
            [texels; 2],
            SHADOW,
            1,
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        );
        let sampler = link.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let resources = [
            self.globals.as_entire_binding(),
            BindingResource::TextureView(&map),
            BindingResource::Sampler(&sampler),
        ];
        let bindings = link.bind(&self.pipelines.for_scene, resources);
        self.maps.push_mut((map, bindings)).clone()
    }

    fn draw(
        &mut self,
        link: &Link,
        draws: &[Draw],
        (taps, samples): (u32, u32),
        size: Vec2,
        pass: &mut wgpu::RenderPass,
    ) {
        for draw in draws {
            let (job, is_mirrored, is_textured) =
                (draw.job, draw.is_mirrored, draw.texture.is_some());
            let shadow_taps = if job < Job::Glowing || job == Job::Decal { taps } else { 0 };
            let recipe = Recipe { job, is_textured, is_mirrored, shadow_taps, samples };
            pass.set_pipeline(self.pipelines.get(&link.device, recipe));
            let texture = draw.texture.as_ref().unwrap_or(&self.blank);
            pass.set_bind_group(
                1,
                self.store.texture(link, &self.pipelines.for_image, texture),
                &[],
            );
            let [low, high] = [(draw.within[0] * size).floor(), (draw.within[1] * size).ceil()]
                .map(|at| at.to_array().map(|at| at as u32));
            pass.set_scissor_rect(
                low[0],
                low[1],
                high[0].saturating_sub(low[0]),
                high[1].saturating_sub(low[1]),
            );

            let from = |index: u32| {
                self.instances.slice(u64::from(index) * size_of::<Instance>() as u64..)
            };
            pass.set_vertex_buffer(0, from(draw.instances.start));
            let mut count = draw.instances.len() as u32;
            if job == Job::Decal {
                pass.set_vertex_buffer(2, from(draw.instances.start + 1));
                count = 1;
            }
            let Some(part) = draw.part else {
                pass.draw(0..4, 0..count);
                continue;
            };
            let [corners, indices] = self.store.part(link, part);
            pass.set_vertex_buffer(1, corners.slice(..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..part.indices.len() as u32, 0, 0..count);
        }
    }
}
