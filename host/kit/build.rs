//! Embeds the plugin API's source, which is on no registry, so that students' crates can have it.

use std::error::Error;
use std::fmt::Write;
use std::hash::Hasher;
use std::path::Path;
use std::{env, fs};

const PARTS: &[&str] = &[
    "Cargo.toml",
    "core/Cargo.toml",
    "core/src",
    "plugin-api/Cargo.toml",
    "plugin-api/src",
    "plugin-api/abi/Cargo.toml",
    "plugin-api/abi/src",
];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..").join("..");
    let (mut table, mut hash) = (String::new(), twox_hash::XxHash3_64::new());
    for part in PARTS {
        println!("cargo::rerun-if-changed=../../{part}");
        for entry in walkdir::WalkDir::new(root.join(part)).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs" || extension == "toml") {
                let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
                writeln!(table, "({name:?}, include_str!({path:?})),")?;
                hash.write(&fs::read(&path)?);
            }
        }
    }
    let out = Path::new(&env::var("OUT_DIR")?).join("api.rs");
    Ok(fs::write(out, format!("({}, &[{table}])", hash.finish()))?)
}
