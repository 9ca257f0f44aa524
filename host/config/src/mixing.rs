//! Mixes the presets that the layers name, so that their order cannot matter between groups.
//!
//! Each preset still lies just under the layer that named it. But a key that two presets set is taken out
//! of the weaker, so it comes to the same whichever is on top.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use figment::providers::{Format, Toml};
use figment::value::{Dict, Value as Raw};
use headlong_core::options::suggestion;
use headlong_games::MEANINGS;

use crate::layers::{Author, Layer};
use crate::settings::texts;
use crate::{Origin, Preset};

/// Values by dotted key. A list is one value.
type Keys = BTreeMap<String, Raw>;

/// The layers with their presets put in.
pub(crate) struct Mix {
    pub(crate) layers: Vec<Layer>,
    pub(crate) presets: Vec<Preset>,
    /// What the user should be told of presets that gave way to others.
    pub(crate) notices: Vec<String>,
}

/// A preset that a layer names.
struct Named {
    preset: Preset,
    keys: Keys,
    /// That layer's place in the list, and who wrote it.
    place: usize,
    author: Author,
    origin: Origin,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// A game's numbers for a general preset, such as `hard`.
    Meaning,
    /// A game or a variant, such as `temple`.
    Game,
    /// A variant's numbers for a general preset.
    VariantsMeaning,
    General,
}

/// Some keys that a preset brings.
struct Part<'a> {
    of: &'a Named,
    strength: Strength,
    keys: Keys,
}

pub(crate) fn mix(mut layers: Vec<Layer>) -> Result<Mix> {
    let mut notices = Vec::new();
    let mut chosen: Vec<Named> = Vec::new();
    for (place, layer) in layers.iter_mut().enumerate() {
        for named in take_presets(layer, place)? {
            make_way_for(&named, &mut chosen, &mut notices);
            chosen.push(named);
        }
    }
    keep_to_one_game(&mut chosen)?;

    let mut parts = parts_of(&chosen)?;
    combine_inputs(&mut parts, &mut notices);
    parts.sort_by_key(|part| (part.strength, part.of.preset.rank()));
    for index in 1..parts.len() {
        let (weaker, stronger) = parts.split_at_mut(index);
        for part in weaker {
            give_way(part, &stronger[0], &mut notices);
        }
    }

    let mut mixed = Vec::new();
    for (place, mut layer) in layers.into_iter().enumerate() {
        if !chosen.iter().any(|named| named.place == place && named.preset.group == "game") {
            layer.values.remove("game");
        }
        for part in parts.iter().filter(|part| part.of.place == place) {
            let mut values = Dict::new();
            for (key, value) in &part.keys {
                insert(&mut values, key, value.clone());
            }
            mixed.push(Layer::new(part.of.origin.clone(), values));
        }
        mixed.push(layer);
    }
    Ok(Mix { layers: mixed, presets: chosen.iter().map(|named| named.preset).collect(), notices })
}

/// Takes the presets that a layer names: with `preset`, or as its `game`.
fn take_presets(layer: &mut Layer, place: usize) -> Result<Vec<Named>> {
    let whose = &layer.origin.name;
    let mut presets = Vec::new();
    if let Some(names) = layer.values.remove("preset") {
        let names = names.deserialize().ok().as_ref().and_then(texts);
        for name in names
            .with_context(|| format!("{whose}: `preset` must be a name or a list of names."))?
        {
            presets.push(Preset::find(&name).map_err(|error| anyhow!("{whose}: {error}"))?);
        }
    }
    if let Some(name) = layer.values.get("game").and_then(Raw::as_str) {
        let Some(preset) = Preset::find(name).ok().filter(|preset| preset.group == "game") else {
            bail!(
                "{whose}: `game` cannot be {name:?}. {}",
                suggestion(name, &Preset::names_in("game"))
            );
        };
        layer.values.extend(preset.game.map(|game| ("game".into(), game.name.into())));
        presets.push(preset);
    }
    let mut all = Vec::new();
    for preset in presets {
        let mut origin =
            Origin { is_preset: true, ..Origin::named(format!("preset {}", preset.name)) };
        if layer.author != Author::User {
            // Its owner may have forgotten picking it.
            origin.name += &format!(" (in {whose})");
        }
        let keys = flat(Toml::from_str(preset.toml)?);
        all.push(Named { preset, keys, place, author: layer.author, origin });
    }
    Ok(all)
}

/// Takes out the earlier presets of its group that `later` replaces. Two combine if they agree on every key.
fn make_way_for(later: &Named, chosen: &mut Vec<Named>, notices: &mut Vec<String>) {
    let group = later.preset.group;
    chosen.retain(|earlier| {
        if earlier.preset.group != group {
            return true;
        }
        let is_picked = earlier.author == Author::LastTime || later.author == Author::Menu;
        let agree = earlier
            .keys
            .iter()
            .all(|(key, value)| later.keys.get(key).is_none_or(|own| own == value));
        // A game that was saved from the menu is the whole choice.
        let is_saved_game = group == "game"
            && earlier.place != later.place
            && [earlier.author, later.author].contains(&Author::Profile);
        let is_repeated = earlier.preset.name == later.preset.name;
        if agree && group != "difficulty" && !is_picked && !is_saved_game && !is_repeated {
            return true;
        }
        if !is_picked && !is_repeated {
            notices.push(format!(
                "{} replaces {}, as both are in the group `{group}`.",
                later.origin.name, earlier.origin.name
            ));
        }
        false
    });
}

