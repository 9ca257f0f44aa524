//! Where each card goes.

use headlong_plugin_api::prelude::*;

/// The place of the card for a side or, for `None`, of the one card in the middle.
pub fn card(side: Option<Direction>, cue: &Cue, game: &Snapshot, canvas: &Canvas) -> Rect {
    let (bounds, scale, is_overlay) = (canvas.bounds(), canvas.text_scale(), canvas.is_overlay());
    let mut sides = cue.with_decoys().flat_map(|cue| &cue.choices).map(|choice| choice.side);
    // A lone card that is not over another view has the display to itself, whatever its side.
    let is_alone = game.actions.len() == 1 && !is_overlay;
    let has_rows =
        sides.any(|side| side.y() != 0.0) || game.actions.contains(&Action::new("up-left"));
    let (x, y) = side.map_or((0.0, 0.0), |side| (side.x(), side.y()));
    if side.is_some() && has_rows && !is_alone {
        // Three rows of three, under the score and any question.
        let top = if cue.question.is_some() { 0.22 + 0.1 * scale } else { 0.1 + 0.06 * scale };
        let row = (0.97 - top) / 3.0;
        let size = bounds.size()
            * vec2(0.31, 0.94 * row)
            * if is_overlay { 0.25 + 0.35 * scale } else { 1.0 };
        let center = bounds.at(0.5 + 0.325 * x, top + row * (1.5 + y));
        let outward = (bounds.size() * vec2(0.31, 0.94 * row) - size) / 2.0 * vec2(x, y);
        return Rect::around(center + outward, size);
    }

    // Over another view the cards shrink and move aside, to leave the way ahead clear.
    let (share, room) = if is_overlay {
        (0.19 * scale, 0.4)
    } else {
        (0.36 * scale, if cue.question.is_some() { 0.48 } else { 0.62 })
    };
    let is_near = game.preferences.centered_cues && side.is_some();
    let widest = if side.is_none() {
        0.8
    } else if is_near {
        0.24
    } else {
        0.47
    };
    let width = (bounds.width * share.min(widest)).min(bounds.height * share * 1.8);
    let size = vec2(width, (width * 0.8).min(bounds.height * room));
    let apart = match (is_near, is_overlay) {
        (true, _) => 0.52 * width,
        (_, true) => 0.465 * bounds.width - width / 2.0,
        _ => 0.25 * bounds.width,
    };
    let down = match cue.question {
        _ if is_overlay => 0.89 * bounds.height - size.y / 2.0,
        Some(_) => 0.68 * bounds.height,
        None => (0.5 + 0.05 * scale) * bounds.height,
    };
    Rect::around(vec2(bounds.center().x + x * apart, down), size)
}
