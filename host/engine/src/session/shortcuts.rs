//! The keys that work whatever the inputs are.

use headlong_plugin_api::Key;
use headlong_plugin_api::core::{Action, Phase};

/// The menus name keys by their labels. A label in another script goes by its place.
pub(super) fn label(key: &Key) -> &str {
    key.label.as_deref().filter(|label| label.is_ascii()).unwrap_or(key.name())
}

/// What `key` does in `phase`. A letter that an input has `claimed` is left to that input.
pub(super) fn action(key: &Key, phase: Phase, claimed: bool) -> Option<Action> {
    let running = phase.is_running();
    match label(key) {
        "enter" | "space" if !running => Some(Action::CHOOSE),
        "tab" => Some(Action::NEXT_VIEW),
        "escape" if running || phase == Phase::Suspended => Some(Action::PAUSE),
        "escape" => Some(Action::QUIT),
        _ if claimed => None,
        "up" if !running => Some(Action::UP),
        "down" if !running => Some(Action::DOWN),
        "i" => Some(super::STATUS),
        "v" => Some(Action::NEXT_VIEW),
        "r" if phase == Phase::Over => Some(Action::START),
        "p" => Some(Action::PAUSE),
        // Q lies next to A, so one slip must not end a run: the first press pauses.
        "q" if running => Some(Action::PAUSE),
        "q" => Some(Action::QUIT),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_left_on_a_french_keyboard_never_quits() {
        let key = Key { place: Some("a".into()), label: Some("q".into()) };
        assert_eq!(action(&key, Phase::Over, true), None);
        assert_eq!(action(&key, Phase::Over, false), Some(Action::QUIT));
    }

    #[test]
    fn letters_work_in_a_russian_layout() {
        let key = Key { place: Some("p".into()), label: Some("з".into()) };
        assert_eq!(action(&key, Phase::Playing, false), Some(Action::PAUSE));
    }
}
