//! The boards that say more than a mole can.

use headlong_plugin_api::prelude::*;

use crate::garden::Hole;

/// A board across the mole's chest. It names what is coming, and then has an arrow for each way, or STOP.
pub fn draw_board(hole: &Hole, game: &Snapshot, canvas: &mut Canvas) {
    let (theme, scale) = (canvas.theme(), hole.radius);
    let board = Rect::around(hole.center - Vec2::Y * 0.1 * scale, vec2(2.1, 0.95) * scale);
    canvas.fill(board.rounded(0.15 * scale), theme.background);
    canvas.stroke(board.rounded(0.15 * scale), 0.04 * scale, theme.muted);
    let Some(cue) = game.cue() else { return };
    let is_time = cue.is_open() && !cue.is_answered;
    if is_time && cue.choices.iter().all(|choice| choice.side != Direction::Ahead) {
        return draw_arrows(cue, board, scale, canvas);
    }
    let (words, size, color) = if cue.forbids() {
        (game.phrase("STOP").into(), 0.55, theme.danger)
    } else if is_time {
        (game.preferences.phrases.fill("{way} NOW", &[("way", &cue.label())]), 0.55, theme.go)
    } else {
        (cue.label(), 0.36, theme.text)
    };
    canvas
        .text(words, board.center())
        .size(size * scale)
        .fit(0.9 * board.width)
        .bold()
        .color(color);
}

fn draw_arrows(cue: &Cue, board: Rect, scale: f32, canvas: &mut Canvas) {
    let count = cue.choices.len() as f32;
    let length = (1.8 / count).min(0.8) * scale;
    for (index, choice) in cue.choices.iter().enumerate() {
        let at = board.center() + Vec2::X * (index as f32 - (count - 1.0) / 2.0) * 1.15 * length;
        canvas.fill(Shape::arrow(at, length, choice.side), canvas.theme().go);
    }
}

/// A choice's label, in front of its hole.
pub fn draw_answer(hole: &Hole, choice: &Choice, canvas: &mut Canvas) {
    let size = vec2(2.7 * hole.radius, 0.6 * hole.radius).max(vec2(34.0, 7.5) * canvas.unit());
    let center = hole.center + Vec2::Y * (0.3 * hole.radius + size.y / 2.0);
    canvas.sign(&choice.label, &choice.look, Rect::around(center, size));
}
