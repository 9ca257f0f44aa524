//! A library that exports a boundary of the right name and the wrong layout.

use abi_stable::library::RootModule;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::sabi_types::VersionStrings;
use abi_stable::{StableAbi, declare_root_module_statics, export_root_module};

/// Not the real one.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = PluginRef)))]
pub struct Plugin {
    /// The real one has a function here.
    #[sabi(last_prefix_field)]
    pub connect: u8,
}

impl RootModule for PluginRef {
    declare_root_module_statics! { PluginRef }

    const BASE_NAME: &'static str = "headlong_plugin";
    const NAME: &'static str = "headlong_plugin";
    const VERSION_STRINGS: VersionStrings = VersionStrings::new("1.0.0");
}

#[export_root_module]
fn module() -> PluginRef {
    Plugin { connect: 1 }.leak_into_prefix()
}
