//! Stacks the layers with figment: the unnamed profile, then presets, files and named
//! profiles, then variables, then flags, then what was picked in the menu.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use figment::providers::{Env, Format, Toml};
use figment::value::{Dict, Map, Value as Raw};
use figment::{Figment, Metadata, Provider};
use headlong_core::options::{Table, Value, nearest};

use crate::entry::normal;
use crate::lists::Unsettled;
use crate::mixing::{Mix, mix};
use crate::{Origin, Preset, Profile, Request, Settings, Source, Traced};

const PREFIX: &str = "HEADLONG_";
const OTHER_VARIABLES: [&str; 4] = ["log", "cache_dir", "data_dir", "build_seconds"];
/// The top-level keys that are dealt with here, before the settings are read.
pub(crate) const LAYER_KEYS: [&str; 3] = ["preset", "views", "inputs"];
/// In MiB.
pub(crate) const LARGEST_FILE: u64 = 16;
/// Outside lists: far more than there are settings. Some work grows with the square of this.
const MOST_KEYS: usize = 2000;

pub(crate) struct Merged {
    pub(crate) traced: Traced,
    pub(crate) views: Unsettled,
    pub(crate) inputs: Unsettled,
    pub(crate) presets: Vec<Preset>,
    pub(crate) notices: Vec<String>,
}

pub(crate) struct Layer {
    pub(crate) origin: Origin,
    pub(crate) values: Dict,
    pub(crate) author: Author,
}

/// Who wrote a layer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Author {
    /// The user, in a flag, a variable or a file.
    User,
    /// The menu, in the unnamed profile.
    LastTime,
    /// The menu or the user, in a named profile.
    Profile,
    /// The menu, just now.
    Menu,
}

impl Layer {
    pub(crate) fn new(origin: Origin, values: Dict) -> Self {
        Self { origin, values, author: Author::User }
    }
}

impl Provider for Layer {
    fn metadata(&self) -> Metadata {
        Metadata::named(self.origin.name.clone())
    }

    fn data(&self) -> figment::Result<Map<figment::Profile, Dict>> {
        Ok(figment::Profile::Default.collect(self.values.clone()))
    }
}

pub(crate) fn merge(request: &Request) -> Result<Merged> {
    let mut layers = Vec::new();
    for source in &request.sources {
        match source {
            Source::Preset(name) => {
                let values = Dict::from([("preset".into(), name.as_str().into())]);
                layers.push(Layer::new(Origin::named("--preset"), values));
            }
            Source::File(path) => layers.push(file(path)?),
            Source::Profile(name) => {
                layers.extend(profile(&Profile::named(name)?, Author::Profile)?)
            }
        }
    }
    let variables = if request.ignore_variables { Vec::new() } else { variables() };
    let singles = |mut singles: Vec<(String, String, String)>| {
        // A preset goes under the keys that are set beside it.
        singles.sort_by_key(|(_, key, _)| key != "preset");
        singles
            .into_iter()
            .map(|(origin, key, value)| single(origin, &key, &value))
            .collect::<Result<Vec<_>>>()
    };
    layers.extend(singles(variables)?);
    let chosen_views = layers.len();
    layers.extend(singles(request.flags.clone())?);
    if !request.views.is_empty() {
        layers.insert(chosen_views, single("--view".into(), "show", "")?);
    }
    let picks =
        request.picks.iter().map(|(key, value)| ("the menu".into(), key.clone(), value.clone()));
    layers.extend(
        singles(picks.collect())?.into_iter().map(|layer| Layer { author: Author::Menu, ..layer }),
    );

    // A run that no one watches is the same for everyone.
    let display = layers.iter().rev().find_map(|layer| layer.values.get("display")?.as_str());
    let is_watched = display.is_none_or(|display| normal(display) != "none");
    let is_named = request.profile_name().is_some();
    let unnamed = request.profile().filter(|_| is_watched && !is_named);
    let mut unnamed =
        unnamed.map(|unnamed| profile(&unnamed, Author::LastTime)).transpose()?.flatten();
    if let Some(unnamed) = &mut unnamed
        && (request.ignores_last_game || names_a_plugin(request, &layers))
    {
        // Such a command was written for one game, whatever was last played from the menu.
        unnamed.values.remove("game");
    }
    let Mix { layers, presets, notices } = mix(unnamed.into_iter().chain(layers).collect())?;

    let mut figment = Figment::new();
    let mut origins = Vec::new();
    for layer in layers {
        origins.push(layer.origin.clone());
        figment = figment.merge(prepared(layer)?);
    }
    let mut traced = Traced { values: figment.extract()?, ..Traced::default() };
    trace(&figment, &origins, "", &figment.find_value("")?, &mut traced)?;
    let views = Unsettled::take("views", &mut traced)?;
    let inputs = Unsettled::take("inputs", &mut traced)?;
    Ok(Merged { traced, views, inputs, presets, notices })
}

