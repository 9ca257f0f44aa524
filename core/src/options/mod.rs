//! Typed options. One call declares an option, checks what the user typed and returns the value.
//!
//! Games, plugins and the host all read their settings this way, so validation, `headlong plugins`,
//! `headlong config show` and the config reference come from the same lines.

mod error;
mod names;
mod nested;
mod value;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use error::{OptionError, nearest, suggestion};
pub use value::{Number, Table, Value};

use crate::Action;

/// The result of reading an option.
pub type Read<T> = Result<T, OptionError>;

/// An option as its owner declared it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Declared {
    /// Its key.
    pub name: String,
    /// A line of help.
    pub help: String,
    /// `number`, `integer`, `flag`, `text`, `file`, `choice`, `choices`, `rows` or `custom`.
    pub kind: String,
    /// What it accepts, in words.
    pub accepts: String,
    /// Its value when it is not set.
    pub default: Option<Value>,
    /// A number's lowest and highest value.
    pub range: Option<[Value; 2]>,
    /// The names a choice accepts.
    pub choices: Vec<String>,
    /// The options in each of its rows.
    pub fields: Vec<Declared>,
}

/// What the user typed for one plugin or section, and what is needed to make sense of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Given {
    /// The values.
    pub values: Table,
    /// For each key set by a file, that file's folder. Relative paths start there.
    pub folders: BTreeMap<String, PathBuf>,
    /// The actions that mean something in this game.
    pub actions: Vec<Action>,
}

/// Declares and reads options.
///
/// ```
/// use headlong_core::options::Options;
///
/// let mut options = Options::default().with("lead", 3.5);
/// assert_eq!(options.number("lead", "Seconds of warning", 2.0, 0.5..=10.0), Ok(3.5));
/// assert_eq!(options.flag("pulse", "Whether it pulses", true), Ok(true));
/// ```
#[derive(Debug, Default)]
pub struct Options {
    /// What comes before a name in messages, such as `rules.`.
    prefix: String,
    given: Given,
    /// The names asked for at this level, sections included.
    asked: Vec<String>,
    declared: Vec<Declared>,
}

impl Options {
    /// Options that read from what a user typed.
    pub fn new(given: Given) -> Self {
        Self { given, ..Self::default() }
    }

