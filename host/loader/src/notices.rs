//! What plugins say unasked: their logs go to `tracing`, and their wake-ups to the loop.

use std::sync::{Mutex, PoisonError};

use abi_stable::std_types::RSlice;
use headlong_abi::Post;
use headlong_plugin_api::wire::{self, Notice};
use tracing::Level;

/// Why the loop should look at its plugins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// An input has news.
    Input,
    /// A worker has answered or ended.
    Worker,
}

type Listener = Box<dyn Fn(Wake) + Send>;

// The boundary passes a bare function, so what it needs must be global.
static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);
static SENDERS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Has `listener` called, from any thread, whenever the loop should look at its plugins.
pub fn on_wake(listener: impl Fn(Wake) + Send + 'static) {
    *LISTENER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(listener));
}

/// Tells the loop to look at its plugins.
pub fn wake(why: Wake) {
    if let Some(listener) = &*LISTENER.lock().unwrap_or_else(PoisonError::into_inner) {
        listener(why);
    }
}

/// The post for a library in this process.
pub(crate) fn post_for(plugin: &str) -> Post {
    extern "C" fn send(sender: u64, bytes: RSlice<'_, u8>) {
        let name =
            SENDERS.lock().unwrap_or_else(PoisonError::into_inner).get(sender as usize).cloned();
        deliver(&name.unwrap_or_default(), &bytes);
    }
    let mut senders = SENDERS.lock().unwrap_or_else(PoisonError::into_inner);
    senders.push(plugin.into());
    Post { sender: senders.len() as u64 - 1, send }
}

/// Acts on a notice. One that this version cannot read is skipped.
pub(crate) fn deliver(plugin: &str, bytes: &[u8]) {
    match wire::decode(bytes) {
        Ok(Notice::Wake) => wake(Wake::Input),
        Ok(Notice::Log { level, message }) => {
            log(plugin, level.parse().unwrap_or(Level::INFO), &message)
        }
        Err(_) => {}
    }
}

/// The name of a plugin whose messages are not wanted.
pub(crate) const QUIET: &str = "";

pub(crate) fn log(plugin: &str, level: Level, message: &str) {
    if plugin == QUIET {
        return;
    }
    // `tracing` wants each level to be a constant.
    match level {
        Level::ERROR => tracing::error!(target: "plugin", "[{plugin}] {message}"),
        Level::WARN => tracing::warn!(target: "plugin", "[{plugin}] {message}"),
        Level::INFO => tracing::info!(target: "plugin", "[{plugin}] {message}"),
        Level::DEBUG => tracing::debug!(target: "plugin", "[{plugin}] {message}"),
        Level::TRACE => tracing::trace!(target: "plugin", "[{plugin}] {message}"),
    }
}
