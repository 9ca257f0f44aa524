//! What wakes the loop. Each signal is stamped by the thread that saw it, so a key pressed while a
//! frame is being drawn is still judged at the moment it was pressed.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use headlong_loader::Wake;
use headlong_plugin_api::DeviceEvent;

/// Something from outside the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// A key, or a loss of focus.
    Device(DeviceEvent),
    /// A key went down that may yet turn out to be a repeat. The game waits for the verdict.
    Undecided,
    /// The display has changed size, or lost its picture.
    Redraw,
    /// A plugin has news.
    Plugin(Wake),
    /// The tool has news.
    Nudge,
    /// Ctrl-Q, Ctrl-C or their like was pressed.
    QuitKey,
    /// The user or the system wants the program to end.
    Quit,
}

/// A way to signal the loop from any thread.
#[derive(Clone, Debug)]
pub struct Signals(Sender<(Instant, Signal)>);

impl Signals {
    pub(crate) fn new() -> (Self, Receiver<(Instant, Signal)>) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), receiver)
    }

    /// Signals something that is happening now.
    pub fn send(&self, signal: Signal) {
        self.send_at(Instant::now(), signal);
    }

    pub(crate) fn send_at(&self, when: Instant, signal: Signal) {
        // No one is listening once the loop has ended.
        let _ = self.0.send((when, signal));
    }

    /// Turns Ctrl-C, `kill` and a closed terminal into [`Signal::Quit`], so that the logs and the
    /// screenshot are written. If the loop is stuck, the program still ends.
    #[cfg(unix)]
    pub(crate) fn catch_termination(&self) -> std::io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        const PATIENCE: std::time::Duration = std::time::Duration::from_secs(3);
        let mut caught = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let signals = self.clone();
        std::thread::spawn(move || {
            if let Some(number) = caught.forever().next() {
                signals.send(Signal::Quit);
                std::thread::sleep(PATIENCE);
                std::process::exit(128 + number);
            }
        });
        Ok(())
    }
}
