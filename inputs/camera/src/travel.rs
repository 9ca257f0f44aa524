//! Finds which way some moving pixels went, by trying each slide until the pictures' edges match.

use headlong_plugin_api::prelude::{Vec2, vec2};

use crate::picture::{HEIGHT, Picture, WIDTH};

/// The furthest slide tried, in pixels.
const FURTHEST: isize = 10;
/// What each pixel of a slide adds to its mismatch. A straight edge matches itself however far it
/// is slid along, and the shortest slide is then the likeliest.
const CAUTION: f32 = 0.02;
/// Looking at more pixels than this takes longer, and gives the same answer.
const ENOUGH: usize = 200;

/// An edge that is in one picture, and is to be found in the other.
struct Clue<'a> {
    x: usize,
    y: usize,
    edge: Vec2,
    other: &'a Picture,
    /// 1 if the other picture is the later, or else -1.
    ahead: isize,
}

impl Clue<'_> {
    /// From 0 for a match to 1. It has a top because background that is covered or uncovered
    /// matches under no slide, and must not outvote the player.
    fn mismatch(&self, right: isize, up: isize) -> f32 {
        let x = self.x.saturating_add_signed(self.ahead * right).min(WIDTH - 2);
        let y = self.y.saturating_add_signed(-self.ahead * up).min(HEIGHT - 2);
        (self.other.edge(x, y).distance(self.edge) / self.edge.length()).min(1.0)
    }
}

/// The pixels travelled, to the right and upwards. There must be some `pixels`.
pub fn of(pixels: &[(usize, usize)], before: &Picture, now: &Picture) -> Vec2 {
    // A pixel changed because an edge left it or because one came. The flat side tells nothing.
    let clue = |&(x, y): &(usize, usize)| {
        let has_left = before.edge(x, y).length() > now.edge(x, y).length();
        let (own, other, ahead) = if has_left { (before, now, 1) } else { (now, before, -1) };
        Clue { x, y, edge: own.edge(x, y), other, ahead }
    };
    let clues: Vec<_> = pixels.iter().step_by(pixels.len() / ENOUGH + 1).map(clue).collect();
    let mismatch = |right: isize, up: isize| {
        let sum: f32 = clues.iter().map(|clue| clue.mismatch(right, up)).sum();
        sum / clues.len() as f32 + CAUTION * vec2(right as f32, up as f32).length()
    };
    let slides = || -FURTHEST..=FURTHEST;
    let tries = slides().flat_map(|right| slides().map(move |up| (right, up)));
    let scored = tries.map(|(right, up)| (mismatch(right, up), right, up));
    let (least, right, up) = scored.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are slides");
    // A slow player moves less than a pixel. The truth lies towards the better neighbour.
    let (under, over) = (mismatch(right, up - 1), mismatch(right, up + 1));
    let fraction = 0.5 * (under - over) / (under.max(over) - least).max(CAUTION);
    vec2(right as f32, up as f32 + fraction.clamp(-0.5, 0.5))
}
