//! `headlong new`: writes a working plugin crate.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use headlong_plugin_api::wire::Kind;
use toml_edit::value;

use crate::api;
use crate::files::{Files, read_source};
use crate::search::Found;

pub(crate) const MANIFEST: &str = include_str!("../starters/manifest.toml");
const VIEW: &str = include_str!("../starters/view.rs");
const INPUT: &str = include_str!("../starters/input.rs");

/// Writes a crate in `folder`, which must be new or empty. `template` is an instructor's own starter:
/// a crate's folder, a zip of one, or a single `.rs` file.
pub fn create(kind: Kind, folder: &Path, template: Option<&Path>) -> Result<()> {
    let is_free = !folder.exists()
        || folder
            .read_dir()
            .is_ok_and(|all| all.flatten().all(|entry| entry.file_name() == ".git"));
    ensure!(is_free, "{} is not an empty folder. Choose a new name.", folder.display());
    let mut files = match template {
        Some(template) => from_template(template, kind)
            .with_context(|| format!("--template {}", template.display()))?,
        None if kind == Kind::View => from_source(VIEW.into()),
        None => from_source(INPUT.into()),
    };
    let mut manifest = files.manifest()?;
    api::attach(&mut manifest, api::FOLDER)?;
    let name = crate_name(&std::path::absolute(folder)?, kind);
    let text_of = |key| {
        manifest["package"].get(key).and_then(|item| item.as_str()).unwrap_or_default().to_owned()
    };
    let (old_name, version) = (text_of("name"), text_of("version"));
    manifest["package"]["name"] = value(&name);

    let entry = |name: &str| format!("name = \"{name}\"");
    let own_lock =
        files.text("Cargo.lock").map(|lock| lock.replace(&entry(&old_name), &entry(&name)));
    files.insert("Cargo.lock", own_lock.unwrap_or_else(|| api::lock(&name, &version)));
    files.insert("Cargo.toml", manifest.to_string());
    if !files.has(".gitignore") {
        files.insert(".gitignore", "/target\n/*.zip\n");
    }
    files.add_under(api::FOLDER, api::files()?);
    // Half a crate would make the next try refuse the folder.
    files.write_to(folder).inspect_err(|_| files.remove_from(folder))
}

/// Whether this is the source that `new` writes, but for its line endings.
pub(crate) fn is_untouched(source: &str) -> bool {
    [VIEW, INPUT].iter().any(|starter| starter.lines().eq(source.lines()))
}

pub(crate) fn from_source(source: Vec<u8>) -> Files {
    let mut files = Files::default();
    files.insert("Cargo.toml", MANIFEST);
    files.insert("src/lib.rs", source);
    files
}

fn from_template(template: &Path, kind: Kind) -> Result<Files> {
    ensure!(template.exists(), "there is no such file or folder");
    let files = match template.extension().and_then(|extension| extension.to_str()) {
        _ if template.is_dir() => Files::from_folder(template)?,
        Some("rs") => from_source(read_source(template)?.into()),
        _ => match crate::search::search(template)?.found {
            Found::Crate(folder) => Files::from_folder(&folder)?,
            _ => bail!("it holds no Cargo.toml. Make it with `headlong pack`."),
        },
    };
    files.manifest()?;
    let other = if kind == Kind::View { Kind::Input } else { Kind::View };
    let is_other = files
        .text("src/lib.rs")
        .is_some_and(|source| source.contains(&format!("export_{other}!(")));
    ensure!(!is_other, "it starts one of the {other}s. Use `headlong new {other}`.");
    Ok(files)
}

/// A name that cargo accepts, as near to the folder's as can be.
fn crate_name(folder: &Path, kind: Kind) -> String {
    let typed = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<_> = typed
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let name = words.join("-");
    let is_taken = api::lock("", "").replace('_', "-").contains(&format!("name = \"{name}\""))
        || ["core", "std", "alloc", "test", "self", "super", "crate", "proc-macro"]
            .contains(&name.as_str());
    match name.chars().next() {
        None => format!("my-{kind}"),
        Some(first) if first.is_ascii_digit() || is_taken => format!("{kind}-{name}"),
        Some(_) => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_name_that_cargo_accepts() {
        let names = ["My View!", "3d", "glam", "test", "迷路", "turn_bar"]
            .map(|name| crate_name(Path::new(name), Kind::View));
        assert_eq!(names, ["my-view", "view-3d", "view-glam", "view-test", "my-view", "turn-bar"]);
    }
}
