//! The bar. It grows from the middle towards each side that the player can turn to.

use headlong_plugin_api::prelude::*;

use crate::choices;

pub fn draw(game: &Snapshot, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    let (scale, share) =
        (canvas.text_scale(), if game.preferences.centered_cues { 0.4 } else { 0.9 });
    let bar = Rect::around(
        bounds.at(0.5, 0.46 + 0.04 * (scale - 1.0)),
        vec2(bounds.width * share, 16.0 * unit),
    );
    let outline = bar.rounded(4.0 * unit);
    canvas.fill(outline.clone(), theme.panel);
    if game.preferences.high_contrast {
        canvas.stroke(outline.clone(), 0.4 * unit, theme.text);
    }
    let Some(cue) = game.cue() else { return };

    let is_a_turn = cue.prompt == game.phrase("Turn") && cue.question.is_none();
    // A choice that is on neither side has both halves.
    let is_on =
        |cue: &Cue, half: f32| cue.choices.iter().find(|choice| choice.side.x() != -half).cloned();
    for half in [-1.0, 1.0] {
        let Some((cue, choice)) = cue.with_decoys().find_map(|cue| Some((cue, is_on(cue, half)?)))
        else {
            continue;
        };
        // The part of this half between two amounts of progress.
        let span = |from: f32, to: f32| {
            bar.part(0.5 + (half * from).min(half * to) / 2.0, 0.0, (to - from) / 2.0, 1.0)
        };
        let zone = span(cue.window_start(), cue.last_start(&choice));
        canvas.clip(outline.clone(), |canvas| {
            canvas.fill(zone, theme.panel.mix(theme.text, 0.16));
            canvas.fill(span(0.0, cue.progress()), crate::bar_color(cue, game, theme));
        });
        canvas.stroke(zone.inset(-0.5 * unit).rounded(3.0 * unit), unit, theme.text);
        if is_a_turn {
            let room = (13.0 * unit * scale).min(bar.width / 4.2);
            let x = zone.center().x.min(bounds.width - 1.1 * room).max(1.1 * room);
            let label = canvas.text(game.phrase("turn here"), vec2(x, zone.y - 2.5 * unit));
            label.anchor(Anchor::BOTTOM).size(4.2 * unit).fit(2.0 * room).color(theme.muted);
        }
    }
    canvas.fill(Rect::around(bar.center(), vec2(0.8, 20.0) * unit).rounded(unit), theme.muted);

    // Large or central words need the whole width, so then the arrows go above them.
    let is_stacked = scale > 1.0 || game.preferences.centered_cues || choices::needs_a_row(cue);
    let (arrows, words, room, length) =
        if is_stacked { (0.69, 0.9, 0.9, 16.0) } else { (0.76, 0.76, 0.36, 24.0) };
    if choices::needs_a_row(cue) {
        choices::draw_row(cue, bounds.part(0.03, 0.6, 0.94, 0.24), canvas);
    } else {
        let (spread, length) =
            (vec2(bounds.width * 0.33, 0.0), (length * unit).min(bounds.width * 0.2));
        // The decoys' arrows are there too, and never fill.
        for cue in cue.with_decoys().take(if game.preferences.centered_cues { 1 } else { 3 }) {
            choices::draw_arrows(cue, game, bounds.at(0.5, arrows), spread, length, canvas);
        }
    }
    let caption = if cue.decoys.is_empty() || cue.is_open() {
        choices::caption(cue, game)
    } else {
        String::new()
    };
    canvas.text(caption, bounds.at(0.5, words)).size(8.0 * unit).fit(bounds.width * room).bold();
}
