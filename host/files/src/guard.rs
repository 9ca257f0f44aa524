//! The one guard that every command's outputs pass, before any work is done.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::Format;

/// The files that one run uses. Tell it what the run reads, and then ask it about each output.
#[derive(Debug, Default)]
pub struct Guard {
    /// Each file or folder, with the words that complete "which ...".
    taken: Vec<(PathBuf, String)>,
}

impl Guard {
    /// Keeps outputs away from a file, which need not exist yet, or from the files now in a folder.
    pub fn reads(&mut self, path: &Path) {
        self.taken.push((real_path(path), "this run reads".into()));
    }

    /// Refuses an output that would cost the user a file, or that could not be written.
    pub fn writes(&mut self, flag: &str, path: &Path, format: Format) -> Result<()> {
        let name = path.display();
        if let Some(wanted) = format.extension() {
            let is_named_well =
                path.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted));
            ensure!(is_named_well, "{flag}: {name} must end in .{wanted}.");
        }
        ensure!(!path.is_dir(), "{flag}: {name} is a folder. Name a file.");
        // A device or a pipe, such as /dev/stdout, has no contents to lose.
        if path.exists() && !path.is_file() && format.earlier_output().is_some() {
            return Ok(());
        }

        let real = real_path(path);
        let loss =
            self.loss(&real, format).with_context(|| format!("{flag}: {name} cannot be read"))?;
        if let Some(what) = loss {
            bail!("{flag} would overwrite {name}, which {what}. Choose another file.");
        }
        if !real.exists() {
            // Better to learn this now than after a game, or ten minutes of marking.
            let folder = real.parent().unwrap_or(&real);
            if let Err(error) = tempfile::tempfile_in(folder)
                && error.kind() != std::io::ErrorKind::StorageFull
            {
                bail!(
                    "{flag}: {name} cannot be written: {}. Name a file in a folder that exists, and is yours.",
                    error.kind()
                );
            }
        }
        self.taken.push((real, format!("{flag} writes too")));
        Ok(())
    }

    /// What would be lost by writing to `path`, as words that complete "which ...".
    fn loss(&self, path: &Path, format: Format) -> std::io::Result<Option<String>> {
        for (taken, what) in &self.taken {
            if is_same_file(taken, path) || (path.exists() && path.starts_with(taken)) {
                return Ok(Some(what.clone()));
            }
        }
        if !path.exists() {
            return Ok(None);
        }
        if path.is_file() && Format::Recording.is_format_of(path)? {
            return Ok(Some("is a recording".into()));
        }
        let Some(earlier_output) = format.earlier_output() else {
            return Ok(Some("exists already".into()));
        };
        let is_replaceable = path.metadata()?.len() == 0 || format.is_format_of(path)?;
        Ok(if is_replaceable { None } else { Some(format!("is not {earlier_output}")) })
    }
}

/// Where a path leads, through any links, even if nothing is there yet.
fn real_path(path: &Path) -> PathBuf {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path).unwrap_or(path.into());
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = path.with_file_name("").join(target);
    }
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    match (folder, path.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.is_file() && b.is_file() {
        return same_file::is_same_file(a, b).unwrap_or(a == b);
    }
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    a == b || (ignores_case && a.as_os_str().eq_ignore_ascii_case(b))
}
