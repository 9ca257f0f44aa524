//! The countdown and notices, which the host draws over the views.

use headlong_plugin_api::prelude::*;

pub(super) fn draw_countdown(game: &Snapshot, canvas: &mut Canvas) {
    if game.phase != Phase::Countdown || game.skip.is_some() {
        return;
    }
    let (theme, unit) = (canvas.theme(), canvas.unit() * game.preferences.text_scale);
    let is_low = game.preferences.centered_cues || game.preferences.text_scale > 1.0;
    let at = canvas.bounds().at(0.5, if is_low { 0.5 } else { 0.27 });
    canvas.fill(Shape::circle(at, 12.0 * unit), theme.background.opacity(0.93));
    let left = if game.preferences.reduced_motion { 1.0 } else { game.countdown.fract() };
    let ring = Shape::Arc {
        center: at,
        radius: 10.5 * unit,
        start: 0.0,
        sweep: std::f32::consts::TAU * left,
    };
    canvas.stroke(ring, unit, theme.go);
    canvas.text(game.countdown.ceil(), at).size(14.0 * unit).bold().fit(16.0 * unit);
}

pub(super) fn draw_notice(notice: &str, text_scale: f32, canvas: &mut Canvas) {
    let (bounds, theme) = (canvas.bounds(), canvas.theme());
    let size = (3.0 * canvas.unit() * text_scale).max(13.0);
    let text =
        canvas.text(notice, bounds.at(0.5, 1.0) - Vec2::Y * size * 0.5).anchor(Anchor::BOTTOM);
    text.size(size).plate(theme.panel).wrap(bounds.width * 0.92);
}