    /// Sets a value as if it had been typed in a flag. This is for tests.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.given.values.insert(name.into(), Value::Text(value.to_string()));
        self
    }

    /// A number within `range`. Its type is whichever the caller stores it in.
    pub fn number<N: Number>(
        &mut self,
        name: &str,
        help: &str,
        default: N,
        range: RangeInclusive<N>,
    ) -> Read<N> {
        let is_sound = range.contains(&default);
        let number = self.read_number(name, help, range)?;
        if !is_sound {
            return Err(self.error(
                name,
                format!("has the default {default}, which is outside its own range."),
            ));
        }
        Ok(self.or_default(number, default, default.to_value()))
    }

    /// A number within `range` that has no default. `"none"` unsets what an earlier layer set.
    pub fn optional_number<N: Number>(
        &mut self,
        name: &str,
        help: &str,
        range: RangeInclusive<N>,
    ) -> Read<Option<N>> {
        if self
            .given
            .values
            .get(name)
            .and_then(words)
            .is_some_and(|text| text.trim().eq_ignore_ascii_case("none"))
        {
            self.given.values.remove(name);
        }
        self.read_number(name, help, range)
    }

    fn read_number<N: Number>(
        &mut self,
        name: &str,
        help: &str,
        range: RangeInclusive<N>,
    ) -> Read<Option<N>> {
        let (kind, noun) =
            if N::WHOLE { ("integer", "whole number") } else { ("number", "number") };
        let accepts = format!("a {noun} from {} to {}", range.start(), range.end());
        let declared = Declared {
            range: Some([range.start().to_value(), range.end().to_value()]),
            ..declare(name, help, kind, &accepts)
        };
        self.read(declared, |value| N::read(value).filter(|number| range.contains(number)))
    }

    /// `true` or `false`.
    pub fn flag(&mut self, name: &str, help: &str, default: bool) -> Read<bool> {
        let flag = self.optional_flag(name, help)?;
        Ok(self.or_default(flag, default, Value::Flag(default)))
    }

    /// `true` or `false`, with no default.
    pub fn optional_flag(&mut self, name: &str, help: &str) -> Read<Option<bool>> {
        self.read(declare(name, help, "flag", "true or false"), |value| {
            words(value)?.trim().to_lowercase().parse().ok()
        })
    }

    /// Any text.
    pub fn text(&mut self, name: &str, help: &str, default: &str) -> Read<String> {
        let text = self.read(declare(name, help, "text", "text"), words)?;
        Ok(self.or_default(text, default.into(), default.into()))
    }

    /// A file's path. A relative one starts at the config file that set it.
    pub fn file(&mut self, name: &str, help: &str) -> Read<Option<PathBuf>> {
        let path = self.read(declare(name, help, "file", "a path"), words)?;
        path.map(|path| self.resolve(name, &path)).transpose()
    }

    /// Where a `path` typed for option `name` leads.
    pub fn resolve(&self, name: &str, path: &str) -> Read<PathBuf> {
        if path.contains(char::is_control) {
            let problem = "holds a tab or line break, which is what \\t and \\n mean in double \
                           quotes. Put the path in single quotes.";
            return Err(self.error(name, problem));
        }
        let key = self.key(name);
        let set_as = key.split('[').next().unwrap_or(&key);
        Ok(self.given.folders.get(set_as).cloned().unwrap_or_default().join(path.trim()))
    }

    /// A value of any other shape. `parse` returns `None` for one that is not what `accepts` says.
    pub fn custom<T>(
        &mut self,
        name: &str,
        help: &str,
        accepts: &str,
        default: Value,
        parse: impl Fn(&Value) -> Option<T>,
    ) -> Read<T> {
        let value = self.read(declare(name, help, "custom", accepts), &parse)?;
        let fallback = parse(&default).ok_or_else(|| self.error(name, "has a bad default."))?;
        Ok(self.or_default(value, fallback, default))
    }

    /// An error about option `name`. `problem` completes a sentence that starts with the name.
    pub fn error(&self, name: &str, problem: impl Into<String>) -> OptionError {
        OptionError { key: self.key(name), problem: problem.into(), other: None }
    }

    /// An error about option `name` that the option with the whole key `other` shares the blame for.
    pub fn clash(&self, name: &str, other: &str, problem: impl Into<String>) -> OptionError {
        OptionError { other: Some(other.into()), ..self.error(name, problem) }
    }

    /// Refuses a lower bound that is above its upper bound. Each is a name and its value.
    pub fn ordered<N: Number>(&self, low: (&str, N), high: (&str, N)) -> Read<()> {
        if low.1 <= high.1 {
            return Ok(());
        }
        let other = self.key(high.0);
        let problem = format!(
            "is {}, above `{other}`, which is {}. Lower the first or raise the second.",
            low.1, high.1
        );
        Err(OptionError { other: Some(other), ..self.error(low.0, problem) })
    }

    /// Refuses to go on without an option that has no default. Read the others first.
    pub fn required<T>(&self, name: &str, value: Option<T>) -> Read<T> {
        if value.is_none() && !self.prefix.is_empty() {
            // In a row, a key that is left over is most likely this one under another name.
            self.finish()?;
        }
        let unread: Vec<_> = self.given.values.keys().map(String::as_str).collect();
        value.ok_or_else(|| match nearest(name, &unread) {
            Some(slip) => OptionError::unknown(self.key(slip), &format!("Did you mean `{name}`?")),
            None => self.error(name, "is missing. Add it."),
        })
    }

    /// Adds names that someone else reads, so that a slip for one of them gets the right suggestion.
    pub fn also_known(&mut self, names: &[&str]) {
        self.asked.extend(names.iter().map(ToString::to_string));
    }

    /// Everything declared so far.
    pub fn declared(&self) -> &[Declared] {
        &self.declared
    }

    /// Refuses any value that nothing asked for.
    pub fn finish(&self) -> Read<()> {
        let Some(unknown) = self.given.values.keys().next() else { return Ok(()) };
        let mut known: Vec<_> = self.asked.iter().map(String::as_str).collect();
        // It may be a good key in the wrong section. The first that has it is the most used.
        let mut nested = self.declared.iter().map(|option| option.name.as_str());
        if let Some(home) = nested.find(|name| name.ends_with(&format!(".{unknown}"))) {
            known = vec![home];
        }
        Err(OptionError::unknown(self.key(unknown), &suggestion(unknown, &known)))
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    /// Records a declaration and takes the value typed for it.
    fn take(&mut self, declared: Declared) -> Option<Value> {
        let value = self.given.values.remove(&declared.name);
        self.asked.push(declared.name.clone());
        self.declared.push(Declared { name: self.key(&declared.name), ..declared });
        value
    }

    fn read<T>(&mut self, what: Declared, parse: impl Fn(&Value) -> Option<T>) -> Read<Option<T>> {
        let (name, accepts) = (what.name.clone(), what.accepts.clone());
        let Some(value) = self.take(what) else { return Ok(None) };
        parse(&value).map(Some).ok_or_else(|| self.mismatch(&name, &value, &accepts))
    }

    fn mismatch(&self, name: &str, value: &Value, accepts: &str) -> OptionError {
        self.error(name, format!("is {}, but must be {accepts}.", brief(value)))
    }

    /// Notes the default of the option just declared, and falls back on it.
    fn or_default<T>(&mut self, value: Option<T>, default: T, shown: Value) -> T {
        if let Some(last) = self.declared.last_mut() {
            last.default = Some(shown);
        }
        value.unwrap_or(default)
    }
}

fn declare(name: &str, help: &str, kind: &str, accepts: &str) -> Declared {
    let [name, help, kind, accepts] = [name, help, kind, accepts].map(String::from);
    Declared { name, help, kind, accepts, ..Declared::default() }
}

/// A single value as text. A flag or variable cannot say whether `1` is a number or a key's name.
pub fn words(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text.clone()),
        Value::List(_) | Value::Table(_) => None,
        _ => Some(value.to_string()),
    }
}

/// A value cut short enough to quote in a message.
fn brief(value: &Value) -> String {
    let text = value.to_string();
    if text.contains("$__toml_private_datetime") {
        return "a date or a time of day".into();
    }
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

#[cfg(test)]
mod tests;
