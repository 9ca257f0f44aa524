//! Layers presets, files, variables and flags into one checked [`Config`].
//!
//! figment merges the layers and remembers where each value came from. The values are then read
//! through the same typed options that plugins use, so every error names its file or flag.

mod access;
mod entry;
mod layers;
mod levels;
mod lists;
mod mixing;
mod presets;
mod profile;
mod request;
mod schema;
mod settings;
mod sheets;
mod show;
mod store;
mod traced;

use std::path::PathBuf;

use anyhow::Result;
use headlong_core::options::{Number, Options, Table, Value};
use headlong_games::{GAMES, Game};
use twox_hash::XxHash3_64;

pub use access::{Mixing, Switching};
pub use entry::{Entry, Region};
pub use headlong_words::{Blank, LANGUAGES, Language};
pub use layers::read_table;
pub use levels::games_with_levels;
pub use lists::List;
pub use presets::{GROUPS, Preset};
pub use profile::Profile;
pub use request::{Request, Source};
pub use schema::{Described, schema};
pub use settings::{Display, Settings};
pub use store::{data_folder, replace_file};

use crate::layers::Merged;
use crate::traced::{Origin, Traced};

fn merge(into: &mut Table, more: Value) {
    let Value::Table(more) = more else { return };
    for (name, value) in more {
        match into.get_mut(&name) {
            Some(Value::Table(section)) => merge(section, value),
            _ => drop(into.insert(name, value)),
        }
    }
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
    /// What its user should be told, of settings that gave way to others.
    pub notices: Vec<String>,
    presets: Vec<Preset>,
    traced: Traced,
}

impl Config {
    /// Reads every layer. An error names the place and the fix.
    pub fn load(request: &Request) -> Result<Self> {
        let loaded = Self::read(request);
        // The game that someone last picked in the menu must not stop a command that never named it.
        if loaded.is_err()
            && request.remembers
            && request.picks.is_empty()
            && let Ok(mut config) =
                Self::read(&Request { ignores_last_game: true, ..request.clone() })
        {
            config.notices.push(
                "The game that was last picked does not go with this mix, so it is not played."
                    .into(),
            );
            return Ok(config);
        }
        loaded
    }

    fn read(request: &Request) -> Result<Self> {
        let Merged { mut traced, views, inputs, presets, mut notices } = layers::merge(request)?;
        sheets::load(&mut traced)?;
        levels::load(&mut traced)?;
        let mut settings = traced.settings()?;
        if let Some(key) = settings.game.rules.scan_key()
            && let Some((section, name)) = key.split_once('.')
            && settings.preferences.one_switch
            && traced.value(key).is_none()
        {
            // As one of the rules' own settings, it is in the recording too.
            let seconds = Value::Number(settings.switch.scan);
            traced.set(section, name, seconds, Origin::named("one switch"));
            settings = traced.settings()?;
        }
        for &(unused, key) in settings.game.info.replaced_keys {
            if traced.is_typed(unused) && traced.value(key).and_then(f64::read).is_some() {
                let [place, other] =
                    [unused, key].map(|key| traced.origin(key).unwrap_or_default());
                notices.push(format!(
                    "{place}: `{unused}` is not used, as {other} sets `{key}`. Set that, or set it to \"none\"."
                ));
            }
        }
        notices.extend(settings.game.caution());
        if let Some((game, players)) = &request.recorded {
            settings.game = game.clone();
            settings.players = *players;
        }
        settings.plugin_dirs.extend_from_slice(&request.plugin_dirs);
        if !settings.plugin_dirs.is_empty() {
            let folders =
                settings.plugin_dirs.iter().map(|dir| Value::Text(dir.display().to_string()));
            traced.values.insert("plugin_dirs".into(), Value::List(folders.collect()));
            traced.origins.entry("plugin_dirs".into()).or_insert(Origin::named("--plugin-dir"));
        }
        let inputs = inputs.settle(&request.inputs, &settings, false)?;
        if let [input] = &inputs.entries[..]
            && settings.two_way
            && traced.origin("two_way") == Some(input.origin())
            && !settings.preferences.one_switch
        {
            settings.game.check_two_way(input.origin(), &input.id)?;
        }
        Ok(Self {
            views: views.settle(&request.views, &settings, request.recorded.is_some())?,
            inputs,
            settings,
            request: request.clone(),
            notices,
            presets,
            traced,
        })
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
            for key in entry.given().values.keys() {
                files.extend(entry.traced.file(key, &options));
            }
        }
        files
    }

    /// The name of the difficulty in force; `None` if any of its numbers was set by hand.
    pub fn difficulty(&self) -> Option<&str> {
        let chosen = self.presets.iter().find(|preset| preset.group == "difficulty");
        let name = chosen.map_or(Preset::USUAL_DIFFICULTY, |preset| preset.name);
        for (names, keys) in mixing::meanings().ok()? {
            if names == name && keys.keys().any(|key| self.traced.is_typed(key)) {
                return None;
            }
        }
        Some(name)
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
        let mut changed = self.changed_rules();
        for other in GAMES.iter().filter(|info| info.name != self.settings.game.info.name) {
            let section = format!("{}.", other.name.replace('-', "_"));
            changed.retain(|rule| !rule.starts_with(&section));
        }
        if changed.is_empty() { "defaults".into() } else { changed.join(" ") }
    }

    /// Each setting of any game that differs from its default, as `key=value`, in order.
    pub fn changed_rules(&self) -> Vec<String> {
        let mut options = Options::default();
        let _ = Game::read(&mut options);
        let mut long_lists = vec!["level.things".to_owned()];
        for sheet in GAMES.iter().filter_map(|info| info.sheet) {
            long_lists.push(format!("{}.{}", sheet.section, sheet.list));
        }
        let mut changed = Vec::new();
        for option in options.declared().iter().filter(|option| option.kind != "file") {
            let Some(value) = self.traced.value(&option.name) else { continue };
            let value = value.to_string().to_lowercase();
            if option.default.as_ref().is_some_and(|default| default.to_string() == value) {
                continue;
            }
            // A file's rows are what count, and there may be thousands.
            changed.push(if long_lists.contains(&option.name) {
                format!("{}={:016x}", option.name, XxHash3_64::oneshot(value.as_bytes()))
            } else {
                format!("{}={value}", option.name)
            });
        }
        changed.sort();
        changed
    }
}
