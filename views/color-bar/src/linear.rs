//! The bar. It grows from the middle towards each side that the player can turn to.

use headlong_plugin_api::prelude::*;

pub fn draw(game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    let bar = Rect::around(bounds.at(0.5, 0.46), vec2(bounds.width * 0.9, 16.0 * unit));
    let outline = bar.rounded(4.0 * unit);
    canvas.fill(outline.clone(), theme.panel);
    let Some(cue) = game.cue() else { return };

    for choice in &cue.choices {
        // The part of this choice's half between two amounts of progress.
        let span = |from: f32, to: f32| match choice.side.x() < 0.0 {
            true => bar.part(0.5 - to / 2.0, 0.0, (to - from) / 2.0, 1.0),
            false => bar.part(0.5 + from / 2.0, 0.0, (to - from) / 2.0, 1.0),
        };
        let zone = span(cue.window_start(), cue.last_start(choice));
        canvas.clip(outline.clone(), |canvas| {
            canvas.fill(zone, theme.panel.mix(theme.text, 0.16));
            canvas.fill(span(0.0, cue.progress()), crate::bar_color(cue, game));
        });
        canvas.stroke(zone.inset(-0.5 * unit).rounded(3.0 * unit), unit, theme.text);
        let inside = (bounds.width - 12.0 * unit).max(12.0 * unit);
        let above = vec2(zone.center().x.clamp(12.0 * unit, inside), zone.y - 6.0 * unit);
        canvas.text("turn here", above).size(4.2 * unit).color(theme.muted);
    }
    canvas.fill(Rect::around(bar.center(), vec2(0.8, 20.0) * unit).rounded(unit), theme.muted);

    let (center, spread) = (bounds.at(0.5, 0.76), vec2(bounds.width * 0.33, 10.0 * unit));
    let length = (24.0 * unit).min(bounds.width * 0.2);
    crate::draw_arrows(cue, center, spread, length, theme.text, canvas);
    canvas.text(crate::caption(cue), center).size(9.0 * unit).fit(bounds.width * 0.36).bold();
}
