//! Writes what was taught as a config file.

use std::fmt::Write;
use std::path::{self, Path};

use anyhow::Result;
use headlong_config::Entry;
use headlong_plugin_api::core::Action;
use headlong_plugin_api::core::options::{Declared, Number, Options, Value};

use crate::{Take, Taught};

/// A number to four figures, which is finer than any body repeats a movement.
fn rounded(number: f32) -> Value {
    format!("{number:.3e}").parse().unwrap_or(number).to_value()
}

fn absolute(path: &Path) -> Result<Value> {
    Ok(Value::Text(path::absolute(path)?.display().to_string()))
}

/// The config for `entry`, whose plugin has `declared` options. It keeps those that were set.
pub fn config_text(
    entry: &Entry,
    declared: &[Declared],
    take: &Take,
    taught: &[Taught],
) -> Result<String> {
    let plugin = entry.path.as_deref().map_or(Ok(entry.name.as_str().into()), absolute)?;
    let mut text = format!("# Written by `headlong calibrate`.\n\n[[inputs]]\nplugin = {plugin}\n");
    let mut values = entry.given().values;
    // The new file may be in another folder than the one that set a path.
    for option in declared.iter().filter(|option| option.kind == "file") {
        if let Some(path) = Options::new(entry.given()).file(&option.name, "")? {
            values.insert(option.name.clone(), absolute(&path)?);
        }
    }
    let trigger = |Taught { trigger, .. }: &Taught| {
        let (rest, reach) = (trigger.rest.unwrap_or_default(), trigger.reach);
        let [rest, reach] =
            [if rest.abs() < 1e-4 * reach.abs() { 0.0 } else { rest }, reach].map(rounded);
        let (signal, action) =
            (Value::from(trigger.signal.as_str()), Value::from(trigger.action.name()));
        Value::Table(
            [("signal", signal), ("action", action), ("rest", rest), ("reach", reach)]
                .map(|(key, value)| (key.into(), value))
                .into(),
        )
    };
    values.extend(take.learned.clone());
    if take.learned.is_empty() {
        values.insert("triggers".into(), Value::List(taught.iter().map(trigger).collect()));
    }
    for (key, value) in values {
        match value {
            Value::List(rows) if matches!(rows.first(), Some(Value::Table(_))) => {
                let rows: String = rows.iter().map(|row| format!("    {row},\n")).collect();
                writeln!(text, "{key} = [\n{rows}]")?;
            }
            _ => writeln!(text, "{key} = {value}")?,
        }
    }

    let turns: Vec<_> = taught
        .iter()
        .filter(|one| matches!(one.trigger.action, Action::LEFT | Action::RIGHT))
        .collect();
    for Taught { trigger, perform, recover, .. } in &turns {
        // A single movement is the one switch, and makes every turn.
        let side = if turns.len() == 1 { String::new() } else { format!(".{}", trigger.action) };
        writeln!(text, "\n[movement{side}]\nperform = {perform:.2}\nrecover = {recover:.2}")?;
    }
    if turns.len() == 1 {
        text += "\n[preferences]\none_switch = true\n";
    }
    Ok(text)
}
