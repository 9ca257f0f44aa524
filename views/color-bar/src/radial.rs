//! The dial. It fills clockwise, with the way to turn in its middle.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

use crate::choices;

/// The dial is open at the bottom, so that its start and its end cannot be confused.
const SWEEP: f32 = TAU * 0.75;

pub fn draw(game: &Snapshot, canvas: &mut Canvas) {
    let (theme, unit) = (canvas.theme(), canvas.unit());
    // A question and its answers take the top and the bottom.
    let radius = if game.cue().is_some_and(|cue| cue.question.is_some()) { 20.0 } else { 30.0 };
    let (center, radius, width) = (canvas.bounds().at(0.5, 0.58), radius * unit, 5.0 * unit);
    let arc = |from: f32, to: f32| Shape::Arc {
        center,
        radius,
        start: SWEEP * (from - 0.5),
        sweep: SWEEP * (to - from),
    };
    if game.preferences.high_contrast {
        canvas.stroke(arc(0.0, 1.0), width + 0.8 * unit, theme.text);
    }
    canvas.stroke(arc(0.0, 1.0), width, theme.panel);
    let Some(cue) = game.cue() else { return };

    // A stroke's round end reaches this much further, in progress, than its arc does.
    let cap = width / 2.0 / radius / SWEEP;
    let last_start = cue.choices.iter().map(|choice| cue.last_start(choice)).fold(0.0, f32::max);
    let zone = arc((cue.window_start() + cap).min(last_start), last_start);
    canvas.stroke(zone.clone(), width + 2.0 * unit, theme.text);
    canvas.stroke(zone, width, theme.panel.mix(theme.text, 0.16));
    let filled = arc(0.0, (cue.progress() - cap).max(0.001));
    canvas.stroke(filled, width, crate::bar_color(cue, game, theme));

    let mut words = center + Vec2::Y * (radius + 3.0 * unit);
    if cue.question.is_some() {
        choices::draw_row(cue, canvas.bounds().part(0.03, 0.78, 0.94, 0.2), canvas);
        words = center;
    } else if choices::needs_a_row(cue) {
        choices::draw_row(cue, Rect::around(center, vec2(46.0, 28.0) * unit), canvas);
    } else {
        let (spread, length) = if cue.choices.len() > 1 { (12.0, 14.5) } else { (3.0, 21.0) };
        choices::draw_arrows(cue, game, center, Vec2::splat(spread * unit), length * unit, canvas);
    }
    let width = canvas.bounds().width;
    canvas.text(choices::caption(cue, game), words).size(7.0 * unit).fit(0.94 * width).bold();
}
