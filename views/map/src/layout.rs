//! Where the segments lie, in metres. The runner is at the origin, x is right and y is backward.

use headlong_plugin_api::prelude::*;

/// Metres beyond which nothing is on screen. Lengths are cut off here, so `f32` stays exact enough.
pub const SIGHT: f32 = 90.0;

/// A segment, placed.
#[derive(Clone, Debug)]
pub struct Piece {
    pub segment: Segment,
    /// How many turns away it is: 0 is the current one, and -1 those left behind.
    pub turns: i32,
    /// Where the straight that leads to it starts.
    pub lead_in: Option<Vec2>,
    /// The corner where it leaves that straight. Only after a U-turn is this not `start`.
    pub corner: Vec2,
    pub start: Vec2,
    pub end: Vec2,
    /// The way along it.
    pub forward: Vec2,
}

/// The track in sight.
pub struct Layout {
    /// The current segment first, then those behind, then those ahead.
    pub pieces: Vec<Piece>,
    /// The path's width in metres.
    pub width: f32,
}

/// The way that an exit leads, for a runner who is heading up the screen.
pub fn heading(way: Direction) -> Vec2 {
    vec2(way.x(), way.y()).normalize_or(Vec2::NEG_Y)
}

/// The rotation that a turn makes, as a unit vector for [`Vec2::rotate`].
pub fn rotation(way: Direction) -> Vec2 {
    heading(way).perp()
}

fn in_sight(metres: f64) -> f32 {
    metres.min(SIGHT.into()) as f32
}

impl Piece {
    /// Metres from a point to the middle of this piece's straight.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let along = (point - self.start).dot(self.forward);
        point.distance(self.start + self.forward * along.clamp(0.0, self.start.distance(self.end)))
    }

    /// The middle of the path, `metres` before the true end, which may be out of sight.
    pub fn before_end(&self, metres: f64, player: &Player) -> Vec2 {
        match self.turns {
            0 => Vec2::NEG_Y * (player.distances.death - metres) as f32,
            _ if self.lead_in.is_none() => self.end - self.forward * metres as f32,
            _ => self.start + self.forward * (self.segment.length - metres) as f32,
        }
    }

    fn comes_within(&self, metres: f32, other: &Self) -> bool {
        let steps = self.start.distance(self.end).ceil().max(1.0);
        let point = |step| self.start.lerp(self.end, step as f32 / steps);
        (0..=steps as u32).any(|step| other.distance_to(point(step)) < metres)
    }
}

impl Layout {
    pub fn new(player: &Player) -> Self {
        // Three lanes need more room than one runner does.
        let width = if player.lane.is_some() { 5.4 } else { 2.8 };
        let mut layout = Self { pieces: Vec::new(), width };
        let Some(&segment) = player.track.first() else { return layout };
        let start = Vec2::Y * in_sight(player.distances.relative);
        let end = Vec2::NEG_Y * in_sight(player.distances.death);
        let forward = Vec2::NEG_Y;
        layout.pieces.push(Piece {
            segment,
            turns: 0,
            lead_in: None,
            corner: start,
            start,
            end,
            forward,
        });
        if let Some((left, way)) = player.behind {
            layout.add_behind(left, way);
        }
        layout.add_ahead(&player.track);
        layout
    }

    /// Whether any piece leads on from this one.
    pub fn goes_on(&self, piece: &Piece) -> bool {
        self.pieces.iter().any(|next| next.lead_in == Some(piece.start) && next.corner == piece.end)
    }

    /// The way back would lie on top of the way there, so it steps aside first.
    fn sidestep(&self, forward: Vec2, way: Direction) -> Vec2 {
        if way == Direction::Down { forward.perp() * 1.4 * self.width } else { Vec2::ZERO }
    }

    fn branch(&self, from: &Piece, way: Direction, segment: Segment, turns: i32) -> Piece {
        let forward = rotation(way).rotate(from.forward);
        let start = from.end + self.sidestep(from.forward, way);
        let end = start + forward * in_sight(segment.length);
        Piece { segment, turns, lead_in: Some(from.start), corner: from.end, start, end, forward }
    }

    fn add_behind(&mut self, segment: Segment, taken: Direction) {
        // Undoing a turn is making its mirror image.
        let forward = heading(taken) * vec2(-1.0, 1.0);
        let end = self.pieces[0].start - self.sidestep(forward, taken);
        let start = end - forward * in_sight(segment.length);
        let behind =
            Piece { segment, turns: -1, lead_in: None, corner: start, start, end, forward };
        (self.pieces[0].lead_in, self.pieces[0].corner) = (Some(start), end);
        for way in segment.exits.iter().filter(|&way| way != taken) {
            self.pieces.push(self.branch(&behind, way, self.pieces[0].segment, -1));
        }
        self.pieces.push(behind);
    }

    /// A piece that would touch an earlier one is left out, along with everything beyond it.
    fn add_ahead(&mut self, track: &[Segment]) {
        let mut parents = vec![0];
        for (turns, &segment) in (1..).zip(&track[1..]) {
            for parent in std::mem::take(&mut parents) {
                let exits = self.pieces[parent].segment.exits;
                let older = self.pieces.len();
                for way in exits.iter() {
                    let new = self.branch(&self.pieces[parent], way, segment, turns);
                    let touches = |old| {
                        old != parent && new.comes_within(1.2 * self.width, &self.pieces[old])
                    };
                    if turns == 1 || !(0..older).any(touches) {
                        // Beyond a star of exits, more branches would only be a tangle.
                        parents.extend((exits.iter().count() <= 2).then_some(self.pieces.len()));
                        self.pieces.push(new);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A player at the start of a track whose segments all have the same exits.
    pub fn starting(lengths: &[f64], exits: Exits) -> Player {
        let track = (0..).zip(lengths).map(|(index, &length)| Segment { index, length, exits });
        let mut player = Player { track: track.collect(), ..Player::default() };
        player.distances.death = lengths[0];
        player
    }

    #[test]
    fn nothing_is_laid_across_the_live_path() {
        // The fourth segment would cut through the first.
        let layout = Layout::new(&starting(&[14.0, 7.0, 7.0, 14.0], Exits::LEFT));
        assert_eq!(layout.pieces.iter().map(|piece| piece.turns).collect::<Vec<_>>(), [0, 1, 2]);
    }

    #[test]
    fn each_of_eight_exits_leads_its_own_way_and_clear_of_the_live_path() {
        let layout = Layout::new(&starting(&[12.0, 10.0, 10.0], Direction::all().collect()));
        assert_eq!(layout.pieces.len(), 9);
        for (way, piece) in Direction::all().zip(&layout.pieces[1..]) {
            assert!(piece.forward.abs_diff_eq(heading(way), 1e-5), "{way}");
            assert!(layout.pieces[0].distance_to(piece.end) > layout.width, "{way}");
        }
    }

    #[test]
    fn the_segment_behind_leads_into_this_one_by_the_turn_taken() {
        for way in Direction::all() {
            let mut player = starting(&[10.0], Exits::from_iter([way]));
            player.behind = Some((player.track[0], way));
            let layout = Layout::new(&player);
            let again = layout.branch(&layout.pieces[1], way, player.track[0], 0);
            assert!(again.end.abs_diff_eq(layout.pieces[0].end, 1e-4), "{way}");
        }
    }
}
