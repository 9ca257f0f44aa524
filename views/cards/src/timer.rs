//! The time left: a bar that runs out towards the middle, so that it favours neither side.

use headlong_plugin_api::prelude::*;

pub fn draw(game: &Snapshot, cue: &Cue, area: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme();
    let middle = |share: f32| area.part(0.5 - share / 2.0, 0.0, share, 1.0);
    let color = match (cue.is_open(), cue.forbids()) {
        (true, _) => theme.go,
        (_, true) => theme.danger,
        _ => theme.wait,
    };
    canvas.fill(area.rounded(area.height / 2.0), theme.panel);
    // Each card has a cue of its own, but there is one clock for the whole deck.
    let clock = game.gauge(Gauge::TIME).filter(|_| game.player().card.is_some());
    if let Some(&Gauge { value, max: Some(max), .. }) = clock {
        let left = (value / max.max(f64::EPSILON)) as f32;
        return canvas.fill(middle(left).rounded(area.height / 2.0), theme.wait);
    }
    canvas.fill(middle(1.0 - cue.progress()).rounded(area.height / 2.0), color);
    // The window opens when the bar has shrunk to these two marks.
    let window = middle(1.0 - cue.window_start());
    for end in [0.0, 1.0].into_iter().filter(|_| cue.window_start() > 0.0) {
        let mark = Shape::line(window.at(end, -0.35), window.at(end, 1.35));
        canvas.stroke(mark, 0.25 * area.height, theme.text);
    }
}
