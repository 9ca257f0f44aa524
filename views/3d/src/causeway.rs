//! Dresses the laid-out pieces: paving, walls, signs and scenery.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use headlong_plugin_api::prelude::*;

use crate::layout::{self, HALF_WIDTH, Piece, SIGHT};
use crate::models;

/// The length of a paving slab, and the gap between trees, in metres.
const SLAB: f64 = 1.25;
const GROVE: f64 = 4.0;
/// Metres within which the signs on a wall are large enough.
const NEAR_ENOUGH_TO_READ: f64 = 8.0;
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
    arrow: Mesh,
    floor_mark: Mesh,
}

/// A number from 0 to 1 that is always the same for the same inputs.
fn scatter(length: f64, step: i64, salt: u64) -> f32 {
    let mixed = (length.to_bits() ^ (step as u64) << 8 ^ salt).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as f32 / (1 << 24) as f32
}

fn moved(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

fn stretched(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_scale(vec3(x, y, z))
}

/// Turns the arrow model to point this way.
fn pointing(way: Direction) -> Affine3A {
    Affine3A::from_rotation_z(if way.x() < 0.0 { PI } else { 0.0 })
}

/// One piece, with coordinates whose origin is its end corner and whose +z runs back along it.
struct Site<'a> {
    piece: &'a Piece,
    frame: Affine3A,
    /// Metres that the true end lies beyond the frame's origin, on a segment too long to see.
    beyond: f64,
}

