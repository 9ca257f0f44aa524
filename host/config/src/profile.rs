//! Profiles: what each player has picked in the menu. A profile is a config file with a `version`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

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

    /// Sets one dotted key, and leaves the rest of the file as it is.
    pub fn save(&self, key: &str, value: &str) -> Result<()> {
        let revise = || {
            let mut file = match self.path.try_exists()? {
                true => read_text(&self.path)?.parse()?,
                false => DocumentMut::new(),
            };
            let version = file.entry("version").or_insert(toml_edit::value(VERSION)).as_integer();
            ensure!(version == Some(VERSION), "a later version of headlong wrote that file");
            let (table, name) = match key.split_once('.') {
                Some((section, name)) => (file.entry(section).or_insert(toml_edit::table()), name),
                None => (file.as_item_mut(), key),
            };
            let value = value.parse().unwrap_or_else(|_| toml_edit::Value::from(value));
            table
                .as_table_like_mut()
                .context("a section in it is no table")?
                .insert(name, value.into());
            Ok(file.to_string().into_bytes())
        };
        replace_file(&self.path, revise)
            .with_context(|| format!("the setting was not saved to {}", self.path.display()))
    }
}
