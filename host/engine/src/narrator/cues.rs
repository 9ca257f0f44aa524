//! A cue in words.

use headlong_config::Language;
use headlong_plugin_api::core::{Cue, CueKind, Direction, PlayerId, Sign, Snapshot};

use super::Detail;
use crate::Update;

/// How a cue stood when it was last looked at.
pub(super) struct Told {
    pub(super) player: Option<PlayerId>,
    pub(super) cue: u64,
    has_opened: bool,
    /// With one switch, the side of the answer that a press would take.
    on_offer: Option<Direction>,
}

impl Told {
    pub(super) fn of(player: Option<PlayerId>, cue: &Cue, game: &Snapshot) -> Self {
        // A scan leaves one choice in the cue, and makes decoys of the others.
        let is_scanned =
            game.preferences.one_switch && cue.question.is_some() && !cue.decoys.is_empty();
        let on_offer = cue.choices.first().filter(|_| is_scanned && cue.is_open());
        Self {
            player,
            cue: cue.id,
            has_opened: cue.opens_in <= 0.0,
            on_offer: on_offer.map(|choice| choice.side),
        }
    }
}

/// What is new of a cue that stands as `now`, and stood as `earlier`.
pub(super) fn words(
    cue: &Cue,
    now: &Told,
    earlier: Option<&Told>,
    update: &Update,
    detail: Detail,
) -> Option<String> {
    let Update { game, language, .. } = update;
    // No tone can say a question, so every detail has it.
    if let (Some(question), None) = (&cue.question, earlier) {
        return Some(question_and_answers(question, cue, game));
    }
    if now.on_offer.is_some() {
        let is_new = earlier.is_none_or(|earlier| earlier.on_offer != now.on_offer);
        return is_new.then(|| format!("{}?", cue.label()));
    }
    if detail == Detail::State
        || earlier.is_some_and(|earlier| earlier.has_opened == now.has_opened)
    {
        return None;
    }
    if let Some(line) = bearing(cue, language) {
        Some(line)
    } else if cue.forbids() {
        Some(game.phrase("STOP").into())
    } else if cue.is_open()
        && (cue.question.is_some() || (detail == Detail::Brief && earlier.is_some()))
    {
        Some(language.get("now"))
    } else if cue.is_open() {
        Some(language.fill("way-now", [("way", cue.label().to_lowercase().into())]))
    } else if cue.opens_in >= cue.closes_in {
        None
    } else if detail == Detail::Brief {
        Some(cue.label())
    } else {
        let seconds = format!("{:.1}", cue.opens_in);
        Some(language.fill("way-in", [("way", cue.label().into()), ("seconds", seconds.into())]))
    }
}

fn question_and_answers(question: &Sign, cue: &Cue, game: &Snapshot) -> String {
    let mut line = format!("{}.", question.words.trim_end_matches(['.', '?']));
    for choice in &cue.choices {
        let side = choice.side.label();
        let side = game.phrase(&side);
        line += &if side == choice.label {
            format!(" {side}.")
        } else {
            format!(" {side}: {}.", choice.label)
        };
    }
    line
}

/// A cue's way with its bearing and distance, if it has them.
pub(super) fn bearing(cue: &Cue, language: &Language) -> Option<String> {
    let choice = cue.choices.first()?;
    let (degrees, metres) = (choice.bearing?, choice.distance?);
    if cue.kind != CueKind::Steer {
        return Some(cue.label());
    }
    let blanks = [
        ("way", cue.label().into()),
        ("degrees", degrees.abs().round().into()),
        ("metres", metres.round().into()),
    ];
    Some(language.fill("way-bearing", blanks))
}
