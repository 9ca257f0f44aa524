//! How far through their session a player is. The host shows it, so that every view has it.

use headlong_config::Language;
use headlong_plugin_api::prelude::*;

/// The viewer's repetitions, set and time left, as far as the session has them.
pub(crate) fn words(game: &Snapshot, language: &Language) -> Vec<String> {
    let out_of = |name| game.gauge(name).and_then(|gauge| Some((gauge.value, gauge.max?)));
    let repetitions = out_of(Gauge::REPETITIONS).or(out_of(Gauge::STEPS)).map(|(done, all)| {
        language.fill("repetitions", [("done", done.into()), ("all", all.into())])
    });
    let set = out_of(Gauge::SET)
        .filter(|&(_, all)| all > 1.0)
        .map(|(set, all)| language.fill("set", [("set", set.into()), ("all", all.into())]));
    let time = out_of(Gauge::TIME)
        .map(|(left, _)| language.fill("time-left", [("clock", clock(left).into())]));
    let coins = game
        .gauge(Gauge::COINS)
        .map(|coins| language.fill("coins", [("number", coins.value.into())]));
    let ready = out_of(Gauge::READY).map(|(done, all)| {
        language.fill("players-ready", [("done", done.into()), ("all", all.into())])
    });
    [repetitions, set, time, coins, ready].into_iter().flatten().collect()
}

/// The good turns in all the viewer's sets, in a session that counts them.
pub(crate) fn turns_made(game: &Snapshot) -> Option<f64> {
    let (this_set, set) = (game.gauge(Gauge::REPETITIONS)?, game.gauge(Gauge::SET)?);
    Some((set.value - 1.0) * this_set.max? + this_set.value)
}

pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds.ceil() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn draw(game: &Snapshot, language: &Language, area: Rect, canvas: &mut Canvas) {
    let (theme, scale) = (canvas.theme(), game.preferences.text_scale);
    let unit = area.size().min_element() / 100.0;
    // Between the score and the lives, unless they are large, in the middle or short of room.
    let is_crowded =
        (scale > 1.0 || game.preferences.centered_cues || area.width < 1.5 * area.height)
            && !(game.is_shared && game.is_in_step)
            && game.divider.is_none();
    let (anchor, down, width) =
        if is_crowded { (Anchor::BOTTOM, -1.6, 0.9) } else { (Anchor::TOP, 5.0, 0.42) };
    let at = area.at(anchor.0, anchor.1) + Vec2::Y * down * unit;
    let text = canvas.text(words(game, language).join(", "), at).anchor(anchor);
    text.size(5.0 * unit * scale.min(1.2)).bold().plate(theme.panel).fit(area.width * width);
    if let Some(rest) = game.gauge(Gauge::REST).filter(|_| game.phase == Phase::Playing) {
        let words = language.fill("rest-left", [("clock", clock(rest.value).into())]);
        let text = canvas.text(words, area.center());
        text.size(14.0 * unit * scale).bold().plate(theme.panel).fit(area.width * 0.7);
    }
}
