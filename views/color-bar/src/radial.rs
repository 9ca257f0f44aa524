//! The dial. It fills clockwise, with the way to turn in its middle.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

/// The dial is open at the bottom, so that its start and its end cannot be confused.
const SWEEP: f32 = TAU * 0.75;

pub fn draw(game: &Snapshot, canvas: &mut Canvas) {
    let (theme, unit) = (canvas.theme(), canvas.unit());
    let (center, radius, width) = (canvas.bounds().at(0.5, 0.58), 30.0 * unit, 5.0 * unit);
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

    let (spread, length) = if cue.choices.len() > 1 { (12.0, 14.5) } else { (3.0, 21.0) };
    crate::draw_arrows(cue, center, Vec2::splat(spread * unit), length * unit, theme.text, canvas);
    let (under, width) = (center + Vec2::Y * (radius + 3.0 * unit), canvas.bounds().width);
    canvas.text(crate::caption(cue, game), under).size(7.0 * unit).fit(0.94 * width).bold();
}
