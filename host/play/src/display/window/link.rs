//! How finished frames reach the windowing system.

use std::sync::Arc;

use winit::raw_window_handle::{DisplayHandle, HandleError, HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

/// A window's display, except that on X11 it has softbuffer make a connection of its own. On a shared
/// one, each frame's answer would wake the main thread, and waiting for it could take that thread's events.
pub(super) struct Link(pub(super) Arc<Window>);

impl Link {
    pub(super) fn is_x11(&self) -> bool {
        self.0.display_handle().is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Xlib(_)))
    }
}

impl HasDisplayHandle for Link {
    #[expect(unsafe_code, reason = "a handle for OS calls")]
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        let shared = self.0.display_handle()?;
        let RawDisplayHandle::Xlib(mut own) = shared.as_raw() else { return Ok(shared) };
        own.display = None;
        // SAFETY: it holds no pointer that could dangle. `None` stands for the default display, as winit's is.
        Ok(unsafe { DisplayHandle::borrow_raw(own.into()) })
    }
}
