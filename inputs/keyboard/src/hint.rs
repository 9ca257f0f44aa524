//! Puts the bindings into words, for the menus.

use headlong_plugin_api::prelude::*;

use crate::{EXTRAS, Keyboard};

impl Keyboard {
    pub(crate) fn describe(&self) -> String {
        if self.any_key {
            return "Press any key to turn.".into();
        }
        let phrases = &self.preferences.phrases;
        let name = |key| self.name_of(key);
        let all = || {
            self.bindings
                .iter()
                .map(|(&key, &action)| (key, action))
                .chain(self.extras.iter().copied())
        };
        let keys_for = |action: Action| {
            all().filter(move |&(_, bound)| bound == action).map(|(key, _)| name(key))
        };
        let every_key =
            |action| keys_for(action).collect::<Vec<_>>().join(&format!(" {} ", phrases.get("or")));
        let first_keys = |extras: &[(Action, _)]| {
            extras
                .iter()
                .filter_map(|(action, _)| keys_for(*action).next())
                .collect::<Vec<_>>()
                .join(", ")
        };
        if self.actions.contains(&Action::FIRE) {
            return self.table();
        }
        let lines = [
            (Action::LEFT, "Left: {keys}", every_key(Action::LEFT)),
            (Action::RIGHT, "Right: {keys}", every_key(Action::RIGHT)),
            (Action::UP, "Up and down: {keys}", first_keys(&EXTRAS[..2])),
            (EXTRAS[2].0, "Diagonals: {keys}", first_keys(&EXTRAS[2..6])),
            (Action::TAP, "Press {keys}.", every_key(Action::TAP)),
        ];
        let lines = lines.iter().filter(|(action, ..)| self.actions.contains(action));
        let brake = self.brakes.0.first().filter(|_| self.brakes.1);
        lines
            .map(|(_, phrase, keys)| phrases.fill(phrase, &[("keys", keys)]))
            .chain(
                brake.map(|key| phrases.fill("Hold {keys} to slow down.", &[("keys", &name(key))])),
            )
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn name_of(&self, key: &str) -> String {
        match key {
            "left" | "right" | "up" | "down" => {
                self.preferences.phrases.get(&format!("{key} arrow")).to_owned()
            }
            "space" => self.preferences.phrases.get("Space").to_owned(),
            "shiftleft" | "shiftright" => "Shift".into(),
            _ => key.to_uppercase(),
        }
    }

    /// A role's keys, which are too many for a line each.
    fn table(&self) -> String {
        let first_key = |action: &Action| {
            let all = self
                .bindings
                .iter()
                .map(|(&key, &bound)| (key, bound))
                .chain(self.extras.iter().copied());
            let mut own = all.filter(|&(key, bound)| {
                bound == *action
                    && !(key == "space"
                        && bound == Action::FIRE
                        && self.actions.contains(&Action::JUMP))
            });
            let arrows = [("up", "↑"), ("left", "←"), ("down", "↓"), ("right", "→")];
            own.next().map(|(key, _)| {
                arrows
                    .iter()
                    .find(|(name, _)| *name == key)
                    .map_or_else(|| self.name_of(key), |(_, arrow)| arrow.to_string())
            })
        };
        let lines: [&[(&str, &[Action])]; 3] = [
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
        let entry = |(word, actions): &(&str, &[Action])| {
            format!(
                "{}: {}",
                self.preferences.phrases.get(word),
                actions.iter().filter_map(first_key).collect::<Vec<_>>().join(" ")
            )
        };
        let is_in_game = |(_, actions): &&(&str, &[Action])| self.actions.contains(&actions[0]);
        let lines = lines
            .map(|line| line.iter().filter(is_in_game).map(entry).collect::<Vec<_>>().join(" · "));
        lines.join("\n").trim_end().into()
    }
}
