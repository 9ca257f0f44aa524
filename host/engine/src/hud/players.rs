//! The list of players, beside a picture that they share.

use headlong_plugin_api::prelude::*;

/// The most names in one column of the list.
const COLUMN: usize = 22;

fn list_area(game: &Snapshot, whole: Rect) -> Rect {
    whole.right_part(0.08 + 0.1 * game.players.len().div_ceil(COLUMN) as f32)
}

/// The part of the display that the list leaves.
pub(crate) fn beside_the_list(game: &Snapshot, whole: Rect) -> Rect {
    Rect { width: whole.width - list_area(game, whole).width, ..whole }
}

pub(super) fn draw_list(game: &Snapshot, whole: Rect, canvas: &mut Canvas) {
    let area = list_area(game, whole);
    let (theme, columns) = (canvas.theme(), game.players.len().div_ceil(COLUMN));
    let rows = game.players.len().div_ceil(columns);
    canvas.fill(area, theme.background);
    let inside = area.inset(0.8 * canvas.unit());
    let size = vec2(
        inside.width / columns as f32,
        (inside.height / rows as f32).min(16.0 * canvas.unit() * game.preferences.text_scale),
    );
    for (id, player) in (0..).zip(&game.players) {
        let (column, row) = (usize::from(id) / rows, usize::from(id) % rows);
        let tile = Rect::new(
            inside.x + column as f32 * size.x,
            inside.y + row as f32 * size.y,
            size.x,
            size.y,
        )
        .inset(0.05 * size.y);
        let is_ready = game.cues.iter().any(|cue| cue.player == id && cue.is_answered);
        canvas.fill(tile.rounded(0.15 * tile.height), theme.panel);
        let (ink, mark) = match (player.stance != Stance::Fallen, is_ready) {
            (false, _) => (theme.muted, ""),
            (_, true) => (theme.go, "✓ "),
            _ => (theme.text, ""),
        };
        let lives = match player.lives {
            Some(0) => "✗".into(),
            Some(lives) => format!("♥ {lives}"),
            None => "♥ ∞".into(),
        };
        let name = mark.to_owned() + &game.name_of(id);
        // With room for two lines the score is there too.
        let is_tall = tile.height > 0.3 * tile.width;
        let parts = match is_tall {
            true => [
                (name, ink, [0.06, 0.3], 0.88),
                (format!("{lives}   {}", game.score_of(player)), theme.muted, [0.06, 0.72], 0.88),
            ],
            false => [(name, ink, [0.04, 0.5], 0.66), (lives, theme.danger, [0.73, 0.5], 0.24)],
        };
        for (words, color, [across, down], share) in parts {
            let text =
                canvas.text(words, tile.at(across, down)).anchor(Anchor::LEFT).color(color).bold();
            text.size(tile.height * if is_tall { 0.3 } else { 0.55 }).fit(tile.width * share);
        }
    }
}
