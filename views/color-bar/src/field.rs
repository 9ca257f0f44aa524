//! The plain field. Its hue slides towards the set one, and arrives as the window opens.

use headlong_plugin_api::prelude::*;

use crate::choices;

/// How far round the colour wheel the field starts from its goal, in degrees.
const JOURNEY: f32 = 150.0;
/// Every hue is shown at this luminance, so that the whole display never flashes light and dark.
const LUMINANCE: f32 = 0.14;

fn even_color(hue: f32) -> Color {
    // Half saturation keeps red from counting as a saturated red.
    let shades = (0..=100).map(|value| Color::hsv(hue, 0.5, value as f32 / 100.0));
    shades.take_while(|&shade| shade.luminance() <= LUMINANCE).last().unwrap_or(Color::BLACK)
}

pub fn draw(game: &Snapshot, goal: f32, canvas: &mut Canvas) {
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    let near = game.cue().filter(|cue| cue.kind != CueKind::Refrain).map_or(0.0, crate::approach);
    // The last fifth of the way is one step, so that "nearly" cannot pass for "now".
    let away = if near < 1.0 { 1.0 - 0.8 * near } else { 0.0 };
    // Hue is lost on some eyes, and in high contrast. The arrows and the words then say it all.
    let is_plain = game.preferences.high_contrast || game.preferences.color_blind;
    let is_clear =
        is_plain || game.preferences.centered_cues || game.cue().is_some_and(choices::needs_a_row);
    if !is_plain {
        canvas.background(even_color(goal + JOURNEY * away));
        let (down, radius) = if is_clear { (0.39, 7.0) } else { (0.5, 11.0) };
        let swatch = Shape::circle(bounds.at(0.5, down), radius * unit);
        canvas.fill(swatch.clone(), even_color(goal));
        canvas.stroke(swatch, unit, theme.text);
    }
    let Some(cue) = game.cue() else { return };
    let length = (26.0 * unit).min(bounds.width * 0.22);
    if choices::needs_a_row(cue) {
        choices::draw_row(cue, bounds.part(0.03, 0.5, 0.94, 0.26), canvas);
    } else {
        let center = bounds.at(0.5, if is_clear { 0.58 } else { 0.5 });
        choices::draw_arrows(cue, game, center, bounds.size() * 0.32, length, canvas);
    }
    let words = if cue.is_open() || is_plain || cue.kind == CueKind::Refrain {
        choices::caption(cue, game)
    } else {
        game.phrase("Wait for the colours to match").into()
    };
    canvas.text(words, bounds.at(0.5, 0.83)).size(6.0 * unit).fit(bounds.width * 0.9).bold();
}
