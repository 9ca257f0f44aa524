//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::terminal;

use crate::{Signals, messages};

/// The alternate screen, no cursor, no wrapping, focus and mouse reports, and key releases in the
/// terminals that speak kitty's keyboard protocol. Others ignore the codes that they do not know.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?1002h\x1b[?1006h\x1b[>11u";
const LEAVE: &[u8] = b"\x1b[<u\x1b[?1006l\x1b[?1002l\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

static IS_RAW: AtomicBool = AtomicBool::new(false);
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    FullScreen,
    /// Keys only. No escape code is written.
    Lines,
}

/// While this lives, keys reach the loop one by one.
pub(crate) struct RawTerminal(());

impl RawTerminal {
    pub(crate) fn take(mode: Mode, signals: &Signals) -> io::Result<Self> {
        #[cfg(unix)]
        last_resort::install();
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));

        IS_RAW.store(true, SeqCst);
        let taken = Self(());
        terminal::enable_raw_mode()?;
        messages::make_way(mode == Mode::FullScreen);
        if mode == Mode::FullScreen {
            IS_FULL_SCREEN.store(true, SeqCst);
            io::stdout().write_all(ENTER)?;
        }
        let signals = signals.clone();
        std::thread::spawn(move || super::keys::read(&signals));
        Ok(taken)
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: the terminal may be gone.
fn give_back() {
    if IS_FULL_SCREEN.swap(false, SeqCst) {
        let _ = io::stdout().write_all(LEAVE).and_then(|()| io::stdout().flush());
    }
    if IS_RAW.swap(false, SeqCst) {
        let _ = terminal::disable_raw_mode();
    }
    messages::release();
}

/// For the endings that run no `Drop`: `exit`, `abort` and a crash, all of which a plugin can cause
/// under `--in-process`. Only calls that are safe in a signal handler are made.
#[cfg(unix)]
#[expect(unsafe_code, reason = "OS calls")]
mod last_resort {
    use std::mem::MaybeUninit;
    use std::sync::OnceLock;

    use super::*;

    static ORIGINAL: OnceLock<libc::termios> = OnceLock::new();

    extern "C" fn restore() {
        if IS_FULL_SCREEN.swap(false, SeqCst) {
            // SAFETY: the pointer and length are those of a constant.
            unsafe { libc::write(libc::STDOUT_FILENO, LEAVE.as_ptr().cast(), LEAVE.len()) };
        }
        if let Some(original) = ORIGINAL.get().filter(|_| IS_RAW.swap(false, SeqCst)) {
            // SAFETY: `original` came from `tcgetattr`.
            unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, original) };
        }
    }

    extern "C" fn restore_and_die(signal: libc::c_int) {
        restore();
        // SAFETY: takes no pointer. SA_RESETHAND has put the default action back.
        unsafe { libc::raise(signal) };
    }

    pub(super) fn install() {
        let mut original = MaybeUninit::uninit();
        // SAFETY: `tcgetattr` fills `original` when it returns 0. All zeroes is a valid `sigaction`,
        // and both handlers are `extern "C"` functions that do not unwind.
        unsafe {
            if libc::tcgetattr(libc::STDIN_FILENO, original.as_mut_ptr()) == 0 {
                ORIGINAL.get_or_init(|| original.assume_init());
            }
            libc::atexit(restore);
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = restore_and_die as *const () as usize;
            action.sa_flags = libc::SA_RESETHAND | libc::SA_ONSTACK;
            for signal in [libc::SIGABRT, libc::SIGSEGV, libc::SIGBUS, libc::SIGILL] {
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
    }
}
