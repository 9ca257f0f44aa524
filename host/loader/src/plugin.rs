//! One running plugin, wherever it runs.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use headlong_files::Unwritten;
use headlong_plugin_api::wire::{self, Failure, Manifest, Reply, Request};
use tracing::level_filters::LevelFilter;

use crate::library::Library;
use crate::worker::Worker;
use crate::{cache, inspect, notices};

/// A worker ends itself well before this when it hangs. This is for one that cannot.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// Where a plugin that is not bundled runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    /// In a process of its own.
    Worker,
    /// The same, but for marking: what it prints is thrown away, and it runs in a fresh folder, with
    /// none of its author's files and nothing that an earlier plugin left.
    Quarantine,
    /// In the host's process, where a debugger can follow it and a crash ends the game.
    InProcess,
}

#[expect(clippy::large_enum_variant, reason = "there is one for each plugin, and it never moves")]
enum Link {
    Here { library: Library, instance: u64, reply: Option<Reply> },
    Worker(Worker),
}

/// One instance of a plugin. It has at most one request outstanding.
pub struct Plugin {
    manifest: Manifest,
    link: Link,
}

impl Plugin {
    /// Loads a copy of a library, and learns what it is. `name` marks its logs.
    pub fn open(name: &str, path: &Path, isolation: Isolation) -> Result<Self> {
        let open = || {
            let copy = cache::copy(&inspect::read_library(path)?)?;
            match isolation {
                Isolation::InProcess => Self::trusted(name, &copy),
                Isolation::Worker => Self::describe(Link::Worker(Worker::start(name, copy, None)?)),
                Isolation::Quarantine => {
                    let home = Some(cache::scratch_folder()?);
                    Self::describe(Link::Worker(Worker::start(notices::QUIET, copy, home)?))
                }
            }
        };
        open().map_err(|error| {
            // A full disk is not the library's fault.
            if error.is::<Unwritten>() { error } else { anyhow!("{} {error:#}", path.display()) }
        })
    }

    /// Loads a library that will never change into this process.
    pub(crate) fn trusted(name: &str, path: &Path) -> Result<Self> {
        static INSTANCES: AtomicU64 = AtomicU64::new(0);
        let library = Library::open(path, notices::post_for(name))?;
        let instance = INSTANCES.fetch_add(1, Ordering::Relaxed);
        Self::describe(Link::Here { library, instance, reply: None })
    }

    fn describe(link: Link) -> Result<Self> {
        let mut plugin = Self { manifest: Manifest::default(), link };
        let described =
            plugin.call(&Request::Describe { log_level: LevelFilter::current().to_string() })?;
        plugin.manifest = described.manifest.context("did not say what it is")?;
        Ok(plugin)
    }

    /// What it is.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Makes a request and waits for the reply.
    pub fn call(&mut self, request: &Request) -> Reply {
        self.send(request);
        self.wait()
    }

    /// Makes a request. A worker answers in its own time.
    pub fn send(&mut self, request: &Request) {
        self.send_bytes(&wire::encode(request).unwrap_or_default());
    }

    /// Makes a request that is already encoded.
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        match &mut self.link {
            Link::Here { library, instance, reply } => {
                *reply = Some(wire::decode(&library.call(*instance, bytes)).flatten());
            }
            Link::Worker(worker) => worker.send(bytes),
        }
    }

    /// The reply, if it comes by `deadline`, or the news that the worker has ended.
    pub fn receive(&mut self, deadline: Instant) -> Option<Reply> {
        match &mut self.link {
            Link::Here { reply, .. } => reply.take(),
            Link::Worker(worker) => worker.receive(deadline),
        }
    }

    /// The reply, however long it takes.
    pub fn wait(&mut self) -> Reply {
        let reply = self.receive(Instant::now() + LONGEST_WAIT);
        reply.unwrap_or_else(|| Err(Failure::new("stopped answering")))
    }
}

impl Drop for Plugin {
    /// Lets the plugin's own `Drop` run, but does not wait long for it.
    fn drop(&mut self) {
        if !matches!(&self.link, Link::Worker(worker) if worker.is_busy()) {
            self.send(&Request::Destroy);
            self.receive(Instant::now() + Duration::from_millis(50));
        }
    }
}
