//! The shader and the buffers that feed it.

use bytemuck::{Pod, Zeroable};
use headlong_plugin_api::draw::Vertex;
use wgpu::BufferUsages;

use super::batch::{Batch, Globals, Instance};
use super::target::{COLOR, DEPTH};

/// `Vertex` in scene.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct GpuVertex([[f32; 3]; 3]);

impl From<&Vertex> for GpuVertex {
    fn from(vertex: &Vertex) -> Self {
        Self([vertex.position.into(), vertex.normal.into(), vertex.color.linear()])
    }
}

pub(super) struct Pipeline {
    pipeline: wgpu::RenderPipeline,
    globals: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    instances: wgpu::Buffer,
}

pub(super) fn buffer(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let (size, usage) = (size as u64, usage | BufferUsages::COPY_DST);
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}

impl Pipeline {
    pub(super) fn new(device: &wgpu::Device, samples: u32) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("scene.wgsl"));
        let vertices = wgpu::VertexBufferLayout {
            array_stride: size_of::<GpuVertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3],
        };
        let instances = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Float32x3, 7 => Float32x4
            ],
        };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(vertices), Some(instances)],
            },
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(COLOR.into())],
            }),
            multiview_mask: None,
            cache: None,
        });
        let globals = buffer(device, size_of::<Globals>(), BufferUsages::UNIFORM);
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: globals.as_entire_binding() }],
        });
        Self { pipeline, globals, bindings, instances: buffer(device, 0, BufferUsages::VERTEX) }
    }

    /// Uploads a batch and readies `pass` to draw its meshes from vertex slot 0.
    pub(super) fn prepare(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        batch: &Batch,
        pass: &mut wgpu::RenderPass,
    ) {
        let instances: &[u8] = bytemuck::cast_slice(&batch.instances);
        if self.instances.size() < instances.len() as u64 {
            self.instances =
                buffer(device, instances.len().next_power_of_two(), BufferUsages::VERTEX);
        }
        queue.write_buffer(&self.instances, 0, instances);
        queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&batch.globals));
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(1, self.instances.slice(..));
    }
}