/// Refuses presets that belong to different games.
fn keep_to_one_game(chosen: &mut Vec<Named>) -> Result<()> {
    // A game that the menu saved gives way to any preset after it that needs another. A team's preset
    // is typed for a group, whatever one person last played.
    let last = chosen.iter().rfind(|named| named.preset.game.is_some()).map(|named| named.place);
    let has_a_team = chosen.iter().any(|named| named.preset.group == "players");
    chosen.retain(|named| match named.author {
        _ if named.preset.group != "game" => true,
        Author::LastTime => Some(named.place) == last && !has_a_team,
        Author::Profile => Some(named.place) == last,
        Author::User | Author::Menu => true,
    });
    let mut owned =
        chosen.iter().filter_map(|named| Some((&named.origin.name, named.preset.game?.name)));
    if let Some((first, game)) = owned.next()
        && let Some((second, other)) = owned.find(|&(_, other)| other != game)
    {
        bail!("{first} is for {game}, and {second} is for {other}. Leave one out.");
    }
    Ok(())
}

/// Each preset's own keys, and what the games take it to mean.
fn parts_of(chosen: &[Named]) -> Result<Vec<Part<'_>>> {
    let mut parts = Vec::new();
    for named in chosen {
        let strength =
            if named.preset.group == "game" { Strength::Game } else { Strength::General };
        parts.push(Part { of: named, strength, keys: named.keys.clone() });
    }
    if chosen.iter().all(|named| named.preset.game.is_some()) {
        return Ok(parts);
    }
    let find = |name: &str| chosen.iter().find(|named| named.preset.name == name);
    for (names, keys) in meanings()? {
        let (of, strength) = match names.split_once(" + ") {
            None => (find(&names), Strength::Meaning),
            Some((variant, general)) => {
                (find(variant).and(find(general)), Strength::VariantsMeaning)
            }
        };
        if let Some(of) = of {
            parts.push(Part { of, strength, keys });
        }
    }
    Ok(parts)
}

/// Every table in the games' `meanings.toml`, with its name.
pub(crate) fn meanings() -> Result<Vec<(String, Keys)>> {
    let mut all = Vec::new();
    for file in MEANINGS {
        for (names, table) in Toml::from_str::<Dict>(file)? {
            all.push((names, flat(table.into_dict().unwrap_or_default())));
        }
    }
    Ok(all)
}

/// Gives every preset that lists inputs the same list, which has all of theirs. Where two set up one
/// plugin, the players' preset has it, and then the controls'.
fn combine_inputs(parts: &mut [Part], notices: &mut Vec<String>) {
    let mut listing: Vec<_> =
        parts.iter_mut().filter(|part| part.keys.contains_key("inputs")).collect();
    listing.sort_by_key(|part| (part.of.preset.group != "players", part.of.preset.rank()));
    let plugin_of = |entry: &Raw| entry.find_ref("plugin").cloned();
    let mut combined: Vec<Raw> = Vec::new();
    for part in &listing {
        let earlier = combined.clone();
        for entry in part.keys["inputs"].as_array().unwrap_or_default() {
            if earlier.iter().all(|other| plugin_of(other) != plugin_of(entry)) {
                combined.push(entry.clone());
            } else if !earlier.contains(entry) {
                let plugin = plugin_of(entry).and_then(Raw::into_string).unwrap_or_default();
                notices.push(format!(
                    "Another preset sets up the {plugin}, so that of {} is not used.",
                    part.of.origin.name
                ));
            }
        }
    }
    for part in listing {
        part.keys.insert("inputs".into(), combined.clone().into());
    }
}

/// Takes out of `weaker` the keys that `stronger` sets.
fn give_way(weaker: &mut Part, stronger: &Part, notices: &mut Vec<String>) {
    let mut changed = Vec::new();
    for (key, value) in &stronger.keys {
        if weaker.keys.remove(key).is_some_and(|own| own != *value) {
            changed.push(format!("`{key}`"));
        }
    }
    // A game's own numbers and views are there to be changed by the other groups.
    if weaker.strength == Strength::General && !changed.is_empty() {
        let (winner, loser) = (&stronger.of.origin.name, &weaker.of.origin.name);
        notices.push(format!("{winner} sets {} in place of {loser}.", changed.join(" and ")));
    }
}

fn flat(table: Dict) -> Keys {
    let mut keys = Keys::new();
    for (name, value) in table {
        if let Raw::Dict(_, section) = value {
            keys.extend(
                flat(section).into_iter().map(|(key, value)| (format!("{name}.{key}"), value)),
            );
        } else {
            keys.insert(name, value);
        }
    }
    keys
}

/// Puts a value at a dotted key.
fn insert(table: &mut Dict, key: &str, value: Raw) {
    let Some((section, rest)) = key.split_once('.') else {
        table.insert(key.into(), value);
        return;
    };
    if let Raw::Dict(_, inside) = table.entry(section.into()).or_insert(Dict::new().into()) {
        insert(inside, rest, value);
    }
}
