//! What a config is made from.

use std::path::PathBuf;

use headlong_core::PlayerId;
use headlong_games::Game;

use crate::Profile;

/// Everything the command line says about the config.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Presets, files and profiles, in the order given.
    pub sources: Vec<Source>,
    /// Keys set by flags: each one's flag, key and value.
    pub flags: Vec<(String, String, String)>,
    /// Whether to leave out the `HEADLONG_` variables, for a run that must be the same everywhere.
    pub ignore_variables: bool,
    /// What `--view` named.
    pub views: Vec<String>,
    /// What `--input` named.
    pub inputs: Vec<String>,
    /// What `--plugin-dir` named.
    pub plugin_dirs: Vec<PathBuf>,
    /// Whether the unnamed profile lies under everything, when no other is named and someone is watching.
    pub remembers: bool,
    /// Whether to pass over the game in that profile, as a command that writes a file does.
    pub ignores_last_game: bool,
    /// The keys and values picked in the menu, which lie over everything.
    pub picks: Vec<(String, String)>,
    /// In a replay, the game and its number of players. They lie over everything too.
    pub recorded: Option<(Game, PlayerId)>,
}

impl Request {
    /// The same request, with one more key picked.
    pub fn with_pick(&self, key: &str, value: &str) -> Self {
        let mut request = self.clone();
        request.picks.retain(|(earlier, _)| earlier != key);
        request.picks.push((key.into(), value.into()));
        request
    }

    /// The name of the profile that was asked for, if one was.
    pub fn profile_name(&self) -> Option<&str> {
        self.sources.iter().rev().find_map(|source| match source {
            Source::Profile(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// The profile that the menu saves to.
    pub fn profile(&self) -> Option<Profile> {
        Profile::named(self.profile_name().or(self.remembers.then_some(Profile::UNNAMED))?).ok()
    }
}

/// One layer named on the command line.
#[derive(Clone, Debug)]
pub enum Source {
    /// A preset, by name.
    Preset(String),
    /// A TOML file.
    File(PathBuf),
    /// A profile, by name.
    Profile(String),
}
