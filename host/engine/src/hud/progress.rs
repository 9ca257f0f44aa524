//! How far through their session a player is. The host shows it, so that every view has it.

use headlong_config::Language;
use headlong_games::{Game, Message, shared_picture};
use headlong_plugin_api::prelude::*;

use crate::{Session, Views};

/// Each player's progress goes on their first view.
pub(super) fn draw_all(
    game: &Snapshot,
    session: &Session,
    views: &Views,
    room: Rect,
    canvas: &mut Canvas,
) {
    if game.gauges.is_empty() {
        return;
    }
    for player in 0..game.players.len() as PlayerId {
        let Some((area, is_shared)) = views.first_of(player) else { continue };
        let area = if is_shared || game.players.len() == 1 { room } else { area };
        let viewer = if is_shared { shared_picture::lead(game) } else { player };
        let game = Snapshot { viewer, is_shared, ..game.clone() };
        draw(&game, session.game(), session.config.settings.language, area, canvas);
    }
}

fn draw(game: &Snapshot, played: &Game, language: &Language, area: Rect, canvas: &mut Canvas) {
    let (theme, scale) = (canvas.theme(), game.preferences.text_scale);
    let unit = area.size().min_element() / 100.0;
    // Between the score and the lives, unless they are large, in the middle or short of room.
    let is_crowded =
        scale > 1.0 || game.preferences.centered_cues || area.width < 1.5 * area.height;
    let (anchor, down, width) = match game.divider {
        _ if !is_crowded || (game.is_shared && game.is_in_step) => (Anchor::TOP, 5.0, 0.42),
        // The foot of a divided display is where its views put their gauges.
        Some(_) => (Anchor::TOP, 5.0 + 10.0 * scale, 0.9),
        None => (Anchor::BOTTOM, -1.6, 0.9),
    };
    let at = area.at(anchor.0, anchor.1) + Vec2::Y * down * unit;
    let text = canvas.text(language.say_all(&played.progress(game)).join(", "), at).anchor(anchor);
    text.size(5.0 * unit * scale.min(1.2)).bold().plate(theme.panel).fit(area.width * width);
    if let Some(rest) = game.gauge(Gauge::REST).filter(|_| game.phase == Phase::Playing) {
        let words = language.say(&Message::new("rest-left").clock("clock", rest.value));
        let text = canvas.text(words, area.center());
        text.size(14.0 * unit * scale).bold().plate(theme.panel).fit(area.width * 0.7);
    }
}
