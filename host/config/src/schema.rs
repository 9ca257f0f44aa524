//! A JSON Schema for config files, which gives an editor completion and checks as you type.

use headlong_core::options::Declared;
use serde_json::{Map, Value, json};

use crate::{Preset, Settings};

/// A plugin's name, its description and its options.
pub type Described = (String, String, Vec<Declared>);

/// The schema, with the options of these views and inputs.
pub fn schema(views: &[Described], inputs: &[Described]) -> Value {
    let presets: Vec<_> = Preset::all()
        .iter()
        .map(|preset| json!({ "const": preset.name, "description": preset.about() }))
        .collect();
    let mut root = table(&Settings::declared());
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("headlong config");
    root["properties"]["preset"] = one_or_many(json!({ "anyOf": presets }));
    root["properties"]["game"]["enum"] = json!(Preset::names_in("game"));
    root["properties"]["views"] = list(views, true);
    root["properties"]["inputs"] = list(inputs, false);
    root
}

fn one_or_many(one: Value) -> Value {
    json!({ "anyOf": [one, { "type": "array", "items": one }] })
}

/// A table that has these options and no others. A dotted name is one inside a section.
fn table(options: &[Declared]) -> Value {
    let empty = json!({ "type": "object", "properties": {}, "additionalProperties": false });
    let mut root = empty.clone();
    for option in options {
        let slot = option.name.split('.').fold(&mut root, |table, name| {
            let slot = &mut table["properties"][name];
            if slot.is_null() {
                *slot = empty.clone();
            }
            slot
        });
        *slot = one_option(option);
    }
    root
}

fn one_option(option: &Declared) -> Value {
    let names = if option.choices.is_empty() {
        json!({ "type": "string" })
    } else {
        json!({ "enum": option.choices })
    };
    let mut schema = match option.kind.as_str() {
        kind @ ("number" | "integer") if option.default.is_none() => {
            json!({ "type": [kind, "string"], "pattern": "^none$" })
        }
        kind @ ("number" | "integer") => json!({ "type": kind }),
        "flag" => json!({ "type": "boolean" }),
        "text" | "file" | "choice" => names,
        "choices" => one_or_many(names),
        "rows" => json!({ "type": "array", "items": table(&option.fields) }),
        _ => json!({}),
    };
    schema["description"] = json!(format!("{}: {}", option.help, option.accepts));
    if let Some([least, most]) = &option.range {
        (schema["minimum"], schema["maximum"]) = (json!(least), json!(most));
    }
    if let Some(default) = &option.default {
        schema["default"] = json!(default);
    }
    schema
}

/// `[[views]]` as a list of entries, or `[views.ID]` as a table of them.
fn list(plugins: &[Described], has_region: bool) -> Value {
    let names: Vec<_> = plugins
        .iter()
        .map(|(name, about, _)| json!({ "const": name, "description": about }))
        .collect();
    let any_path =
        json!({ "type": "string", "description": "A name, or a path to a library or a crate" });
    let plugin = json!({ "anyOf": ([names, vec![any_path]].concat()) });
    let mut host = Map::new();
    host.insert("plugin".into(), plugin.clone());
    host.insert(
        "id".into(),
        json!({ "type": "string", "description": "What --set and messages call this entry" }),
    );
    host.insert(
        "player".into(),
        json!({ "type": "integer", "minimum": 0, "description": "Whom it serves, from 0" }),
    );
    if has_region {
        let place = json!({ "type": "array", "items": { "type": "number", "minimum": 0, "maximum": 1 }, "minItems": 4, "maxItems": 4 });
        let description =
            "Where it goes: tile, overlay, or [left, top, width, height] in fractions";
        host.insert("region".into(), json!({ "anyOf": [{ "enum": ["tile", "overlay"] }, place], "description": description }));
    }
    let entry_of = |options: &[Declared]| {
        let mut entry = table(options);
        host.iter().for_each(|(key, schema)| entry["properties"][key] = schema.clone());
        entry
    };
    let cases = plugins.iter().map(|(name, _, options)| {
        json!({ "if": { "type": "object", "properties": { "plugin": { "const": name } }, "required": ["plugin"] }, "then": entry_of(options) })
    });
    let entry = json!({ "type": "object", "properties": host, "required": ["plugin"], "allOf": cases.collect::<Vec<_>>() });
    let by_id: Map<_, _> =
        plugins.iter().map(|(name, _, options)| (name.clone(), entry_of(options))).collect();
    json!({ "anyOf": [
        { "type": "array", "items": { "anyOf": [entry, plugin] } },
        { "type": "object", "properties": by_id, "additionalProperties": { "type": "object" } },
        plugin,
    ] })
}
