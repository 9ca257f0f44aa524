//! The path as square tiles: slabs, low walls and right-angled corners.

use headlong_plugin_api::prelude::*;

use super::layout::HALF_WIDTH;
use super::models::stone::{self, DECK, EDGE};
use super::models::{MOSS, SAND, SHADE, STONE, block, dusky, nature, strip};
use super::site::{Site, moved, stretched};

pub struct Tiles {
    slabs: [Mesh; 6],
    walls: [Mesh; 5],
    post: Mesh,
}

/// One metre of paving.
fn slab(variant: usize) -> Mesh {
    let joints: &[f32] = [&[-1.0, -0.3, 0.4, 1.0][..], &[-1.0, -0.55, 0.1, 0.6, 1.0]][variant % 2];
    let stones = (0_u64..).zip(joints.array_windows()).map(|(index, &[left, right])| {
        let random = |salt: u64| scatter(variant as u64, 4 * index + salt);
        let color = SAND.mix(STONE, 0.55 * random(0)).mix(Color::hex(0xB47C48), 0.5 * random(1));
        let stone = strip([left * HALF_WIDTH + 0.02, right * HALF_WIDTH - 0.02], 0.0, 0.965, color);
        // Moss creeps in from the walls.
        stone.painted(|vertex| {
            color.mix(MOSS, (vertex.position.x.abs() - 1.4).max(0.0) * 4.0 * random(2))
        })
    });
    let bed = block(
        Vec3::Y * DECK,
        vec3(2.0 * HALF_WIDTH, -DECK - 0.01, 1.0),
        1.0,
        STONE.mix(SHADE, 0.5),
    );
    stones.chain([bed]).collect()
}

/// One metre of low wall, running along z.
fn wall(variant: usize) -> Mesh {
    let (height, moss) =
        [(0.42, 0.0), (0.42, 0.25), (0.42, 0.08), (0.2, 0.5), (0.42, 0.15)][variant];
    let wall = block(Vec3::Y * DECK, vec3(0.4, height - DECK, 1.0), 0.97, STONE.mix(MOSS, moss));
    wall.and(match variant {
        3 => nature::bush(0.42).placed(moved(0.0, 0.15, 0.0)),
        _ => block(Vec3::Y * height, vec3(0.5, 0.12, 0.94), 0.92, SAND.mix(MOSS, moss)),
    })
}

impl Tiles {
    /// Metres from a corner's middle to where the straight begins.
    pub const MARGIN: f32 = HALF_WIDTH;

    pub fn new() -> Self {
        Self {
            slabs: std::array::from_fn(slab).map(dusky),
            walls: std::array::from_fn(wall).map(dusky),
            post: dusky(stone::post()),
        }
    }

    /// `place` stretches one metre of path to its length.
    pub fn draw_straight(&self, place: Affine3A, slot: i64, random: f32, scene: &mut Scene) {
        let variant = (random * 75.0) as usize;
        scene.shadowless(|scene| {
            scene.mesh(&self.slabs[variant % 3 * 2 + slot as usize % 2], place)
        });
        for (side, wall) in [(-1.0, variant / 3), (1.0, variant / 15)] {
            scene.mesh(&self.walls[wall % 5], place * moved(side * EDGE, 0.0, 0.0));
        }
    }

    pub fn draw_corner(&self, site: &Site, scene: &mut Scene) {
        let third = 2.0 * HALF_WIDTH / 3.0;
        for row in 0..3 {
            let place = site.frame
                * moved(0.0, 0.0, third * (row as f32 - 1.0))
                * stretched(1.0, 1.0, third);
            scene.shadowless(|scene| scene.mesh(&self.slabs[row], place));
            for side in [-1.0, 1.0].into_iter().filter(|&side| !site.leads(side)) {
                scene.mesh(&self.walls[row], place * moved(side * EDGE, 0.0, 0.0));
            }
        }
        for side in [-1.0, 1.0] {
            scene.mesh(&self.post, site.frame * moved(side * EDGE, 0.0, EDGE));
        }
    }
}
