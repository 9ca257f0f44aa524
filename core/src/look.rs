//! What a question, an answer or a card looks like, for players who do not read.

use serde::{Deserialize, Serialize};

/// A colour, a shape, both or neither. Whatever has one has words too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// Red, green and blue.
    pub color: Option<[u8; 3]>,
    /// `circle`, `square`, `triangle`, `star` or `diamond`, or the English name of a card.
    pub shape: Option<String>,
}

/// Words with a look: a question, or a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sign {
    /// What it says.
    pub words: String,
    /// What it looks like.
    pub look: Look,
    /// Whether the words are an instructor's own, and so are never translated.
    pub is_verbatim: bool,
}

impl Sign {
    /// Words alone.
    pub fn saying(words: impl Into<String>) -> Self {
        Self { words: words.into(), ..Self::default() }
    }
}
