//! Builds the plugin being worked on.

use std::env::consts::DLL_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use headlong_kit::Submission;
use headlong_loader::cargo::Build;
use tempfile::TempDir;

/// A copy of one build's library, which the next build cannot touch.
pub(crate) struct Built {
    pub(crate) path: PathBuf,
    _folder: TempDir,
}

pub(crate) fn build(plugin: &Submission) -> Result<Built> {
    let folder = headlong_loader::scratch_folder()?;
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
        // A zip that has been saved again is unpacked again.
        Submission::one(&plugin.path)?.build(&path, progress)?;
    }
    Ok(Built { path, _folder: folder })
}
