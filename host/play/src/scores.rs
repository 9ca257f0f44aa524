//! Best scores, kept in `scores.json` in the user's data folder. docs/playing.md gives the format.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use headlong_config::{data_folder, replace_file};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// In MiB: the scores of tens of thousands of sets of rules.
const LARGEST: u64 = 16;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    best: BTreeMap<String, f64>,
}

/// The best score under one set of rules.
pub(crate) struct Scores {
    path: PathBuf,
    rules: String,
}

impl Scores {
    pub(crate) fn for_rules(rules: &str) -> Option<Self> {
        Some(Self { path: data_folder()?.join("scores.json"), rules: rules.into() })
    }

    pub(crate) fn best(&self) -> Option<f64> {
        let bytes = headlong_files::read(&self.path, LARGEST).ok()?;
        let stored: Stored = serde_json::from_slice(&bytes).ok()?;
        stored.best.get(&self.rules).copied()
    }

    /// Stores `score` if it is the best so far.
    pub(crate) fn offer(&self, score: f64) -> Result<()> {
        let store = || {
            let mut stored = self.read_or_set_aside()?;
            let best = stored.best.entry(self.rules.clone()).or_insert(score);
            *best = best.max(score);
            Ok(serde_json::to_vec_pretty(&stored)?)
        };
        replace_file(&self.path, store)
            .with_context(|| format!("the best score was not saved to {}", self.path.display()))
    }

    fn read_or_set_aside(&self) -> Result<Stored> {
        let empty = Stored { version: VERSION, best: BTreeMap::new() };
        let bytes = match headlong_files::read(&self.path, LARGEST) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(empty),
            other => other?,
        };
        let Ok(stored) = serde_json::from_slice::<Stored>(&bytes) else {
            let mut name = tempfile::Builder::new();
            let (_, aside) = name
                .prefix("scores-damaged-")
                .suffix(".json")
                .tempfile_in(self.path.with_file_name(""))?
                .keep()?;
            fs::rename(&self.path, &aside)?;
            tracing::warn!(
                "the best scores were damaged, and are set aside in {}",
                aside.display()
            );
            return Ok(empty);
        };
        ensure!(stored.version <= VERSION, "a later version of headlong wrote that file");
        Ok(stored)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(folder: &tempfile::TempDir, rules: &str) -> Scores {
        Scores { path: folder.path().join("scores.json"), rules: rules.into() }
    }

    #[test]
    fn writers_at_once_keep_each_others_best() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|threads| {
            for rules in ["a", "b", "c", "d"].map(|rules| scores(&folder, rules)) {
                threads.spawn(move || [3.0, 9.5, 4.0].map(|score| rules.offer(score).unwrap()));
            }
        });
        assert_eq!(["a", "b", "c", "d"].map(|rules| scores(&folder, rules).best()), [Some(9.5); 4]);
    }

    #[test]
    fn a_file_of_version_1_opens() {
        let folder = tempfile::tempdir().unwrap();
        let scores = scores(&folder, "defaults");
        fs::write(&scores.path, r#"{"version":1,"best":{"defaults":412.5}}"#).unwrap();
        assert_eq!(scores.best(), Some(412.5));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_later_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let scores = scores(&folder, "a");
        fs::write(&scores.path, "{\"vers").unwrap();
        scores.offer(1.0).unwrap();
        let files =
            fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        assert_eq!(files.filter(|bytes| bytes == b"{\"vers").count(), 1);
        assert_eq!(scores.best(), Some(1.0));

        fs::write(&scores.path, r#"{"version":2}"#).unwrap();
        assert!(scores.offer(2.0).is_err());
        assert_eq!(fs::read_to_string(&scores.path).unwrap(), r#"{"version":2}"#);
    }
}
