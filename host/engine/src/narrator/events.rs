//! The events that every game shares, and the score, in words. A game has its own words for the rest.

use headlong_config::Language;
use headlong_plugin_api::core::{Event, EventKind, Gauge, Refusal, Snapshot};

use super::{Detail, cues};
use crate::Update;

pub(super) fn words(event: &Event, update: &Update, detail: Detail) -> Option<String> {
    let Update { game, language, played, .. } = update;
    match event.kind {
        EventKind::CountdownTick { remaining } => Some(remaining.to_string()),
        EventKind::GameStarted | EventKind::Continued => Some(language.get("go")),
        EventKind::CueEnded { outcome } if outcome.is_repetition() => praise(event, update, detail),
        EventKind::TurnRefused { reason, .. } if detail >= Detail::Brief => {
            let id = match reason {
                Refusal::Early => "plugin-too-early",
                Refusal::WrongWay => "plugin-wrong-way",
                Refusal::CoolingDown => "plugin-hands-off",
                _ => return None,
            };
            Some(language.get(id) + ".")
        }
        EventKind::PlayerFailed | EventKind::PlayerHurt => {
            match game.players.get(usize::from(event.player?))?.lives {
                None | Some(0) => Some(language.get("missed")),
                Some(lives) => Some(language.fill("missed-lives", [("count", lives.into())])),
            }
        }
        EventKind::RestStarted { seconds } => {
            Some(language.fill("rest-started", [("count", seconds.round().into())]))
        }
        EventKind::RestEnded => Some(language.get("rest-ended")),
        _ => Some(language.say(&played.rules.tell(event, game)?)),
    }
}

/// What to say of a repetition: how far through the set it was or, in a transcript, more.
fn praise(event: &Event, update: &Update, detail: Detail) -> Option<String> {
    let Update { game, language, played, .. } = update;
    let is_counted = game.gauges.iter().any(|gauge| gauge.name == Gauge::REPETITIONS);
    if detail != Detail::Full && !is_counted {
        return None;
    }
    let own = Snapshot { viewer: event.player?, ..game.clone() };
    let progress = language.say_all(&played.progress(&own));
    let good = language.get("good");
    Some(match event.distance {
        _ if detail != Detail::Full => format!("{}.", progress.first()?),
        _ if !progress.is_empty() => format!("{good} {}.", progress.join(", ")),
        Some(distance) if !game.counts_points => format!("{good} {}", metres(distance, language)),
        _ => good,
    })
}

fn metres(distance: f64, language: &Language) -> String {
    language.fill("metres-run", [("count", distance.floor().into())])
}

/// The viewer's score, lives and progress.
pub(super) fn status(game: &Snapshot, Update { language, played, .. }: &Update) -> String {
    let score = game.player().score;
    let mut parts = vec![if game.counts_points {
        language.fill("points", [("points", score.floor().into())]) + "."
    } else {
        metres(score, language)
    }];
    if let Some(lives) = game.player().lives {
        parts.push(language.fill("lives", [("count", lives.into())]));
    }
    for words in language.say_all(&played.progress(game)) {
        parts.push(words + ".");
    }
    parts.extend(language.say_all(&played.rules.status(game)));
    parts.extend(game.cue().and_then(|cue| cues::bearing(cue, language)));
    parts.join(" ")
}
