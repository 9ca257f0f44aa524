//! The track as a row of paving tiles.

use headlong_plugin_api::prelude::*;

use crate::chart::Paints;
use crate::layout::{Layout, Piece};
use crate::lens::Lens;

/// Metres of joint between two tiles.
const JOINT: f32 = 0.14;
/// About how many metres long a tile is. Each segment's are stretched to fit it.
const TILE: f64 = 1.8;

pub struct Tile {
    pub center: Vec2,
    pub forward: Vec2,
    /// Metres along the path.
    pub length: f32,
}

/// A piece's tiles, ending with the square one at its far corner.
pub fn tiles(piece: &Piece, width: f32, player: &Player) -> Vec<Tile> {
    let (forward, mut tiles) = (piece.forward, Vec::new());
    if let Some(aside) = (piece.start - piece.corner).try_normalize() {
        let length = piece.start.distance(piece.corner) - width;
        tiles.push(Tile { center: piece.start.midpoint(piece.corner), forward: aside, length });
    }
    // This lies under the last piece's corner, and fills the notch that a slanting exit would leave.
    tiles.push(Tile { center: piece.start, forward, length: width });
    let stretch = (piece.segment.length - f64::from(width)).max(0.0);
    let count = (stretch / TILE).ceil();
    // Tiles are counted from the segment's end, so that they hold still as the runner passes.
    let last = piece.before_end(f64::from(width) / 2.0, player);
    let length = stretch / count.max(1.0);
    let slot = |point: Vec2| (f64::from((last - point).dot(forward)) / length).clamp(0.0, count);
    for slot in slot(piece.end) as u64..slot(piece.start).ceil() as u64 {
        let center =
            piece.before_end(f64::from(width) / 2.0 + (slot as f64 + 0.5) * length, player);
        tiles.push(Tile { center, forward, length: length as f32 });
    }
    tiles.push(Tile { center: piece.end, forward, length: width });
    tiles
}

pub fn draw(layout: &Layout, player: &Player, lens: Lens, paints: &Paints, canvas: &mut Canvas) {
    // The live piece is first in the list, and so is drawn over all the others.
    let pieces = layout.pieces.iter().rev();
    let laid = pieces.flat_map(|piece| {
        tiles(piece, layout.width, player).into_iter().map(|tile| (tile, piece.turns))
    });
    let seen: Vec<_> = laid.filter(|(tile, _)| lens.sees(tile.center, layout.width)).collect();
    let slab = |tile: &Tile, margin: f32| {
        lens.slab(
            tile.center,
            tile.forward,
            (vec2(layout.width, tile.length) + margin).max(Vec2::ZERO),
        )
    };
    for (tile, turns) in &seen {
        canvas.fill(slab(tile, 2.0 * Paints::EDGE), paints.edge(*turns));
    }
    let live = &layout.pieces[0];
    let rails = vec2(layout.width + 2.0 * Paints::EDGE, live.start.distance(live.end));
    canvas.fill(lens.slab(live.start.midpoint(live.end), live.forward, rails), paints.live_edge);
    for (tile, turns) in &seen {
        canvas.fill(slab(tile, 0.05), paints.joint);
        canvas.fill(slab(tile, -JOINT), paints.path(*turns));
    }
}
