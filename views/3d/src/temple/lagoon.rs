//! What stands in the water beside the path.
//!
//! The water has no surface. Whatever stands in it is drawn again upside down, against the backdrop.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::prelude::*;

use super::layout::{Piece, SIGHT};
use super::models::{dusky, nature, stone};
use super::site::{Site, moved, stretched};

/// The height of the water.
pub const WATER: f32 = -3.4;
/// Metres between islets, along the path.
const APART: f64 = 9.0;
/// The rows of islets, in metres to the side.
const ROWS: [f32; 6] = [-8.0, 8.0, -16.0, 16.0, -27.0, 27.0];
/// Further than this, a reflection is lost in the haze.
const REFLECTS: f32 = 0.75 * SIGHT;

/// A mesh that stands in the water, and its reflection. That is flat and nearly the water's colour.
pub struct Mirrored {
    mesh: Mesh,
    reflection: Mesh,
}

impl Mirrored {
    pub fn new(mesh: Mesh) -> Self {
        let mesh = dusky(mesh);
        let reflection = mesh.clone().painted(|vertex| vertex.color.mix(Color::hex(0x10508C), 0.7));
        Self { mesh, reflection }
    }

    pub fn draw(&self, place: Affine3A, game: &Snapshot, scene: &mut Scene) {
        scene.mesh(&self.mesh, place);
        if !game.preferences.high_contrast && place.translation.length() < REFLECTS {
            let mirror = moved(0.0, 2.0 * WATER, 0.0) * stretched(1.0, -1.0, 1.0);
            scene.mesh_with(&self.reflection, mirror * place, Material::Glowing(Color::WHITE));
        }
    }
}

pub struct Lagoon {
    /// Each kind of islet, and how many in a hundred are of that kind or an earlier one.
    islets: [(Mirrored, f32); 4],
    lilies: Mesh,
    ripple: Mesh,
}

impl Lagoon {
    pub fn new() -> Self {
        let islets = [
            (nature::grove(), 42.0),
            (nature::thicket(), 60.0),
            (stone::ruin(), 69.0),
            (stone::pyramid(), 82.0),
        ];
        Self {
            islets: islets.map(|(mesh, share)| (Mirrored::new(mesh), share)),
            lilies: dusky(nature::lilies()),
            ripple: nature::ripple(),
        }
    }

    pub fn draw(&self, site: &Site, pieces: &[Piece], game: &Snapshot, scene: &mut Scene) {
        let flat = Material::Glowing(Color::WHITE);
        for (slot, z, _) in site.slots(APART, 0.0) {
            for (row, side) in (1..).zip(ROWS) {
                let random = |salt: u64| site.scatter(slot, 10 * row + salt);
                // The outer rows are pushed on past the corner, so that the lagoon has no edge.
                let at = vec3(
                    side * (0.9 + 0.3 * random(0)),
                    WATER,
                    z + 4.0 * random(1) - side.abs() + 5.0,
                );
                let spot = site.frame.transform_point3(at);
                // Far islets grow out of the haze, so that none pops into sight.
                let grown = ((SIGHT - spot.length()) / 8.0).min(1.0);
                let spot = vec2(spot.x, spot.z);
                // Each place is left to the nearest piece that could fill it.
                let mut earlier =
                    pieces.iter().take_while(|piece| !std::ptr::eq(*piece, site.piece));
                let is_taken = earlier.any(|piece| {
                    piece.is_near(spot, spot, 14.0) && piece.turns >= 0 && side.abs() > 10.0
                });
                if grown <= 0.0
                    || is_taken
                    || pieces.iter().any(|piece| piece.is_near(spot, spot, 3.2))
                {
                    continue;
                }
                // A pyramid would crowd the path.
                let kind = self
                    .islets
                    .iter()
                    .position(|(_, share)| 100.0 * random(2) < *share)
                    .filter(|&kind| kind < 3 || side.abs() > 10.0);
                let turn = if kind > Some(1) {
                    FRAC_PI_2 * (4.0 * random(3)).floor()
                } else {
                    TAU * random(3)
                };
                let size = Vec3::splat(grown * (0.85 + 0.35 * random(4)));
                let place = site.frame
                    * Affine3A::from_scale_rotation_translation(
                        size,
                        Quat::from_rotation_y(turn),
                        at,
                    );
                match kind {
                    Some(kind) => {
                        scene.shadowless(|scene| self.islets[kind].0.draw(place, game, scene))
                    }
                    None => scene.mesh_with(&self.lilies, place * stretched(1.5, 1.5, 1.5), flat),
                }
                if kind <= Some(1) && spot.length() < 25.0 {
                    scene.mesh_with(&self.ripple, place * stretched(2.6, 1.0, 2.6), flat);
                }
            }
            let side = if slot % 2 == 0 { 1.0 } else { -1.0 };
            let place = moved(side * (3.6 + site.scatter(slot, 1)), WATER, z)
                * Affine3A::from_rotation_y(TAU * site.scatter(slot, 2));
            scene.mesh_with(&self.lilies, site.frame * place, flat);
        }
    }
}
