//! Builds copies of submissions in the cache, one after another, so that what they share is compiled
//! once.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use headlong_files::Unwritten;
use headlong_loader::cargo::Build;
use toml_edit::{DocumentMut, Item, value};

use crate::files::Files;
use crate::{api, portable};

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
    mut progress: impl FnMut(&str),
) -> Result<()> {
    let (home, api_name) =
        (headlong_loader::cache_folder()?.join("builds"), format!("api-{:016x}", api::HASH));
    // A new version each time keeps cargo from ever taking one student's work for the last one's.
    let version = format!("0.0.{}", SystemTime::UNIX_EPOCH.elapsed()?.as_nanos());
    let mut manifest = portable::lay_out(&mut files)?;
    manifest.retain(|section, _| {
        !["profile", "patch", "replace", "dev-dependencies", "lints"].contains(&section)
    });
    api::attach(&mut manifest, &format!("../../{api_name}"))?;
    standardise(&mut manifest, &version);
    files.insert("Cargo.toml", manifest.to_string());
    files.insert("Cargo.lock", api::lock("submission", &version));
    ["rust-toolchain", "rust-toolchain.toml"].into_iter().for_each(|name| files.remove(name));

    let unwritten = |error| Unwritten::new(&home, error);
    let _turn = wait_for_turn(&home).map_err(unwritten)?;
    let api_folder = home.join(api_name);
    if !api_folder.exists() {
        // All that is here was built against another version's API.
        for old in home.read_dir()?.flatten() {
            let _ = fs::remove_dir_all(old.path());
        }
        let draft = headlong_loader::scratch_folder()?;
        api::files()?.write_to(draft.path())?;
        fs::rename(draft.keep(), api_folder).map_err(unwritten)?;
    }
    let bench = home.join("bench");
    if bench.exists() {
        fs::remove_dir_all(&bench).map_err(unwritten)?;
    }
    remove_own_products(&home.join("target"));
    let folder = bench.join("submission");
    files.write_to(&folder)?;

    let began = Instant::now();
    let library = loop {
        let mut build = Build::new(&folder);
        build.limit = limit.saturating_sub(Duration::from_secs(began.elapsed().as_secs()));
        build.command.arg("--target-dir").arg(home.join("target")).env("CARGO_INCREMENTAL", "0");
        match build.run(&mut progress) {
            Ok(library) => break library,
            Err(error) if supply_missing(&error.to_string(), &files, &folder, &bench) => {}
            Err(error) => return Err(error),
        }
    };
    if let Some(to) = to {
        fs::copy(library, to).map_err(|error| Unwritten::new(to, error))?;
    }
    Ok(())
}

/// Builds take turns, in this program and between programs, until the result is dropped.
fn wait_for_turn(home: &Path) -> io::Result<(MutexGuard<'static, ()>, File)> {
    static TURN: Mutex<()> = Mutex::new(());
    let ours = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    fs::create_dir_all(home)?;
    headlong_loader::mark_as_used(home);
    let lock = File::create(home.join("lock"))?;
    // A process that was being started as the last build ended holds the lock for a moment.
    let is_ours = |_| lock.try_lock().inspect_err(|_| sleep(Duration::from_millis(50))).is_ok();
    if !(0..10).any(is_ours) {
        tracing::info!("Waiting for another headlong to finish a build.");
        lock.lock()?;
    }
    Ok((ours, lock))
}

/// Puts a copy of each file that the compiler missed where it looked. Returns whether there was one.
fn supply_missing(report: &str, files: &Files, folder: &Path, bench: &Path) -> bool {
    let mut has_supplied = false;
    for (wanted, meant) in portable::missing(report, files) {
        // `..` is followed by hand, as the folders on the way may not be there yet.
        let mut path = PathBuf::new();
        for part in folder.join(&wanted).components() {
            if part == Component::ParentDir {
                if path.starts_with(bench) {
                    let _ = fs::create_dir_all(&path);
                }
                path.pop();
            } else {
                path.push(part);
            }
        }
        if path.starts_with(bench) && !path.exists() {
            let made = fs::create_dir_all(path.parent().unwrap_or(bench));
            has_supplied |= made.and_then(|()| fs::write(path, files.bytes(meant))).is_ok();
        }
    }
    has_supplied
}

/// Each submission is a new version of one crate, so what is built of them would pile up.
fn remove_own_products(target: &Path) {
    for folder in ["deps", "build", ".fingerprint"] {
        for entry in target.join("debug").join(folder).read_dir().into_iter().flatten().flatten() {
            if entry
                .file_name()
                .to_string_lossy()
                .trim_start_matches("lib")
                .starts_with("submission")
            {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
    }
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
