//! What a game with a level says of itself: to its players, and in a report.

use headlong_core::{Event, EventKind, Gauge, Snapshot};

use crate::Message;

pub(crate) const SWITCH_HINTS: [&str; 2] = ["switch-acts", "switch-rests"];

pub(crate) fn tell(event: &Event) -> Option<Message> {
    let id = match event.kind {
        EventKind::CheckpointReached { .. } => "call-checkpoint",
        EventKind::WayLost { .. } => "plugin-try-again",
        EventKind::GateOpened { .. } => "call-gate",
        EventKind::OutOfAmmo => "plugin-no-ammo",
        _ => return None,
    };
    Some(Message::new(id))
}

pub(crate) fn status(game: &Snapshot) -> Vec<Message> {
    let mut messages = Vec::new();
    if let Some(health) = game.gauge(Gauge::HEALTH) {
        messages.push(Message::new("health").number("number", health.value.ceil()));
    }
    if let Some(ammo) = game.gauge(Gauge::AMMO) {
        messages.push(Message::new("ammo").number("number", ammo.value));
    }
    messages
}

fn percent(hits: f64, shots: f64) -> f64 {
    (100.0 * hits / shots.max(1.0)).round()
}

pub(crate) fn result(game: &Snapshot) -> Vec<Message> {
    let Some((elapsed, hits)) = game.gauge(Gauge::ELAPSED).zip(game.gauge(Gauge::HITS)) else {
        return Vec::new();
    };
    let shots = hits.max.unwrap_or(0.0);
    vec![
        Message::new("level-time").clock("clock", elapsed.value),
        Message::new("level-accuracy")
            .number("hits", hits.value)
            .number("shots", shots)
            .number("percent", percent(hits.value, shots)),
        Message::new("points").number("points", game.player().score.floor()),
    ]
}

pub(crate) fn report(event: &Event) -> Option<String> {
    let (how, seconds, hits, shots) = match event.kind {
        EventKind::LevelFinished { seconds, hits, shots } => ("finished in", seconds, hits, shots),
        EventKind::LevelLeft { seconds, hits, shots } => {
            ("not finished after", seconds, hits, shots)
        }
        _ => return None,
    };
    let percent = percent(hits.into(), shots.into());
    Some(format!("{how} {seconds:.1} s, with an accuracy of {percent}% ({hits} of {shots} shots)"))
}
