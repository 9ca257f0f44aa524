//! Shares the display among the views.

use headlong_config::Region;
use headlong_plugin_api::core::{Divider, PlayerId};
use headlong_plugin_api::draw::Rect;

/// The shape that a tile would like to be.
const BEST_ASPECT: f32 = 1.3;
/// How much worse a grid is for each cell that it leaves empty, on the scale of a tile's misfit.
const EMPTY_CELL: f32 = 0.15;
/// The width of a divider, as a share of the display's shorter side.
const LINE: f32 = 0.007;

/// Each view's area, and whether another view lies under it.
pub(super) fn share_out(
    views: &[(PlayerId, Region)],
    divider: Option<Divider>,
    whole: Rect,
) -> Vec<(Rect, bool)> {
    let has_a_view = |player| views.iter().any(|&(own, _)| own == player);
    if let Some(divider) = divider
        && has_a_view(0)
        && has_a_view(1)
    {
        return divide(views, divider, whole);
    }
    let regions: Vec<_> = views.iter().map(|&(_, region)| region).collect();
    arrange(&regions, whole)
}

fn arrange(regions: &[Region], whole: Rect) -> Vec<(Rect, bool)> {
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

/// For two players, each of whose views share their own side of the divider.
fn divide(views: &[(PlayerId, Region)], divider: Divider, whole: Rect) -> Vec<(Rect, bool)> {
    let length = if divider.is_stacked { whole.height } else { whole.width };
    let line = (LINE * whole.size().min_element() / length).min(divider.share);
    let (share, rest) = (divider.share - line, 1.0 - divider.share);
    let sides = match divider.is_stacked {
        true => [whole.part(0.0, divider.share, 1.0, rest), whole.part(0.0, 0.0, 1.0, share)],
        false => [whole.left_part(rest), whole.right_part(share)],
    };
    let side_of = |player| usize::from(player != divider.anchored);
    let mut areas = [0, 1].map(|side| {
        let own = views.iter().filter(|&&(player, _)| side_of(player) == side);
        arrange(&own.map(|&(_, region)| region).collect::<Vec<_>>(), sides[side]).into_iter()
    });
    views.iter().filter_map(|&(player, _)| areas[side_of(player)].next()).collect()
}

/// A grid whose cells are as near the best shape as can be. A short last row is stretched.
fn tiles(count: usize, whole: Rect) -> impl Iterator<Item = Rect> {
    let misfit = |columns: usize| {
        let aspect =
            (whole.width / columns as f32) / (whole.height / count.div_ceil(columns) as f32);
        let empty_cells = count.next_multiple_of(columns) - count;
        (aspect / BEST_ASPECT).ln().abs() + EMPTY_CELL * empty_cells as f32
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
    fn the_anchored_player_is_at_the_bottom_or_the_left_of_a_divider() {
        let areas = |is_stacked| {
            divide(
                &[(0, Region::Tile), (1, Region::Tile)],
                Divider { anchored: 1, is_stacked, share: 0.25 },
                WHOLE,
            )
        };
        assert_eq!(
            [false, true].map(|is_stacked| areas(is_stacked)[1].0),
            [WHOLE.left_part(0.75), WHOLE.part(0.0, 0.25, 1.0, 0.75)]
        );
        assert!(areas(false)[0].0.x > 960.0 && areas(true)[0].0.height < 180.0);
    }

    #[test]
    fn four_views_are_two_by_two() {
        assert!(tiles(4, WHOLE).all(|tile| tile.size() == WHOLE.size() / 2.0));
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
