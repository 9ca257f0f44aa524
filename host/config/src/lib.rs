//! Layers presets, files, variables and flags into one checked [`Config`].
//!
//! figment merges the layers and remembers where each value came from. The values are then read
//! through the same typed options that plugins use, so every error names its file or flag.

mod access;
mod entry;
mod layers;
mod levels;
mod lists;
mod presets;
mod profile;
mod schema;
mod settings;
mod sheets;
mod show;
mod store;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use headlong_core::options::{Given, Number, OptionError, Options, Table, Value, words};
use twox_hash::XxHash3_64;

pub use access::{Mixing, Switching};
pub use entry::{Entry, Region};
pub use headlong_games::{Game, Kind as GameKind, PARTS, Team};
pub use headlong_words::{Blank, LANGUAGES, Language};
pub use layers::read_table;
pub use levels::LEVELS;
pub use lists::List;
pub use presets::{PRESETS, Preset};
pub use profile::Profile;
pub use schema::{Described, schema};
pub use settings::{Display, Model, Settings};
pub use store::{data_folder, replace_file};

use crate::layers::Merged;

/// Everything the command line says about the config.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Presets, files and profiles, in the order given.
    pub sources: Vec<Source>,
    /// Keys set by flags: each one's flag, key and value.
    pub flags: Vec<(String, String, String)>,
    /// Whether to leave out the `HEADLONG_` variables, for a run that must be the same everywhere.
    pub ignore_variables: bool,
    /// What `--view` named.
    pub views: Vec<String>,
    /// What `--input` named.
    pub inputs: Vec<String>,
    /// What `--plugin-dir` named.
    pub plugin_dirs: Vec<PathBuf>,
    /// Whether the unnamed profile lies under everything, when no other is named and someone is watching.
    pub remembers: bool,
    /// Whether the command asks for a file or a log to be written.
    pub has_outputs: bool,
    /// The keys and values picked in the menu, which lie over everything.
    pub picks: Vec<(String, String)>,
}

impl Request {
    /// The profile that the menu saves to.
    pub fn profile(&self) -> Option<Profile> {
        let named = self.sources.iter().rev().find_map(|source| match source {
            Source::Profile(name) => Some(name.as_str()),
            _ => None,
        });
        Profile::named(named.or(self.remembers.then_some(Profile::UNNAMED))?).ok()
    }
}

/// One layer named on the command line.
#[derive(Clone, Debug)]
pub enum Source {
    /// A preset, by name.
    Preset(String),
    /// A TOML file.
    File(PathBuf),
    /// A profile, by name.
    Profile(String),
}

/// Where a value came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// A file's path, a variable, a flag or a preset.
    pub name: String,
    /// Where its relative paths start; empty for the current folder.
    pub folder: PathBuf,
}

impl Origin {
    /// The origin of something that no file set.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), folder: PathBuf::new() }
    }
}

/// Values, each with its origin.
#[derive(Clone, Debug, Default, PartialEq)]
struct Traced {
    values: Table,
    /// By dotted key. A list is one value, but for a level's things, which have a line each.
    origins: BTreeMap<String, Origin>,
}

impl Traced {
    fn given(&self) -> Given {
        let folders = self.origins.iter().map(|(key, from)| (key.clone(), from.folder.clone()));
        let folders = folders.filter(|(_, folder)| !folder.as_os_str().is_empty()).collect();
        Given { values: self.values.clone(), folders, ..Given::default() }
    }

    fn settings(&self) -> Result<Settings> {
        let mut options = Options::new(self.given());
        options.also_known(&layers::LAYER_KEYS);
        Settings::read(&mut options)
            .and_then(|settings| options.finish().map(|()| settings))
            .map_err(|error| self.explain(&point_upward(error), "", "the config"))
    }

    /// Sets a key in a section that is there already.
    fn set(&mut self, section: &str, key: &str, value: Value, origin: Origin) {
        if let Some(Value::Table(table)) = self.values.get_mut(section) {
            table.insert(key.into(), value);
            self.origins.insert(format!("{section}.{key}"), origin);
        }
    }

    fn value(&self, key: &str) -> Option<&Value> {
        let mut names = key.split('.');
        let first = self.values.get(names.next()?)?;
        names.try_fold(first, |value, name| match value {
            Value::Table(table) => table.get(name),
            _ => None,
        })
    }

    /// The file or folder that a key's value names, if there is one.
    fn file(&self, key: &str, options: &Options) -> Option<PathBuf> {
        let Value::Text(typed) = self.value(key)? else { return None };
        options.resolve(key, typed).ok().filter(|path| !typed.is_empty() && path.exists())
    }

