//! Gives an old recording's config the values that it was played under, where a rule has since changed.

use headlong_core::options::{Table, Value, words};

/// Brings a config from a recording of format `version` up to today's.
pub fn migrate(config: &mut Table, version: u32) {
    let game = config.get("game").and_then(words).unwrap_or_default().trim().to_lowercase();
    let mut set = |section: &str, key: &str, value: Value| {
        if let Some(Value::Table(table)) = config.get_mut(section) {
            table.insert(key.into(), value);
        }
    };
    if version < 2 {
        set("quiz", "costs_twice", Value::Flag(true));
    }
    if version < 3 {
        set("obstacles", "least", Value::Whole(0));
        set("obstacles", "count", Value::Flag(false));
        set("track", "run_up", "none".into());
        set("movement", "slows_world", Value::Flag(false));
        set("team", "shares_lives", Value::Flag(false));
        // Only the runner heeded these.
        if game != "runner" {
            set("session", "repetitions", "none".into());
            set("session", "sets", Value::Whole(1));
            set("session", "wait", Value::Flag(false));
            set("session", "target_success", "none".into());
            set("session", "narrow_by", Value::Whole(0));
        }
        if game == "favourites" {
            set("session", "seconds", "none".into());
        }
    }
}
