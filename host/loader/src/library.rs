//! The boundary itself: opens a library in this process and checks its layout.

#![expect(unsafe_code, reason = "this is the plugin boundary")]

use std::error::Error;
use std::path::Path;

use abi_stable::library::{AbiHeaderRef, ROOT_MODULE_LOADER_NAME_WITH_NUL};
use anyhow::{Result, anyhow};
use headlong_abi::{PluginRef, Post};

/// An open plugin library. It is never closed: unloading Rust code that has used threads or
/// thread-locals crashes.
#[derive(Clone, Copy)]
pub(crate) struct Library(PluginRef);

impl Library {
    /// An error completes the sentence "FILE ...".
    pub(crate) fn open(path: &Path, post: Post) -> Result<Self> {
        // abi_stable's own `load_from_file` keeps one library for each type, so that a second plugin
        // would come back as the first.
        //
        // SAFETY: opening runs the library's initialisers. The user asked for this code to be run.
        let library = unsafe { libloading::Library::new(path) }.map_err(|error| {
            let cause = error.source().map_or(error.to_string(), ToString::to_string);
            anyhow!(
                "cannot be loaded: {}",
                cause.trim_start_matches(&format!("{}: ", path.display()))
            )
        })?;
        let library = Box::leak(Box::new(library));
        // SAFETY: only abi_stable's export macro makes this symbol, and it is always a header. The
        // library was leaked, so the reference never dangles.
        let header = unsafe { library.get::<AbiHeaderRef>(ROOT_MODULE_LOADER_NAME_WITH_NUL.as_bytes()) }
            .map_err(|_| anyhow!(
                "is a library, but not a headlong plugin. Its lib.rs needs `export_view!` or `export_input!`."
            ))?;
        let module = header.upgrade().and_then(|header| header.init_root_module::<PluginRef>());
        let module = module.map_err(|error| {
            // The full report runs to thousands of lines.
            tracing::debug!("{error}");
            anyhow!("has a plugin boundary that does not match headlong's. Build it against headlong-plugin-api.")
        })?;
        module.connect()(post);
        Ok(Self(module))
    }

    pub(crate) fn call(
        self,
        instance: u64,
        request: &[u8],
    ) -> impl std::ops::Deref<Target = [u8]> + use<> {
        self.0.call()(instance, request.into())
    }
}
