//! What a page needs that seldom changes: its words, its colours and its buttons.

use headlong_plugin_api::prelude::*;
use serde_json::{Value, json};

/// The menus are the teacher's, and left and right change lanes by themselves.
const WITHHELD: [Action; 7] = [
    Action::START,
    Action::PAUSE,
    Action::CHOOSE,
    Action::NEXT_VIEW,
    Action::QUIT,
    Action::LANE_LEFT,
    Action::LANE_RIGHT,
];

/// Every phrase that the page looks up.
const PHRASES: [&str; 14] = [
    "NOW",
    "Ready!",
    "STOP",
    "Out of lives",
    "Your name",
    "Join code",
    "Join",
    "That code is wrong.",
    "The game is full.",
    "Waiting for the start",
    "Paused",
    "Game over",
    "Reconnecting",
    "Watch",
];

/// The only actions that a phone can send.
pub fn buttons(game: &Snapshot) -> impl Iterator<Item = Action> {
    // A role is played by its cues, and a button for each of the arena's other actions would not fit.
    let has_roles = game.player().role.is_some();
    let fits = move |action: &Action| {
        !has_roles || *action == Action::FIRE || Direction::of(*action).is_some()
    };
    game.actions.iter().copied().filter(|action| !WITHHELD.contains(action)).filter(fits)
}

pub fn of(game: &Snapshot) -> Value {
    let words = PHRASES.map(|english| (english, game.phrase(english)));
    let buttons = buttons(game).map(|action| {
        let side = Direction::of(action);
        let label = match side {
            Some(side) => side.label(),
            None if action == Action::TAP => "NOW".into(),
            None if action == Action::FIRE => "Fire".into(),
            None => action.name().into(),
        };
        json!({ "action": action, "side": side.unwrap_or_default(), "label": game.phrase(&label) })
    });
    let Theme { background, panel, text, muted, wait, go, danger } =
        Theme::preferred(&game.preferences);
    json!({
        "type": "setup",
        "language": game.preferences.language,
        "words": Value::from_iter(words),
        "buttons": Value::from_iter(buttons),
        "reducedMotion": game.preferences.reduced_motion,
        "colors": {
            "background": css(background), "panel": css(panel), "text": css(text),
            "muted": css(muted), "wait": css(wait), "go": css(go), "danger": css(danger),
        },
    })
}

fn css(Color([red, green, blue, _]): Color) -> String {
    format!("rgb({red} {green} {blue})")
}
