//! A piece's own coordinates, and the places along it where things go.

use headlong_plugin_api::prelude::*;

use crate::layout::{HALF_WIDTH, Piece, SIGHT};

/// A number from 0 to 1 that is always the same for the same inputs.
fn scatter(length: f64, step: i64, salt: u64) -> f32 {
    let mixed = (length.to_bits() ^ (step as u64) << 8 ^ salt).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as f32 / (1 << 24) as f32
}

pub fn moved(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

pub fn stretched(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_scale(vec3(x, y, z))
}

/// One piece, with coordinates whose origin is its end corner and whose +z runs back along it.
pub struct Site<'a> {
    pub piece: &'a Piece,
    pub frame: Affine3A,
    /// Metres that the true end lies beyond the frame's origin, on a segment too long to see.
    beyond: f64,
}

impl<'a> Site<'a> {
    pub fn new(piece: &'a Piece, player: &Player) -> Self {
        let distances = player.distances;
        // The farthest pieces rise out of the mist, so that nothing pops into sight.
        let risen = if player.behind.is_some() { distances.relative as f32 / 3.0 } else { 1.0 };
        let sunk = if piece.turns == 3 { 14.0 * (1.0 - risen.min(1.0)).powi(2) } else { 0.0 };
        let facing = Affine3A::from_rotation_y(-Vec2::NEG_Y.angle_to(piece.forward));
        let frame = moved(piece.end.x, -sunk, piece.end.y) * facing;
        let beyond = match piece.turns {
            0 => distances.death + f64::from(piece.end.y),
            1.. => piece.segment.length - f64::from(piece.start.distance(piece.end)),
            _ => 0.0,
        };
        Self { piece, frame, beyond }
    }

    /// What lies on this piece, each with the z of its near edge.
    pub fn obstacles(&self, player: &'a Player) -> impl Iterator<Item = (&'a Obstacle, f32)> {
        let is_here =
            |it: &&Obstacle| self.piece.turns >= 0 && it.segment == self.piece.segment.index;
        player.obstacles.iter().filter(is_here).map(|it| (it, (it.before_end - self.beyond) as f32))
    }

    /// The parts of a slot that no gap takes away: each one's middle's z, and its length.
    pub fn solid_parts(&self, z: f32, length: f32, player: &'a Player) -> Vec<(f32, f32)> {
        let mut parts = vec![(z, length)];
        for (gap, near) in self.obstacles(player).filter(|(it, _)| it.kind == ObstacleKind::Gap) {
            let far = near - gap.length as f32;
            let around = |(z, length): (f32, f32)| {
                let (low, high) = (z - length / 2.0, z + length / 2.0);
                [(low, high.min(far)), (low.max(near), high)]
                    .map(|(low, high)| ((low + high) / 2.0, high - low))
            };
            parts = parts.into_iter().flat_map(around).filter(|part| part.1 > 0.01).collect();
        }
        parts
    }

    /// The slots in sight, when the stretch between the corners is cut into ones about `size` long:
    /// each one's number, its middle's z, and its length.
    pub fn slots(&self, size: f64) -> impl Iterator<Item = (i64, f32, f32)> {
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

    pub fn in_sight(&self, z: f32) -> bool {
        self.frame.transform_point3(Vec3::Z * z).length() < SIGHT
    }

    pub fn scatter(&self, step: i64, salt: u64) -> f32 {
        scatter(self.piece.segment.length, step, salt)
    }
}

#[cfg(test)]
mod tests {
    use headlong_plugin_api::testing::waiting;

    use super::*;
    use crate::layout::pieces;

    #[test]
    fn a_gap_takes_exactly_its_length_out_of_the_paving() {
        let mut player = waiting(Exits::LEFT).players.remove(0);
        let gap = Obstacle {
            kind: ObstacleKind::Gap,
            before_end: 7.0,
            length: 2.0,
            ..Obstacle::default()
        };
        player.obstacles.push(gap);
        let pieces = pieces(&player);
        let site = Site::new(&pieces[0], &player);
        assert_eq!(site.solid_parts(6.0, 4.0, &player), [(4.5, 1.0), (7.5, 1.0)]);
        assert_eq!(site.solid_parts(6.0, 1.0, &player), []);
        assert_eq!(site.solid_parts(9.0, 1.0, &player), [(9.0, 1.0)]);
    }
}
