//! Sorts a scene's commands into draw calls: one for all the copies of a mesh that can be seen.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use headlong_plugin_api::draw::{Color, Material, Style};
use headlong_plugin_api::glam::{Affine3A, Mat4, Vec2, Vec3};
use headlong_plugin_api::wire::list::Command;

use super::bounds::{Bounds, Sight};
use super::globals::{Setting, fractions};
use crate::Picture;
use crate::solid::{Part, Solid, Texture};

/// Each costs a draw call. Beyond this many, the decals drawn last are left out.
const MOST_DECAL_DRAWS: usize = 2000;

/// One way of drawing. scene.wgsl knows the first four by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Job {
    Matte,
    Shiny,
    Toon,
    Glowing,
    Outline,
    Shadow,
    Sky,
    Decal,
    Particle,
}

/// `Instance` in scene.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Instance {
    rows: [[f32; 4]; 3],
    tint: [f32; 4],
    knobs: [f32; 2],
}

impl Instance {
    fn new(place: Affine3A, tint: Color, knob: f32, style: Style) -> Self {
        let rows = [0, 1, 2].map(|row| Mat4::from(place).row(row).into());
        Self { rows, tint: fractions(tint).into(), knobs: [knob, f32::from(!style.is_distant)] }
    }
}

/// One draw call.
#[derive(Clone)]
pub(super) struct Draw<'a> {
    pub(super) job: Job,
    /// `None` for a square that the shader places.
    pub(super) part: Option<&'a Arc<Part>>,
    pub(super) texture: Option<Texture>,
    /// Whether its place turns it inside out.
    pub(super) is_mirrored: bool,
    /// For a decal these are two: the surface's, and the cube's.
    pub(super) instances: Range<u32>,
    /// The part of the picture that it keeps to, in fractions.
    pub(super) within: [Vec2; 2],
}

/// A mesh in its place, with one job to do.
#[derive(Clone, Copy)]
struct Placed<'a> {
    /// Those that agree in this share a draw call: the job, the mesh's number and the mirroring.
    kind: (Job, u64, bool),
    solid: &'a Solid,
    bounds: Bounds,
    distance: f32,
    instance: Instance,
}

#[derive(Default)]
pub(super) struct Batch<'a> {
    pub(super) instances: Vec<Instance>,
    pub(super) shadows: Vec<Draw<'a>>,
    pub(super) draws: Vec<Draw<'a>>,
}

