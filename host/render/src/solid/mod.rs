//! Meshes and models, in the form that the graphics adapter takes.

mod gltf;

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use headlong_plugin_api::draw::Vertex;
use headlong_plugin_api::glam::{Affine3A, Vec3, vec3};
use rustc_hash::FxHashMap;
use vello_cpu::Pixmap;

pub(crate) use self::gltf::read_model;

/// `Vertex` in scene.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub(crate) struct Corner {
    pub(crate) position: [f32; 3],
    normal: [f32; 3],
    color: [u8; 4],
    uv: [f32; 2],
    /// The way an outline grows. All corners at one position agree, so that it has no cracks.
    outward: [i8; 4],
}

/// An image to wrap triangles in.
#[derive(Clone, Debug)]
pub(crate) struct Texture {
    pub(crate) image: Arc<Pixmap>,
    /// Whether its pixels show as squares when it is magnified.
    pub(crate) is_blocky: bool,
}

/// Triangles that share a texture.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) corners: Vec<Corner>,
    pub(crate) indices: Vec<u32>,
    pub(crate) texture: Option<Texture>,
}

impl Part {
    /// From corners, three to a triangle. Equal ones are merged, so that each is transformed once.
    fn new(loose: impl Iterator<Item = Corner>, texture: Option<Texture>) -> Self {
        let (mut corners, mut known) = (Vec::new(), FxHashMap::<[u32; 10], u32>::default());
        let indices = loose.map(|corner| {
            *known.entry(bytemuck::cast(corner)).or_insert_with(|| {
                corners.push(corner);
                corners.len() as u32 - 1
            })
        });
        let mut indices: Vec<u32> = indices.collect();
        indices.truncate(indices.len() / 3 * 3);

        // To a tenth of a millimetre, as the two ends of a ring seldom meet exactly.
        let spot = |corner: &Corner| corner.position.map(|metres| (metres * 1e4).round() as i64);
        let mut sums = FxHashMap::<[i64; 3], Vec3>::default();
        for corner in &corners {
            *sums.entry(spot(corner)).or_default() += Vec3::from(corner.normal);
        }
        for corner in &mut corners {
            let outward = sums[&spot(corner)].normalize_or_zero().extend(0.0);
            corner.outward = outward.to_array().map(|part| (part * 127.0) as i8);
        }
        Self { corners, indices, texture }
    }
}

/// A mesh or a model.
#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub(crate) parts: Vec<Arc<Part>>,
    /// The box around it: its centre, and half its size.
    pub(crate) center: Vec3,
    pub(crate) reach: Vec3,
}

impl Solid {
    pub(crate) fn of_mesh(vertices: &[Vertex]) -> Self {
        let corners = vertices.iter().map(|vertex| Corner {
            position: vertex.position.into(),
            normal: vertex.normal.into(),
            color: vertex.color.0,
            ..Corner::default()
        });
        Self::new([Part::new(corners, None)])
    }

    fn new(parts: impl IntoIterator<Item = Part>) -> Self {
        let parts = parts.into_iter().filter(|part| !part.indices.is_empty());
        let solid =
            Self { parts: parts.map(Arc::new).collect(), center: Vec3::ZERO, reach: Vec3::ZERO };
        let [low, high] =
            [Vec3::min, Vec3::max].map(|most| solid.points().reduce(most).unwrap_or_default());
        Self { center: (low + high) / 2.0, reach: (high - low) / 2.0, ..solid }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Vec3> {
        self.parts.iter().flat_map(|part| &part.corners).map(|corner| corner.position.into())
    }

    /// Three for each triangle.
    pub(crate) fn vertices(&self) -> usize {
        self.parts.iter().map(|part| part.indices.len()).sum()
    }

    /// What stands it on the origin, one metre along its longest side.
    pub(crate) fn fit(&self) -> Affine3A {
        let foot = self.center - vec3(0.0, self.reach.y, 0.0);
        Affine3A::from_scale(Vec3::splat(0.5 / self.reach.max_element().max(1e-6)))
            * Affine3A::from_translation(-foot)
    }
}
