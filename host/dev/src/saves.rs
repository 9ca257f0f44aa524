//! Notices when files are saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

pub(crate) struct Saves {
    watcher: RecommendedWatcher,
    saved: Receiver<()>,
    /// The crate's folder, if a crate is watched.
    root: Option<PathBuf>,
}

impl Saves {
    /// Each file is watched through its folder, because editors and linkers replace it.
    pub(crate) fn of_files<'a>(files: impl IntoIterator<Item = &'a Path>) -> Result<Self> {
        let files: Vec<_> = files.into_iter().map(Path::canonicalize).collect::<Result<_, _>>()?;
        let folders = files.iter().filter_map(|file| file.parent()).map(PathBuf::from).collect();
        Self::new(folders, move |changed| files.iter().any(|file| file == changed))
    }

    pub(crate) fn of_crate(folder: &Path) -> Result<Self> {
        let root = folder.canonicalize()?;
        let inside = root.clone();
        let mut saves = Self::new(vec![root.clone()], move |changed| {
            is_source(changed, &inside) || headlong_kit::is_named_in_source(changed, &inside)
        })?;
        saves.root = Some(root);
        saves.watch_sources();
        Ok(saves)
    }

    fn new(
        folders: Vec<PathBuf>,
        matters: impl Fn(&Path) -> bool + Send + 'static,
    ) -> Result<Self> {
        let (sender, saved) = mpsc::channel();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let Ok(event) = event else { return };
                let is_write = !event.kind.is_access()
                    || event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
                if is_write && event.paths.iter().any(|path| matters(path)) {
                    let _ = sender.send(());
                }
            })?;
        for folder in folders {
            watcher
                .watch(&folder, RecursiveMode::NonRecursive)
                .with_context(|| format!("{} cannot be watched", folder.display()))?;
        }
        Ok(Self { watcher, saved, root: None })
    }

    /// Watches each of the crate's folders, but not the thousands in `target`.
    fn watch_sources(&mut self) {
        let Some(root) = &self.root else { return };
        for folder in root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            if folder.is_dir() && is_source(&folder, root) {
                let _ = self.watcher.watch(&folder, RecursiveMode::Recursive);
            }
        }
    }

    /// Waits for the next save, or returns at once if one has come since the last call. One save is
    /// several events in quick succession, and is over after `quiet` without one.
    pub(crate) fn wait(&mut self, quiet: Duration) -> Result<()> {
        self.saved.recv()?;
        while self.saved.recv_timeout(quiet).is_ok() {}
        self.watch_sources();
        Ok(())
    }
}

fn is_source(file: &Path, root: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_editors =
        name.starts_with(['.', '#']) || name.ends_with('~') || name.parse::<u32>().is_ok();
    // Logs and zips land at the top of the crate, and must not cause builds.
    let belongs_at_top = || match file.is_dir() {
        true => !["target", "headlong-api"].contains(&name.as_str()),
        false => name == "cargo.toml" || name.ends_with(".rs"),
    };
    !is_editors && (file.parent() != Some(root) || belongs_at_top())
}
