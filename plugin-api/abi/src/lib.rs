//! The frozen boundary: two functions that carry bytes.
//!
//! **Nothing here may change.** abi_stable compares these layouts when a plugin is loaded, and
//! refuses an old plugin once the host has gained so much as a field. Growth happens in the bytes,
//! which `headlong_plugin_api::wire` defines.

pub use abi_stable;
use abi_stable::library::RootModule;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::std_types::{RSlice, RVec};
use abi_stable::{StableAbi, declare_root_module_statics, package_version_strings};

/// What a plugin library exports. Neither function unwinds, and each borrow ends with its call.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = PluginRef)))]
pub struct Plugin {
    /// Gives the library its way to reach the host. Called once, before anything else.
    pub connect: extern "C" fn(Post),
    /// Answers a request for one instance. The host picks the instance numbers, and makes all the
    /// calls for one instance from one thread.
    #[sabi(last_prefix_field)]
    pub call: extern "C" fn(u64, RSlice<'_, u8>) -> RVec<u8>,
}

/// A way to send the host a notice, from any thread, for as long as the process lives.
#[repr(C)]
#[derive(StableAbi, Clone, Copy)]
pub struct Post {
    /// Tells the host which library is writing. Pass it to `send`.
    pub sender: u64,
    /// Delivers a notice. It does not call back into the plugin.
    pub send: extern "C" fn(u64, RSlice<'_, u8>),
}

impl RootModule for PluginRef {
    declare_root_module_statics! { PluginRef }

    const BASE_NAME: &'static str = "headlong_plugin";
    const NAME: &'static str = "headlong_plugin";
    const VERSION_STRINGS: VersionStrings = package_version_strings!();
}
