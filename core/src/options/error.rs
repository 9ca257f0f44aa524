//! What to tell someone whose option is wrong.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An option that cannot be used. The host adds the file or flag that set it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OptionError {
    /// The option, such as `rules.lives` or `presses[2].t`.
    pub key: String,
    /// The rest of the sentence: what is wrong, and the fix.
    pub problem: String,
    /// A second option that shares the blame.
    pub other: Option<String>,
}

impl OptionError {
    /// The error of a key that nothing reads. `advice` is a sentence that says what to do.
    pub fn unknown(key: impl Into<String>, advice: &str) -> Self {
        Self { key: key.into(), problem: format!("is not a setting. {advice}"), other: None }
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` {}", self.key, self.problem)
    }
}

impl std::error::Error for OptionError {}

/// The name in `known` that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    // No name is near a text this long, and comparing takes time in proportion to it.
    const LONGEST: usize = 100;
    let typed: String = typed.trim().chars().take(LONGEST).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| {
        let part =
            typed.len().min(name.len()) > 2 && (name.contains(&typed) || typed.contains(name));
        strsim::normalized_damerau_levenshtein(&typed, name).max(if part { 0.55 } else { 0.0 })
    };
    let best = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) >= 0.5).then_some(best)
}

/// A sentence that points from a mistyped name to the nearest one, or else lists them all.
pub fn suggestion(typed: &str, known: &[&str]) -> String {
    const MOST_LISTED: usize = 20;
    match nearest(typed, known) {
        Some(name) => format!("Did you mean `{name}`?"),
        None if known.is_empty() => "Remove it.".into(),
        None if known.len() > MOST_LISTED => {
            format!("Use a name such as {}.", known[..MOST_LISTED].join(", "))
        }
        None => format!("Use one of: {}.", known.join(", ")),
    }
}
