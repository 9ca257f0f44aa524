//! Turns a snapshot into what each browser shows. Fields are copied one by one, so that nothing a
//! player may not know, such as a cue's answer, can slip out.
//!
//! A scene says when things will happen, not how long is left. It then stays true while time passes:
//! the page animates it, and it is sent again only when it has changed.

use std::ops::Range;

use axum::extract::ws::Utf8Bytes;
use headlong_plugin_api::prelude::*;
use serde_json::{Value, json};

use crate::setup;

/// Seconds by which two snapshots may disagree about the time, from the delay in handing them over.
const JITTER: f64 = 0.02;

/// The game as one update saw it.
pub struct Moment {
    pub game: Snapshot,
    /// By player.
    pub feedback: Vec<Feedback>,
    /// When, on the host's clock.
    pub at: f64,
}

impl Moment {
    /// What the host's clock read when the game's read zero, had there been no pause since. The
    /// `last` answer stands while it is near enough, so that jitter changes no scene.
    pub fn zero(&self, last: f64) -> f64 {
        let zero = self.at - self.game.t;
        if (zero - last).abs() < JITTER { last } else { zero }
    }
}

/// One moment's messages, for everyone.
pub struct Scenes {
    pub setup: Utf8Bytes,
    /// The seats that phones may take.
    pub open: Range<PlayerId>,
    /// By player.
    phones: Vec<Utf8Bytes>,
    display: Utf8Bytes,
}

impl Scenes {
    pub fn of(Moment { mut game, feedback, .. }: Moment, zero: f64) -> Self {
        let text = |value: Value| Utf8Bytes::from(value.to_string());
        let count = game.players.len() as PlayerId;
        let open = game.viewer..count;
        let phones = (0..count).zip(feedback).map(|(player, feedback)| {
            game.viewer = player;
            text(phone(&game, &feedback, zero))
        });
        let phones = phones.collect();
        Self { setup: text(setup::of(&game)), open, phones, display: text(display(&game, zero)) }
    }

    /// The set-up and the scene for a player, if the game still has them, or else for a display.
    pub fn for_guest(&self, player: Option<PlayerId>) -> Option<[Utf8Bytes; 2]> {
        let scene = player.map_or(Some(&self.display), |own| self.phones.get(usize::from(own)))?;
        Some([self.setup.clone(), scene.clone()])
    }
}

fn phone(game: &Snapshot, feedback: &Feedback, zero: f64) -> Value {
    let mut scene = scene(game, game.cue(), game.viewer..game.viewer + 1, zero);
    scene["isAnswered"] = game.cue().is_some_and(|cue| cue.is_answered).into();
    scene["slip"] = feedback.words(game).map(|english| game.phrase(english)).into();
    scene
}

fn display(game: &Snapshot, zero: f64) -> Value {
    // Players who are not in step have no cue in common, so it follows the first who has one.
    let cue = game.cues.iter().min_by_key(|cue| cue.player);
    let mut scene = scene(game, cue, 0..game.players.len() as PlayerId, zero);
    let is_personal = !game.is_in_step && game.players.len() > 1;
    scene["whose"] = cue.filter(|_| is_personal).map(|cue| game.name_of(cue.player)).into();
    scene
}

fn scene(game: &Snapshot, cue: Option<&Cue>, players: Range<PlayerId>, zero: f64) -> Value {
    json!({
        "type": "scene",
        "phase": game.phase,
        "zero": game.phase.is_running().then_some(zero),
        "stoppedAt": (!game.phase.is_running()).then_some(game.t),
        "startsAt": (game.phase == Phase::Countdown).then(|| after(game, game.countdown)),
        "cue": cue.map(|cue| shown_cue(game, cue)),
        "players": Value::from_iter(players.map(|number| standing(game, number))),
    })
}

fn shown_cue(game: &Snapshot, cue: &Cue) -> Value {
    let choices = cue.with_decoys().enumerate().flat_map(|(index, cue)| {
        cue.choices.iter().map(move |choice| {
            json!({
                "action": choice.action, "side": choice.side, "label": choice.label,
                "look": choice.look, "isDecoy": index > 0,
            })
        })
    });
    json!({
        "id": cue.id,
        "isRefrain": cue.kind == CueKind::Refrain,
        "appears": after(game, -cue.age),
        "opens": after(game, cue.opens_in),
        "closes": after(game, cue.closes_in),
        "step": cue.progress_step,
        "label": cue.label(),
        "question": cue.question,
        "choices": Value::from_iter(choices),
    })
}

fn standing(game: &Snapshot, number: PlayerId) -> Value {
    let player = &game.players[usize::from(number)];
    json!({
        "name": game.name_of(number),
        "lives": player.lives,
        "mostLives": player.max_lives,
        "score": game.score_of(player),
        "points": player.score.floor(),
        "isOut": player.stance == Stance::Fallen,
    })
}

/// The game's time so many seconds from now, to the millisecond, which hides the noise of `f32`.
fn after(game: &Snapshot, seconds: f32) -> f64 {
    ((game.t + f64::from(seconds)) * 1000.0).round() / 1000.0
}
