//! Makes a crate build here that built for its author. Windows and macOS ignore the case of a name,
//! Windows takes `\` for `/`, and some sites take the files out of their folders.

use anyhow::Result;
use toml_edit::{DocumentMut, value};
use unicode_normalization::UnicodeNormalization;

use crate::files::Files;
use crate::search::exports_a_plugin;

/// A path's names as those systems compare them.
fn folded(path: &str) -> Vec<String> {
    let mut names = Vec::new();
    for name in path.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()),
            _ => names.push(name.nfc().collect::<String>().to_lowercase()),
        }
    }
    names
}

/// The file that the author means by `wanted`: the one whose path ends most like it.
fn meant_by<'a>(wanted: &str, files: &'a Files) -> Option<&'a str> {
    let wanted = folded(wanted);
    let likeness = |path: &str| {
        let names = folded(path);
        let shared =
            names.iter().rev().zip(wanted.iter().rev()).take_while(|(a, b)| a == b).count();
        (shared, names == wanted)
    };
    let best = files.paths().map(likeness).max().filter(|&(shared, _)| shared > 0)?;
    let mut alike = files.paths().filter(|path| likeness(path) == best);
    let first = alike.next()?;
    alike.all(|other| files.bytes(other) == files.bytes(first)).then_some(first)
}

/// Gives a crate its manifest and its root file under the names that cargo looks for, and returns the manifest.
pub(crate) fn lay_out(files: &mut Files) -> Result<DocumentMut> {
    let manifest = files.paths().find(|path| path.eq_ignore_ascii_case("Cargo.toml"));
    if let Some(manifest) = manifest.map(String::from) {
        files.copy(&manifest, "Cargo.toml");
    }
    let mut manifest = files.manifest()?;

    let typed = manifest.get("lib").and_then(|lib| lib.get("path")?.as_str());
    let is_root =
        |path: &&str| path.ends_with(".rs") && files.text(path).is_some_and(exports_a_plugin);
    let root =
        meant_by(typed.unwrap_or("src/lib.rs"), files).or_else(|| files.paths().find(is_root));
    if let Some(root) = root.map(String::from) {
        if !manifest.get("lib").is_some_and(|lib| lib.is_table_like()) {
            manifest["lib"] = toml_edit::table();
        }
        manifest["lib"]["path"] = value(root);
    }
    let dependencies = manifest.get_mut("dependencies").and_then(|all| all.as_table_like_mut());
    for (_, dependency) in dependencies.into_iter().flat_map(|all| all.iter_mut()) {
        let Some(typed) = dependency.get("path").and_then(|path| path.as_str()) else { continue };
        let wanted = folded(&format!("{typed}/Cargo.toml"));
        if let Some(found) = files.paths().find(|path| folded(path) == wanted) {
            dependency["path"] = value(&found[..found.len() - "Cargo.toml".len()]);
        }
    }

    // A build script's mistakes do not name the file, so each of its texts is tried as a path.
    let script = files.text("build.rs").unwrap_or_default().replace("\\\\", "\\");
    for quoted in script.split('"').skip(1).step_by(2) {
        let wanted = folded(quoted);
        let found = files.paths().find(|path| folded(path) == wanted).map(String::from);
        if let Some(found) = found
            && !quoted.contains("..")
            && !quoted.starts_with('/')
        {
            files.copy(&found, quoted);
        }
    }
    Ok(manifest)
}

/// Each path that the compiler's `report` says it could not find, with the file that was meant.
pub(crate) fn missing<'a>(report: &str, files: &'a Files) -> Vec<(String, &'a str)> {
    let mut missing = Vec::new();
    for line in report.lines() {
        let unread = line.split_once("couldn't read `").or(line.split_once("couldn't find file `"));
        let wanted: Vec<_> = match unread {
            Some((_, rest)) => rest.split('`').take(1).collect(),
            // help: to create the module `sky`, create file "src/sky.rs" or "src/sky/mod.rs"
            None if line.contains("to create the module") => {
                line.split('"').skip(1).step_by(2).collect()
            }
            None => continue,
        };
        let found = wanted.iter().find_map(|&path| Some((path.to_owned(), meant_by(path, files)?)));
        missing.extend(found);
    }
    missing
}
