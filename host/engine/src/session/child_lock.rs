//! The child lock. No key that a small child could hit pauses, restarts or quits; a typed word does.

use headlong_plugin_api::Key;

const WORD: [&str; 4] = ["m", "e", "n", "u"];
/// Seconds without another key, before Ctrl-Q is taken to be meant and not a palm.
const QUIET: f64 = 1.0;

#[derive(Debug, Default)]
pub(super) struct ChildLock {
    /// Whether the word has been typed. The lock shuts again when the game goes on.
    pub(super) is_open: bool,
    /// How many of the word's letters were the last keys.
    typed: usize,
    /// The real time of the last key.
    last_key: Option<f64>,
}

impl ChildLock {
    /// Takes a key that went down at the real time `now`, and opens if that ends the word.
    pub(super) fn hear(&mut self, key: &Key, now: f64) {
        let name = super::shortcuts::label(key);
        if ["control", "super", "shift"].iter().any(|modifier| name.starts_with(modifier)) {
            return;
        }
        self.last_key = Some(now);
        self.typed =
            if name == WORD[self.typed] { self.typed + 1 } else { usize::from(name == WORD[0]) };
        if self.typed == WORD.len() {
            self.typed = 0;
            self.is_open = true;
        }
    }

    /// Whether the keyboard has been left alone for a moment.
    pub(super) fn is_quiet(&self, now: f64) -> bool {
        self.last_key.is_none_or(|last| now - last >= QUIET)
    }
}
