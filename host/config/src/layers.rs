//! Stacks the layers with figment: presets and files, then variables, then flags.

use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use figment::providers::{Env, Format, Toml};
use figment::value::{Dict, Map, Value as Raw};
use figment::{Figment, Metadata, Profile, Provider};
use headlong_core::options::{Table, Value, nearest};

use crate::entry::normal;
use crate::lists::Unsettled;
use crate::settings::texts;
use crate::{Origin, Preset, Request, Settings, Source, Traced};

const PREFIX: &str = "HEADLONG_";
const OTHER_VARIABLES: [&str; 4] = ["log", "cache_dir", "data_dir", "build_seconds"];
/// The top-level keys that are dealt with here, before the settings are read.
pub(crate) const LAYER_KEYS: [&str; 3] = ["preset", "views", "inputs"];
const LARGEST_FILE: u64 = 16 << 20;

pub(crate) struct Merged {
    pub(crate) traced: Traced,
    pub(crate) views: Unsettled,
    pub(crate) inputs: Unsettled,
}

struct Layer {
    origin: Origin,
    values: Dict,
}

impl Provider for Layer {
    fn metadata(&self) -> Metadata {
        Metadata::from(self.origin.name.clone(), self.origin.folder.as_path())
    }

    fn data(&self) -> figment::Result<Map<Profile, Dict>> {
        Ok(Profile::Default.collect(self.values.clone()))
    }
}

pub(crate) fn merge(request: &Request) -> Result<Merged> {
    let mut figment = Figment::new();
    for source in &request.sources {
        figment = stack(
            figment,
            match source {
                Source::Preset(name) => {
                    preset(name).map_err(|error| anyhow!("--preset: {error}"))?
                }
                Source::File(path) => file(path)?,
            },
        )?;
    }
    let variables = if request.ignore_variables { Vec::new() } else { variables() };
    for mut singles in [variables, request.flags.clone()] {
        // A preset goes under the keys that are set beside it.
        singles.sort_by_key(|(_, key, _)| key != "preset");
        for (origin, key, value) in singles {
            figment = stack(figment, single(origin, &key, &value)?)?;
        }
    }
    let mut traced = Traced { values: figment.extract()?, ..Traced::default() };
    trace(&figment, "", &traced.values.clone(), &mut traced);
    let views = Unsettled::take("views", &mut traced)?;
    let inputs = Unsettled::take("inputs", &mut traced)?;
    Ok(Merged { traced, views, inputs })
}

/// Puts a layer on top, over the presets it names.
fn stack(mut figment: Figment, mut layer: Layer) -> Result<Figment> {
    let place = &layer.origin.name;
    if let Some(names) = layer.values.remove("preset") {
        let names = names.deserialize().ok().as_ref().and_then(texts);
        for name in names
            .with_context(|| format!("{place}: `preset` must be a name or a list of names."))?
        {
            figment = stack(figment, preset(&name).map_err(|error| anyhow!("{place}: {error}"))?)?;
        }
    }
    if let Some(key) = layer.values.keys().find(|key| key.contains('.')) {
        bail!("{place}: write the key \"{key}\" without the quotes.");
    }
    // `views.ID.KEY` is a table where `[[views]]` is a list. Kept apart, neither replaces the other.
    for list in ["views", "inputs"] {
        if let Some(Raw::Dict(_, by_id)) = layer.values.get(list).cloned() {
            let by_id: Dict = by_id.into_iter().map(|(id, keys)| (normal(&id), keys)).collect();
            layer.values.remove(list);
            layer.values.insert(Unsettled::by_id_key(list), by_id.into());
        }
    }
    Ok(figment.merge(layer))
}

fn trace(figment: &Figment, prefix: &str, table: &Table, into: &mut Traced) {
    for (name, value) in table {
        let key = format!("{prefix}{name}");
        if let Value::Table(inner) = value {
            trace(figment, &format!("{key}."), inner, into);
        }
        if let Some(metadata) = figment.find_metadata(&key) {
            let folder = metadata.source.as_ref().and_then(|source| source.file_path());
            let folder = folder.unwrap_or(Path::new("")).into();
            into.origins.insert(key, Origin { name: metadata.name.to_string(), folder });
        }
    }
}

fn preset(name: &str) -> Result<Layer> {
    let preset = Preset::find(name)?;
    let origin = Origin::named(format!("preset {}", preset.name));
    Ok(Layer { origin, values: Toml::from_str(preset.toml)? })
}

/// Reads a TOML file that is not a config, with the same limits and messages.
pub fn read_table(path: &Path) -> Result<Table> {
    Ok(Figment::from(file(path)?).extract()?)
}

fn file(path: &Path) -> Result<Layer> {
    let name = path.display().to_string();
    let mut text = String::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_string(&mut text));
    match read {
        Ok(length) => {
            ensure!(length as u64 <= LARGEST_FILE, "{name}: the file can be at most 16 MiB.")
        }
        Err(error) => match error.kind() {
            ErrorKind::NotFound => {
                bail!("{name}: there is no such file. Check the path.")
            }
            ErrorKind::InvalidData => {
                bail!("{name}: this is not UTF-8 text. Save it again with the encoding UTF-8.")
            }
            _ => bail!("{name}: cannot be read: {error}"),
        },
    }
    let values = Toml::from_str(&text).map_err(|error| {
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
    })?;
    let folder = path.parent().unwrap_or(Path::new("")).into();
    Ok(Layer { origin: Origin { name, folder }, values })
}

/// The fix for the slips that people make most in TOML.
fn syntax_hint(line: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    if line.contains(['“', '”', '‘', '’']) {
        "\nUse straight quotes (\"), not curly ones."
    } else if line.contains('\u{A0}') {
        "\nThis line has a no-break space, as pasted from a web page. Type a plain one."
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
    Ok(Layer { origin: Origin::named(origin), values })
}
