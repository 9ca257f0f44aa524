//! `headlong plugins`, `headlong presets` and `headlong config schema`.

use std::fmt::Write;

use anyhow::Result;
use headlong_config::{GROUPS, Preset};
use headlong_loader::{Catalog, Found};
use headlong_plugin_api::wire::{Kind, Manifest};
use serde_json::{Value, json};

/// Every plugin that loads, with what it says of itself.
fn described(catalog: &Catalog) -> Result<Vec<(&Found, Manifest)>> {
    let mut all = Vec::new();
    for found in catalog.all() {
        catalog.find(&found.name(), Kind::View)?;
        // A plugin folder may hold other libraries too, such as a plugin's own dependencies.
        let loaded = catalog.load(found).inspect_err(|error| tracing::warn!("{error:#}"));
        all.extend(loaded.map(|plugin| (found, plugin.manifest().clone())));
    }
    Ok(all)
}

pub fn schema(catalog: &Catalog) -> Result<String> {
    let all = described(catalog)?;
    let [views, inputs] = [Kind::View, Kind::Input].map(|kind| {
        let own = all.iter().filter(|(_, manifest)| manifest.kind == kind);
        own.map(|(found, manifest)| {
            (found.name(), manifest.about.clone(), manifest.options.clone())
        })
        .collect::<Vec<_>>()
    });
    Ok(format!("{:#}\n", headlong_config::schema(&views, &inputs)))
}

pub fn plugins(catalog: &Catalog, as_json: bool) -> Result<String> {
    let (mut text, mut rows) = (String::new(), Vec::new());
    for (found, manifest) in described(catalog)? {
        let (name, path) = (found.name(), found.path()?.display().to_string());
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
    let all = Preset::all();
    if as_json {
        let rows = all.iter().map(
            |p| json!({ "name": p.name, "axis": p.group, "about": p.about(), "toml": p.toml }),
        );
        return Ok(format!("{:#}\n", Value::from_iter(rows)));
    }
    let mut text = "Take one from each group that you need, in any order, like --preset easy --preset rehab --preset squat.\n".to_owned();
    for group in GROUPS {
        writeln!(text, "\n{group}")?;
        for preset in all.iter().filter(|preset| preset.group == group) {
            writeln!(text, "  {:13} {}", preset.name, preset.about())?;
        }
    }
    Ok(text)
}
