//! Gives an old recording's config the values that it was played under, where a rule has since changed.

use headlong_core::options::{Table, Value};

/// Brings a config from a recording of format `version` up to today's.
pub(crate) fn migrate(config: &mut Table, version: u32) {
    if version < 2
        && let Some(Value::Table(quiz)) = config.get_mut("quiz")
    {
        quiz.insert("costs_twice".into(), Value::Flag(true));
    }
}
