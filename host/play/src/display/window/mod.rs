//! `--display window`.
//!
//! winit keeps the main thread, as some systems demand, and does nothing there but stamp events. The
//! game runs on another thread, so no frame delays a key's timestamp.

mod events;
mod keys;
mod pointers;
mod surface;

use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, anyhow};
use winit::event_loop::EventLoop;

use self::events::{App, Order};
use super::Display;
use crate::{Signal, Signals};

/// A connection to the windowing system.
pub(crate) struct Screen(EventLoop<Order>);

impl Screen {
    pub(crate) fn may_exist() -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        cfg!(any(windows, target_os = "macos"))
            || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    }

    pub(crate) fn connect() -> Result<Self> {
        anyhow::ensure!(Self::may_exist(), "neither DISPLAY nor WAYLAND_DISPLAY is set");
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
        let connected = EventLoop::with_user_event().build().map_err(|error| {
            // The message starts with a place in winit's source.
            let message = error.to_string();
            let cause = message.split_once(": ").map_or(&*message, |(_, cause)| cause);
            anyhow!("{cause} (on Debian, a window needs libxcursor1, libxi6 and libx11-xcb1)")
        });
        Ok(Self(connected?))
    }

    /// Runs `game` on its own thread, giving it a way to open the window once it is ready.
    pub(crate) fn run<T: Send>(
        self,
        size: [u16; 2],
        signals: &Signals,
        game: impl FnOnce(&mut dyn FnMut() -> Result<Box<dyn Display>>) -> Result<T> + Send,
    ) -> Result<T> {
        let (sender, windows) = mpsc::channel();
        let (proxy, mut app) = (self.0.create_proxy(), App::new(size, signals.clone(), sender));
        thread::scope(|threads| {
            let game = thread::Builder::new()
                .name("game".into())
                .stack_size(8 << 20)
                .spawn_scoped(threads, move || {
                    let closer = events::Closer(proxy);
                    game(&mut || {
                        let _ = closer.0.send_event(Order::Open);
                        let opened = windows.recv().context("the window was closed")?;
                        Ok(Box::new(surface::Window::new(opened?, closer.0.clone())))
                    })
                })?;
            let ran = self.0.run_app(&mut app);
            signals.send(Signal::Quit);
            drop(app);
            let result = game.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            ran.context("the window was lost").and(result)
        })
    }
}
