//! The `headlong` program.

mod cli;
mod listing;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use headlong_config::Config;
use headlong_loader::{Bundled, Catalog, WORKER_COMMAND};
use headlong_play::Outcome;
use headlong_plugin_api::wire::{Failure, Kind};

use crate::cli::{Cli, Command, ConfigCommand, ConfigFlags};

/// The plugins that build.rs made.
static BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// The exit status when a check or an unwatched plugin failed.
const FAILED: u8 = 1;
/// The exit status for bad flags, config or plugin files.
const REFUSED: u8 = 2;

fn main() -> ExitCode {
    if let [_, command, library] = &std::env::args_os().collect::<Vec<_>>()[..]
        && command == WORKER_COMMAND
    {
        return headlong_loader::serve(Path::new(library))
            .map_or(FAILED.into(), |()| ExitCode::SUCCESS);
    }
    quiet_mesa();
    headlong_play::messages::start();
    match run(Cli::read()) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => FAILED.into(),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            // A bad plugin file never gets as far as its own code failing.
            if error.is::<Failure>() { FAILED.into() } else { REFUSED.into() }
        }
    }
}

/// Outside a desktop session, Mesa's device chooser looks for Wayland and prints an "error" that
/// is none.
#[expect(unsafe_code, reason = "an OS call")]
fn quiet_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has been started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

fn run(cli: Cli) -> Result<Outcome> {
    let text = match cli.command {
        None => {
            let (config, catalog) = load(&cli.play.config)?;
            return headlong_play::play(config, &catalog, &cli.play.outputs());
        }
        Some(Command::Plugins { json, config }) => listing::plugins(&load(&config)?.1, json)?,
        Some(Command::Presets { json }) => listing::presets(json)?,
        Some(Command::Config(ConfigCommand::Show(flags))) => {
            let (config, catalog) = load(&flags)?;
            let mut text = config.show();
            for (list, kind) in [(&config.inputs, Kind::Input), (&config.views, Kind::View)] {
                for entry in &list.entries {
                    let plugin = catalog.create(entry, kind, &config.settings.actions())??;
                    text += &entry.show(&plugin.manifest().options);
                }
            }
            text
        }
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Outcome::Done),
    }
}

fn load(flags: &ConfigFlags) -> Result<(Config, Catalog)> {
    let config = Config::load(&flags.request())?;
    let catalog = Catalog::new(BUNDLED, &config.settings.plugin_dirs, flags.isolation())?;
    Ok((config, catalog))
}