impl Site<'_> {
    /// The slots in sight, when the stretch between the corners is cut into ones about `size` long:
    /// each one's number, its middle's z, and its length.
    fn slots(&self, size: f64) -> impl Iterator<Item = (i64, f32, f32)> {
        let margin = f64::from(HALF_WIDTH);
        let stretch = (self.piece.segment.length - 2.0 * margin).max(0.0);
        let count = (stretch / size).round().max(1.0);
        let (size, placed) =
            (stretch / count, f64::from(self.piece.start.distance(self.piece.end)));
        let first = ((self.beyond - margin) / size).floor().max(0.0);
        let last = ((self.beyond + placed - margin) / size).ceil().min(count);
        let slots = (first as i64..last as i64).filter(move |_| stretch > 0.0);
        slots
            .map(move |slot| {
                (slot, (margin + (slot as f64 + 0.5) * size - self.beyond) as f32, size as f32)
            })
            .filter(|&(_, z, _)| self.in_sight(z))
    }

    fn in_sight(&self, z: f32) -> bool {
        self.frame.transform_point3(Vec3::Z * z).length() < SIGHT
    }

    fn scatter(&self, step: i64, salt: u64) -> f32 {
        scatter(self.piece.segment.length, step, salt)
    }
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
            arrow: models::arrow(),
            floor_mark: models::floor_mark(),
        }
    }

    pub fn draw(&self, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let distances = game.player().distances;
        let pieces = layout::pieces(game.player());
        self.draw_early_signs(game, theme, scene);
        for piece in &pieces {
            // The farthest pieces rise out of the mist, so that nothing pops into sight.
            let risen =
                if game.player().behind.is_some() { distances.relative as f32 / 3.0 } else { 1.0 };
            let sunk = if piece.turns == 3 { 14.0 * (1.0 - risen.min(1.0)).powi(2) } else { 0.0 };
            let facing = Affine3A::from_rotation_y(-Vec2::NEG_Y.angle_to(piece.forward));
            let frame = moved(piece.end.x, -sunk, piece.end.y) * facing;
            let beyond = match piece.turns {
                0 => distances.death + f64::from(piece.end.y),
                1.. => piece.segment.length - f64::from(piece.start.distance(piece.end)),
                _ => 0.0,
            };
            let site = Site { piece, frame, beyond };
            self.draw_straight(&site, scene);
            if !game.preferences.high_contrast {
                self.draw_scenery(&site, &pieces, scene);
            }
            if site.in_sight(0.0) {
                self.draw_corner(&site, game, scene);
                self.draw_signs(&site, game, theme, scene);
            }
            // The first segment has no corner behind it, so it gets some path to start on.
            if piece.turns == 0 && pieces.iter().all(|piece| piece.turns >= 0) {
                self.draw_start(piece.start.y, scene);
            }
        }
    }

    /// A slow movement's window opens while the wall is still far off, so arrows then run ahead of
    /// the player.
    fn draw_early_signs(&self, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let count = game.cue().map_or(0, |cue| cue.choices.len()) as f32;
        let is_far = game.player().distances.death > NEAR_ENOUGH_TO_READ;
        for choice in
            game.cue().filter(|cue| cue.is_open() && is_far).iter().flat_map(|cue| &cue.choices)
        {
            let apart =
                if game.preferences.centered_cues { 0.9 * (count - 1.0).min(1.0) } else { 1.5 };
            let place = moved(choice.side.x() * apart, 2.0, -3.0)
                * pointing(choice.side)
                * stretched(1.6, 1.6, 1.0);
            scene.mesh_with(&self.arrow, place, Material::Glowing(theme.go));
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

    fn draw_straight(&self, site: &Site, scene: &mut Scene) {
        for (slot, z, length) in site.slots(SLAB) {
            let variant = (site.scatter(slot, 0) * 32.0) as usize * 2 + slot as usize % 2;
            self.draw_slab(
                site.frame * moved(0.0, 0.0, z) * stretched(1.0, 1.0, length),
                variant,
                scene,
            );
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
        scene.mesh(&self.end_wall, frame * moved(0.0, 0.0, -HALF_WIDTH));
        for row in 0..3 {
            let place =
                frame * moved(0.0, 0.0, third * (row as f32 - 1.0)) * stretched(1.0, 1.0, third);
            scene.mesh(&self.paving[row], place);
            for side in Exits::BOTH.iter().filter(|&side| !site.piece.segment.exits.contains(side))
            {
                scene.mesh(&self.kerbs[row], moved_in(place, side.x() * (HALF_WIDTH + 0.2)));
            }
        }
        let moment = if game.preferences.reduced_motion { 0.0 } else { (game.t % 60.0) as f32 };
        for side in [-1.0, 1.0] {
            let post = frame * moved(side * (HALF_WIDTH + 0.2), 0.0, HALF_WIDTH + 0.2);
            scene.mesh(&self.post, post);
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

    /// Arrows on the end wall say which way. A line on the floor marks where the window opens, and
    /// from then on the arrows are large and bright and the floor has arrows too.
    fn draw_signs(&self, site: &Site, game: &Snapshot, theme: Theme, scene: &mut Scene) {
        let exits = site.piece.segment.exits;
        let is_live = site.piece.turns == 0;
        let is_open = is_live && game.cue().is_some_and(Cue::is_open);
        let (color, size) = if is_open { (theme.go, 1.3) } else { (theme.muted, 0.7) };
        let apart = if exits == Exits::BOTH { 0.7 } else { 0.0 };
        for way in exits.iter().filter(|_| site.piece.turns >= 0) {
            let size = size * (1.25 - 0.5 * apart);
            let sign = pointing(way) * stretched(size, size, 1.0);
            let on_wall = moved(way.x() * apart, 1.3, 0.05 - HALF_WIDTH) * sign;
            scene.mesh_with(&self.arrow, site.frame * on_wall, Material::Glowing(color));
            if is_open {
                let on_floor =
                    moved(way.x() * 0.95, 0.03, 0.3) * Affine3A::from_rotation_x(-FRAC_PI_2);
                scene.mesh_with(
                    &self.arrow,
                    site.frame * on_floor * sign,
                    Material::Glowing(models::WINDOW_LINE),
                );
            }
        }
        let window = game.player().distances.turn as f32;
        if is_live && f64::from(window) < site.piece.segment.length && site.in_sight(window) {
            for (length, height, color) in
                [(0.6, 0.02, Theme::default().panel), (0.3, 0.03, models::WINDOW_LINE)]
            {
                let line = moved(0.0, height, window) * stretched(2.0 * HALF_WIDTH, 1.0, length);
                scene.mesh_with(&self.floor_mark, site.frame * line, Material::Glowing(color));
            }
        }
    }
}

/// `place`, shifted `x` metres to its own right.
fn moved_in(place: Affine3A, x: f32) -> Affine3A {
    place * moved(x, 0.0, 0.0)
}