/// Whether the user named a plugin: by a flag, in a variable or in a file of their own.
fn names_a_plugin(request: &Request, layers: &[Layer]) -> bool {
    let in_a_layer = layers.iter().any(|layer| {
        ["views", "inputs", "plugin_dirs"].iter().any(|list| layer.values.contains_key(*list))
    });
    in_a_layer
        || !request.views.is_empty()
        || !request.inputs.is_empty()
        || !request.plugin_dirs.is_empty()
}

/// A layer made ready to go on top of others.
fn prepared(mut layer: Layer) -> Result<Layer> {
    let place = &layer.origin.name;
    if let Some(key) = layer.values.keys().find(|key| key.contains('.')) {
        bail!("{place}: write the key \"{key}\" without the quotes.");
    }
    if layer.values.get("views").is_some_and(|views| views.as_dict().is_none()) {
        // Whoever lists views wants to see them, and not the one that was picked before.
        layer.values.entry("show".into()).or_insert("".into());
    }
    // `views.ID.KEY` is a table where `[[views]]` is a list. Kept apart, neither replaces the other.
    for list in ["views", "inputs"] {
        if let Some(Raw::Dict(_, by_id)) = layer.values.get(list).cloned() {
            let by_id: Dict = by_id.into_iter().map(|(id, keys)| (normal(&id), keys)).collect();
            layer.values.remove(list);
            layer.values.insert(Unsettled::by_id_key(list), by_id.into());
        }
    }
    Ok(layer)
}

fn trace(
    figment: &Figment,
    origins: &[Origin],
    prefix: &str,
    table: &Raw,
    into: &mut Traced,
) -> Result<()> {
    for (name, value) in table.as_dict().into_iter().flatten() {
        let key = format!("{prefix}{name}");
        trace(figment, origins, &format!("{key}."), value, into)?;
        if let Some(metadata) = figment.get_metadata(value.tag()) {
            ensure!(
                into.origins.len() < MOST_KEYS,
                "{}: a config can have {MOST_KEYS} keys outside its lists. Check that this is one.",
                metadata.name
            );
            if let Some(origin) = origins.iter().find(|origin| origin.name == metadata.name) {
                into.origins.insert(key, origin.clone());
            }
        }
    }
    Ok(())
}

/// `None` for a profile that has saved nothing yet.
fn profile(profile: &Profile, author: Author) -> Result<Option<Layer>> {
    if !profile.path.exists() {
        return Ok(None);
    }
    let mut layer = file(&profile.path)?;
    let version = layer.values.remove("version").map(|version| version.to_i128());
    ensure!(
        version.is_none_or(|version| version == Some(crate::profile::VERSION.into())),
        "{}: a later version of headlong wrote this profile. Use that version, or another --profile.",
        layer.origin.name
    );
    Ok(Some(Layer { author, ..layer }))
}

/// Reads a TOML file that is not a config, with the same limits and messages.
pub fn read_table(path: &Path) -> Result<Table> {
    Ok(Figment::from(file(path)?).extract()?)
}

