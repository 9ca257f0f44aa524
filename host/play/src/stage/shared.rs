//! One display for everyone: whose game it shows, and the list of players beside it.

use headlong_plugin_api::prelude::*;

/// The most names in one column of the list.
const COLUMN: usize = 22;

fn is_playing(player: &Player) -> bool {
    player.stance != Stance::Fallen
}

/// The player whose events a shared view hears: the first who is still in.
pub(crate) fn lead(game: &Snapshot) -> PlayerId {
    game.players.iter().position(is_playing).unwrap_or(0) as PlayerId
}

/// The game for a shared view. Where all are in step it has the cue that is true for every one of them,
/// and nothing of any one's slips.
pub(crate) fn snapshot(game: &Snapshot) -> Snapshot {
    let mut shared = Snapshot { is_shared: true, viewer: lead(game), ..game.clone() };
    if game.is_in_step {
        let is_free = |cue: &&Cue| game.players[usize::from(cue.player)].cooldown == 0.0;
        let own = game.cues.iter().find(|cue| cue.player == shared.viewer).map(|cue| cue.id);
        let same = game.cues.iter().filter(|cue| Some(cue.id) == own).filter(is_free);
        shared.viewer = same
            .rev()
            .max_by(|a, b| a.opens_in.total_cmp(&b.opens_in))
            .map_or(shared.viewer, |cue| cue.player);
        shared.players[usize::from(shared.viewer)].cooldown = 0.0;
        shared.cues.iter_mut().for_each(|cue| cue.is_answered = false);
    }
    shared
}

/// The events for a shared view.
pub(super) fn events(events: &[Event], game: &Snapshot) -> Vec<Event> {
    let lead = lead(game);
    let is_stumbling = game.players[usize::from(lead)].stance == Stance::Stumbling;
    let for_all = |event: &Event| match event.kind {
        _ if !game.is_in_step => Some(*event),
        EventKind::TurnRefused { .. } | EventKind::TurnCommitted { .. } | EventKind::PlayerHurt => {
            None
        }
        EventKind::TurnSucceeded { direction, .. } => Some(Event {
            kind: EventKind::TurnSucceeded { direction, forced: is_stumbling },
            ..*event
        }),
        _ => Some(*event),
    };
    events.iter().filter(|event| event.concerns(lead)).filter_map(for_all).collect()
}

/// The part of the display that the list takes.
pub(super) fn list_area(players: usize, whole: Rect) -> Rect {
    whole.right_part(0.08 + 0.1 * players.div_ceil(COLUMN) as f32)
}

pub(super) fn draw_list(game: &Snapshot, area: Rect, canvas: &mut Canvas) {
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
        let (ink, mark) = match (is_playing(player), is_ready) {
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
