//! `--display window`.
//!
//! winit keeps the main thread, as some systems demand, and does nothing there but stamp events. The
//! game runs on another thread, so no frame delays a key's timestamp.

mod events;
mod keys;
mod link;
mod pointers;
mod surface;

use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, anyhow};
use winit::event_loop::EventLoop;

use self::events::{Closer, MainThread, Opened, Order};
use super::Display;
use crate::{Signal, Signals};

/// A connection to the windowing system.
pub(crate) struct Screen {
    closer: Closer,
    windows: mpsc::Receiver<Result<Opened>>,
}

impl Screen {
    pub(crate) fn may_exist() -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        cfg!(any(windows, target_os = "macos"))
            || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    }

    /// Whether a window could be opened, and if not why.
    pub(crate) fn test() -> Result<()> {
        connect().map(drop)
    }

    /// Runs `game` on its own thread, while this one connects, which takes as long as loading the
    /// views. The game is given a way to wait for that.
    pub(crate) fn run<T: Send>(
        size: [u16; 2],
        signals: &Signals,
        game: impl FnOnce(&dyn Fn() -> Result<Self>) -> Result<T> + Send,
    ) -> Result<T> {
        // With no room in the channel, a screen that the game never takes is dropped, and so closed.
        let (offer, screen) = mpsc::sync_channel(0);
        thread::scope(|threads| {
            let game = thread::Builder::new()
                .name("game".into())
                .stack_size(8 << 20)
                .spawn_scoped(threads, move || game(&|| screen.recv()?))?;
            let ran = match connect() {
                Ok(events) => {
                    let ((sender, windows), closer) =
                        (mpsc::channel(), Closer(events.create_proxy()));
                    drop(offer.send(Ok(Self { closer, windows })));
                    let ran = events.run_app(&mut MainThread::new(size, signals.clone(), sender));
                    signals.send(Signal::Quit);
                    ran
                }
                Err(why) => {
                    drop(offer.send(Err(why)));
                    Ok(())
                }
            };
            let result = game.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            ran.context("the window was lost").and(result)
        })
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Display>> {
        let _ = self.closer.0.send_event(Order::Open);
        let opened = self.windows.recv().context("the window was closed")?;
        Ok(Box::new(surface::Window::new(opened?, self.closer.0.clone())))
    }
}

fn connect() -> Result<EventLoop<Order>> {
    anyhow::ensure!(Screen::may_exist(), "neither DISPLAY nor WAYLAND_DISPLAY is set");
    // winit panics without these, where it returns an error for any other library.
    #[cfg(target_os = "linux")]
    {
        let is_x11 = std::env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty());
        let has_x11_part = || xkbcommon_dl::x11::xkbcommon_x11_option().is_some();
        anyhow::ensure!(
            xkbcommon_dl::xkbcommon_option().is_some() && (!is_x11 || has_x11_part()),
            "libxkbcommon is missing (on Debian, install libxkbcommon-x11-0)"
        );
    }
    // winit also panics on an X server that lacks an extension.
    let built = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    built.map_err(|_| anyhow!("the windowing system lacks something that a window needs"))?.map_err(
        |error| {
            // The message starts with a place in winit's source.
            let message = error.to_string();
            let cause = message.split_once(": ").map_or(&*message, |(_, cause)| cause);
            anyhow!("{cause} (on Debian, a window needs libxcursor1, libxi6 and libx11-xcb1)")
        },
    )
}
