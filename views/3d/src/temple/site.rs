//! A piece's own coordinates, and the places along it where things go.

use headlong_plugin_api::prelude::*;

use super::lagoon::WATER;
use super::layout::{Piece, SIGHT};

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
        // The farthest pieces rise out of the water, so that nothing pops into sight.
        let risen = if player.behind.is_some() { distances.relative as f32 / 3.0 } else { 1.0 };
        let height =
            if piece.turns == 3 { 1.0 - (1.0 - risen.clamp(0.01, 1.0)).powi(2) } else { 1.0 };
        let facing = Affine3A::from_rotation_y(-Vec2::NEG_Y.angle_to(piece.forward));
        let frame = moved(piece.end.x, WATER * (1.0 - height), piece.end.y)
            * facing
            * stretched(1.0, height, 1.0);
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

    /// The slots in sight, when the stretch that is `margin` clear of both corners is cut into ones about `size` long:
    /// each one's number, its middle's z, and its length.
    pub fn slots(&self, size: f64, margin: f32) -> impl Iterator<Item = (i64, f32, f32)> {
        // A stub runs on into the next piece, with no corner between.
        let (margin, behind) = (f64::from(margin), f64::from(margin));
        let margin = if self.piece.is_stub { -margin } else { margin };
        let stretch = (self.piece.segment.length - margin - behind).max(0.0);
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

    /// Whether a path leads from its end to the left (-1), straight on (0) or to the right (1).
    pub fn leads(&self, x: f32) -> bool {
        self.piece.segment.exits.iter().any(|way| way.x() == x)
    }

    pub fn in_sight(&self, z: f32) -> bool {
        self.frame.transform_point3(Vec3::Z * z).length() < SIGHT
    }

    pub fn scatter(&self, step: i64, salt: u64) -> f32 {
        scatter(self.piece.segment.length.to_bits() ^ step as u64, salt)
    }
}

#[cfg(test)]
mod tests {
    use headlong_plugin_api::testing::waiting;

    use super::*;
    use crate::temple::layout::pieces;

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