/// Reads a file that a person wrote or saved. An error names it, and the fix.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    headlong_files::read_text(path, LARGEST_FILE).map_err(|error| unreadable(path, &error))
}

pub(crate) fn unreadable(path: &Path, error: &std::io::Error) -> anyhow::Error {
    let name = path.display();
    match error.kind() {
        ErrorKind::NotFound => anyhow!("{name}: there is no such file. Check the path."),
        ErrorKind::FileTooLarge => anyhow!("{name}: {error}."),
        _ => anyhow!("{name}: cannot be read: {error}"),
    }
}

fn file(path: &Path) -> Result<Layer> {
    let name = path.display().to_string();
    let values = parse(&name, &read_text(path)?)?;
    let folder = path.parent().unwrap_or(Path::new("")).into();
    Ok(Layer::new(Origin { folder, ..Origin::named(name) }, values))
}

/// The values in the text of a TOML file. An error names the place, and the fix for a common slip.
pub(crate) fn parse(name: &str, text: &str) -> Result<Dict> {
    Toml::from_str(text).map_err(|error| {
        let line = error
            .span()
            .and_then(|span| text.get(..span.start))
            .map(|before| before.split('\n').count());
        let line = line.and_then(|number| text.lines().nth(number - 1)).unwrap_or_default();
        let hint = if error.message().contains("duplicate") {
            "\nKeep only one."
        } else {
            syntax_hint(line)
        };
        anyhow!("{name}: {}{hint}", error.to_string().trim_end())
    })
}

/// The fix for the slips that people make most in TOML.
fn syntax_hint(line: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if line.contains(['“', '”', '‘', '’']) {
        "\nUse straight quotes (\"), not curly ones."
    } else if line.contains('\u{A0}') {
        "\nThis line has a no-break space, as pasted from a web page. Type a plain one."
    } else if line.trim_start().starts_with('{') {
        "\nPut a comma between the keys in braces, and after the closing brace of each line."
    } else if value.contains('\\') {
        "\nPut a Windows path in single quotes."
    } else if value.starts_with(char::is_alphabetic) {
        "\nPut text in double quotes, and write true and false in lower case."
    } else if value.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        "\nWrite a number like 0.5, with a point and no unit."
    } else {
        ""
    }
}

/// Each variable's name, key and value. Others with the prefix, such as `HEADLONG_LOG`, are not
/// config: only those with `__` and those that name a top-level setting are taken.
fn variables() -> Vec<(String, String, String)> {
    let declared = Settings::declared();
    let keys: Vec<_> =
        declared.iter().map(|option| option.name.as_str()).chain(LAYER_KEYS).collect();
    let named = |key: &str| format!("{PREFIX}{}", key.replace('.', "__").to_uppercase());
    let mut taken = Vec::new();
    for (key, value) in Env::prefixed(PREFIX).split("__").iter() {
        let key = key.to_string();
        if key.contains('.') || keys.contains(&key.as_str()) {
            taken.push((named(&key), key, value));
        } else if let Some(meant) =
            nearest(&key, &keys).filter(|_| !OTHER_VARIABLES.contains(&key.as_str()))
        {
            tracing::warn!("{} is ignored. Did you mean {}?", named(&key), named(meant));
        }
    }
    taken
}

fn single(origin: String, key: &str, value: &str) -> Result<Layer> {
    let key = key.trim();
    ensure!(
        !key.split('.').any(str::is_empty),
        "{origin}: write a key and a value, like rules.lives=5."
    );
    let Ok(parsed) = value.parse::<Raw>();
    // `007` may be a file's name. An option that wants a number will read one from the text.
    let is_altered = parsed.to_num().is_some()
        && parsed.deserialize::<Value>().is_ok_and(|number| number.to_string() != value.trim());
    let value = if is_altered { value.trim().into() } else { parsed };
    let values = figment::util::nest(key, value).into_dict().unwrap_or_default();
    Ok(Layer::new(Origin::named(origin), values))
}
