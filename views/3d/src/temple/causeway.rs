//! Dresses the laid-out pieces: the path, the viaduct under it, and its torches, arches and gates.

use headlong_plugin_api::prelude::*;

use super::lagoon::{Lagoon, Mirrored};
use super::layout::{self, HALF_WIDTH, LANE, SIGHT};
use super::models::stone::{self, BEACON, EDGE, TORCH};
use super::models::{self, LANE_LINE, dusky};
use super::obstacles::Obstacles;
use super::ribbon::Ribbon;
use super::signs::Signs;
use super::site::{Site, moved, stretched};
use super::tiles::Tiles;

/// Metres of path for each slab, bay of the viaduct, pair of torches and arch.
const SLAB: f64 = 1.25;
const BAY: f64 = 4.0;
const TORCHES: f64 = 8.0;
const ARCHES: f64 = 30.0;

const EMBERS: Particles = Particles {
    count: 5,
    life: 1.0,
    velocity: vec3(0.0, 0.9, 0.0),
    spread: 0.3,
    radius: [0.05, 0.02],
    colors: &[Color::hex(0xFFE890), Color::hex(0xFF8030)],
    ..Particles::PUFF
};

enum Paving {
    Tiles(Tiles),
    Ribbon(Ribbon),
}

pub struct Causeway {
    paving: Paving,
    bay: Mirrored,
    pier: Mirrored,
    arch: Mesh,
    torch: Mesh,
    flame: Mesh,
    end_wall: Mesh,
    gate: Mesh,
    lane_lines: Mesh,
    lagoon: Lagoon,
    signs: Signs,
    obstacles: Obstacles,
}

impl Causeway {
    pub fn new(is_smooth: bool) -> Self {
        let line = models::strip([0.5 * LANE - 0.02, 0.5 * LANE + 0.02], 0.012, 0.6, LANE_LINE);
        Self {
            paving: if is_smooth {
                Paving::Ribbon(Ribbon::new())
            } else {
                Paving::Tiles(Tiles::new())
            },
            bay: Mirrored::new(stone::bay()),
            pier: Mirrored::new(stone::pier()),
            arch: dusky(stone::arch()),
            torch: dusky(stone::torch()),
            flame: stone::flame(),
            end_wall: dusky(stone::end_wall()),
            gate: dusky(stone::gate()),
            lane_lines: models::paired(line),
            lagoon: Lagoon::new(),
            signs: Signs::new(),
            obstacles: Obstacles::new(),
        }
    }

    pub fn draw(&self, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let pieces = layout::pieces(game.player());
        scene.shadowless(|scene| self.signs.draw_ahead(game, theme, scene));
        for piece in &pieces {
            let site = Site::new(piece, game.player());
            self.draw_straight(&site, game, scene);
            self.obstacles.draw(&site, game, scene);
            if !game.preferences.high_contrast {
                self.draw_ornaments(&site, game, scene);
                self.lagoon.draw(&site, &pieces, game, scene);
            }
            if site.in_sight(0.0) && !site.piece.is_stub {
                self.draw_corner(&site, game, scene);
                self.signs.draw_at_corner(&site, game, theme, scene);
            }
        }
    }

    fn margin(&self) -> f32 {
        if let Paving::Ribbon(_) = self.paving { Ribbon::MARGIN } else { Tiles::MARGIN }
    }

    fn draw_straight(&self, site: &Site, game: &Snapshot, scene: &mut Scene) {
        let player = game.player();
        let solid = |size, margin| {
            site.slots(size, margin).flat_map(|(slot, z, length)| {
                let parts = site.solid_parts(z, length, player).into_iter();
                parts.map(move |(z, length)| {
                    (slot, site.frame * moved(0.0, 0.0, z) * stretched(1.0, 1.0, length))
                })
            })
        };
        for (slot, place) in solid(SLAB, self.margin()) {
            match &self.paving {
                Paving::Tiles(tiles) => {
                    tiles.draw_straight(place, slot, site.scatter(slot, 0), scene)
                }
                Paving::Ribbon(ribbon) => ribbon.draw_straight(place, slot, scene),
            }
            if player.lane.is_some() {
                scene.shadowless(|scene| scene.mesh(&self.lane_lines, place));
            }
        }
        // The arches are seen only from the side.
        if site.piece.forward.x != 0.0 || site.piece.turns != 0 {
            scene.shadowless(|scene| {
                solid(BAY, HALF_WIDTH).for_each(|(_, place)| self.bay.draw(place, game, scene))
            });
        }
    }

    fn draw_ornaments(&self, site: &Site, game: &Snapshot, scene: &mut Scene) {
        let is_solid = |z: f32| site.solid_parts(z, 1.0, game.player()) == [(z, 1.0)];
        for (_, z, _) in
            site.slots(TORCHES, self.margin() + 1.0).filter(|slot| slot.2 > 5.0 && is_solid(slot.1))
        {
            for side in [-1.0, 1.0] {
                let place = site.frame * moved(side * (EDGE + 0.05), 0.0, z);
                scene.mesh(&self.torch, place);
                self.draw_flame(place.transform_point3(Vec3::Y * TORCH), 1.0, game, scene);
            }
        }
        // Only long segments have arches. Near a corner one would hide the way, and flash against the sky.
        for (_, z, length) in site.slots(ARCHES, HALF_WIDTH) {
            let place = site.frame * moved(0.0, 0.0, z + 2.0);
            let grown = ((SIGHT - place.translation.length()) / 8.0).min(1.0);
            if length > 22.0 && grown > 0.0 && site.piece.turns >= 0 {
                scene.mesh(&self.arch, place * stretched(1.0, grown, 1.0));
            }
        }
    }

    fn draw_flame(&self, at: Vec3, size: f32, game: &Snapshot, scene: &mut Scene) {
        let is_still = game.preferences.reduced_motion;
        // Each flickers to its own beat, at under two a second.
        let beat =
            if is_still { 0.0 } else { (game.t % 60.0) as f32 * std::f32::consts::PI + at.x };
        let shape = size * vec3(1.0, 1.0 + 0.12 * (3.0 * beat).sin(), 1.0);
        let place =
            Affine3A::from_scale_rotation_translation(shape, Quat::from_rotation_y(beat), at);
        scene.mesh_with(&self.flame, place, Material::Glowing(Color::WHITE));
        if !is_still && at.length() < 18.0 {
            scene.stream(&EMBERS, at + Vec3::Y * 0.4, game.t + f64::from(at.x));
        }
    }

    fn draw_corner(&self, site: &Site, game: &Snapshot, scene: &mut Scene) {
        scene.shadowless(|scene| self.pier.draw(site.frame, game, scene));
        match &self.paving {
            Paving::Tiles(tiles) => tiles.draw_corner(site, scene),
            Paving::Ribbon(ribbon) => ribbon.draw_corner(site, scene),
        }
        // A gate that the runner has passed sinks, or it would stand between them and the camera.
        let passed =
            if site.piece.turns < 0 { game.player().distances.relative as f32 } else { 0.0 };
        let place = site.frame
            * moved(0.0, 0.0, -HALF_WIDTH)
            * stretched(1.0, (1.0 - passed / 1.5).max(0.1), 1.0);
        scene.mesh(if site.leads(0.0) { &self.gate } else { &self.end_wall }, place);
        for side in [-1.0, 1.0].into_iter().filter(|_| site.piece.turns >= 0) {
            self.draw_flame(
                place.transform_point3(BEACON * vec3(side, 1.0, 1.0)),
                1.25,
                game,
                scene,
            );
        }
    }
}
