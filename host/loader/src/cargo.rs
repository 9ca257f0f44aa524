//! Builds a plugin crate with cargo, and explains a build that fails.

use std::env::consts::{DLL_SUFFIX, OS};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use headlong_files::Unwritten;
use serde_json::Value;

use crate::family::Family;
use crate::stale;

/// More of the compiler's words than anyone reads.
const MOST_KEPT: usize = 20_000;

/// One run of `cargo build`.
pub struct Build {
    folder: PathBuf,
    /// The command, for adding flags and variables.
    pub command: Command,
    /// How long it may take.
    pub limit: Duration,
}

impl Build {
    /// A build of the crate in `folder`, as plain `cargo build` would do it.
    pub fn new(folder: &Path) -> Self {
        let mut command = Command::new("cargo");
        command
            .args(["build", "--lib", "--message-format=json", "--color=never"])
            .current_dir(folder);
        Self { folder: folder.into(), command, limit: Duration::from_secs(24 * 3600) }
    }

    /// Builds, and returns the library. `progress` gets cargo's own lines and the compiler's
    /// warnings. The compiler's errors, with their files and lines, are in the error.
    pub fn run(mut self, mut progress: impl FnMut(&str)) -> Result<PathBuf> {
        let library = self.run_once(&mut progress)?;
        if stale::redate_changed_sources(&library) {
            return self.run_once(&mut progress);
        }
        Ok(library)
    }

    fn run_once(&mut self, mut progress: impl FnMut(&str)) -> Result<PathBuf> {
        let place = self.folder.display().to_string();
        ensure!(
            self.folder.join("Cargo.toml").is_file(),
            "{place} has no Cargo.toml. Give a crate's folder, or a library."
        );
        let (mut family, lines) = self.start().map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                anyhow!("cargo is not installed, or not on the PATH. {}", how_to_get_rust(OS))
            }
            _ => anyhow!("cargo cannot be run: {error}"),
        })?;
        let (deadline, mut library, mut errors, mut said) =
            (Instant::now() + self.limit, None, String::new(), String::new());
        loop {
            ensure!(
                Instant::now() < deadline,
                "the build was stopped after {} s. Look for an endless loop in build.rs or a constant.",
                self.limit.as_secs()
            );
            let line = match lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => continue,
            };
            let message = serde_json::from_str(&line).unwrap_or(Value::Null);
            library = library_in(&message).or(library);
            match message["message"]["rendered"].as_str() {
                Some(text) if message["message"]["level"] == "error" => keep(&mut errors, text),
                Some(text) if message["message"]["level"] == "warning" => progress(text.trim_end()),
                None if !message.is_object() => {
                    keep(&mut said, &format!("{line}\n"));
                    progress(&line);
                }
                _ => {}
            }
        }
        if !family.child.wait()?.success() {
            let report = if errors.is_empty() { said } else { errors };
            if ["No space left on device", "not enough space on the disk"]
                .iter()
                .any(|it| report.contains(it))
            {
                bail!(Unwritten::new(&self.folder, "the disk is full"));
            }
            let advice = if lacks_linker(&report) { how_to_get_a_linker(OS) } else { "" };
            bail!("the crate does not build.{advice}\n{}", report.trim_end());
        }
        library.context("the crate builds no dynamic library. Its Cargo.toml needs crate-type = [\"cdylib\"] under [lib].")
    }

    /// Starts cargo, with both of its outputs as one stream of lines.
    fn start(&mut self) -> io::Result<(Family, mpsc::Receiver<String>)> {
        let (reader, writer) = io::pipe()?;
        self.command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let family = Family::start(&mut self.command);
        // Our own copies of the writing end would keep the stream open for ever.
        self.command.stdout(Stdio::null()).stderr(Stdio::null());
        let (sender, lines) = mpsc::sync_channel(100);
        thread::spawn(move || {
            let mut all = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            all.try_for_each(|line| {
                sender.send(String::from_utf8_lossy(&line).trim_end().to_owned())
            })
        });
        Ok((family?, lines))
    }
}

fn keep(kept: &mut String, more: &str) {
    if kept.len() < MOST_KEPT {
        kept.extend(more.chars().take(MOST_KEPT));
    }
}

fn library_in(message: &Value) -> Option<PathBuf> {
    message["target"]["kind"].as_array()?.iter().find(|kind| *kind == "cdylib")?;
    let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
    files.find(|file| file.ends_with(DLL_SUFFIX)).map(PathBuf::from)
}

fn lacks_linker(report: &str) -> bool {
    let is_missing = |line: &str| line.contains("linker `") && line.contains("not found");
    // macOS has a `cc` that only says the developer tools are missing.
    report.lines().any(is_missing)
        || report.contains("xcode-select")
        || report.contains("invalid active developer path")
}

/// What to do to install Rust on this system.
pub fn how_to_get_rust(os: &str) -> &'static str {
    match os {
        "windows" => "Run rustup-init.exe from https://rustup.rs, then open a new terminal.",
        _ => "Run the command shown at https://rustup.rs, then open a new terminal.",
    }
}

/// What to do to install a linker on this system, after a space.
pub fn how_to_get_a_linker(os: &str) -> &'static str {
    match os {
        "windows" => {
            " Rust needs a linker: install the Visual Studio Build Tools, with \"Desktop development with C++\"."
        }
        "macos" => " Rust needs a linker: run `xcode-select --install`.",
        _ => {
            " Rust needs a linker: run `sudo apt install build-essential`, or `sudo dnf install gcc`."
        }
    }
}