    /// Who set `key`, which may lie inside a list.
    fn origin(&self, key: &str) -> Option<&str> {
        let row = key.find(']').and_then(|end| self.origins.get(&key[..=end]));
        row.or(self.origins.get(key.split('[').next()?)).map(|origin| origin.name.as_str())
    }

    /// An error's message, led by whoever set the keys it blames. `prefix` goes before the key.
    fn explain(&self, error: &OptionError, prefix: &str, otherwise: &str) -> anyhow::Error {
        let keys = [Some(&error.key), error.other.as_ref()];
        let mut places: Vec<_> = keys.iter().flatten().filter_map(|key| self.origin(key)).collect();
        places.dedup();
        let place = if places.is_empty() { otherwise.into() } else { places.join(" and ") };
        anyhow!("{place}: `{prefix}{}` {}", error.key, error.problem)
    }
}

fn merge(into: &mut Table, more: Value) {
    let Value::Table(more) = more else { return };
    for (name, value) in more {
        match into.get_mut(&name) {
            Some(Value::Table(section)) => merge(section, value),
            _ => drop(into.insert(name, value)),
        }
    }
}

/// In TOML a key belongs to the last `[section]` above it, which surprises people.
fn point_upward(mut error: OptionError) -> OptionError {
    let name = error.key.split_once('.').map_or("", |(_, name)| name);
    let is_top = name == "preset" || Settings::declared().iter().any(|option| option.name == name);
    if is_top && error.is_unknown() {
        error.problem =
            format!("{} Move `{name}` above the first [section].", OptionError::UNKNOWN);
    }
    error
}

/// The merged, checked config.
#[derive(Clone, Debug)]
pub struct Config {
    /// Everything but the plugins.
    pub settings: Settings,
    /// The views.
    pub views: List,
    /// The inputs.
    pub inputs: List,
    /// What it was made from.
    pub request: Request,
    traced: Traced,
}

impl Config {
    /// Reads every layer. An error names the place and the fix.
    pub fn load(request: &Request) -> Result<Self> {
        let Merged { mut traced, views, inputs } = layers::merge(request)?;
        sheets::load(&mut traced)?;
        levels::load(&mut traced)?;
        let mut settings = traced.settings()?;
        let scans = settings.preferences.one_switch && settings.game.is_quiz();
        if scans && traced.value("quiz.answer_seconds").is_none() {
            // As one of the rules' own settings, it is in the recording too.
            let seconds = Value::Number(settings.switch.scan);
            traced.set("quiz", "answer_seconds", seconds, Origin::named("one switch"));
            settings = traced.settings()?;
        }
        let in_seconds = traced
            .origin("rules.turn_seconds")
            .filter(|_| traced.value("rules.turn_seconds").and_then(f64::read).is_some());
        if let (Some(seconds), Some(metres)) = (in_seconds, traced.origin("rules.turn_distance"))
            && !metres.starts_with("preset ")
        {
            tracing::warn!(
                "{metres}: `rules.turn_distance` is not used, as {seconds} sets `rules.turn_seconds`. Set that, or set it to \"none\"."
            );
        }
        settings.plugin_dirs.extend_from_slice(&request.plugin_dirs);
        if !settings.plugin_dirs.is_empty() {
            let folders =
                settings.plugin_dirs.iter().map(|dir| Value::Text(dir.display().to_string()));
            traced.values.insert("plugin_dirs".into(), Value::List(folders.collect()));
            traced.origins.entry("plugin_dirs".into()).or_insert(Origin::named("--plugin-dir"));
        }
        Ok(Self {
            views: views.settle(&request.views, &settings)?,
            inputs: inputs.settle(&request.inputs, &settings)?,
            settings,
            request: request.clone(),
            traced,
        })
    }

    /// The same layers read afresh, with one more key set on top.
    pub fn with_pick(&self, key: &str, value: &str) -> Result<Self> {
        let mut request = self.request.clone();
        request.picks.retain(|(earlier, _)| earlier != key);
        request.picks.push((key.into(), value.into()));
        Self::load(&request)
    }

