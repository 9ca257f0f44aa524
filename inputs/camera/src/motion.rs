//! Finds the pixels that moved between two pictures: those whose edges changed by more than noise.

use crate::picture::{HEIGHT, Picture, WIDTH, ZONES, median};

/// The least change in an edge that counts, as a share of its brightness. Light that falls unevenly
/// changes edges by less.
const FAINTEST: f32 = 0.08;
/// A change must also be this many times the picture's median change, which is the sensor's noise.
const OVER_NOISE: f32 = 3.0;

/// The column and row of each pixel that moved, in each zone.
pub fn moved(before: &Picture, now: &Picture) -> [Vec<(usize, usize)>; 3] {
    let change = |x, y| (now.edge(x, y) - before.edge(x, y)).abs().element_sum();
    // Noise is much the same in grey levels everywhere, so it is a larger share of a dark pixel.
    let darkest = |x: usize, y: usize| {
        let near = [(x, y), (x + 1, y), (x, y + 1)];
        let levels = near.map(|(x, y)| before.brightness(x, y).min(now.brightness(x, y)));
        levels.into_iter().fold(f32::INFINITY, f32::min)
    };
    let pixels = || (0..HEIGHT - 1).flat_map(|y| (0..WIDTH - 1).map(move |x| (x, y)));
    let noise = median(pixels().map(|(x, y)| change(x, y) * darkest(x, y)));
    let has_moved =
        |&(x, y): &(usize, usize)| change(x, y) > FAINTEST + OVER_NOISE * noise / darkest(x, y);
    ZONES.map(|zone| pixels().filter(|(x, _)| zone.contains(x)).filter(has_moved).collect())
}
