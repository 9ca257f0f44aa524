//! The worker's main thread, which notices an endless loop or a runaway allocation.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use headlong_plugin_api::wire::Failure;

const TICK: Duration = Duration::from_millis(50);
/// Time is counted in ticks, not read from a clock, so that a closed laptop is not a hang.
const MOST_TICKS: u32 = 60;
const MOST_MEMORY: usize = 1 << 30;

static IN_CALL: AtomicBool = AtomicBool::new(false);
static TICKS: AtomicU32 = AtomicU32::new(0);

/// Runs the plugin's code against the time limit.
pub(super) fn timed<T>(call: impl FnOnce() -> T) -> T {
    TICKS.store(0, Relaxed);
    IN_CALL.store(true, Relaxed);
    let result = call();
    IN_CALL.store(false, Relaxed);
    result
}

/// Returns only when the plugin has passed a limit.
pub(super) fn watch() -> Failure {
    loop {
        thread::sleep(TICK);
        if memory_stats::memory_stats().is_some_and(|used| used.physical_mem > MOST_MEMORY) {
            return Failure::new(
                "used more than 1 GiB of memory. Look for a collection that only grows.",
            );
        }
        if IN_CALL.load(Relaxed) && TICKS.fetch_add(1, Relaxed) >= MOST_TICKS {
            let seconds = (TICK * MOST_TICKS).as_secs();
            let message = format!("did not return within {seconds} s. Look for an endless loop.");
            return Failure { is_hang: true, ..Failure::new(message) };
        }
    }
}
