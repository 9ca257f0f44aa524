//! Finds the games. A game is a folder in `src` that has presets, and its words and presets are built in from there.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The game that is played unless another is named.
const DEFAULT_GAME: &str = "runner";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut folders = inside(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src"));
    folders.sort_by_key(|folder| stem(folder) != DEFAULT_GAME);

    let mut games = String::new();
    let mut presets = String::new();
    let mut meanings = String::new();
    let mut words = String::new();
    for folder in &folders {
        let module = stem(folder);
        if folder.join("presets").is_dir() {
            writeln!(games, "&crate::{module}::INFO,")?;
        }
        for group in inside(&folder.join("presets")) {
            for file in inside(&group) {
                let (name, group) = (stem(&file), stem(&group));
                writeln!(
                    presets,
                    "({name:?}, {group:?}, &crate::{module}::INFO, include_str!({file:?})),"
                )?;
            }
        }
        let file = folder.join("meanings.toml");
        if file.is_file() {
            writeln!(meanings, "include_str!({file:?}),")?;
        }
        for file in inside(&folder.join("words")) {
            writeln!(words, "({:?}, include_str!({file:?})),", stem(&file))?;
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, rows) in
        [("games", games), ("presets", presets), ("meanings", meanings), ("words", words)]
    {
        fs::write(out.join(format!("{name}.rs")), format!("&[{rows}]"))?;
    }
    Ok(())
}

/// What is in a folder, in order of name, less hidden files. It is empty if there is no such folder.
fn inside(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
