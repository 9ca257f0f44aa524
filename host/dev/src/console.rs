//! The event console: events, logs and whatever the plugin prints, and a line to type in.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use headlong_plugin_api::Key;
use headlong_plugin_api::core::Event;

const MOST_LINES: usize = 2000;

/// The lines so far. The threads that read the plugin's output add to them too.
#[derive(Clone, Default)]
pub(crate) struct Log(Arc<Mutex<VecDeque<String>>>);

impl Log {
    pub(crate) fn add(&self, text: &str) {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lines.extend(text.lines().map(|line| line.chars().take(200).collect()));
        let excess = lines.len().saturating_sub(MOST_LINES);
        lines.drain(..excess);
    }

    pub(crate) fn add_event(&self, event: &Event) {
        let Ok(serde_json::Value::Object(mut fields)) = serde_json::to_value(event.kind) else {
            return;
        };
        let name = fields.shift_remove("event").unwrap_or_default();
        let name = name.as_str().unwrap_or_default();
        self.add(&format!("{:.2}  {name}  {}", event.t, crate::inspector::fields(&fields)));
    }

    /// The last `count` lines that pass `filter`, leaving out the `skip` newest, oldest first.
    pub(crate) fn tail(&self, filter: &str, skip: usize, count: usize) -> Vec<String> {
        let lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let newest_first = lines.iter().rev().filter(|line| passes(line, filter));
        let mut tail: Vec<_> = newest_first.skip(skip).take(count).cloned().collect();
        tail.reverse();
        tail
    }
}

/// Whether a line has every word of the filter, and none of the words written as `-word`.
pub(crate) fn passes(line: &str, filter: &str) -> bool {
    let has = |word: &str| line.to_lowercase().contains(word);
    filter.split_whitespace().all(|word| match word.strip_prefix('-') {
        Some(unwanted) => unwanted.is_empty() || !has(unwanted),
        None => has(word),
    })
}

/// How typing into a line ended.
#[derive(PartialEq)]
pub(crate) enum Typed {
    More,
    Entered,
    Cancelled,
}

pub(crate) fn type_into(line: &mut String, key: &Key) -> Typed {
    match key.label.as_deref().unwrap_or_default() {
        "enter" => return Typed::Entered,
        "escape" => return Typed::Cancelled,
        "backspace" => _ = line.pop(),
        "space" => line.push(' '),
        letter if letter.chars().count() == 1 && line.len() < 60 => line.push_str(letter),
        _ => {}
    }
    Typed::More
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filter_keeps_and_drops_by_word() {
        let log = Log::default();
        log.add("TurnRequested left\nTurnRefused left\nTurnRequested right\nGameOver");
        assert_eq!(log.tail("turn -refused", 0, 9), ["TurnRequested left", "TurnRequested right"]);
        assert_eq!(log.tail("", 1, 1), ["TurnRequested right"]);
    }
}
