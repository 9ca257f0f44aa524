//! The track as one smooth ribbon: straights, joined by Bézier curves that leave along them.

use headlong_plugin_api::prelude::*;

use crate::chart::Paints;
use crate::layout::{Layout, Piece};
use crate::lens::Lens;

/// Straight steps to a bend: enough that none shows.
const STEPS: u8 = 14;

/// Where a bend at `corner` meets the straight towards `other`. It is no further off than the path
/// is wide, so a runner who goes right to the corner is still on the ribbon.
fn shoulder(corner: Vec2, other: Vec2, width: f32) -> Vec2 {
    corner + ((other - corner) / 2.0).clamp_length_max(width)
}

/// Points along the middle of a piece, from the bend that leads into it.
pub fn curve(piece: &Piece, layout: &Layout) -> Vec<Vec2> {
    let mut corners: Vec<_> = piece.lead_in.into_iter().collect();
    corners.extend([piece.corner, piece.start]);
    corners.dedup();
    corners.push(piece.end);
    let mut points = Vec::from_iter(piece.lead_in.is_none().then_some(piece.start));
    for &[before, corner, after] in corners.array_windows() {
        let [from, to] = [before, after].map(|other| shoulder(corner, other, layout.width));
        points.extend((0..=STEPS).map(|step| {
            let share = f32::from(step) / f32::from(STEPS);
            from.lerp(corner, share).lerp(corner.lerp(to, share), share)
        }));
    }
    let bends = layout.goes_on(piece);
    points.push(if bends { shoulder(piece.end, piece.start, layout.width) } else { piece.end });
    points
}

/// Draws the ribbon, and colours the part of it that lies inside `window`.
pub fn draw(layout: &Layout, window: Shape, lens: Lens, paints: &Paints, canvas: &mut Canvas) {
    let ribbon = |piece| {
        let points = curve(piece, layout);
        let pixels = points[1..].iter().map(|&point| lens.point(point));
        pixels.fold(Path::start(lens.point(points[0])), Path::line_to)
    };
    let ribbons: Vec<_> = layout.pieces.iter().map(ribbon).collect();
    let stroke = |metres: f32, color: Color, canvas: &mut Canvas| {
        ribbons.iter().for_each(|path| canvas.stroke(path.clone(), metres * lens.scale, color));
    };
    // Every edge goes first, so that none crosses the path where it forks.
    let outer = layout.width + 2.0 * Paints::EDGE;
    stroke(outer, paints.edge(1), canvas);
    canvas.stroke(ribbons[0].clone(), outer * lens.scale, paints.live_edge);
    stroke(layout.width, paints.path(0), canvas);
    canvas.clip(window, |canvas| stroke(layout.width, paints.window, canvas));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::tests::starting;
    use crate::tiles::{Tile, tiles};

    #[test]
    fn the_spline_and_the_tiles_follow_the_same_track() {
        for way in Direction::all() {
            let player = starting(&[12.0, 9.0, 15.0], Exits::from_iter([way]));
            let layout = Layout::new(&player);
            let reach = layout.width / 2.0;
            let laid: Vec<_> = layout
                .pieces
                .iter()
                .flat_map(|piece| tiles(piece, layout.width, &player))
                .collect();
            let curves = layout.pieces.iter().map(|piece| curve(piece, &layout));
            let mut points = Vec::new();
            for curve in curves {
                for &[from, to] in curve.array_windows() {
                    points.extend((0..=20).map(|step| from.lerp(to, step as f32 / 20.0)));
                }
            }
            let covers = |tile: &Tile, point: Vec2| {
                let offset = point - tile.center;
                offset.dot(tile.forward).abs() <= tile.length / 2.0 + 0.01
                    && offset.perp_dot(tile.forward).abs() <= reach
            };
            assert!(
                points.iter().all(|&point| laid.iter().any(|tile| covers(tile, point))),
                "{way}"
            );
            let is_on_ribbon =
                |tile: &Tile| points.iter().any(|point| point.distance(tile.center) < reach);
            assert!(laid.iter().all(is_on_ribbon), "{way}");
        }
    }
}
