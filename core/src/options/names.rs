//! Options whose values are names from a list. Letter case and surrounding spaces are ignored.

use super::{Declared, Options, Read, Value, brief, declare, suggestion, words};
use crate::Action;

impl Options {
    /// One of several named values. The first is the default.
    #[track_caller]
    pub fn choice<T: Clone>(&mut self, name: &str, help: &str, among: &[(&str, T)]) -> Read<T> {
        let (default_name, default) = among[0].clone();
        let chosen = self.optional_choice(name, help, among)?;
        Ok(self.or_default(chosen, default, default_name.into()))
    }

    /// One of several named values, with no default.
    pub fn optional_choice<T: Clone>(
        &mut self,
        name: &str,
        help: &str,
        among: &[(&str, T)],
    ) -> Read<Option<T>> {
        let value = self.take(listing(name, help, "choice", "one of", among));
        value.map(|value| self.pick(name, &value, among)).transpose()
    }

    /// Any number of named values, typed as a list or as one name.
    pub fn choices<T: Clone>(
        &mut self,
        name: &str,
        help: &str,
        default: &[&str],
        among: &[(&str, T)],
    ) -> Read<Vec<T>> {
        let default = Value::List(default.iter().map(|&name| name.into()).collect());
        let typed = self.take(listing(name, help, "choices", "any of", among));
        match self.or_default(typed, default.clone(), default) {
            Value::List(items) => items.iter().map(|item| self.pick(name, item, among)).collect(),
            one => Ok(vec![self.pick(name, &one, among)?]),
        }
    }

    /// One of the actions that mean something in the game being played.
    pub fn action(&mut self, name: &str, help: &str) -> Read<Option<Action>> {
        let actions = self.given.actions.clone();
        let among: Vec<_> = actions.iter().map(|action| (action.name(), *action)).collect();
        self.optional_choice(name, help, &among)
    }

    fn pick<T: Clone>(&self, name: &str, value: &Value, among: &[(&str, T)]) -> Read<T> {
        let typed = words(value).unwrap_or_default();
        let found = among.iter().find(|(known, _)| known.eq_ignore_ascii_case(typed.trim()));
        found.map(|(_, chosen)| chosen.clone()).ok_or_else(|| {
            let known: Vec<_> = among.iter().map(|(known, _)| *known).collect();
            self.error(name, format!("cannot be {}. {}", brief(value), suggestion(&typed, &known)))
        })
    }
}

fn listing<T>(name: &str, help: &str, kind: &str, lead: &str, among: &[(&str, T)]) -> Declared {
    // More names than this would bury the line of help.
    const MOST_SHOWN: usize = 8;
    let choices: Vec<_> = among.iter().map(|(known, _)| known.to_string()).collect();
    let more = if choices.len() > MOST_SHOWN { ", ..." } else { "" };
    let accepts = format!("{lead} {}{more}", choices[..choices.len().min(MOST_SHOWN)].join(", "));
    Declared { choices, ..declare(name, help, kind, &accepts) }
}
