//! The ways to go, as arrows and in words. Every style has these.

use std::f32::consts::TAU;

use headlong_plugin_api::prelude::*;

/// Whether a cue asks for more than left or right, and so needs its choices in a row.
pub fn needs_a_row(cue: &Cue) -> bool {
    cue.question.is_some()
        || cue.choices.iter().any(|choice| choice.side.y() != 0.0 || choice.side.x() == 0.0)
}

/// Hollow while waiting, solid and larger when it is time. A cue to keep still has a stop sign.
fn draw_arrow(cue: &Cue, side: Direction, at: Vec2, length: f32, canvas: &mut Canvas) {
    let theme = canvas.theme();
    let is_time = (cue.is_open() && !cue.is_answered) || cue.forbids();
    let length = if is_time { 1.25 * length } else { length };
    let corner =
        |index: u8| at + Vec2::from_angle(TAU * (f32::from(index) + 0.5) / 8.0) * 0.5 * length;
    let (shape, ink) = match cue.kind {
        CueKind::Refrain => (Shape::polygon((0..8).map(corner)), theme.danger),
        _ => (Shape::arrow(at, length, side), theme.text),
    };
    if is_time { canvas.fill(shape, ink) } else { canvas.stroke(shape, length * 0.05, ink) }
}

/// An arrow for each choice, `spread` from the centre or, for centred cues, as near to it as they go.
pub fn draw_arrows(
    cue: &Cue,
    game: &Snapshot,
    center: Vec2,
    spread: Vec2,
    length: f32,
    canvas: &mut Canvas,
) {
    let spread = match game.preferences.centered_cues {
        true if cue.choices.len() > 1 => Vec2::splat(0.7 * length),
        true => Vec2::ZERO,
        false => spread,
    };
    for side in cue.choices.iter().map(|choice| choice.side) {
        draw_arrow(cue, side, center + spread * vec2(side.x(), side.y()), length, canvas);
    }
}

/// The choices side by side, from the leftmost, each with its label under it if they are answers.
pub fn draw_row(cue: &Cue, area: Rect, canvas: &mut Canvas) {
    let mut choices: Vec<_> = cue.choices.iter().collect();
    choices.sort_by(|a, b| a.side.x().total_cmp(&b.side.x()));
    let (count, has_labels) = (choices.len() as f32, cue.question.is_some());
    let width = (area.width / count).min(area.height * if has_labels { 2.4 } else { 1.2 });
    for (index, choice) in choices.into_iter().enumerate() {
        let center = area.center() + Vec2::X * width * (index as f32 - (count - 1.0) / 2.0);
        let slot = Rect::around(center, vec2(0.94 * width, area.height));
        let (down, share) = if has_labels { (0.27, 0.4) } else { (0.5, 0.75) };
        draw_arrow(
            cue,
            choice.side,
            slot.at(0.5, down),
            (share * slot.height).min(0.7 * slot.width),
            canvas,
        );
        if has_labels {
            canvas.sign(&choice.label, &choice.look, slot.part(0.0, 0.56, 1.0, 0.44));
        }
    }
}

/// The choices in words, with NOW once it is time. Answers have their own words, so they get only that.
pub fn caption(cue: &Cue, game: &Snapshot) -> String {
    let is_time = cue.is_open() && !cue.is_answered;
    match (is_time, &cue.question) {
        _ if cue.forbids() => game.phrase("STOP").into(),
        (true, None) => game.preferences.phrases.fill("{way} NOW", &[("way", &cue.label())]),
        (true, Some(_)) => game.phrase("NOW").into(),
        (false, None) => cue.label(),
        (false, Some(_)) => String::new(),
    }
}
