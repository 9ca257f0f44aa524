//! Profiles: what each player has picked in the menu. A profile is a config file with a `version`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, TableLike};

use crate::Preset;
use crate::layers::read_text;
use crate::store::{data_folder, replace_file};

/// The format that is written. Every earlier one must still be read.
pub(crate) const VERSION: i64 = 1;

/// A named player's saved settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// What `--profile` calls it.
    pub name: String,
    /// Its file, which exists once something has been saved.
    pub path: PathBuf,
}

impl Profile {
    /// The name of the one that is used when none is given.
    pub const UNNAMED: &str = "default";

    /// The profile of this name, whatever its case.
    pub fn named(typed: &str) -> Result<Self> {
        let name = typed.trim().to_lowercase();
        let is_unfit = |letter: char| letter.is_control() || r#"/\:*?"<>|."#.contains(letter);
        ensure!(
            (1..=40).contains(&name.chars().count()) && !name.contains(is_unfit),
            "--profile: {typed:?} cannot be a file's name. Use up to 40 letters, digits, spaces and hyphens."
        );
        let folder =
            data_folder().context("--profile: there is no data folder. Set HEADLONG_DATA_DIR.")?;
        Ok(Self { path: folder.join("profiles").join(format!("{name}.toml")), name })
    }

    /// The names of the saved profiles that this one's could be a slip for.
    pub fn near_names(&self) -> Vec<String> {
        let mut near = Vec::new();
        let Ok(files) = self.path.with_file_name("").read_dir() else { return near };
        for file in files.flatten() {
            let file_name = file.file_name().to_string_lossy().to_lowercase();
            let Some(name) = file_name.strip_suffix(".toml") else { continue };
            let most_slips = if name.chars().count() < 6 { 1 } else { 2 };
            if strsim::damerau_levenshtein(name, &self.name) <= most_slips {
                near.push(name.to_owned());
            }
        }
        near.sort();
        near
    }

    /// Gives it a file, with no settings yet.
    pub fn create(&self) -> Result<()> {
        self.save("version", &VERSION.to_string())
    }

    /// Sets one dotted key, and leaves the rest of the file as it is.
    pub fn save(&self, key: &str, value: &str) -> Result<()> {
        let revise = || {
            let mut file = match self.path.try_exists()? {
                true => read_text(&self.path)?.parse()?,
                false => DocumentMut::new(),
            };
            let version = file.entry("version").or_insert(toml_edit::value(VERSION)).as_integer();
            ensure!(version == Some(VERSION), "a later version of headlong wrote that file");
            if ["preset", "game"].contains(&key) {
                replace_preset(&mut file, Preset::find(value)?, key == "preset");
            }
            if key == "preset" {
                return Ok(file.to_string().into_bytes());
            }
            let mut sections = key.split('.');
            let mut table: &mut dyn TableLike = file.as_table_mut();
            let name = sections.next_back().unwrap_or(key);
            for section in sections {
                table = table
                    .entry(section)
                    .or_insert(toml_edit::table())
                    .as_table_like_mut()
                    .context("a section in it is no table")?;
            }
            table.insert(
                name,
                value.parse().unwrap_or_else(|_| toml_edit::Value::from(value)).into(),
            );
            Ok(file.to_string().into_bytes())
        };
        replace_file(&self.path, revise)
            .with_context(|| format!("the setting was not saved to {}", self.path.display()))
    }
}

/// Takes the presets of `new`'s group out of the file's list, and keeps the others.
fn replace_preset(file: &mut DocumentMut, new: Preset, adds_it: bool) {
    let listed = file.get("preset");
    let mut names: Vec<String> = match listed.and_then(|list| list.as_array()) {
        Some(list) => list.iter().filter_map(|name| name.as_str()).map(String::from).collect(),
        None => listed.and_then(|one| one.as_str()).map(String::from).into_iter().collect(),
    };
    let before = names.clone();
    names.retain(|name| !Preset::find(name).is_ok_and(|old| old.group == new.group));
    if adds_it {
        names.push(new.name.into());
    }
    match &names[..] {
        _ if names == before => {}
        [one] => file["preset"] = toml_edit::value(one),
        _ => file["preset"] = toml_edit::value(toml_edit::Array::from_iter(names)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_of_any_depth_is_saved_as_sections() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile { name: "ada".into(), path: folder.path().join("ada.toml") };
        ["a", "b.c", "b.d.e"].iter().for_each(|key| profile.save(key, "7").unwrap());
        let saved = headlong_core::options::Value::Table(crate::read_table(&profile.path).unwrap());
        assert_eq!(saved.to_string(), "{ a = 7, b = { c = 7, d = { e = 7 } }, version = 1 }");
    }

    #[test]
    fn a_pick_replaces_only_the_preset_of_its_own_group() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile { name: "ada".into(), path: folder.path().join("ada.toml") };
        std::fs::write(&profile.path, "preset = ['rehab', 'easy', 'temple']").unwrap();
        profile.save("preset", "hard").unwrap();
        profile.save("game", "flappy").unwrap();
        let saved = headlong_core::options::Value::Table(crate::read_table(&profile.path).unwrap());
        assert_eq!(
            saved.to_string(),
            r#"{ game = "flappy", preset = ["rehab", "hard"], version = 1 }"#
        );
    }
}
