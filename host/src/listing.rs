//! `headlong plugins` and `headlong presets`.

use std::fmt::Write;

use anyhow::Result;
use headlong_config::PRESETS;
use headlong_loader::{Catalog, Found};
use headlong_plugin_api::wire::Kind;
use serde_json::{Value, json};

pub fn plugins(catalog: &Catalog, as_json: bool) -> Result<String> {
    let (mut text, mut rows) = (String::new(), Vec::new());
    for found in catalog.all() {
        let name = found.name();
        catalog.find(&name, Kind::View)?;
        // A plugin folder may hold other libraries too, such as a plugin's own dependencies.
        let loaded = catalog.load(found).inspect_err(|error| tracing::warn!("{error:#}"));
        let Ok(plugin) = loaded else { continue };
        let (manifest, path) = (plugin.manifest(), found.path()?.display().to_string());
        let bundled = matches!(found, Found::Bundled(_));
        rows.push(json!({
            "name": name, "kind": manifest.kind, "about": manifest.about,
            "path": path, "bundled": bundled, "options": manifest.options,
        }));
        writeln!(text, "{:5} {name}: {}", manifest.kind, manifest.about)?;
        if !bundled {
            writeln!(text, "        from {path}")?;
        }
        for option in &manifest.options {
            let default =
                option.default.as_ref().map_or(String::new(), |value| format!(" = {value}"));
            writeln!(
                text,
                "        {}{default}\n            {}: {}",
                option.name, option.help, option.accepts
            )?;
        }
    }
    Ok(if as_json { format!("{:#}\n", Value::Array(rows)) } else { text })
}

pub fn presets(as_json: bool) -> Result<String> {
    if as_json {
        let rows =
            PRESETS.iter().map(|p| json!({ "name": p.name, "about": p.about(), "toml": p.toml }));
        return Ok(format!("{:#}\n", Value::from_iter(rows)));
    }
    Ok(PRESETS.iter().map(|preset| format!("{:8} {}\n", preset.name, preset.about())).collect())
}
