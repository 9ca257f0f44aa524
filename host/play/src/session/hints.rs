//! What the inputs have to say in the menus.

use headlong_config::GameKind;
use headlong_plugin_api::Source;

use super::Session;
use super::inputs::Input;

impl Session {
    /// How to play, in the inputs' own words. With one switch, only what they are waiting for.
    pub fn hints(&self) -> Vec<String> {
        let preferences = &self.settings.preferences;
        let is_waiting = |input: &Input| {
            input.is_crowd() || (input.source() == Source::Device && !input.has_signal)
        };
        // Convoy offers each player several devices, and needs only one.
        let is_spare = |input: &Input| {
            let has_keys =
                |other: &Input| other.player == input.player && other.source() == Source::Window;
            self.settings.game.kind == GameKind::Convoy
                && is_waiting(input)
                && !input.is_crowd()
                && self.inputs.iter().any(has_keys)
        };
        let inputs = self
            .inputs
            .iter()
            .filter(|input| (!preferences.one_switch || is_waiting(input)) && !is_spare(input));
        let lines = |input: &Input| {
            let lines: Vec<String> =
                input.hint.lines().map(|line| preferences.phrases.get(line).into()).collect();
            if self.settings.players == 1
                || (input.source() == Source::Bot && self.settings.game.kind != GameKind::Convoy)
                || input.is_crowd()
                || lines.is_empty()
            {
                return lines;
            }
            let who = preferences
                .phrases
                .fill("Player {player}", &[("player", &(input.player + 1).to_string())]);
            vec![format!("{who} — {}", lines.join(", "))]
        };
        let mut hints: Vec<_> = inputs.flat_map(lines).collect();
        hints.dedup();
        hints
    }

    /// An address for players to join at.
    pub(crate) fn link(&self) -> Option<String> {
        self.inputs.iter().find_map(|input| input.link.clone())
    }
}
