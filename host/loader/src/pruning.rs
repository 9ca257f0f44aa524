//! Keeps the cache from growing for ever: whatever has not been used for a while is deleted.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use crate::cache;

const DAY: Duration = Duration::from_secs(24 * 3600);
/// For what one run makes for itself, and leaves behind only if it is killed.
const SCRATCH_LIFE: Duration = Duration::from_secs(2 * 24 * 3600);
/// For students' work and pictures of it, which the commands in a report point to.
const WORK_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
/// For what takes time to make again: unpacked plugins, and builds.
const LONG_LIFE: Duration = Duration::from_secs(30 * 24 * 3600);

/// A file whose date says when its folder was last used.
const USED: &str = ".used";

/// Keeps a folder at the top of the cache for another while.
pub fn mark_as_used(folder: &Path) {
    let mark = folder.join(USED);
    if age(&mark).is_none_or(|age| age > DAY) {
        let _ = File::create(mark).and_then(|file| file.set_modified(std::time::SystemTime::now()));
    }
}

fn age(path: &Path) -> Option<Duration> {
    Some(path.symlink_metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

/// How long a thing of this name is kept; `None` for one that headlong did not make.
fn life_of(name: &str) -> Option<Duration> {
    let is_hash = |text: &str| text.len() == 16 && text.chars().all(|it| it.is_ascii_hexdigit());
    if name.starts_with(".tmp") || name.starts_with("copy-") {
        Some(SCRATCH_LIFE)
    } else if name.strip_prefix("work-").is_some_and(is_hash) {
        Some(WORK_LIFE)
    } else if is_hash(name) || name == "builds" {
        Some(LONG_LIFE)
    } else {
        None
    }
}

/// Deletes what has outlived its use. It looks once a day, and what it cannot delete can wait.
pub fn prune_cache() {
    let Some(cache) = cache::folder_in_use() else { return };
    if age(&cache.join(USED)).is_some_and(|age| age <= DAY) {
        return;
    }
    mark_as_used(cache);
    for entry in cache.read_dir().into_iter().flatten().flatten() {
        let path = entry.path();
        let Some(life) = life_of(&entry.file_name().to_string_lossy()) else { continue };
        if age(&path.join(USED)).or(age(&path)).is_some_and(|age| age > life) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

/// The size of all the files in a folder.
pub fn bytes_in(folder: &Path) -> u64 {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter_map(|entry| entry.metadata().ok()).filter(fs::Metadata::is_file);
    files.map(|file| file.len()).sum()
}
