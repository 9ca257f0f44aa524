//! Says in plain words how a worker ended.

use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// Gives something that is about to happen a moment to do so.
pub(super) fn wait_briefly(mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_millis(200);
    while !has_happened() && Instant::now() < deadline {
        thread::sleep(Duration::from_micros(200));
    }
}

/// Completes the sentence "the plugin ...". `last_words` is the end of what it printed.
pub(super) fn cause(child: &mut Child, last_words: &str) -> String {
    wait_briefly(|| !matches!(child.try_wait(), Ok(None)));
    let Ok(Some(status)) = child.try_wait() else { return "closed its link to the host".into() };
    if last_words.contains("has overflowed its stack") {
        "overflowed its stack. Look for a function that calls itself without end, or a huge array."
            .into()
    } else if last_words.contains("memory allocation of") {
        "asked for more memory than there is. Look for a huge size or a collection that only grows."
            .into()
    } else {
        by_status(status)
    }
}

const SEGFAULT: &str = "crashed with a segmentation fault: it used memory that is not its own. Look at its `unsafe` code.";
const ABORT: &str = "aborted. It called `abort`, or panicked where a panic cannot be caught.";

fn by_status(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(number) = std::os::unix::process::ExitStatusExt::signal(&status) {
        use rustix::process::Signal;
        return match Signal::from_named_raw(number) {
            Some(Signal::SEGV | Signal::BUS) => SEGFAULT.into(),
            Some(Signal::ABORT | Signal::ILL | Signal::TRAP) => ABORT.into(),
            _ => format!("was ended from outside ({status})"),
        };
    }
    // The large numbers are Windows's access violation and fast fail.
    match status.code().unwrap_or_default().cast_unsigned() {
        0xC000_0005 => SEGFAULT.into(),
        0xC000_0409 => ABORT.into(),
        code => format!("called `exit({code})`. Return from the function instead."),
    }
}
