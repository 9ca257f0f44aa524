//! The plugin API's source, as a small workspace that can be put anywhere.

use anyhow::Result;
use toml_edit::{Array, DocumentMut, Item, value};

use crate::files::Files;

/// The folder that holds it in a student's crate.
pub(crate) const FOLDER: &str = "headlong-api";
pub(crate) const CRATE: &str = "headlong-plugin-api";

/// A hash of the files, and each one's path and text.
const SOURCE: (u64, &[(&str, &str)]) = include!(concat!(env!("OUT_DIR"), "/api.rs"));
pub(crate) const HASH: u64 = SOURCE.0;

pub(crate) fn files() -> Result<Files> {
    let (mut files, mut manifests) = (Files::default(), String::new());
    let mut root = DocumentMut::new();
    for &(path, text) in SOURCE.1 {
        if path == "Cargo.toml" {
            root = text.parse()?;
        } else if path.ends_with("Cargo.toml") {
            let mut manifest: DocumentMut = text.parse()?;
            manifest.retain(|section, _| !["dev-dependencies", "example"].contains(&section));
            manifests += &manifest.to_string();
            files.insert(path, manifest.to_string());
        } else {
            files.insert(path, text);
        }
    }
    root.retain(|section, _| section == "workspace");
    let workspace = &mut root["workspace"];
    workspace["members"] = value(Array::from_iter(["core", "plugin-api", "plugin-api/abi"]));
    workspace["default-members"] = Item::None;
    if let Some(dependencies) = workspace["dependencies"].as_table_mut() {
        dependencies.retain(|name, _| manifests.contains(&format!("\n{name}.workspace")));
    }
    files.insert("Cargo.toml", root.to_string());
    Ok(files)
}

/// Points a manifest at the API in `folder`, and makes it a `cdylib` that belongs to no workspace.
pub(crate) fn attach(manifest: &mut DocumentMut, folder: &str) -> Result<()> {
    let starter: DocumentMut = crate::starter::MANIFEST.parse()?;
    for section in ["package", "lib", "dependencies", "profile"] {
        if !manifest.get(section).is_some_and(Item::is_table_like) {
            manifest[section] = starter[section].clone();
        }
    }
    manifest["workspace"] = starter["workspace"].clone();
    manifest["lib"]["crate-type"] = starter["lib"]["crate-type"].clone();
    manifest["dependencies"][CRATE] = starter["dependencies"][CRATE].clone();
    manifest["dependencies"][CRATE]["path"] = value(format!("{folder}/plugin-api"));
    Ok(())
}

/// A lock file for a crate whose one dependency is the API: the versions that headlong is tested with.
pub(crate) fn lock(name: &str, version: &str) -> String {
    let entry = |name, version| format!("name = \"{name}\"\nversion = \"{version}\"");
    include_str!("../starters/lock.toml")
        .replace("\r\n", "\n")
        .replace(&entry("starter", "0.1.0"), &entry(name, version))
}
