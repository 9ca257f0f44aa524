//! The live meter: the few signals that have moved most, each as a bar to either side of its rest.

use headlong_plugin_api::prelude::*;

use crate::Take;

const BARS: usize = 3;
/// How many of the first readings give a signal's rest and wander: about a second's worth.
const FIRST: usize = 40;

struct Bar<'a> {
    signal: &'a str,
    value: f32,
    /// From -1 to 1. Each side is scaled by the farthest that the signal has gone that way.
    level: f32,
    liveliness: f32,
}

fn bar<'a>((signal, values): (&'a String, &Vec<f32>)) -> Bar<'a> {
    let extent = |values: &[f32]| {
        values.iter().fold([f32::MAX, f32::MIN], |[low, high], &v| [low.min(v), high.max(v)])
    };
    let ([calm_low, calm_high], [low, high]) =
        (extent(&values[..values.len().min(FIRST)]), extent(values));
    let (value, rest) = (values[values.len() - 1], calm_low.midpoint(calm_high));
    // Wander alone must not fill the bar.
    let least = (5.0 * (calm_high - calm_low)).max(1e-3);
    let reach = if value < rest { rest - low } else { high - rest }.max(least);
    Bar { signal, value, level: (value - rest) / reach, liveliness: (high - low) / least }
}

pub(crate) fn draw(take: &Take, area: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme();
    let mut bars: Vec<_> = take.signals.iter().map(bar).collect();
    bars.sort_by(|a, b| b.liveliness.total_cmp(&a.liveliness));
    bars.truncate(BARS);
    bars.sort_by_key(|bar| bar.signal);
    canvas.fill(area, theme.background);
    for (index, bar) in bars.iter().enumerate() {
        let row = area.part(0.0, 0.05 + 0.9 * index as f32 / BARS as f32, 1.0, 0.9 / BARS as f32);
        let (track, size) = (row.part(0.3, 0.2, 0.5, 0.6), 0.45 * row.height);
        canvas.fill(track, theme.panel);
        let filled = track.part(0.5 + bar.level.min(0.0) / 2.0, 0.0, bar.level.abs() / 2.0, 1.0);
        canvas.fill(
            filled,
            if bar.level.abs() >= take.tuning.threshold { theme.go } else { theme.wait },
        );
        canvas.fill(Rect::around(track.center(), vec2(0.1 * size, row.height * 0.8)), theme.text);
        canvas
            .text(bar.signal, row.at(0.28, 0.5))
            .anchor(Anchor::RIGHT)
            .size(size)
            .fit(0.26 * row.width);
        let figure =
            canvas.text(format!("{:.2}", bar.value), row.at(0.82, 0.5)).anchor(Anchor::LEFT);
        figure.size(size).color(theme.muted).fit(0.16 * row.width);
    }
}
