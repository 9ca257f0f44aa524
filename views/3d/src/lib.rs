//! The game in 3D. All the art is made here, in code.

mod temple;

use headlong_plugin_api::prelude::*;

export_view!(temple::Temple);
