//! Trees beside the track, which show the runner's speed where the path is plain.

use headlong_plugin_api::prelude::*;

use crate::layout::Layout;
use crate::lens::Lens;

/// Metres between trees, and how many places there are for them to each side and along the screen.
const APART: f64 = 4.0;
const COLUMNS: i64 = 9;
const ROWS: i64 = 9;
const LEAVES: [Color; 3] = [Color::hex(0x1F4A38), Color::hex(0x27543A), Color::hex(0x1C4A45)];

pub fn draw(layout: &Layout, player: &Player, lens: Lens, canvas: &mut Canvas) {
    // Rows are counted from the segment's end, which is a small number however long the run.
    let (death, length) = (player.distances.death, player.distances.segment);
    let level = (death / APART) as i64;
    for row in level - ROWS..=level + ROWS {
        for column in -COLUMNS..=COLUMNS {
            let random = |salt| scatter(length.to_bits() ^ (row * 64 + column) as u64, salt);
            let place = vec2((column as f64 * APART) as f32, (row as f64 * APART - death) as f32);
            let at = place + vec2(random(1) - 0.5, random(2) - 0.5) * 3.0;
            let radius = 0.8 + 0.9 * random(3);
            let room = layout.width * 0.7 + radius;
            let is_clear = || layout.pieces.iter().all(|piece| piece.distance_to(at) > room);
            if random(4) < 0.5 && lens.sees(at, 2.0 * radius) && is_clear() {
                let leaves = LEAVES[(random(5) * 3.0) as usize];
                canvas.fill(lens.circle(at + 0.25 * radius, radius), Color::hex(0x122B27));
                canvas.fill(lens.circle(at, radius), leaves);
                let lit = leaves.mix(Color::hex(0x5C9A58), 0.16);
                canvas.fill(lens.circle(at - 0.22 * radius, 0.58 * radius), lit);
            }
        }
    }
}
