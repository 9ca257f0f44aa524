//! Meshes: shapes in 3D, built from simple solids.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::{Affine3A, Vec3, vec3};
use serde::{Deserialize, Serialize};

use super::Color;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// The way its surface faces.
    pub normal: Vec3,
    /// Its surface's colour.
    pub color: Color,
}

/// Triangles. Build a mesh once and keep it in your view: it is sent to the host the first time it
/// is drawn, and after that costs only its number.
///
/// ```
/// # use headlong_plugin_api::prelude::*;
/// let trunk = Mesh::cone(Vec3::ZERO, 0.2, 0.2, 1.0, 6, Color::hex(0x6B4A2F));
/// let tree = trunk.and(Mesh::ball(vec3(0.0, 1.5, 0.0), 0.8, Color::hex(0x3F8F4F)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mesh(pub(super) Arc<Vec<Vertex>>);

impl Mesh {
    /// From vertices, three to a triangle, anticlockwise as seen from outside.
    pub fn new(vertices: Vec<Vertex>) -> Self {
        Self(Arc::new(vertices))
    }

    /// One flat, convex face, whose corners run anticlockwise as seen from the side that shows.
    pub fn face(corners: &[Vec3], color: Color) -> Self {
        let fan = (2..corners.len()).map(|last| [corners[0], corners[last - 1], corners[last]]);
        let triangles = fan.filter_map(|[a, b, c]| {
            let normal = (b - a).cross(c - a).try_normalize()?;
            Some([a, b, c].map(|position| Vertex { position, normal, color }))
        });
        Self::new(triangles.flatten().collect())
    }

    /// A box, from its centre and its width, height and depth.
    pub fn cuboid(center: Vec3, size: Vec3, color: Color) -> Self {
        let sides = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(|out| {
            let across = vec3(out.y, out.z, out.x);
            let up = out.cross(across);
            let corners = [across + up, up - across, -across - up, across - up];
            Self::face(&corners.map(|corner| center + (out + corner) * size / 2.0), color)
        });
        sides.collect()
    }

    /// An upright cone or cylinder with flat `sides`, from the centre of its base and its radius at
    /// the `bottom` and the `top`.
    pub fn cone(base: Vec3, bottom: f32, top: f32, height: f32, sides: u32, color: Color) -> Self {
        Self::turned(base, &[(0.0, 0.0), (bottom, 0.0), (top, height), (0.0, height)], sides, color)
    }

    /// A faceted ball.
    pub fn ball(center: Vec3, radius: f32, color: Color) -> Self {
        let profile: [_; 6] = std::array::from_fn(|ring| {
            let (sin, cos) = (PI * ring as f32 / 5.0).sin_cos();
            (radius * sin.max(0.0), -radius * cos)
        });
        Self::turned(center, &profile, 8, color)
    }

    /// The solid a lathe would make from a `profile` of radii and heights, listed from the bottom.
    pub fn turned(base: Vec3, profile: &[(f32, f32)], sides: u32, color: Color) -> Self {
        let point = |(radius, height): (f32, f32), side: u32| {
            let (sin, cos) = (TAU * (side as f32 + 0.5) / sides as f32).sin_cos();
            base + vec3(radius * sin, height, radius * cos)
        };
        let faces = profile.array_windows().flat_map(|&[low, high]| {
            (0..sides).map(move |side| {
                let next = side + 1;
                let corners = [(low, side), (low, next), (high, next), (high, side)];
                Self::face(&corners.map(|(ring, side)| point(ring, side)), color)
            })
        });
        faces.collect()
    }

    /// This mesh and another, as one.
    pub fn and(mut self, other: Self) -> Self {
        Arc::make_mut(&mut self.0).extend_from_slice(&other.0);
        self
    }

    /// This mesh moved, turned or stretched.
    pub fn placed(mut self, place: Affine3A) -> Self {
        let for_normals = place.matrix3.inverse().transpose();
        for vertex in Arc::make_mut(&mut self.0) {
            vertex.position = place.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or_zero();
        }
        // A mirror would turn it inside out.
        if place.matrix3.determinant() < 0.0 {
            Arc::make_mut(&mut self.0).chunks_mut(3).for_each(<[_]>::reverse);
        }
        self
    }

    /// This mesh with its facets lit as one curved surface.
    pub fn smooth(mut self) -> Self {
        // To a millimetre, as the two ends of a ring seldom meet exactly.
        let spot = |vertex: &Vertex| vertex.position.to_array().map(|at| (at * 1e3).round() as i64);
        let mut normals = BTreeMap::<_, Vec<Vec3>>::new();
        for vertex in self.vertices() {
            let known = normals.entry(spot(vertex)).or_default();
            if !known.iter().any(|normal| normal.abs_diff_eq(vertex.normal, 1e-3)) {
                known.push(vertex.normal);
            }
        }
        for vertex in Arc::make_mut(&mut self.0) {
            vertex.normal = normals[&spot(vertex)].iter().sum::<Vec3>().normalize_or(vertex.normal);
        }
        self
    }

    /// This mesh with a new colour for each vertex. Colours blend across a face.
    pub fn painted(mut self, paint: impl Fn(&Vertex) -> Color) -> Self {
        Arc::make_mut(&mut self.0).iter_mut().for_each(|vertex| vertex.color = paint(vertex));
        self
    }

    /// Its vertices, three to a triangle.
    pub fn vertices(&self) -> &[Vertex] {
        &self.0
    }
}

impl FromIterator<Mesh> for Mesh {
    fn from_iter<I: IntoIterator<Item = Mesh>>(meshes: I) -> Self {
        meshes.into_iter().fold(Self::default(), Self::and)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_of_a_solid_points_outward() {
        let cone = Mesh::cone(-Vec3::Y, 1.0, 0.5, 2.0, 5, Color::WHITE);
        let cuboid = Mesh::cuboid(Vec3::ZERO, vec3(1.0, 2.0, 3.0), Color::WHITE);
        assert_eq!((cone.vertices().len(), cuboid.vertices().len()), (60, 36));
        for solid in [cone, cuboid, Mesh::ball(Vec3::ZERO, 1.0, Color::WHITE)] {
            assert!(solid.vertices().iter().all(|v| v.normal.dot(v.position) > 0.0));
        }
    }
}