impl<'a> Batch<'a> {
    pub(super) fn gather(scene: &[Command], picture: &'a Picture, setting: &Setting) -> Self {
        let (sight, suns_sight) =
            (Sight::of(&setting.to_clip), setting.to_shadow.as_ref().map(Sight::of));
        let (mut placed, mut decals, mut particles) = (Vec::new(), Vec::new(), Vec::new());
        let (mut style, eye) = (Style::default(), setting.camera.eye);
        for command in scene {
            match *command {
                Command::Style(new) => style = new,
                Command::Mesh(number, place, material) => {
                    let Some(solid) = picture.solids.get(&number) else { continue };
                    let bounds = Bounds::of(solid.center, solid.reach, &place);
                    let is_seen = sight.takes_in(&bounds);
                    let casts = !style.is_shadowless
                        && suns_sight.as_ref().is_some_and(|it| it.takes_in(&bounds));
                    let surface = match material {
                        Material::Matte(color) => (Job::Matte, color, 0.0),
                        Material::Glowing(color) => (Job::Glowing, color, 0.0),
                        Material::Shiny(color, shininess) => {
                            (Job::Shiny, color, shininess.max(1.0))
                        }
                        Material::Toon(color) => (Job::Toon, color, 0.0),
                    };
                    let jobs = [
                        is_seen.then_some(surface),
                        style
                            .outline
                            .filter(|_| is_seen)
                            .map(|(color, width)| (Job::Outline, color, width)),
                        (casts && surface.0 != Job::Glowing).then_some((
                            Job::Shadow,
                            Color::BLACK,
                            0.0,
                        )),
                    ];
                    placed.extend(jobs.into_iter().flatten().map(|(job, color, knob)| Placed {
                        kind: (job, number, place.matrix3.determinant() < 0.0),
                        solid,
                        bounds,
                        distance: bounds.center.distance(eye.into()),
                        instance: Instance::new(place, color, knob, style),
                    }));
                }
                Command::Decal(image, place, color) => decals.push((image, place, color)),
                Command::Particle(at, radius, color) => {
                    particles.push((
                        at.distance(eye),
                        Instance::new(Affine3A::from_translation(at), color, radius, style),
                    ));
                }
                _ => {}
            }
        }

        let mut batch = Self::default();
        batch.add_solids(&mut placed);
        if setting.has_sky {
            batch.add_squares(Job::Sky, [Instance::zeroed()]);
        }
        let last = batch.draws.len() + MOST_DECAL_DRAWS;
        for (image, place, color) in decals {
            if batch.draws.len() >= last {
                static WARNING: std::sync::Once = std::sync::Once::new();
                WARNING.call_once(|| {
                    tracing::warn!("decals meet meshes over {MOST_DECAL_DRAWS} times in one scene, so the last are left out")
                });
                break;
            }
            let cube = Bounds::of(Vec3::ZERO, Vec3::splat(0.5), &place);
            if sight.takes_in(&cube) && place.inverse().is_finite() {
                let image = image.and_then(|number| picture.images.get(&number)).cloned();
                let texture = image.map(|image| Texture { image, is_blocky: false });
                let under =
                    placed.iter().filter(|it| it.kind.0 < Job::Glowing && it.bounds.touches(&cube));
                let instance = Instance::new(place.inverse(), color, 0.0, style);
                batch.add_decal(instance, texture, cube.on_screen(&setting.to_clip), under);
            }
        }
        // They blend, so the furthest goes first.
        particles.sort_by(|a, b| b.0.total_cmp(&a.0));
        batch.add_squares(Job::Particle, particles.into_iter().map(|(_, instance)| instance));
        batch
    }

    fn add(&mut self, job: Job, instances: impl IntoIterator<Item = Instance>) -> Draw<'a> {
        let first = self.instances.len() as u32;
        self.instances.extend(instances);
        let (end, within) = (self.instances.len() as u32, [Vec2::ZERO, Vec2::ONE]);
        Draw { job, part: None, texture: None, is_mirrored: false, instances: first..end, within }
    }

    /// The nearest go first, so that few pixels are shaded only to be covered.
    fn add_solids(&mut self, placed: &mut [Placed<'a>]) {
        placed.sort_by(|a, b| a.kind.cmp(&b.kind).then(a.distance.total_cmp(&b.distance)));
        let mut runs: Vec<_> = placed.chunk_by(|a, b| a.kind == b.kind).collect();
        runs.sort_by(|a, b| a[0].distance.total_cmp(&b[0].distance));
        runs.sort_by_key(|run| run[0].kind.0 == Job::Outline);
        for run in runs {
            let (job, _, is_mirrored) = run[0].kind;
            let draw = self.add(job, run.iter().map(|it| it.instance));
            let list = if job == Job::Shadow { &mut self.shadows } else { &mut self.draws };
            list.extend(run[0].solid.parts.iter().map(|part| {
                let texture = part.texture.clone().filter(|_| job < Job::Outline);
                Draw { part: Some(part), texture, is_mirrored, ..draw.clone() }
            }));
        }
    }

    fn add_decal<'b>(
        &mut self,
        cube: Instance,
        texture: Option<Texture>,
        within: [Vec2; 2],
        under: impl Iterator<Item = &'b Placed<'a>>,
    ) where
        'a: 'b,
    {
        for surface in under {
            let (draw, is_mirrored) =
                (self.add(Job::Decal, [surface.instance, cube]), surface.kind.2);
            let parts = surface.solid.parts.iter().map(Some);
            self.draws.extend(parts.map(|part| Draw {
                part,
                texture: texture.clone(),
                is_mirrored,
                within,
                ..draw.clone()
            }));
        }
    }

    fn add_squares(&mut self, job: Job, instances: impl IntoIterator<Item = Instance>) {
        let draw = self.add(job, instances);
        self.draws.extend(Some(draw).filter(|draw| !draw.instances.is_empty()));
    }
}
