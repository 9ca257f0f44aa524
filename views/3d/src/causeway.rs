//! Dresses the laid-out pieces: paving, walls and scenery.

use std::f32::consts::{PI, TAU};

use headlong_plugin_api::prelude::*;

use crate::layout::{self, HALF_WIDTH, LANE, Piece};
use crate::models;
use crate::obstacles::Obstacles;
use crate::signs::Signs;
use crate::site::{Site, moved, stretched};

/// The length of a paving slab, and the gap between trees, in metres.
const SLAB: f64 = 1.25;
const GROVE: f64 = 4.0;
/// The rows of trees on each side, in multiples of the nearest row's distance.
const GROVE_ROWS: [f32; 6] = [-1.0, 1.0, -1.9, 1.9, -3.0, 3.0];

pub struct Causeway {
    paving: [Mesh; 4],
    kerbs: [Mesh; 4],
    scenery: [Mesh; 2],
    pier: Mesh,
    post: Mesh,
    brazier: Mesh,
    flame: Mesh,
    end_wall: Mesh,
    gate: Mesh,
    floor_mark: Mesh,
    signs: Signs,
    obstacles: Obstacles,
}

impl Causeway {
    pub fn new() -> Self {
        Self {
            paving: std::array::from_fn(models::paving),
            kerbs: std::array::from_fn(models::kerb),
            scenery: [models::tree(), models::tower()],
            pier: models::pier(),
            post: models::post(),
            brazier: models::brazier(),
            flame: models::flame(),
            end_wall: models::end_wall(),
            gate: models::gate(),
            floor_mark: models::floor_mark(),
            signs: Signs::new(),
            obstacles: Obstacles::new(),
        }
    }

    pub fn draw(&self, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let pieces = layout::pieces(game.player());
        self.signs.draw_ahead(game, theme, scene);
        for piece in &pieces {
            let site = Site::new(piece, game.player());
            self.draw_straight(&site, game.player(), scene);
            self.obstacles.draw(&site, game, scene);
            if !game.preferences.high_contrast {
                self.draw_scenery(&site, &pieces, scene);
            }
            if site.in_sight(0.0) {
                self.draw_corner(&site, game, scene);
                self.signs.draw_at_corner(&site, game, theme, scene);
            }
            // The first segment has no corner behind it, so it gets some path to start on.
            if piece.turns == 0 && pieces.iter().all(|piece| piece.turns >= 0) {
                self.draw_start(piece.start.y, scene);
            }
        }
    }

    fn draw_slab(&self, place: Affine3A, variant: usize, scene: &mut Scene) {
        scene.mesh(&self.paving[variant % 4], place);
        for (side, kerb) in [(-1.0, variant / 4), (1.0, variant / 16)] {
            scene.mesh(&self.kerbs[kerb % 4], moved_in(place, side * (HALF_WIDTH + 0.2)));
        }
    }

    fn draw_start(&self, z: f32, scene: &mut Scene) {
        let length = 2.0 * HALF_WIDTH / 3.0;
        for slab in 0..9 {
            let place =
                moved(0.0, 0.0, z + length * (slab as f32 - 1.0)) * stretched(1.0, 1.0, length);
            self.draw_slab(place, slab * 23, scene);
        }
    }

    fn draw_straight(&self, site: &Site, player: &Player, scene: &mut Scene) {
        for (slot, z, length) in site.slots(SLAB) {
            let variant = (site.scatter(slot, 0) * 32.0) as usize * 2 + slot as usize % 2;
            for (z, length) in site.solid_parts(z, length, player) {
                let place = site.frame * moved(0.0, 0.0, z) * stretched(1.0, 1.0, length);
                self.draw_slab(place, variant, scene);
                for side in [-0.5, 0.5].into_iter().filter(|_| player.lane.is_some()) {
                    let line = place * moved(side * LANE, 0.015, 0.0) * stretched(0.05, 1.0, 1.0);
                    scene.mesh_with(&self.floor_mark, line, Material::Matte(models::LANE_LINE));
                }
            }
        }
    }

    fn draw_scenery(&self, site: &Site, pieces: &[Piece], scene: &mut Scene) {
        for (slot, z, _) in site.slots(GROVE) {
            for (salt, side) in
                GROVE_ROWS.into_iter().enumerate().map(|(row, side)| (10 * row as u64 + 10, side))
            {
                let random = |more: u64| site.scatter(slot, salt + more);
                let mut at = vec3(side * (5.0 + 2.0 * random(0)), 0.0, z + 3.0 * random(1) - 1.5);
                // The outer rows are pushed on past the corner, so that the jungle has no edge.
                at.z -= 5.0 * (side.abs() - 1.0);
                // Everything stays below the path, so that nothing hides a turn.
                at.y = -3.0 - 4.0 * random(2);
                let spot = site.frame.transform_point3(at);
                let spot = vec2(spot.x, spot.z);
                if pieces.iter().any(|piece| piece.turns <= 1 && piece.is_near(spot, spot, 0.5)) {
                    continue;
                }
                let is_tower = random(3) < 0.15;
                let spin = Quat::from_rotation_y(if is_tower { 0.0 } else { TAU * random(4) });
                let place = Affine3A::from_scale_rotation_translation(
                    Vec3::splat(0.9 + 0.5 * random(5)),
                    spin,
                    at,
                );
                scene.mesh(&self.scenery[usize::from(is_tower)], site.frame * place);
            }
        }
    }

    fn draw_corner(&self, site: &Site, game: &Snapshot, scene: &mut Scene) {
        let (frame, third) = (site.frame, 2.0 * HALF_WIDTH / 3.0);
        scene.mesh(&self.pier, frame);
        let leads = |x: f32| site.piece.segment.exits.iter().any(|way| way.x() == x);
        // A gate that the runner has gone through would stand between them and the camera.
        let has_wall = !leads(0.0) || site.piece.turns >= 0;
        if has_wall {
            let wall = if leads(0.0) { &self.gate } else { &self.end_wall };
            scene.mesh(wall, frame * moved(0.0, 0.0, -HALF_WIDTH));
        }
        for row in 0..3 {
            let place =
                frame * moved(0.0, 0.0, third * (row as f32 - 1.0)) * stretched(1.0, 1.0, third);
            scene.mesh(&self.paving[row], place);
            for side in [-1.0, 1.0].into_iter().filter(|&side| !leads(side)) {
                scene.mesh(&self.kerbs[row], moved_in(place, side * (HALF_WIDTH + 0.2)));
            }
        }
        let moment = if game.preferences.reduced_motion { 0.0 } else { (game.t % 60.0) as f32 };
        for side in [-1.0, 1.0] {
            let post = frame * moved(side * (HALF_WIDTH + 0.2), 0.0, HALF_WIDTH + 0.2);
            scene.mesh(&self.post, post);
            if !has_wall {
                continue;
            }
            let ledge = frame * moved(side * (HALF_WIDTH + 0.15), 2.58, -HALF_WIDTH - 0.3);
            scene.mesh(&self.brazier, ledge);
            let flame =
                ledge * moved(0.0, 0.15, 0.0) * Affine3A::from_rotation_y(moment * PI + side);
            // A corner just taken whips past the camera, so its flames and signs go out.
            if site.piece.turns >= 0 {
                scene.mesh_with(&self.flame, flame, Material::Glowing(Color::WHITE));
            }
        }
    }
}

/// `place`, shifted `x` metres to its own right.
fn moved_in(place: Affine3A, x: f32) -> Affine3A {
    place * moved(x, 0.0, 0.0)
}
