//! Builds copies of submissions in the cache, one after another, so that what they share is compiled
//! once.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use headlong_loader::cargo::Build;
use toml_edit::{DocumentMut, Item, value};

use crate::api;
use crate::files::Files;

/// Seconds for one submission's own code and dependencies.
const DEFAULT_LIMIT: u64 = 120;

/// Compiles what every submission shares. An error here is the machine's fault, not a student's.
pub fn prepare_to_build() -> Result<()> {
    let mut has_said = false;
    let progress = |line: &str| {
        if line.contains("Compiling")
            && !line.contains("submission")
            && !std::mem::replace(&mut has_said, true)
        {
            tracing::info!("Compiling the plugin API. This happens once.");
        }
    };
    let empty = crate::starter::from_source(Vec::new());
    build_within(empty, None, Duration::from_secs(3600), progress)
        .context("this machine cannot build plugins")
}

pub(crate) fn build(files: Files, to: &Path, progress: impl FnMut(&str)) -> Result<()> {
    let seconds = std::env::var("HEADLONG_BUILD_SECONDS").ok().and_then(|typed| typed.parse().ok());
    build_within(files, Some(to), Duration::from_secs(seconds.unwrap_or(DEFAULT_LIMIT)), progress)
}

fn build_within(
    mut files: Files,
    to: Option<&Path>,
    limit: Duration,
    progress: impl FnMut(&str),
) -> Result<()> {
    let (home, api_name) =
        (headlong_loader::cache_folder()?.join("builds"), format!("api-{:016x}", api::HASH));
    // A new version each time keeps cargo from ever taking one student's work for the last one's.
    let version = format!("0.0.{}", SystemTime::UNIX_EPOCH.elapsed()?.as_nanos());
    let mut manifest = files.manifest()?;
    manifest.retain(|section, _| {
        !["profile", "patch", "replace", "dev-dependencies", "lints"].contains(&section)
    });
    api::attach(&mut manifest, &format!("../{api_name}"))?;
    standardise(&mut manifest, &version);
    files.insert("Cargo.toml", manifest.to_string());
    files.insert("Cargo.lock", api::lock("submission", &version));
    ["rust-toolchain", "rust-toolchain.toml"].into_iter().for_each(|name| files.remove(name));

    fs::create_dir_all(&home)?;
    let turn = File::create(home.join("lock"))?;
    turn.lock()?;
    let (bench, api_folder) = (home.join("submission"), home.join(api_name));
    if !api_folder.exists() {
        let draft = tempfile::tempdir_in(&home)?;
        api::files()?.write_to(draft.path())?;
        fs::rename(draft.keep(), api_folder)?;
    }
    if bench.exists() {
        fs::remove_dir_all(&bench)?;
    }
    files.write_to(&bench)?;

    let mut build = Build::new(&bench);
    build.limit = limit;
    build.command.arg("--target-dir").arg(home.join("target")).env("CARGO_INCREMENTAL", "0");
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut build.command, 0);
    let library = build.run(progress)?;
    to.map(|to| fs::copy(library, to)).transpose()?;
    Ok(())
}

fn standardise(manifest: &mut DocumentMut, version: &str) {
    let package = &mut manifest["package"];
    package["name"] = value("submission");
    package["version"] = value(version);
    package["workspace"] = Item::None;
    if let Some(keys) = package.as_table_like_mut() {
        // These would look for a workspace that was not handed in.
        let inherited: Vec<_> = keys
            .iter()
            .filter(|(_, item)| item.get("workspace").is_some())
            .map(|(key, _)| key.to_owned())
            .collect();
        for key in inherited {
            keys.remove(&key);
            if key == "edition" {
                keys.insert(&key, value("2024"));
            }
        }
    }
    manifest["lib"]["name"] = Item::None;
}
