//! A folder to run the program in, and ways to look at what it did.

mod image;
#[cfg(unix)]
pub mod pty;
#[cfg(target_os = "linux")]
pub mod pulse;
mod wav;
#[cfg(target_os = "linux")]
pub mod xvfb;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub use self::image::{Image, assert_no_flash};
pub use self::wav::Wav;

pub const HEADLONG: &str = env!("CARGO_BIN_EXE_headlong");

/// A game that starts at once and then waits for the test, with every window wide open: left, then
/// right, then left.
pub const PATIENT: &str = r#"
    [rules]
    countdown = 0
    initial_speed = 0.01
    acceleration = 0
    turn_distance = 100
    cooldown = 0
    [track]
    segments = [{ length = 10, exits = "left" }, { length = 10, exits = "right" }, { length = 10, exits = "left" }]
"#;

/// An empty folder that is also the home of the program's cache and data.
pub struct Sandbox(TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Copies a test plugin into `folder`, and returns its path from the sandbox.
    pub fn install(&self, plugin: &str, folder: &str) -> String {
        let path = format!("{folder}/{}", library_name(plugin));
        self.write(&path, fs::read(example(plugin)).unwrap());
        path
    }

    /// The program, with `arguments` split at spaces, and with no screen, terminal, speaker or language.
    pub fn command(&self, arguments: &str) -> Command {
        self.prepare(Command::new(HEADLONG), arguments)
    }

    /// The same, after a line of shell.
    #[cfg(unix)]
    pub fn command_after(&self, line: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"{line}; exec "$0" "$@""#), HEADLONG]);
        self.prepare(shell, arguments)
    }

    /// The same, as on a disk that is full once a file has so many `blocks` of 512 bytes.
    #[cfg(unix)]
    pub fn command_with_room(&self, blocks: u32, arguments: &str) -> Command {
        // With the signal ignored, a write past the limit fails as one to a full disk does.
        self.command_after(&format!("trap '' XFSZ; ulimit -f {blocks}"), arguments)
    }

    fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        let ours =
            std::env::vars().map(|(name, _)| name).filter(|name| name.starts_with("HEADLONG_"));
        for name in ours.chain(
            [
                "DISPLAY",
                "WAYLAND_DISPLAY",
                "WAYLAND_SOCKET",
                "LANGUAGE",
                "LC_ALL",
                "LC_MESSAGES",
                "LANG",
            ]
            .map(String::from),
        ) {
            command.env_remove(name);
        }
        command
            .env("HEADLONG_CACHE_DIR", self.path("cache"))
            .env("HEADLONG_DATA_DIR", self.path("data"))
            .env("HEADLONG_AUDIO__SPEAKER", "false");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// The event log of a run with no display, which must succeed.
    #[track_caller]
    pub fn events(&self, arguments: &str) -> Vec<Value> {
        parse_log(&self.run(&format!("--display none --events - {arguments}")).succeeded().out)
    }

    /// The last frame of a run with no display, which must succeed.
    #[track_caller]
    pub fn screenshot(&self, arguments: &str) -> Image {
        self.run(&format!("--display none --screenshot shot.png {arguments}")).succeeded();
        Image::open(&self.path("shot.png"))
    }

    /// The events named `name` in `log.jsonl` so far.
    #[cfg(unix)]
    pub fn logged(&self, name: &str) -> Vec<Value> {
        let log = self.read("log.jsonl");
        named(&parse_log(&log[..log.rfind('\n').unwrap_or(0)]), name)
    }

    /// Waits until `log.jsonl` has `count` events named `name`, and returns them all.
    #[track_caller]
    #[cfg(unix)]
    pub fn await_logged(&self, name: &str, count: usize) -> Vec<Value> {
        eventually(
            || self.logged(name).len() >= count,
            || format!("{count} {name} in {}", self.read("log.jsonl")),
        );
        self.logged(name)
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Self { status: output.status.code().unwrap_or(-1), out, err }
    }

    #[track_caller]
    pub fn succeeded(self) -> Self {
        self.ended(0, &[])
    }

    /// Checks the exit status, and that standard error holds each of `parts`.
    #[track_caller]
    pub fn ended(self, status: i32, parts: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}\n{}", self.out, self.err);
        parts
            .iter()
            .for_each(|part| assert!(self.err.contains(part), "no {part:?} in: {}", self.err));
        self
    }

    /// Checks for exit status 2, with one message that holds each of `parts`.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        let run = self.ended(2, parts);
        assert_eq!((run.err.matches("error: ").count(), run.out.as_str()), (1, ""), "{}", run.err);
    }
}

pub fn library_name(plugin: &str) -> String {
    format!("{DLL_PREFIX}{}{DLL_SUFFIX}", plugin.replace('-', "_"))
}

pub fn example(plugin: &str) -> PathBuf {
    let path = Path::new(HEADLONG).with_file_name("examples").join(library_name(plugin));
    assert!(
        path.exists(),
        "{} is not built: run `cargo test --workspace`, with no --test",
        path.display()
    );
    path
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn parse_log(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn named(events: &[Value], name: &str) -> Vec<Value> {
    events.iter().filter(|event| event["event"] == name).cloned().collect()
}

/// Waits for something that should soon be true. The limit is only there to end a failing test.
#[track_caller]
#[cfg(unix)]
pub fn eventually(mut holds: impl FnMut() -> bool, wanted: impl FnOnce() -> String) {
    use std::time::{Duration, Instant};
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        if Instant::now() > deadline {
            panic!("gave up waiting for {}", wanted());
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let sent = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status();
    assert!(sent.unwrap().success());
}

/// A field of a process's `/proc` status.
#[cfg(target_os = "linux")]
pub fn status_of(process: u32, field: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix(field)?.strip_prefix(':')?.trim().into()))
}

#[cfg(target_os = "linux")]
pub fn has_ended(process: u32) -> bool {
    status_of(process, "State").is_none_or(|state| state.starts_with('Z'))
}

/// A host's child processes, less the shells that end each worker's family.
#[cfg(target_os = "linux")]
pub fn workers_of(parent: u32) -> Vec<u32> {
    let all = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let children = all.filter(|&process| status_of(process, "PPid") == Some(parent.to_string()));
    children.filter(|&process| status_of(process, "Name").as_deref() != Some("sh")).collect()
}
