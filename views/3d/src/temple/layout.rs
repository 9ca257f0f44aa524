//! Where the segments in sight lie. The runner is at the origin, and positions are (x, z).

use headlong_plugin_api::prelude::*;

/// Metres at which the fog hides everything.
pub const SIGHT: f32 = 52.0;
/// Half the path's width, in metres.
pub const HALF_WIDTH: f32 = 1.6;
/// Metres from the middle of one lane to the next.
pub const LANE: f32 = 2.0 * HALF_WIDTH / 3.0;

/// Metres of path behind the start: enough to reach past the camera.
const STUB: f32 = 10.0;

/// A segment, placed.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub segment: Segment,
    /// The middle of the corner where it starts.
    pub start: Vec2,
    /// The way along it.
    pub forward: Vec2,
    /// The middle of the corner where it ends.
    pub end: Vec2,
    /// How many turns away it is: 0 is the current one, and -1 the one just left.
    pub turns: i32,
    /// Whether it is only some path to start on, behind the first segment.
    pub is_stub: bool,
}

/// `forward` after a turn. The temple has only square corners: a slanting exit leads to its side,
/// and up and down go straight on.
pub fn turned(forward: Vec2, direction: Direction) -> Vec2 {
    if direction.x() == 0.0 { forward } else { forward.perp() * direction.x() }
}

/// One way for each path that these exits lead along.
fn paths(exits: Exits) -> impl Iterator<Item = Direction> {
    let ways = [Direction::Left, Direction::Right, Direction::Up].into_iter();
    ways.filter(move |path| exits.iter().any(|way| way.x() == path.x()))
}

impl Piece {
    fn onward(&self, direction: Direction, segment: Segment) -> Self {
        let forward = turned(self.forward, direction);
        let end = self.end + forward * in_sight(segment.length);
        Self { segment, start: self.end, forward, end, turns: self.turns + 1, is_stub: false }
    }

    /// Whether the path passes within `margin` metres of the rectangle between two points.
    pub fn is_near(&self, a: Vec2, b: Vec2, margin: f32) -> bool {
        let reach = HALF_WIDTH + margin;
        let (low, high) = (self.start.min(self.end) - reach, self.start.max(self.end) + reach);
        a.max(b).cmpgt(low).all() && a.min(b).cmplt(high).all()
    }

    fn crosses(&self, other: &Self) -> bool {
        let share_a_corner =
            self.start == other.end || self.end == other.start || self.start == other.start;
        !share_a_corner && self.is_near(other.start, other.end, HALF_WIDTH)
    }
}

/// A length, cut off well inside the fog so that `f32` stays exact enough on any segment.
fn in_sight(metres: f64) -> f32 {
    metres.min(4.0 * f64::from(SIGHT)) as f32
}

/// The current segment first, then the one behind, then those ahead. A piece that would cross one
/// earlier in the list is left out, along with everything beyond it.
pub fn pieces(player: &Player) -> Vec<Piece> {
    let Some(&segment) = player.track.first() else { return Vec::new() };
    let start = Vec2::Y * in_sight(player.distances.relative);
    let end = Vec2::NEG_Y * in_sight(player.distances.death);
    let mut pieces =
        vec![Piece { segment, start, forward: Vec2::NEG_Y, end, turns: 0, is_stub: false }];
    let behind = Piece { turns: -1, ..pieces[0] };
    if let Some((left, way)) = player.behind {
        // Undoing a turn is making its mirror image.
        let forward = turned(Vec2::NEG_Y, way) * vec2(-1.0, 1.0);
        let far = start - forward * in_sight(left.length);
        pieces.push(Piece { segment: left, start: far, forward, end: start, ..behind });
        for not_taken in paths(left.exits).filter(|path| path.x() != way.x()) {
            let forward = turned(forward, not_taken);
            let end = start + forward * in_sight(segment.length);
            pieces.push(Piece { forward, end, ..behind });
        }
    } else {
        let segment = Segment { length: STUB.into(), ..segment };
        pieces.push(Piece {
            segment,
            start: start + Vec2::Y * STUB,
            end: start,
            is_stub: true,
            ..behind
        });
    }
    let mut next = 0;
    while let Some(&parent) = pieces.get(next) {
        let onward =
            usize::try_from(parent.turns).ok().and_then(|turns| player.track.get(turns + 1));
        for (&segment, way) in onward.into_iter().cycle().zip(paths(parent.segment.exits)) {
            let new = parent.onward(way, segment);
            if new.turns == 1 || !pieces.iter().any(|old| old.crosses(&new)) {
                pieces.push(new);
            }
        }
        next += 1;
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A player on segment `current` of a track that always turns left.
    fn spiralling(lengths: &[f64], current: usize) -> Player {
        let segment = |index: usize| Segment {
            index: index as u64,
            length: lengths[index],
            exits: Exits::LEFT,
        };
        let mut player = Player {
            track: (current..lengths.len()).take(4).map(segment).collect(),
            ..Player::default()
        };
        player.behind = current.checked_sub(1).map(|index| (segment(index), Direction::Left));
        player.distances.death = lengths[current];
        player
    }

    fn shown(player: &Player) -> Vec<u64> {
        pieces(player)
            .iter()
            .filter(|piece| !piece.is_stub)
            .map(|piece| piece.segment.index)
            .collect()
    }

    #[test]
    fn nothing_is_laid_across_the_live_path() {
        // The fourth segment cuts through the first.
        let lengths = [14.0, 7.0, 7.0, 14.0];
        assert_eq!(shown(&spiralling(&lengths, 0)), [0, 1, 2]);
        assert_eq!(shown(&spiralling(&lengths, 1)), [1, 0, 2]);
        assert_eq!(shown(&spiralling(&lengths, 3)), [3, 2]);
    }

    #[test]
    fn eight_exits_make_three_paths_and_every_piece_has_a_heading() {
        for way in Direction::all() {
            let mut player = spiralling(&[9.0, 10.0, 20.0], 1);
            player.track[0].exits = Direction::all().collect();
            player.behind = Some((player.track[0], way));
            let pieces = pieces(&player);
            assert_eq!(pieces.iter().filter(|piece| piece.turns == 1).count(), 3);
            assert!(pieces.iter().all(|piece| piece.forward.is_normalized()), "{way}");
        }
    }

    #[test]
    fn a_left_turn_leads_to_the_left() {
        let pieces = pieces(&spiralling(&[9.0, 10.0, 20.0], 1));
        assert_eq!(pieces[2].end, vec2(-20.0, -10.0));
        assert_eq!(pieces[1].start, vec2(-9.0, 0.0));
    }
}
