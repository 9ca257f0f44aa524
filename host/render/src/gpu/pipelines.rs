//! The pipelines that scene.wgsl makes. Each is compiled when a scene first needs it.

use rustc_hash::FxHashMap;
use wgpu::{BindingType, CompareFunction, SamplerBindingType, TextureSampleType, VertexStepMode};

use super::batch::{Instance, Job};
use super::target::{COLOR, DEPTH, SHADOW};
use crate::solid::Corner;

/// Everything that tells one pipeline from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Recipe {
    pub(super) job: Job,
    pub(super) is_textured: bool,
    pub(super) is_mirrored: bool,
    pub(super) shadow_taps: u32,
    pub(super) samples: u32,
}

pub(super) struct Pipelines {
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    /// The layouts of the shader's two groups.
    pub(super) for_scene: wgpu::BindGroupLayout,
    pub(super) for_image: wgpu::BindGroupLayout,
    made: FxHashMap<Recipe, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let group = |types: &[BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entries = (0..).zip(types).map(|(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            });
            let entries = &entries.collect::<Vec<_>>();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
        };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let for_scene = group(&[
            uniform,
            texture(TextureSampleType::Depth),
            BindingType::Sampler(SamplerBindingType::Comparison),
        ]);
        let for_image = group(&[
            texture(TextureSampleType::Float { filterable: true }),
            BindingType::Sampler(SamplerBindingType::Filtering),
        ]);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&for_scene), Some(&for_image)],
            ..Default::default()
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("scene.wgsl"));
        Self { module, layout, for_scene, for_image, made: FxHashMap::default() }
    }

    pub(super) fn get(&mut self, device: &wgpu::Device, recipe: Recipe) -> &wgpu::RenderPipeline {
        self.made
            .entry(recipe)
            .or_insert_with(|| compile(device, &self.module, &self.layout, recipe))
    }
}

fn compile(
    device: &wgpu::Device,
    module: &wgpu::ShaderModule,
    layout: &wgpu::PipelineLayout,
    recipe: Recipe,
) -> wgpu::RenderPipeline {
    let Recipe { job, is_textured, is_mirrored, shadow_taps, samples } = recipe;
    let buffer = |stride: usize, step_mode, attributes| {
        Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes })
    };
    let attributes = (
        wgpu::vertex_attr_array![5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x2],
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Float32x2, 4 => Snorm8x4],
        wgpu::vertex_attr_array![10 => Float32x4, 11 => Float32x4, 12 => Float32x4, 13 => Float32x4],
    );
    let buffers = [
        buffer(size_of::<Instance>(), VertexStepMode::Instance, &attributes.0[..]),
        buffer(size_of::<Corner>(), VertexStepMode::Vertex, &attributes.1[..]),
        buffer(size_of::<Instance>(), VertexStepMode::Instance, &attributes.2[..]),
    ];
    let (name, buffer_count, cull_mode) = match job {
        Job::Outline => ("outline", 2, Some(wgpu::Face::Front)),
        Job::Shadow => ("shadow", 2, Some(wgpu::Face::Back)),
        Job::Sky => ("sky", 0, None),
        Job::Decal => ("decal", 3, Some(wgpu::Face::Back)),
        Job::Particle => ("particle", 1, None),
        _ => ("surface", 2, Some(wgpu::Face::Back)),
    };
    let constants = [
        ("JOB", f64::from(job as u32)),
        ("IS_TEXTURED", is_textured.into()),
        ("SHADOW_TAPS", shadow_taps.into()),
    ];
    let options = wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
    let (is_shadow, is_solid) = (job == Job::Shadow, job < Job::Sky);
    let blend = (job > Job::Sky).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = [Some(wgpu::ColorTargetState { blend, ..COLOR.into() })];
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(&format!("{name}_vertex")),
            compilation_options: options.clone(),
            buffers: &buffers[..buffer_count],
        },
        primitive: wgpu::PrimitiveState {
            topology: if buffer_count < 2 {
                wgpu::PrimitiveTopology::TriangleStrip
            } else {
                wgpu::PrimitiveTopology::TriangleList
            },
            front_face: if is_mirrored { wgpu::FrontFace::Cw } else { wgpu::FrontFace::Ccw },
            cull_mode,
            ..Default::default()
        },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: if is_shadow { SHADOW } else { DEPTH },
            depth_write_enabled: Some(is_solid),
            depth_compare: Some(if is_solid {
                CompareFunction::Less
            } else {
                CompareFunction::LessEqual
            }),
            stencil: Default::default(),
            bias: if is_shadow {
                wgpu::DepthBiasState { constant: 2, slope_scale: 1.0, clamp: 0.0 }
            } else {
                Default::default()
            },
        }),
        multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
        fragment: (!is_shadow).then_some(wgpu::FragmentState {
            module,
            entry_point: Some(name),
            compilation_options: options,
            targets: &targets,
        }),
        multiview_mask: None,
        cache: None,
    })
}
