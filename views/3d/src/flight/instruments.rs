//! What is drawn over the flight: the cue, a dial of the bank, and where to touch to pause.

use std::f32::consts::{FRAC_PI_2, TAU};

use headlong_plugin_api::prelude::*;

use super::gauge;

pub(super) fn draw(game: &Snapshot, canvas: &mut Canvas) {
    if !game.phase.is_running() || game.player().stance == Stance::Fallen {
        return;
    }
    draw_pause(game, canvas);
    draw_bank(game, canvas);
    game.cue().into_iter().for_each(|cue| draw_cue(cue, game, canvas));
}

fn draw_pause(game: &Snapshot, canvas: &mut Canvas) {
    let (theme, unit) = (canvas.theme(), canvas.unit());
    // The score and the lives have either the corners or the middle.
    let across = if game.preferences.centered_cues { 0.94 } else { 0.5 };
    let at = canvas.bounds().at(across, 0.0) + Vec2::Y * 7.0 * unit;
    canvas.fill(Shape::circle(at, 3.6 * unit), theme.panel);
    for side in [-1.0, 1.0] {
        let bar = Rect::around(at + Vec2::X * side * 0.95 * unit, vec2(1.0, 3.4) * unit);
        canvas.fill(bar.rounded(0.3 * unit), theme.text);
    }
}

/// A bank stays until it is corrected, so the player needs to see when there is none.
fn draw_bank(game: &Snapshot, canvas: &mut Canvas) {
    let (theme, unit) = (canvas.theme(), canvas.unit() * canvas.text_scale());
    let bank = gauge(game, Gauge::BANK) as f32;
    let (at, reach) = (canvas.bounds().at(0.5, 1.0) - Vec2::Y * 4.5 * unit, 11.0 * unit);
    canvas.fill(
        Rect::around(at, vec2(2.0 * reach + 4.0 * unit, 3.6 * unit)).rounded(1.8 * unit),
        theme.panel,
    );
    for mark in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let size = vec2(0.35, if mark == 0.0 { 2.6 } else { 1.0 }) * unit;
        canvas.fill(Rect::around(at + Vec2::X * mark * reach, size), theme.muted);
    }
    let ink = if bank.abs() < 0.05 { theme.text } else { theme.wait };
    canvas.fill(Shape::circle(at + Vec2::X * bank * reach, 1.15 * unit), ink);
}

/// An arrow in a ring, which closes as the window nears. Only the lines light up, as a disc that did
/// would count as flashing.
fn draw_cue(cue: &Cue, game: &Snapshot, canvas: &mut Canvas) {
    let Some(choice) = cue.choices.first() else { return };
    let (theme, bounds, unit) = (canvas.theme(), canvas.bounds(), canvas.unit());
    let radius = 6.5 * unit * canvas.text_scale();
    let center = match game.preferences.centered_cues {
        true => bounds.at(0.5, 0.2) + Vec2::Y * radius,
        false => bounds.at(0.5 + 0.27 * choice.side.x(), 0.68),
    };
    let (ink, share, words) = match cue.is_open() {
        true => {
            (theme.go, 1.0, game.preferences.phrases.fill("{way} NOW", &[("way", &choice.label)]))
        }
        false => (
            theme.text,
            cue.progress() / cue.window_start().max(f32::EPSILON),
            choice.label.clone(),
        ),
    };
    canvas.fill(Shape::circle(center, radius), theme.panel);
    let ring = Shape::Arc {
        center,
        radius: 0.88 * radius,
        start: -FRAC_PI_2,
        sweep: TAU * share.min(1.0),
    };
    canvas.stroke(ring, 0.13 * radius, if cue.is_open() { ink } else { theme.wait });
    canvas.fill(
        Shape::arrow(center, if cue.is_open() { 1.2 } else { 0.85 } * radius, choice.side),
        ink,
    );
    let text = canvas.text(words, center + Vec2::Y * 1.62 * radius).size(3.8 * unit);
    text.fit(0.4 * bounds.width).bold().color(ink).plate(theme.panel);
}
