//! How far through their session a player is. The host shows it, so that every view has it.

use headlong_plugin_api::prelude::*;

/// The viewer's repetitions, set and time left, as far as the session has them.
pub(crate) fn words(game: &Snapshot) -> Vec<String> {
    let out_of = |name| game.gauge(name).and_then(|gauge| Some((gauge.value, gauge.max?)));
    let repetitions = out_of(Gauge::REPETITIONS).map(|(done, all)| format!("{done} of {all} done"));
    let set = out_of(Gauge::SET)
        .filter(|&(_, all)| all > 1.0)
        .map(|(set, all)| format!("set {set} of {all}"));
    let time = out_of(Gauge::TIME).map(|(left, _)| format!("time {}", clock(left)));
    [repetitions, set, time].into_iter().flatten().collect()
}

/// The good turns in all the viewer's sets, in a session that counts them.
pub(super) fn turns_made(game: &Snapshot) -> Option<f64> {
    let (this_set, set) = (game.gauge(Gauge::REPETITIONS)?, game.gauge(Gauge::SET)?);
    Some((set.value - 1.0) * this_set.max? + this_set.value)
}

fn clock(seconds: f64) -> String {
    let seconds = seconds.ceil() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn draw(game: &Snapshot, area: Rect, canvas: &mut Canvas) {
    let (theme, unit) = (canvas.theme(), area.size().min_element() / 100.0);
    let text = canvas
        .text(words(game).join(", "), area.at(0.5, 0.0) + Vec2::Y * 5.0 * unit)
        .anchor(Anchor::TOP);
    text.size(5.0 * unit).bold().plate(theme.panel).fit(area.width * 0.42);
    if let Some(rest) = game.gauge(Gauge::REST).filter(|_| game.phase == Phase::Playing) {
        let text = canvas.text(format!("Rest {}", clock(rest.value)), area.center());
        text.size(14.0 * unit).bold().plate(theme.panel).fit(area.width * 0.7);
    }
}
