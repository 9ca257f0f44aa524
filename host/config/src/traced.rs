//! Values that remember who set them, so that an error can name the place.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use headlong_core::options::{Given, OptionError, Options, Table, Value};

use crate::{Settings, layers};

/// Where a value came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// A file's path, a variable, a flag or a preset.
    pub name: String,
    /// Where its relative paths start; empty for the current folder.
    pub folder: PathBuf,
    /// Whether it is a preset.
    pub is_preset: bool,
}

impl Origin {
    /// The origin of something that no file set.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), folder: PathBuf::new(), is_preset: false }
    }
}

/// Values, each with its origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Traced {
    pub(crate) values: Table,
    /// By dotted key. A list is one value, but for a level's things, which have a line each.
    pub(crate) origins: BTreeMap<String, Origin>,
}

impl Traced {
    pub(crate) fn given(&self) -> Given {
        let folders = self.origins.iter().map(|(key, from)| (key.clone(), from.folder.clone()));
        let folders = folders.filter(|(_, folder)| !folder.as_os_str().is_empty()).collect();
        Given { values: self.values.clone(), folders, ..Given::default() }
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let mut options = Options::new(self.given());
        options.also_known(&layers::LAYER_KEYS);
        Settings::read(&mut options)
            .and_then(|settings| options.finish().map(|()| settings))
            .map_err(|error| self.explain(&point_upward(error), "", "the config"))
    }

    /// Sets a key in a section that is there already.
    pub(crate) fn set(&mut self, section: &str, key: &str, value: Value, origin: Origin) {
        if let Some(Value::Table(table)) = self.values.get_mut(section) {
            table.insert(key.into(), value);
            self.origins.insert(format!("{section}.{key}"), origin);
        }
    }

    pub(crate) fn value(&self, key: &str) -> Option<&Value> {
        let mut names = key.split('.');
        let first = self.values.get(names.next()?)?;
        names.try_fold(first, |value, name| match value {
            Value::Table(table) => table.get(name),
            _ => None,
        })
    }

    /// The file or folder that a key's value names, if there is one.
    pub(crate) fn file(&self, key: &str, options: &Options) -> Option<PathBuf> {
        let Value::Text(typed) = self.value(key)? else { return None };
        options.resolve(key, typed).ok().filter(|path| !typed.is_empty() && path.exists())
    }

    /// Whether someone typed `key`, and no preset gave it.
    pub(crate) fn is_typed(&self, key: &str) -> bool {
        self.origins.get(key).is_some_and(|origin| !origin.is_preset)
    }

    /// Who set `key`, which may lie inside a list.
    pub(crate) fn origin(&self, key: &str) -> Option<&str> {
        let row = key.find(']').and_then(|end| self.origins.get(&key[..=end]));
        row.or(self.origins.get(key.split('[').next()?)).map(|origin| origin.name.as_str())
    }

    /// An error's message, led by whoever set the keys it blames. `prefix` goes before the key.
    pub(crate) fn explain(
        &self,
        error: &OptionError,
        prefix: &str,
        otherwise: &str,
    ) -> anyhow::Error {
        let keys = [Some(&error.key), error.other.as_ref()];
        let mut places: Vec<_> = keys.iter().flatten().filter_map(|key| self.origin(key)).collect();
        places.dedup();
        let place = if places.is_empty() { otherwise.into() } else { places.join(" and ") };
        anyhow!("{place}: `{prefix}{}` {}", error.key, error.problem)
    }
}

/// In TOML a key belongs to the last `[section]` above it, which surprises people.
fn point_upward(error: OptionError) -> OptionError {
    let declared = Settings::declared();
    let is_declared = |key: &str| declared.iter().any(|option| option.name == key);
    match error.key.split_once('.') {
        Some((_, name)) if (name == "preset" || is_declared(name)) && !is_declared(&error.key) => {
            OptionError::unknown(&error.key, &format!("Move `{name}` above the first [section]."))
        }
        _ => error,
    }
}
