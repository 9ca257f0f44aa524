//! Watches the plugin's files, and builds it after each save.

use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use headlong_kit::{Form, Submission};
use headlong_loader::cargo::Build;
use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use tempfile::TempDir;

/// One save is several events in quick succession. This much silence means that it is over.
const QUIET: Duration = Duration::from_millis(8);

/// A copy of one build's library, which the next build cannot touch.
pub(crate) struct Built {
    pub(crate) path: PathBuf,
    _folder: TempDir,
}

pub(crate) fn build(plugin: &Submission) -> Result<Built> {
    let folder = tempfile::tempdir_in(headlong_loader::cache_folder()?)?;
    let path = folder.path().join(format!("build{DLL_SUFFIX}"));
    let progress = |line: &str| {
        if !line.starts_with("error: could not compile")
            && !line.trim_start().starts_with("Finished")
        {
            tracing::info!("{line}");
        }
    };
    if plugin.builds_in_place() {
        std::fs::copy(Build::new(&plugin.path).run(progress)?, &path)?;
    } else {
        plugin.build(&path, progress)?;
    }
    Ok(Built { path, _folder: folder })
}

pub(crate) struct Saves {
    watcher: RecommendedWatcher,
    saved: Receiver<()>,
    /// The crate's folder, if it is a crate.
    root: Option<PathBuf>,
}

impl Saves {
    pub(crate) fn watch(plugin: &Submission) -> Result<Self> {
        let (path, is_crate) = (plugin.path.canonicalize()?, plugin.form == Form::Crate);
        let (sender, saved) = mpsc::channel();
        let watched = path.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let Ok(event) = event else { return };
                let is_write = !event.kind.is_access()
                    || event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
                if is_write
                    && event
                        .paths
                        .iter()
                        .any(|file| *file == watched || (is_crate && is_source(file, &watched)))
                {
                    let _ = sender.send(());
                }
            })?;
        // A file is watched through its folder, because editors and linkers replace it.
        let folder = if is_crate { &path } else { path.parent().unwrap_or(&path) };
        watcher
            .watch(folder, RecursiveMode::NonRecursive)
            .with_context(|| format!("{} cannot be watched", folder.display()))?;
        let mut saves = Self { watcher, saved, root: is_crate.then_some(path) };
        saves.watch_folders();
        Ok(saves)
    }

    /// Watches each of the crate's folders, but not the thousands in `target`.
    fn watch_folders(&mut self) {
        let Some(root) = &self.root else { return };
        for folder in root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            if folder.is_dir() && is_source(&folder, root) {
                let _ = self.watcher.watch(&folder, RecursiveMode::Recursive);
            }
        }
    }

    /// Waits for the next save. It returns at once if there was one during the last build.
    pub(crate) fn wait(&mut self) -> Result<()> {
        self.saved.recv()?;
        while self.saved.recv_timeout(QUIET).is_ok() {}
        self.watch_folders();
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
        false => {
            ["cargo.toml", ".rs", ".png", ".jpg", ".jpeg"].iter().any(|end| name.ends_with(end))
        }
    };
    !is_editors && (file.parent() != Some(root) || belongs_at_top())
}
