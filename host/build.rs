//! Builds the bundled plugins as real dynamic libraries, and embeds them in the program.
//!
//! `cargo run` builds no sibling `cdylib` and `cargo install` copies only binaries, so this script
//! runs cargo itself, once, for all of them.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Each bundled plugin's kind and name. The view-swap key goes through the views in this order.
const BUNDLED: &[(&str, &str)] = &[
    ("View", "3d"),
    ("View", "color-bar"),
    ("View", "whack-a-mole"),
    ("View", "text"),
    ("View", "map"),
    ("View", "cards"),
    ("View", "sound"),
    ("View", "spread"),
    ("Input", "keyboard"),
    ("Input", "pointer"),
    ("Input", "gamepad"),
    ("Input", "sensor"),
    ("Input", "serial"),
    ("Input", "voice"),
    ("Input", "camera"),
    ("Input", "phone"),
    ("Input", "script"),
    ("Input", "bot"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    // Clippy only reads the code, and the result is never run.
    let table = if env::var_os("CLIPPY_ARGS").is_some() { String::new() } else { build(&out)? };
    Ok(fs::write(out.join("bundled.rs"), format!("&[{table}]"))?)
}

fn build(out: &Path) -> Result<String, Box<dyn Error>> {
    let (target, folder) = (env::var("TARGET")?, out.join("plugins"));
    let package = |&(kind, name): &(&str, &str)| format!("headlong-{}-{name}", kind.to_lowercase());
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "--profile", "bundled", "--target", &target, "--target-dir"])
        .arg(&folder)
        .args(BUNDLED.iter().map(|plugin| format!("--package={}", package(plugin))))
        // Sharing a build folder with the outer cargo would wait for its lock for ever.
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err("the bundled plugins did not build".into());
    }

    let (prefix, extension) = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => ("", "dll"),
        "macos" => ("lib", "dylib"),
        _ => ("lib", "so"),
    };
    let mut table = String::new();
    for plugin @ (kind, name) in BUNDLED {
        let file = format!("{prefix}{}.{extension}", package(plugin).replace('-', "_"));
        let library = folder.join(&target).join("bundled").join(file);
        let hash = twox_hash::XxHash3_64::oneshot(&fs::read(&library)?);
        writeln!(
            table,
            "Bundled {{ name: {name:?}, kind: Kind::{kind}, hash: {hash}, bytes: include_bytes!({library:?}) }},"
        )?;
        println!("cargo::rerun-if-changed=../{}s/{name}", kind.to_lowercase());
    }
    for shared in [
        "Cargo.toml",
        "Cargo.lock",
        "core/Cargo.toml",
        "core/src",
        "plugin-api/Cargo.toml",
        "plugin-api/src",
        "plugin-api/abi",
    ] {
        println!("cargo::rerun-if-changed=../{shared}");
    }
    Ok(table)
}
