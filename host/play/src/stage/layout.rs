//! Shares the display among the views.

use headlong_config::Region;
use headlong_plugin_api::draw::Rect;

/// The shape that a tile would like to be.
const BEST_ASPECT: f32 = 1.3;

/// Each view's area, and whether another view lies under it.
pub(super) fn arrange(regions: &[Region], whole: Rect) -> Vec<(Rect, bool)> {
    // An overlay with nothing before it is a tile.
    let is_tile = |index: usize| {
        regions[index] == Region::Tile || (index, regions[index]) == (0, Region::Overlay)
    };
    let count = (0..regions.len()).filter(|&index| is_tile(index)).count();
    let mut tiles = tiles(count, whole);
    let mut areas: Vec<(Rect, bool)> = Vec::new();
    for (index, region) in regions.iter().enumerate() {
        areas.push(match *region {
            Region::At([left, top, width, height]) => (whole.part(left, top, width, height), false),
            _ if is_tile(index) => (tiles.next().unwrap_or(whole), false),
            _ => (areas[index - 1].0, true),
        });
    }
    areas
}

/// A grid whose cells are as near the best shape as can be. A short last row is stretched.
fn tiles(count: usize, whole: Rect) -> impl Iterator<Item = Rect> {
    let misfit = |columns: usize| {
        let aspect =
            (whole.width / columns as f32) / (whole.height / count.div_ceil(columns) as f32);
        (aspect / BEST_ASPECT).ln().abs()
    };
    let columns = (1..=count).min_by(|&a, &b| misfit(a).total_cmp(&misfit(b))).unwrap_or(1);
    (0..count).map(move |index| {
        let (row, rows) = (index / columns, count.div_ceil(columns) as f32);
        let in_row = columns.min(count - row * columns) as f32;
        whole.part((index % columns) as f32 / in_row, row as f32 / rows, 1.0 / in_row, 1.0 / rows)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

    #[test]
    fn an_overlay_covers_the_view_before_it() {
        let (left, right) = (WHOLE.left_part(0.5), WHOLE.right_part(0.5));
        let areas = arrange(&[Region::Overlay, Region::Tile, Region::Overlay], WHOLE);
        assert_eq!(areas, [(left, false), (right, false), (right, true)]);
    }

    #[test]
    fn tiles_cover_the_display_once() {
        for count in 1..=64 {
            let areas: Vec<_> = tiles(count, WHOLE).collect();
            for step in 0..100_u8 {
                let point = WHOLE
                    .at(f32::from(step % 10) / 10.0 + 0.013, f32::from(step / 10) / 10.0 + 0.013);
                assert_eq!(areas.iter().filter(|area| area.contains(point)).count(), 1);
            }
        }
    }
}
