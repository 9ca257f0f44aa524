//! The glue behind the export macros. It turns requests into calls on a `View` or an `Input`.

mod instance;
mod logs;
mod panics;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use headlong_abi::PluginRef;
pub use headlong_abi::abi_stable::library;
use headlong_abi::abi_stable::prefix_type::PrefixTypeTrait;
use headlong_abi::abi_stable::std_types::{RSlice, RVec};
use headlong_abi::{Plugin, Post};
use headlong_core::options::{OptionError, Options};
pub use instance::{AsInput, AsView};

use self::instance::Instance;
use crate::wire::{self, Failure, Manifest, Notice, Output, Reply, Request};

/// Makes this crate a view plugin. Use it once, in `lib.rs`.
#[macro_export]
macro_rules! export_view {
    ($view:ty) => {
        $crate::export_plugin!($crate::export::AsView<$view>);
    };
}

/// Makes this crate an input plugin. Use it once, in `lib.rs`.
#[macro_export]
macro_rules! export_input {
    ($input:ty) => {
        $crate::export_plugin!($crate::export::AsInput<$input>);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! export_plugin {
    ($instance:ty) => {
        // This is what abi_stable's `export_root_module` writes. That macro needs a crate called
        // `abi_stable`, and the compiler would then call this one so in every error.
        const _: () = {
            fn module() -> $crate::export::PluginRef {
                $crate::export::module::<$instance>(env!("CARGO_PKG_DESCRIPTION"))
            }

            extern "C" fn load() -> $crate::export::library::RootModuleResult {
                $crate::export::library::__call_root_module_loader(module)
            }

            // SAFETY: the name is abi_stable's `ROOT_MODULE_LOADER_NAME`, which the host reads as a
            // header, and `load` returns the `PluginRef` that the header says it does.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static HEADER: $crate::export::library::LibHeader = unsafe {
                $crate::export::library::LibHeader::from_constructor::<$crate::export::PluginRef>(
                    load,
                    $crate::export::library::CheckTypeLayout::Yes,
                )
            };
        };
    };
}

/// What the glue knows of the author's type. Only these few functions are generic, so that little
/// is compiled again when the author saves.
struct Recipe {
    manifest: Manifest,
    make: fn(&mut Options) -> crate::Result<Box<dyn Instance>>,
}

static RECIPE: OnceLock<Recipe> = OnceLock::new();
static POST: OnceLock<Post> = OnceLock::new();

thread_local! {
    static INSTANCES: RefCell<BTreeMap<u64, Box<dyn Instance>>> = RefCell::default();
}

/// The library's exported functions.
pub fn module<T: Instance>(about: &str) -> PluginRef {
    register(
        about,
        Recipe { manifest: T::manifest(), make: |options| Ok(Box::new(T::new(options)?)) },
    )
}

#[inline(never)]
fn register(about: &str, mut recipe: Recipe) -> PluginRef {
    recipe.manifest.about = about.into();
    RECIPE.get_or_init(|| recipe);
    Plugin { connect, call }.leak_into_prefix()
}

/// Sends the host a notice. In a unit test there is no host, and it goes nowhere.
pub(crate) fn post(notice: &Notice) {
    if let (Some(post), Ok(bytes)) = (POST.get(), wire::encode(notice)) {
        (post.send)(post.sender, bytes.as_slice().into());
    }
}

extern "C" fn connect(post: Post) {
    POST.get_or_init(|| post);
    panics::install_hook();
}

extern "C" fn call(id: u64, request: RSlice<'_, u8>) -> RVec<u8> {
    let reply = panics::catch(|| answer(id, wire::decode(&request)?));
    wire::encode(&reply).unwrap_or_default().into()
}

fn answer(id: u64, request: Request) -> Reply {
    let recipe = RECIPE.get().ok_or_else(|| Failure::new("was called before it was loaded"))?;
    match request {
        Request::Describe { log_level } => {
            logs::forward(&log_level);
            // Options are declared by being read. One that is required fails here, having been
            // declared, and any other failure is reported when the plugin is made for real.
            let mut options = Options::default();
            let _ = panics::catch(|| (recipe.make)(&mut options).map_err(failure));

            let manifest =
                Manifest { options: options.declared().into(), ..recipe.manifest.clone() };
            return Ok(Output { manifest: Some(manifest), ..Output::default() });
        }
        Request::Create(given) => {
            let mut options = Options::new(given);
            let instance = (recipe.make)(&mut options).map_err(failure)?;
            options.finish().map_err(|error| failure(error.into()))?;
            INSTANCES.with_borrow_mut(|all| all.insert(id, instance));
        }
        Request::Start => return with(id, |instance| instance.start().map_err(failure)),
        Request::Step(step) => return with(id, |instance| Ok(instance.step(step))),
        Request::Survey => return with(id, |instance| instance.survey().map_err(failure)),
        Request::Destroy => drop(INSTANCES.with_borrow_mut(|all| all.remove(&id))),
    }
    Ok(Output::default())
}

fn with(id: u64, call: impl FnOnce(&mut dyn Instance) -> Reply) -> Reply {
    INSTANCES.with_borrow_mut(|all| match all.get_mut(&id) {
        Some(instance) => call(instance.as_mut()),
        None => Err(Failure::new("was called before it was made")),
    })
}

fn failure(error: crate::Error) -> Failure {
    Failure {
        option: error.downcast_ref::<OptionError>().cloned().map(Box::new),
        ..Failure::new(error)
    }
}
