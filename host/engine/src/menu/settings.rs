//! The settings that the menu offers. Each is a config key with a few values to pick from.

use headlong_config::{LANGUAGES, Preset};
use headlong_plugin_api::core::options::words;

use crate::Engine;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Values {
    Flag,
    /// A flag for one of the game's parts, in this section of the config.
    Part(&'static str),
    Percents(&'static [f64]),
    Seconds(&'static [f64]),
    Games,
    Difficulties,
    Views,
    Languages,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setting {
    /// The id of its name.
    pub(super) name: &'static str,
    key: &'static str,
    values: Values,
}

const fn setting(name: &'static str, key: &'static str, values: Values) -> Setting {
    Setting { name, key, values }
}

pub(super) const GENERAL: &[Setting] = &[
    setting("setting-game", "game", Values::Games),
    setting("setting-difficulty", "preset", Values::Difficulties),
    setting("setting-view", "show", Values::Views),
    setting("setting-language", "preferences.language", Values::Languages),
];

const SIGHT: &[Setting] = &[
    setting(
        "setting-text-scale",
        "preferences.text_scale",
        Values::Percents(&[1.0, 1.25, 1.5, 2.0]),
    ),
    setting("setting-high-contrast", "preferences.high_contrast", Values::Flag),
    setting("setting-color-blind", "preferences.color_blind", Values::Flag),
    setting("setting-reduced-motion", "preferences.reduced_motion", Values::Flag),
    setting("setting-centered-cues", "preferences.centered_cues", Values::Flag),
];

const SOUND: &[Setting] = &[
    setting("setting-volume", "audio.volume", Values::Percents(&[0.0, 0.2, 0.4, 0.6, 0.8, 1.0])),
    setting("setting-speech", "audio.speech", Values::Flag),
    setting("setting-speech-rate", "audio.speech_rate", Values::Percents(&[0.75, 1.0, 1.5, 2.0])),
    setting("setting-mono", "audio.mono", Values::Flag),
    setting("setting-latency", "audio.latency", Values::Seconds(&[0.0, 0.05, 0.1, 0.15, 0.2, 0.3])),
];

const CONTROLS: &[Setting] = &[
    setting("setting-one-switch", "preferences.one_switch", Values::Flag),
    setting("setting-scan", "switch.scan", Values::Seconds(&[0.7, 1.0, 1.5, 2.0, 3.0, 5.0])),
    setting("setting-debounce", "switch.debounce", Values::Seconds(&[0.0, 0.02, 0.05, 0.1, 0.2])),
    setting("setting-hold", "switch.hold", Values::Seconds(&[0.0, 0.1, 0.2, 0.3, 0.5])),
    setting("setting-delay", "switch.delay", Values::Seconds(&[0.0, 0.25, 0.5, 1.0])),
    setting("setting-on-release", "switch.on_release", Values::Flag),
];

/// A page of settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Group {
    Sight,
    Sound,
    Controls,
    Parts,
}

impl Group {
    pub(super) const ALL: [Self; 4] = [Self::Sight, Self::Sound, Self::Controls, Self::Parts];

    /// The id of its name.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Sight => "setting-sight",
            Self::Sound => "setting-sound",
            Self::Controls => "setting-controls",
            Self::Parts => "setting-parts",
        }
    }

    pub(super) fn settings(self, engine: &Engine) -> Vec<Setting> {
        match (self, engine.settings().game.info.parts) {
            (Self::Sight, _) => SIGHT.into(),
            (Self::Sound, _) => SOUND.into(),
            (Self::Controls, _) => CONTROLS.into(),
            (Self::Parts, None) => Vec::new(),
            // This page is for debugging, so the parts go by their names in the config.
            (Self::Parts, Some(parts)) => parts
                .names
                .iter()
                .map(|(name, _)| setting(name, name, Values::Part(parts.section)))
                .collect(),
        }
    }
}

impl Setting {
    /// Its whole key in the config.
    pub(crate) fn key(self) -> String {
        match self.values {
            Values::Part(section) => format!("{section}.{}", self.key),
            _ => self.key.into(),
        }
    }

    pub(crate) fn is_part(self) -> bool {
        matches!(self.values, Values::Part(_))
    }

    /// Whether changing it could leave a player with one switch unable to change it back.
    pub(crate) fn could_lock_a_switch_out(self) -> bool {
        ["preferences.one_switch", "switch.hold"].contains(&self.key)
    }

    /// For a flag, the value that it does not have now.
    pub(super) fn opposite(self, engine: &Engine) -> Option<String> {
        let is_flag = self.values == Values::Flag || self.is_part();
        is_flag.then(|| (self.current(engine) != "true").to_string())
    }

    /// Its value now, as it would be typed.
    pub(super) fn current(self, engine: &Engine) -> String {
        let config = &engine.session.config;
        match self.values {
            Values::Games => config.settings.game.title().into(),
            Values::Difficulties => config.difficulty().unwrap_or_default().into(),
            Values::Languages => config.settings.language.code.into(),
            _ if self.key == "audio.speech" => engine.speaks().to_string(),
            _ => config
                .value(&self.key())
                .as_ref()
                .and_then(words)
                .unwrap_or_default()
                .trim()
                .to_lowercase(),
        }
    }

    /// The values on offer, as they would be typed.
    pub(super) fn values(self, engine: &Engine) -> Vec<String> {
        let presets = |group| Preset::names_in(group).into_iter().map(String::from).collect();
        match self.values {
            Values::Flag | Values::Part(_) => vec!["false".into(), "true".into()],
            Values::Percents(numbers) | Values::Seconds(numbers) => {
                numbers.iter().map(f64::to_string).collect()
            }
            Values::Games => presets("game"),
            Values::Difficulties => presets("difficulty"),
            Values::Views => [vec![String::new()], engine.platform.view_names()].concat(),
            Values::Languages => LANGUAGES.iter().map(|language| language.code.into()).collect(),
        }
    }

    /// A value in the player's words.
    pub(super) fn describe(self, value: &str, engine: &Engine) -> String {
        let language = engine.settings().language;
        let number: f64 = value.parse().unwrap_or_default();
        match self.values {
            Values::Flag | Values::Part(_) => {
                language.get(if value == "true" { "on" } else { "off" })
            }
            Values::Percents(_) | Values::Seconds(_) if number == 0.0 => language.get("off"),
            Values::Percents(_) => {
                language.fill("percent", [("number", (number * 100.0).round().into())])
            }
            Values::Seconds(_) => language.fill("seconds", [("number", number.into())]),
            Values::Languages
                if let Some(known) = LANGUAGES.iter().find(|known| known.code == value) =>
            {
                known.name.into()
            }
            _ if value.is_empty() => language.get("as-set-up"),
            _ => language.name_of(value),
        }
    }
}
