//! What the inputs have to say in the menus.

use headlong_plugin_api::Source;

use super::{Input, Session};

impl Session {
    /// How to play, in the inputs' own words. With one switch, only what they are waiting for.
    pub fn hints(&self) -> Vec<String> {
        let settings = &self.config.settings;
        let phrases = &settings.preferences.phrases;
        let has_roles = self.game().info.players.is_some_and(|players| players > 1);
        let mut hints = Vec::new();
        for input in &self.inputs {
            let is_missing =
                input.source() == Source::Device && !input.has_signal && !input.is_crowd();
            // A game with roles offers each player several devices, and needs only one.
            let has_keys =
                |other: &Input| other.player == input.player && other.source() == Source::Window;
            let is_spare = has_roles && is_missing && self.inputs.iter().any(has_keys);
            if is_spare || (settings.preferences.one_switch && !is_missing && !input.is_crowd()) {
                continue;
            }
            let lines: Vec<String> =
                input.hint.lines().map(|line| phrases.get(line).into()).collect();
            let is_anyones = input.is_crowd() || (input.source() == Source::Bot && !has_roles);
            if settings.players == 1 || is_anyones || lines.is_empty() {
                hints.extend(lines);
            } else {
                let who =
                    phrases.fill("Player {player}", &[("player", &(input.player + 1).to_string())]);
                hints.push(format!("{who} — {}", lines.join(", ")));
            }
        }
        hints.dedup();
        hints
    }

    /// An address for players to join at.
    pub(crate) fn link(&self) -> Option<String> {
        self.inputs.iter().find_map(|input| input.link.clone())
    }
}
