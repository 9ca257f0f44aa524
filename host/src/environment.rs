//! Variables that steer the system's own libraries on Linux. They are set before any thread starts.

use std::env;
use std::fs::File;
use std::io::Write;
use std::os::fd::AsRawFd;

/// Call it first. The file that it returns must stay open.
pub(crate) fn prepare() -> Option<File> {
    // Outside a desktop session, Mesa's device chooser looks for Wayland and prints an "error" that is none.
    if env::var_os("XDG_RUNTIME_DIR").is_none() {
        set("NODEVICE_SELECT", "1");
    }
    // A game takes keys and composes no letters, and reading the system's table of those is a quarter
    // of a window's launch. xkbcommon complains of a table with no bytes at all.
    let mut table = tempfile::tempfile().ok()?;
    table.write_all(b"\n").ok()?;
    set("XCOMPOSEFILE", &format!("/proc/{}/fd/{}", std::process::id(), table.as_raw_fd()));
    Some(table)
}

#[expect(unsafe_code, reason = "an OS call")]
fn set(name: &str, value: &str) {
    // SAFETY: no other thread has been started yet.
    unsafe { env::set_var(name, value) };
}
