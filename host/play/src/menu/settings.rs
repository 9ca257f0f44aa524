//! The settings that the menu offers. Each is a config key with a few values to pick from.

use std::sync::LazyLock;

use headlong_config::{GameKind, LANGUAGES, PARTS, PRESETS, Settings, Team};
use headlong_plugin_api::core::options::words;
use headlong_plugin_api::wire::Kind;

use crate::Show;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Values {
    Flag,
    Percents(&'static [f64]),
    Seconds(&'static [f64]),
    Games,
    Difficulties,
    Views,
    Languages,
}

/// The id of its name, its key, and what can be picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Setting(pub(super) &'static str, pub(super) &'static str, pub(super) Values);

pub(super) const GENERAL: &[Setting] = &[
    Setting("setting-game", "game", Values::Games),
    Setting("setting-difficulty", "preset", Values::Difficulties),
    Setting("setting-view", "show", Values::Views),
    Setting("setting-language", "preferences.language", Values::Languages),
];

pub(super) const SIGHT: &[Setting] = &[
    Setting(
        "setting-text-scale",
        "preferences.text_scale",
        Values::Percents(&[1.0, 1.25, 1.5, 2.0]),
    ),
    Setting("setting-high-contrast", "preferences.high_contrast", Values::Flag),
    Setting("setting-color-blind", "preferences.color_blind", Values::Flag),
    Setting("setting-reduced-motion", "preferences.reduced_motion", Values::Flag),
    Setting("setting-centered-cues", "preferences.centered_cues", Values::Flag),
];

pub(super) const SOUND: &[Setting] = &[
    Setting("setting-volume", "audio.volume", Values::Percents(&[0.0, 0.2, 0.4, 0.6, 0.8, 1.0])),
    Setting("setting-speech", "audio.speech", Values::Flag),
    Setting("setting-speech-rate", "audio.speech_rate", Values::Percents(&[0.75, 1.0, 1.5, 2.0])),
    Setting("setting-mono", "audio.mono", Values::Flag),
    Setting("setting-latency", "audio.latency", Values::Seconds(&[0.0, 0.05, 0.1, 0.15, 0.2, 0.3])),
];

pub(super) const CONTROLS: &[Setting] = &[
    Setting("setting-one-switch", "preferences.one_switch", Values::Flag),
    Setting("setting-scan", "switch.scan", Values::Seconds(&[0.7, 1.0, 1.5, 2.0, 3.0, 5.0])),
    Setting("setting-debounce", "switch.debounce", Values::Seconds(&[0.0, 0.02, 0.05, 0.1, 0.2])),
    Setting("setting-hold", "switch.hold", Values::Seconds(&[0.0, 0.1, 0.2, 0.3, 0.5])),
    Setting("setting-delay", "switch.delay", Values::Seconds(&[0.0, 0.25, 0.5, 1.0])),
    Setting("setting-on-release", "switch.on_release", Values::Flag),
];

/// The arena's parts. This page is for debugging, so they go by their names in the config.
pub(super) fn parts() -> &'static [Setting] {
    static KEYS: LazyLock<[String; PARTS.len()]> =
        LazyLock::new(|| PARTS.map(|(name, _)| format!("{}{name}", super::PARTS)));
    static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
        PARTS.iter().zip(&*KEYS).map(|((name, _), key)| Setting(name, key, Values::Flag)).collect()
    });
    &ALL
}

impl Setting {
    /// For a flag, the value that it does not have now.
    pub(super) fn opposite(self, show: &Show) -> Option<String> {
        (self.2 == Values::Flag).then(|| (self.current(show) != "true").to_string())
    }

    /// Its value now, as it would be typed.
    pub(super) fn current(self, show: &Show) -> String {
        match self.1 {
            "preset" => show.config.difficulty().unwrap_or_default().into(),
            "preferences.language" => show.settings.language.code.into(),
            "audio.speech" => show.stage.sound.speaks(&show.settings.audio).to_string(),
            key => show
                .config
                .value(key)
                .as_ref()
                .and_then(words)
                .unwrap_or_default()
                .trim()
                .to_lowercase(),
        }
    }

    /// The values on offer, as they would be typed.
    pub(super) fn values(self, show: &Show) -> Vec<String> {
        match self.2 {
            Values::Flag => vec!["false".into(), "true".into()],
            Values::Percents(numbers) | Values::Seconds(numbers) => {
                numbers.iter().map(f64::to_string).collect()
            }
            // Only the runner has teams, and the menu cannot change the number of players.
            Values::Games
                if show.settings.game.settings.team != Team::Race
                    || show.settings.game.kind == GameKind::Convoy =>
            {
                vec![self.current(show)]
            }
            Values::Games => Settings::declared()
                .iter()
                .filter(|option| option.name == self.1)
                .flat_map(|option| option.choices.clone())
                .filter(|game| game != "convoy" && (game != "arena" || show.settings.players == 1))
                .collect(),
            Values::Difficulties => PRESETS
                .iter()
                .filter(|preset| preset.axis == "difficulty")
                .map(|preset| preset.name.into())
                .collect(),
            Values::Views => [vec![String::new()], show.stage.catalog.names(Kind::View)].concat(),
            Values::Languages => LANGUAGES.iter().map(|language| language.code.into()).collect(),
        }
    }

    /// A value in the player's words.
    pub(super) fn describe(self, value: &str, show: &Show) -> String {
        let (language, number) = (show.settings.language, value.parse::<f64>().unwrap_or_default());
        match self.2 {
            Values::Flag => language.get(if value == "true" { "on" } else { "off" }),
            Values::Percents(_) | Values::Seconds(_) if number == 0.0 => language.get("off"),
            Values::Percents(_) => {
                language.fill("percent", [("number", (number * 100.0).round().into())])
            }
            Values::Seconds(_) => language.fill("seconds", [("number", number.into())]),
            Values::Languages => LANGUAGES
                .iter()
                .filter(|known| known.code == value)
                .map(|known| known.name)
                .collect(),
            _ if value.is_empty() => language.get("as-set-up"),
            _ => language.name_of(value),
        }
    }
}
