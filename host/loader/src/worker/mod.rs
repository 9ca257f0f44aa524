//! The host's end of a worker: this same program, started again to run one plugin.

mod chatter;
mod ending;
mod frames;
mod serve;
mod watchdog;

use std::io::BufReader;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use headlong_plugin_api::wire::{self, Failure, Reply};
use tempfile::{TempDir, TempPath};

use self::chatter::Chatter;
use self::frames::Tag;
pub use self::serve::serve;
use crate::family::Family;
use crate::notices::{self, Wake};

/// The first argument that makes this program a worker. The second is the library.
pub const WORKER_COMMAND: &str = "__worker";

/// The variables that name the folders for a user's settings, data and temporary files.
const HOME_VARIABLES: [&str; 11] = [
    "HOME",
    "TMPDIR",
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
    "TEMP",
    "TMP",
];

pub(crate) struct Worker {
    family: Family,
    requests: ChildStdin,
    replies: Receiver<Reply>,
    chatter: Arc<Chatter>,
    /// Set while `receive` waits. Whichever thread clears it decides whether the loop is woken.
    is_awaited: Arc<AtomicBool>,
    busy: bool,
    /// Dropped after the child has ended, as Windows cannot delete a loaded library.
    _library: TempPath,
    _home: Option<TempDir>,
}

impl Worker {
    /// With a `home`, that folder is all that the plugin finds where programs look for their own files.
    pub(crate) fn start(name: &str, library: TempPath, home: Option<TempDir>) -> Result<Self> {
        let mut command = Command::new(this_program()?);
        command.arg(WORKER_COMMAND).arg(&library);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(home) = &home {
            command.current_dir(home).envs(HOME_VARIABLES.map(|name| (name, home.path())));
        }
        let mut family = Family::start(&mut command).context("cannot be given a worker process")?;
        let child = &mut family.child;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((requests, answers), printed) = pipes.context("has a worker with no pipes")?;

        let (sender, replies) = mpsc::channel();
        let chatter = Arc::new(Chatter::new(name, sender.clone()));
        let listener = Arc::clone(&chatter);
        let listening = thread::spawn(move || listener.listen(printed));
        let is_awaited = Arc::new(AtomicBool::new(false));
        let (listener, awaited) = (Arc::clone(&chatter), Arc::clone(&is_awaited));
        thread::spawn(move || {
            let mut answers = BufReader::new(answers);
            let failure = loop {
                match frames::read(&mut answers) {
                    Ok((Tag::Notice, bytes)) => listener.notice(&bytes),
                    Ok((Tag::Call, bytes)) => {
                        let reply = wire::decode(&bytes).flatten();
                        let was_awaited = awaited.swap(false, SeqCst);
                        let _ = sender.send(reply);
                        if !was_awaited {
                            notices::wake(Wake::Worker);
                        }
                    }
                    Err(error) => break frames::complaint(&error),
                }
            };
            // Its last words often hold the cause. A child of its own could keep that pipe open.
            ending::wait_briefly(|| listening.is_finished());
            let _ = sender.send(Err(failure.unwrap_or_default()));
            notices::wake(Wake::Worker);
        });
        Ok(Self {
            family,
            requests,
            replies,
            chatter,
            is_awaited,
            busy: false,
            _library: library,
            _home: home,
        })
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.busy
    }

    pub(crate) fn send(&mut self, request: &[u8]) {
        self.busy = true;
        self.chatter.start_afresh();
        // If this fails the worker has ended, and `receive` will say how.
        let _ = frames::write(&mut self.requests, Tag::Call, request);
    }

    pub(crate) fn receive(&mut self, deadline: Instant) -> Option<Reply> {
        self.is_awaited.store(true, SeqCst);
        let mut got = self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let is_on_its_way = !self.is_awaited.swap(false, SeqCst);
        if is_on_its_way && got.is_err() {
            got = self.replies.recv().map_err(Into::into);
        }
        match got {
            // An empty failure stands for the end of the pipe.
            Ok(Err(failure)) if failure == Failure::default() => Some(Err(Failure::new(
                ending::cause(&mut self.family.child, &self.chatter.last_words()),
            ))),
            Ok(reply) => {
                self.busy = false;
                Some(reply)
            }
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Failure::new("has ended"))),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.family.end();
        self.chatter.let_finish();
    }
}

fn this_program() -> std::io::Result<std::path::PathBuf> {
    // This name still works after the file has been replaced by a new build.
    let running = std::path::Path::new("/proc/self/exe");
    if cfg!(target_os = "linux") && running.exists() {
        Ok(running.into())
    } else {
        std::env::current_exe()
    }
}
