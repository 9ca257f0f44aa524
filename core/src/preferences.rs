//! How a player likes things shown, and in what language.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// How a player likes things shown. The canvas applies the text scale and the colours by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The language's two-letter code, such as `es`.
    pub language: String,
    /// headlong's phrases in that language.
    pub phrases: Phrases,
    /// What every text's size is multiplied by, from 1 to 2.
    pub text_scale: f32,
    /// Light on black, with no scenery.
    pub high_contrast: bool,
    /// No pair of colours that red-green or blue-yellow colour blindness merges.
    pub color_blind: bool,
    /// No swinging camera and nothing that pulses.
    pub reduced_motion: bool,
    /// Everything that matters is in the middle, for a player who does not notice one side.
    pub centered_cues: bool,
    /// Any action counts as the one switch, which takes whichever choice is valid.
    pub one_switch: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: "en".into(),
            phrases: Phrases::default(),
            text_scale: 1.0,
            high_contrast: false,
            color_blind: false,
            reduced_motion: false,
            centered_cues: false,
            one_switch: false,
        }
    }
}

/// Translations, looked up by their English. A phrase that is not here stays in English.
///
/// ```
/// use headlong_core::Phrases;
///
/// let spanish: Phrases = [("{way} NOW".into(), "¡{way} YA!".into())].into_iter().collect();
/// assert_eq!(spanish.fill("{way} NOW", &[("way", "Derecha")]), "¡Derecha YA!");
/// assert_eq!(spanish.get("Banana"), "Banana");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Phrases(Arc<BTreeMap<String, String>>);

impl Phrases {
    /// The phrase in the player's language.
    pub fn get<'a>(&'a self, english: &'a str) -> &'a str {
        self.0.get(english).map_or(english, String::as_str)
    }

    /// The phrase in the player's language, with a value in place of each `{name}`.
    pub fn fill(&self, english: &str, values: &[(&str, &str)]) -> String {
        let mut parts = self.get(english).split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |filled, part| {
            let value = part.split_once('}').and_then(|(blank, rest)| {
                values.iter().find(|(name, _)| *name == blank).map(|(_, value)| (value, rest))
            });
            match value {
                Some((value, rest)) => filled + value + rest,
                None => filled + "{" + part,
            }
        })
    }
}

impl FromIterator<(String, String)> for Phrases {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        Self(Arc::new(pairs.into_iter().collect()))
    }
}
