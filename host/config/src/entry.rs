//! One entry of `[[views]]` or `[[inputs]]`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use headlong_core::PlayerId;
use headlong_core::options::{
    Declared, Given, Number, OptionError, Options, Read, Table, Value, nearest, words,
};

use crate::{Origin, Settings, Traced};

/// The keys of an entry that belong to the host. The others are the plugin's options.
pub(crate) const HOST_KEYS: [&str; 4] = ["plugin", "id", "player", "region"];

/// Where a view goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    /// In an equal share of the display.
    Tile,
    /// Over the view before it.
    Overlay,
    /// At a left edge, top edge, width and height, as fractions of the display.
    At([f32; 4]),
}

/// One use of a plugin.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The plugin's name. For one given by path, this comes from the path.
    pub name: String,
    /// The library or crate, if it was given by path.
    pub path: Option<PathBuf>,
    /// What settings and messages call this entry.
    pub id: String,
    /// The player it serves, if it says.
    pub player: Option<PlayerId>,
    /// Where it goes, if it is a view. With `None`, an overlay is overlaid and any other is tiled.
    pub region: Option<Region>,
    pub(crate) list: &'static str,
    pub(crate) traced: Traced,
}

impl Entry {
    /// A view by name or path with no options, for the host's own use.
    pub fn view(plugin: &str) -> Self {
        Self::plain("views", plugin)
    }

    /// An input by name or path with no options, for the host's own use.
    pub fn input(plugin: &str) -> Self {
        Self::plain("inputs", plugin)
    }

    fn plain(list: &'static str, plugin: &str) -> Self {
        let traced = Draft::new(list, plugin.into(), &Origin::named("default")).traced;
        let (name, path) = (name_of(plugin), is_path(plugin).then(|| plugin.into()));
        Self { id: name.clone(), name, path, player: None, region: None, list, traced }
    }

    /// The same entry with one of its plugin's options set.
    pub fn with(mut self, option: &str, value: Value) -> Self {
        self.traced.values.insert(option.into(), value);
        self
    }

    /// The same entry, serving this player.
    pub fn for_player(self, player: PlayerId) -> Self {
        Self { player: Some(player), ..self }
    }

    /// A copy for each of so many players.
    pub fn for_each_of(self, players: PlayerId) -> impl Iterator<Item = Self> {
        (0..players).map(move |player| self.clone().for_player(player))
    }

    /// The plugin's options, in a game that knows `actions`.
    pub fn given(&self) -> Given {
        let mut given = Given { actions: Settings::actions(), ..self.traced.given() };
        given.values.retain(|key, _| !HOST_KEYS.contains(&key.as_str()));
        given
    }

    /// The file or flag that asked for this entry.
    pub fn origin(&self) -> &str {
        self.traced.origin("plugin").unwrap_or("the config")
    }

    /// A plugin's complaint about an option, with the place that set it.
    pub fn explain(&self, error: &OptionError, declared: &[Declared]) -> anyhow::Error {
        let mut names: Vec<_> = declared.iter().map(|option| option.name.as_str()).collect();
        names.extend(HOST_KEYS);
        // The plugin knows nothing of the host's keys, so it cannot suggest one.
        let error = match nearest(&error.key, &names) {
            Some(meant) if HOST_KEYS.contains(&meant) => {
                OptionError::unknown(&error.key, &format!("Did you mean `{meant}`?"))
            }
            _ => error.clone(),
        };
        self.traced.explain(&error, &format!("{}.{}.", self.list, self.id), self.origin())
    }

    /// The name that a library or crate folder goes by: `libturn_bar.so` is `turn-bar`.
    pub fn name_for(path: &Path) -> String {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let name = match extension.to_str() {
            Some("so" | "dylib") => path.file_stem().map(|stem| {
                let stem = stem.to_string_lossy();
                stem.strip_prefix("lib").unwrap_or(&stem).to_owned()
            }),
            Some("dll" | "zip") => path.file_stem().map(|stem| stem.to_string_lossy().into()),
            // `.` and `..` have a name only once they are resolved.
            _ => path
                .canonicalize()
                .unwrap_or(path.into())
                .file_name()
                .map(|name| name.to_string_lossy().into()),
        };
        // A dot would split `views.NAME.KEY`.
        normal(&name.unwrap_or_default()).replace('.', "-")
    }
}

