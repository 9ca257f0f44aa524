//! The plugins that can be found by name, and the step from a config entry to a running plugin.

use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use headlong_config::Entry;
use headlong_plugin_api::core::options::suggestion;
use headlong_plugin_api::wire::{Failure, Kind, Request};

use crate::{Isolation, Plugin, cache, cargo};

/// A plugin library carried inside the program.
#[derive(Clone, Copy, Debug)]
pub struct Bundled {
    /// Its name.
    pub name: &'static str,
    /// Whether it is a view or an input.
    pub kind: Kind,
    /// A hash of `bytes`, which keeps the copies of different builds apart.
    pub hash: u64,
    /// The library file.
    pub bytes: &'static [u8],
}

/// A plugin that has a name.
#[derive(Clone, Debug)]
pub enum Found {
    /// One that the program carries.
    Bundled(&'static Bundled),
    /// A library in a plugin folder.
    File(PathBuf),
}

impl Found {
    /// Its name.
    pub fn name(&self) -> String {
        match self {
            Self::Bundled(bundled) => bundled.name.into(),
            Self::File(path) => Entry::name_for(path),
        }
    }

    /// Its library. A bundled one is unpacked first.
    pub fn path(&self) -> Result<PathBuf> {
        match self {
            Self::Bundled(bundled) => cache::unpack(bundled),
            Self::File(path) => Ok(path.clone()),
        }
    }

    fn may_be(&self, kind: Kind) -> bool {
        !matches!(self, Self::Bundled(bundled) if bundled.kind != kind)
    }
}

/// The plugins that can be found by name. Nothing is found just by lying in the current folder.
#[derive(Clone, Debug)]
pub struct Catalog {
    found: Vec<Found>,
    isolation: Isolation,
}

impl Catalog {
    /// Lists the bundled plugins and those in `folders`, without loading any. `isolation` is for the
    /// ones that are not bundled.
    pub fn new(
        bundled: &'static [Bundled],
        folders: &[PathBuf],
        isolation: Isolation,
    ) -> Result<Self> {
        let mut found: Vec<_> = bundled.iter().map(Found::Bundled).collect();
        let mut seen = Vec::new();
        for folder in folders {
            let unreadable = || format!("the plugin folder {} cannot be read", folder.display());
            let real = folder.canonicalize().with_context(unreadable)?;
            if seen.contains(&real) {
                continue;
            }
            seen.push(real);
            let files =
                folder.read_dir().with_context(unreadable)?.flatten().map(|file| file.path());
            let mut libraries: Vec<_> = files.filter(|path| is_library(path)).collect();
            libraries.sort();
            found.extend(libraries.into_iter().map(Found::File));
        }
        Ok(Self { found, isolation })
    }

    /// Has the plugins that would run in a worker run in [quarantine](Isolation::Quarantine).
    pub fn quarantine(&mut self) {
        if self.isolation == Isolation::Worker {
            self.isolation = Isolation::Quarantine;
        }
    }

    /// Every plugin that has a name.
    pub fn all(&self) -> &[Found] {
        &self.found
    }

    /// The names that may be of this kind. A library's kind is not known until it is loaded.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        self.found.iter().filter(|found| found.may_be(kind)).map(Found::name).collect()
    }

    /// The plugin with this name. `kind` only narrows the suggestions.
    pub fn find(&self, name: &str, kind: Kind) -> Result<&Found> {
        let mut matches = self.found.iter().filter(|found| found.name() == name);
        match (matches.next(), matches.next()) {
            (Some(only), None) => Ok(only),
            (Some(first), Some(second)) => bail!(
                "two plugins are called `{name}`: {} and {}. Rename or remove one, or give its path.",
                first.path()?.display(),
                second.path()?.display()
            ),
            (None, _) if Path::new(name).join("Cargo.toml").is_file() => {
                bail!(
                    "there is no {kind} called `{name}`. For the crate in that folder, write ./{name}."
                )
            }
            (None, _) => {
                let names = self.names(kind);
                let names: Vec<_> = names.iter().map(String::as_str).collect();
                bail!("there is no {kind} called `{name}`. {}", suggestion(name, &names))
            }
        }
    }

    /// Loads a plugin, and learns what it is.
    pub fn load(&self, found: &Found) -> Result<Plugin> {
        match found {
            Found::Bundled(bundled) => Plugin::trusted(bundled.name, &found.path()?),
            Found::File(path) => Plugin::open(&found.name(), path, self.isolation),
        }
    }

    /// Loads an entry's plugin and gives it its options.
    ///
    /// The outer error is the config's fault or the file's, and names the place. The inner one is
    /// the plugin's own code failing.
    pub fn create(&self, entry: &Entry, kind: Kind) -> Result<Result<Plugin, Failure>> {
        let mut plugin = self.load_entry(entry, kind).with_context(|| entry.origin().to_owned())?;
        match plugin.call(&Request::Create(entry.given())) {
            Ok(_) => Ok(Ok(plugin)),
            Err(Failure { option: Some(option), .. }) => {
                Err(entry.explain(&option, &plugin.manifest().options))
            }
            Err(failure) => Ok(Err(failure)),
        }
    }

    fn load_entry(&self, entry: &Entry, kind: Kind) -> Result<Plugin> {
        let plugin = match &entry.path {
            Some(folder) if folder.is_dir() => Plugin::open(
                &entry.id,
                &cargo::Build::new(folder).run(|line| tracing::info!("{line}"))?,
                self.isolation,
            )?,
            Some(file) => Plugin::open(&entry.id, file, self.isolation)?,
            None => self.load(self.find(&entry.name, kind)?)?,
        };
        let actual = plugin.manifest().kind;
        ensure!(
            actual == kind,
            "`{}` is among the {actual}s, not the {kind}s. Use --{actual} or [[{actual}s]].",
            entry.name
        );
        Ok(plugin)
    }
}

fn is_library(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(DLL_EXTENSION))
}
