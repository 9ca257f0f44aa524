//! Option values as they were typed, and the number types they can be read as.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// Values by name.
pub type Table = BTreeMap<String, Value>;

/// A value from a config file, a variable or a flag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// `true` or `false`.
    Flag(bool),
    /// A whole number.
    Whole(i64),
    /// Any other number.
    Number(f64),
    /// Text.
    Text(String),
    /// Several values.
    List(Vec<Value>),
    /// Values by name.
    Table(Table),
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// Writes the value as TOML would.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Whole(whole) => write!(f, "{whole}"),
            Self::Number(number) if number.abs() >= 1e16 => write!(f, "{number:e}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => {
                f.write_str("\"")?;
                text.chars().try_for_each(|letter| match letter {
                    '"' | '\\' => write!(f, "\\{letter}"),
                    _ if letter.is_control() => write!(f, "\\u{:04X}", u32::from(letter)),
                    _ => write!(f, "{letter}"),
                })?;
                f.write_str("\"")
            }
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Table(table) => {
                let pairs: Vec<_> = table.iter().map(|(k, v)| format!("{k} = {v}")).collect();
                write!(f, "{{ {} }}", pairs.join(", "))
            }
        }
    }
}

/// A type that [`Options::number`](super::Options::number) can give.
pub trait Number: Copy + PartialOrd + fmt::Display + std::str::FromStr {
    /// Whether the type holds whole numbers only.
    const WHOLE: bool;

    /// Reads a value, if it fits the type. `3.0` and `"3"` both count as 3.
    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Whole(_) | Value::Number(_) => value.to_string().parse().ok(),
            Value::Text(text) => text
                .trim()
                .parse()
                .ok()
                .or_else(|| Self::read(&Value::Number(text.trim().parse().ok()?))),
            _ => None,
        }
    }

    /// The value that would be typed for this number. Going by way of text keeps an `f32`'s 0.1
    /// from becoming 0.10000000149.
    fn to_value(self) -> Value {
        let text = self.to_string();
        text.parse().map_or_else(|_| Value::Number(text.parse().unwrap_or(f64::NAN)), Value::Whole)
    }
}

macro_rules! numbers {
    ($whole:literal: $($type:ty),*) => { $(impl Number for $type { const WHOLE: bool = $whole; })* };
}
numbers!(false: f32, f64);
numbers!(true: u8, u16, u32, u64, usize, i32, i64);
