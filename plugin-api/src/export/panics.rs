//! Catches panics inside the plugin. One that reached the boundary would end the host.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use crate::wire::Failure;

thread_local! {
    static IN_CALL: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: Cell<Option<Failure>> = const { Cell::new(None) };
}

/// Only a hook learns where a panic happened. This one is the library's own: a `cdylib` has its
/// own copy of the standard library.
pub(super) fn install_hook() {
    panic::set_hook(Box::new(|panic| {
        let failure = Failure {
            panicked_at: panic.location().map(ToString::to_string),
            ..Failure::new(panic.payload_as_str().unwrap_or("no message"))
        };
        if IN_CALL.get() {
            CAUGHT.set(Some(failure));
        } else {
            tracing::error!("a thread {failure}");
        }
    }));
}

pub(super) fn catch<T>(call: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let outer = IN_CALL.replace(true);
    // The host drops an instance that panicked, so no one sees its half-changed state.
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    IN_CALL.set(outer);
    result.unwrap_or_else(|_| Err(CAUGHT.take().unwrap_or_else(|| Failure::new("panicked"))))
}
