//! Puts the bindings into words, for the menus.

use headlong_plugin_api::prelude::*;

use crate::bindings::Bindings;

const DIAGONALS: [Action; 4] = [
    Direction::UpLeft.action(),
    Direction::UpRight.action(),
    Direction::DownLeft.action(),
    Direction::DownRight.action(),
];

/// A role's keys are too many for a line each, so these are their lines: each a few words with their actions.
const TABLE: [&[(&str, &[Action])]; 3] = [
    &[
        ("Move", &[Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT]),
        ("Jump", &[Action::JUMP]),
        ("Sprint", &[Action::SPRINT]),
    ],
    &[
        ("Fire", &[Action::FIRE]),
        ("Sights", &[Action::SIGHTS]),
        ("Reload", &[Action::RELOAD]),
        ("Weapon", &Action::WEAPONS),
    ],
    &[("Crouch", &[Action::CROUCH]), ("Command", &[Action::COMMAND])],
];

pub(crate) fn describe(bindings: &Bindings, game: &Snapshot) -> String {
    if bindings.any_key {
        return "Press any key to turn.".into();
    }
    if game.actions.contains(&Action::FIRE) {
        return table(bindings, game);
    }
    let every_key = |action| {
        let names: Vec<_> =
            bindings.keys_for(action).iter().map(|key| name_of(key, game)).collect();
        names.join(&format!(" {} ", game.phrase("or")))
    };
    let first_keys = |actions: &[Action]| {
        let mut names = Vec::new();
        for &action in actions {
            names.extend(bindings.keys_for(action).first().map(|key| name_of(key, game)));
        }
        names.join(", ")
    };
    let phrases = &game.preferences.phrases;
    let mut lines = Vec::new();
    for (action, phrase, keys) in [
        (Action::LEFT, "Left: {keys}", every_key(Action::LEFT)),
        (Action::RIGHT, "Right: {keys}", every_key(Action::RIGHT)),
        (Action::UP, "Up and down: {keys}", first_keys(&[Action::UP, Action::DOWN])),
        (DIAGONALS[0], "Diagonals: {keys}", first_keys(&DIAGONALS)),
        (Action::TAP, "Press {keys}.", every_key(Action::TAP)),
    ] {
        if game.actions.contains(&action) {
            lines.push(phrases.fill(phrase, &[("keys", &keys)]));
        }
    }
    if let Some(key) = bindings.brakes.first()
        && game.axes.contains(&Axis::BRAKE)
    {
        lines.push(phrases.fill("Hold {keys} to slow down.", &[("keys", &name_of(key, game))]));
    }
    lines.join("\n")
}

fn table(bindings: &Bindings, game: &Snapshot) -> String {
    let mut lines = Vec::new();
    for row in TABLE {
        let mut entries = Vec::new();
        for &(word, actions) in row {
            if game.actions.contains(&actions[0]) {
                let keys: Vec<_> = actions
                    .iter()
                    .filter_map(|&action| short_key(action, bindings, game))
                    .collect();
                entries.push(format!("{}: {}", game.phrase(word), keys.join(" ")));
            }
        }
        lines.push(entries.join(" · "));
    }
    lines.join("\n").trim_end().into()
}

/// An action's first key, in as few letters as can be.
fn short_key(action: Action, bindings: &Bindings, game: &Snapshot) -> Option<String> {
    let mut keys = bindings.keys_for(action);
    // Space fires only in a game with no jump.
    if action == Action::FIRE && game.actions.contains(&Action::JUMP) {
        keys.retain(|&key| key != "space");
    }
    Some(match *keys.first()? {
        "up" => "↑".into(),
        "left" => "←".into(),
        "down" => "↓".into(),
        "right" => "→".into(),
        key => name_of(key, game),
    })
}

fn name_of(key: &str, game: &Snapshot) -> String {
    match key {
        "left" | "right" | "up" | "down" => game.phrase(&format!("{key} arrow")).into(),
        "space" => game.phrase("Space").into(),
        "shiftleft" | "shiftright" => "Shift".into(),
        _ => key.to_uppercase(),
    }
}
