//! Sorts a scene's commands into what the shader takes: one draw call for each mesh.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use headlong_plugin_api::draw::{Color, Light, Material};
use headlong_plugin_api::glam::camera::rh::{proj, view};
use headlong_plugin_api::glam::{Mat4, Vec3};
use headlong_plugin_api::wire::list::Command;

/// Metres from the camera between which things are drawn.
const NEAR: f32 = 0.1;
const FAR: f32 = 1000.0;

/// `Globals` in scene.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Globals {
    view_projection: [f32; 16],
    eye: [f32; 4],
    toward_sun: [f32; 4],
    sun: [f32; 4],
    sky: [f32; 4],
    ground: [f32; 4],
    fog: [f32; 4],
    fog_range: [f32; 4],
}

/// `Instance` in scene.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Instance {
    place: [f32; 12],
    /// The fourth number is 1 for a mesh that glows.
    tint: [f32; 4],
}

pub(super) struct Batch {
    pub(super) globals: Globals,
    pub(super) instances: Vec<Instance>,
    /// Each mesh's number, and its run of `instances`.
    pub(super) draws: Vec<(u64, Range<u32>)>,
}

fn linear(color: Color, fourth: f32) -> [f32; 4] {
    Vec3::from(color.linear()).extend(fourth).into()
}

impl Batch {
    pub(super) fn gather(scene: &[Command], aspect: f32) -> Self {
        let mut globals = Globals { fog_range: [FAR, 0.0, 0.0, 0.0], ..Globals::default() };
        let (mut light, mut placed) = (Light::default(), Vec::new());
        for command in scene {
            match *command {
                Command::BeginScene(camera) => {
                    let forward = (camera.target - camera.eye).normalize_or(Vec3::NEG_Z);
                    // A camera that looks straight down still needs some way to be up.
                    let right =
                        forward.cross(camera.up).normalize_or(forward.any_orthonormal_vector());
                    let angle = camera.field_of_view.clamp(0.01, 3.1);
                    let lens: Mat4 = proj::directx::perspective(angle, aspect, NEAR, FAR);
                    let view = view::look_to_mat4(camera.eye, forward, right.cross(forward));
                    globals.view_projection = (lens * view).to_cols_array();
                    globals.eye = camera.eye.extend(0.0).into();
                }
                Command::Light(new) => light = new,
                Command::Fog(color, starts, hides) => {
                    globals.fog = color.0.map(|channel| f32::from(channel) / 255.0);
                    globals.fog_range = [starts, 1.0 / (hides - starts).max(1e-3), 0.0, 0.0];
                }
                Command::Mesh(number, place, material) => {
                    let tint = match material {
                        Material::Matte(color) => linear(color, 0.0),
                        Material::Glowing(color) => linear(color, 1.0),
                    };
                    placed.push((number, Instance { place: place.to_cols_array(), tint }));
                }
                _ => {}
            }
        }
        globals.toward_sun = light.toward_sun.normalize_or(Vec3::Y).extend(0.0).into();
        [globals.sun, globals.sky, globals.ground] =
            [light.sun, light.sky, light.ground].map(|color| linear(color, 0.0));

        placed.sort_by_key(|&(number, _)| number);
        let mut next = 0;
        let draws = placed.chunk_by(|a, b| a.0 == b.0).map(|run| {
            let first = next;
            next += run.len() as u32;
            (run[0].0, first..next)
        });
        let draws = draws.collect();
        Self {
            globals,
            draws,
            instances: placed.into_iter().map(|(_, instance)| instance).collect(),
        }
    }
}
