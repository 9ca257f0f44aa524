//! Cargo builds again only when a file is newer than the last build. A picture that is copied or
//! unzipped over another keeps its old date, so this goes by each file's contents too.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use twox_hash::XxHash3_64;

/// The files that cargo built `library` from, as it lists them in a Makefile beside it.
fn sources_of(library: &Path) -> Vec<PathBuf> {
    let rule = fs::read_to_string(library.with_extension("d")).unwrap_or_default();
    let Some((_, list)) = rule.lines().next().and_then(|line| line.split_once(": ")) else {
        return Vec::new();
    };
    // A space inside a name has a backslash before it.
    list.replace("\\ ", "\0").split(' ').map(|name| name.replace('\0', " ").into()).collect()
}

/// Gives today's date to each source that has changed since the last call, but is dated before it.
/// Returns whether there was one, and so whether to build again.
pub(crate) fn redate_changed_sources(library: &Path) -> bool {
    let list = library.with_extension("hashes");
    let date = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
    let earlier: BTreeMap<PathBuf, u64> =
        serde_json::from_slice(&fs::read(&list).unwrap_or_default()).unwrap_or_default();

    let mut hashes = BTreeMap::new();
    let mut has_redated = false;
    for source in sources_of(library) {
        let Ok(bytes) = fs::read(&source) else { continue };
        let hash = XxHash3_64::oneshot(&bytes);
        if earlier.get(&source).is_some_and(|&old| old != hash) && date(&source) < date(&list) {
            // Windows asks for the right to write, and elsewhere a read-only file can be dated too.
            let file = File::options().read(true).write(cfg!(windows)).open(&source);
            has_redated |= file.and_then(|file| file.set_modified(SystemTime::now())).is_ok();
        }
        hashes.insert(source, hash);
    }
    let _ = fs::write(list, serde_json::to_vec(&hashes).unwrap_or_default());
    has_redated
}
