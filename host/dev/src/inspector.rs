//! The snapshot as lines of text, under the names that a plugin's code uses.

use headlong_plugin_api::core::Snapshot;
use serde_json::{Map, Value};

pub(crate) fn lines(game: &Snapshot) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, value) in [
        ("game", serde_json::to_value(game)),
        ("game.cue()", serde_json::to_value(game.cue())),
        ("game.player()", serde_json::to_value(game.player())),
    ] {
        let mut value = value.unwrap_or_default();
        // These two are listed next, by the way that views reach them.
        if let (Some(fields), "game") = (value.as_object_mut(), name) {
            fields.retain(|field, _| field != "cues" && field != "players");
        }
        flatten(name, &value, &mut lines);
    }
    lines
}

fn flatten(path: &str, value: &Value, lines: &mut Vec<String>) {
    match value {
        Value::Object(all) if !path.ends_with(']') => {
            all.iter().for_each(|(name, value)| flatten(&format!("{path}.{name}"), value, lines))
        }
        Value::Array(all) if all.iter().any(Value::is_object) => {
            all.iter()
                .enumerate()
                .for_each(|(index, value)| flatten(&format!("{path}[{index}]"), value, lines));
        }
        _ => lines.push(format!("{path} = {}", brief(value))),
    }
}

pub(crate) fn fields(all: &Map<String, Value>) -> String {
    all.iter()
        .map(|(name, value)| format!("{name}: {}", brief(value)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn brief(value: &Value) -> String {
    match value {
        Value::Null => "None".into(),
        Value::Number(number) if number.is_f64() => {
            format!("{:.2}", number.as_f64().unwrap_or_default())
        }
        Value::String(text) => text.clone(),
        Value::Array(all) => format!("[{}]", all.iter().map(brief).collect::<Vec<_>>().join(", ")),
        Value::Object(all) => fields(all),
        other => other.to_string(),
    }
}