    /// The files and folders that a game with this config reads, its plugins' own included.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for source in &self.request.sources {
            if let Source::File(path) = source {
                files.push(path.clone());
            }
        }
        files.extend(self.request.profile().map(|profile| profile.path));
        files.extend(data_folder().map(|folder| folder.join("scores.json")));
        let options = Options::new(self.traced.given());
        for option in Settings::declared().iter().filter(|option| option.kind == "file") {
            files.extend(self.traced.file(&option.name, &options));
        }
        // Which of a plugin's options are files is not known until it is loaded, so any may be.
        for entry in self.views.entries.iter().chain(&self.inputs.entries) {
            let options = Options::new(entry.traced.given());
            for key in entry.given(&[]).values.keys() {
                files.extend(entry.traced.file(key, &options));
            }
        }
        files
    }

    /// The name of the difficulty in force; `None` if its speed was set by hand.
    pub fn difficulty(&self) -> Option<&str> {
        let origin = self.traced.origin("rules.initial_speed").unwrap_or("preset medium");
        let preset = Preset::find(origin.strip_prefix("preset ")?.split(' ').next()?).ok()?;
        (preset.axis == "difficulty").then_some(preset.name)
    }

    /// A setting's value, or its default.
    pub fn value(&self, key: &str) -> Option<Value> {
        let default =
            || Settings::declared().into_iter().find(|option| option.name == key)?.default;
        self.traced.value(key).cloned().or_else(default)
    }

    /// The whole config, with every default written out, so that it means the same in any version.
    pub fn to_table(&self) -> Table {
        let mut root = Table::new();
        for option in Settings::declared() {
            let Some(value) = self.traced.value(&option.name).or(option.default.as_ref()) else {
                continue;
            };
            let nest = |inner: Value, name: &str| Value::Table([(name.to_owned(), inner)].into());
            merge(&mut root, option.name.rsplit('.').fold(value.clone(), nest));
        }
        for (name, list) in [("views", &self.views), ("inputs", &self.inputs)] {
            let entries =
                list.entries.iter().map(|entry| Value::Table(entry.traced.values.clone()));
            root.insert(name.into(), Value::List(entries.collect()));
        }
        root
    }

    /// The game's settings that differ from its defaults, as one line. Scores are comparable
    /// between two runs that have the same line.
    pub fn rules_line(&self) -> String {
        // A game's own section has its name, and a difficulty sets those of all the games.
        let section = |game: &str| format!("{}.", game.trim().to_lowercase().replace('-', "_"));
        let games = Settings::declared().into_iter().filter(|option| option.name == "game");
        let own = self.traced.value("game").and_then(words).map(|game| section(&game));
        let mut changed = self.changed_rules();
        for other in games.flat_map(|option| option.choices).map(|game| section(&game)) {
            changed.retain(|rule| Some(&other) == own.as_ref() || !rule.starts_with(&other));
        }
        if changed.is_empty() { "defaults".into() } else { changed.join(" ") }
    }

    /// Each setting of any game that differs from its default, as `key=value`, in order.
    pub fn changed_rules(&self) -> Vec<String> {
        let mut options = Options::default();
        let _ = Game::read(&mut options);
        let mut changed: Vec<_> = (options.declared().iter())
            .filter_map(|option| {
                let value = self.traced.value(&option.name)?.to_string().to_lowercase();
                let is_default = option.default.as_ref().is_some_and(|d| d.to_string() == value);
                // A file's rows are what count, and there may be thousands.
                let is_listed = ["quiz.questions", "favourites.cards", "level.things"]
                    .contains(&option.name.as_str());
                let value = if is_listed {
                    format!("{:016x}", XxHash3_64::oneshot(value.as_bytes()))
                } else {
                    value
                };
                (!is_default && option.kind != "file").then(|| format!("{}={value}", option.name))
            })
            .collect();
        changed.sort();
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(game: &str, difficulty: &str) -> String {
        let flags = [("preset", difficulty), ("game", game)]
            .map(|(key, value)| ("the test".into(), key.into(), value.into()));
        let request = Request { flags: flags.into(), ignore_variables: true, ..Request::default() };
        Config::load(&request).unwrap().rules_line()
    }

    #[test]
    fn a_difficulty_reaches_each_game_and_its_scores_go_by_its_own_settings() {
        let games = ["flight", "flappy", "red-light", "circuit", "convoy", "arena"];
        let section = |game: &str| format!("{}.", game.replace('-', "_"));
        for game in games {
            assert!(!rules(game, "medium").contains(&section(game)), "medium is the default");
            for line in ["easy", "hard", "insane"].map(|difficulty| rules(game, difficulty)) {
                for other in games {
                    assert_eq!(line.contains(&section(other)), other == game, "{line}");
                }
            }
        }
        assert_eq!(rules("runner", "medium"), "defaults");
    }
}