/// A name as it is compared. Variables cannot hold `-`, nor library names in Rust, so `_` is `-`.
pub(crate) fn normal(name: &str) -> String {
    name.trim().to_lowercase().replace('_', "-")
}

fn is_path(typed: &str) -> bool {
    let typed = normal(typed);
    typed.contains(['/', '\\'])
        || [".", ".so", ".dylib", ".dll"].iter().any(|end| typed.ends_with(end))
}

fn name_of(typed: &str) -> String {
    if is_path(typed) { Entry::name_for(Path::new(typed.trim())) } else { normal(typed) }
}

/// An entry that has not been checked yet.
pub(crate) struct Draft {
    list: &'static str,
    origin: String,
    pub(crate) traced: Traced,
}

impl Draft {
    /// From a table, or from a plugin's name alone.
    pub(crate) fn new(list: &'static str, item: Value, origin: &Origin) -> Self {
        let values = match item {
            Value::Table(table) => table,
            name => Table::from([("plugin".into(), name)]),
        };
        let origins = values.keys().map(|key| (key.clone(), origin.clone())).collect();
        Self { list, origin: origin.name.clone(), traced: Traced { values, origins } }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.traced.values.get(key).and_then(words)
    }

    pub(crate) fn name(&self) -> String {
        name_of(&self.text("plugin").unwrap_or_default())
    }

    pub(crate) fn id(&self) -> String {
        self.text("id").map_or_else(|| self.name(), |id| normal(&id))
    }

    pub(crate) fn set(&mut self, keys: &Traced) {
        self.traced.values.extend(keys.values.clone());
        self.traced.origins.extend(keys.origins.clone());
    }

    pub(crate) fn finish(self, players: PlayerId) -> Result<Entry> {
        self.read(players).map_err(|error| {
            let id = self.id();
            let prefix = if id.is_empty() {
                format!("{}.", self.list)
            } else {
                format!("{}.{id}.", self.list)
            };
            self.traced.explain(&error, &prefix, &self.origin)
        })
    }

    fn read(&self, players: PlayerId) -> Read<Entry> {
        let mut o = Options::new(self.traced.given());
        let plugin = o.text("plugin", "", "")?;
        let plugin = o.required("plugin", Some(plugin).filter(|name| !name.trim().is_empty()))?;
        o.text("id", "", "")?;
        if self.list != "views" && self.traced.values.contains_key("region") {
            return Err(o.error("region", "is only for views. Remove it."));
        }
        let regions =
            "\"tile\", \"overlay\" or [left, top, width, height] in fractions of the display";
        Ok(Entry {
            name: self.name(),
            path: is_path(&plugin).then(|| o.resolve("plugin", &plugin)).transpose()?,
            id: self.id(),
            player: o.optional_number("player", "", 0..=players - 1)?,
            region: Some(o.custom("region", "", regions, "tile".into(), region)?)
                .filter(|_| self.traced.values.contains_key("region")),
            list: self.list,
            traced: self.traced.clone(),
        })
    }
}

fn region(value: &Value) -> Option<Region> {
    let Value::List(numbers) = value else {
        return match normal(&words(value)?).as_str() {
            "tile" => Some(Region::Tile),
            "overlay" => Some(Region::Overlay),
            _ => None,
        };
    };
    let numbers: Vec<_> = numbers.iter().map(f32::read).collect::<Option<_>>()?;
    let at @ [left, top, width, height] = numbers.try_into().ok()?;
    let fits = |start: f32, length: f32| start >= 0.0 && length > 0.0 && start + length <= 1.0001;
    (fits(left, width) && fits(top, height)).then_some(Region::At(at))
}
