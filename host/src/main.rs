//! The `headlong` program.

mod calibrating;
mod checking;
mod cli;
mod doctor;
#[cfg(target_os = "linux")]
mod environment;
mod guarding;
mod listing;
mod manual;
mod profiles;
mod reviewing;
mod simulating;
mod watching;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use headlong_config::{Config, Request};
use headlong_dev::Tuner;
use headlong_files::Unwritten;
use headlong_games::GameInfo;
use headlong_loader::{Bundled, Catalog, WORKER_COMMAND};
use headlong_play::Exit;
use headlong_plugin_api::wire::{Failure, Kind};
use headlong_safe_text::plain;

use crate::cli::{Cli, Command, ConfigCommand, ConfigFlags, NewKind};

/// The plugins that build.rs made.
static BUNDLED: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// The exit status when a check or an unwatched plugin failed, or a file could not be written.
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
    #[cfg(target_os = "linux")]
    let _kept = environment::prepare();
    headlong_play::messages::start();
    let result = run(Cli::read());
    headlong_loader::prune_cache();
    match result {
        Ok(Exit::Done) => ExitCode::SUCCESS,
        Ok(Exit::Failed) => FAILED.into(),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", plain(&format!("{error:#}")));
            // A bad plugin file never gets as far as its own code failing.
            let has_failed = error.is::<Failure>() || error.is::<Unwritten>();
            if has_failed { FAILED.into() } else { REFUSED.into() }
        }
    }
}

fn run(cli: Cli) -> Result<Exit> {
    let text = match cli.command {
        None => {
            let request = Request { remembers: true, ..cli.play.request()? };
            let (config, catalog) = load_request(&request, &cli.play.config)?;
            let outputs = guarding::outputs(&cli.play, &config, &[])?;
            let tuner = Tuner::new(&config.request).map(|tuner| Box::new(tuner) as _);
            return headlong_play::play(config, &catalog, outputs, tuner);
        }
        Some(Command::New { kind, dir, template }) => {
            let kind = if matches!(kind, NewKind::View) { Kind::View } else { Kind::Input };
            headlong_kit::create(kind, &dir, template.as_deref())?;
            let (folder, source) = (dir.display(), Path::new("src").join("lib.rs"));
            let quote = if folder.to_string().contains(' ') { "\"" } else { "" };
            format!(
                "Made {folder}. Next:\n\n    cd {quote}{folder}{quote}\n    headlong dev\n\nThen edit {}, and save.\n",
                source.display()
            )
        }
        Some(Command::Dev(flags)) => return watching::dev(&flags),
        Some(Command::Check(flags)) => return checking::check(&flags),
        Some(Command::Pack { dir, output }) => {
            format!("{}\n", headlong_kit::pack(&dir, output.as_deref())?.display())
        }
        Some(Command::Showcase(flags)) => return watching::showcase(&flags),
        Some(Command::Simulate(flags)) => simulating::run(&flags)?,
        Some(Command::Replay(flags)) => return reviewing::replay(&flags),
        Some(Command::Report(flags)) => return reviewing::report(&flags),
        Some(Command::Config(ConfigCommand::Schema(flags))) => listing::schema(&load(&flags)?.1)?,
        Some(Command::Plugins { json, config }) => listing::plugins(&load(&config)?.1, json)?,
        Some(Command::Calibrate(flags)) => return calibrating::run(&flags),
        Some(Command::Doctor { json, config }) => doctor::report(&load_remembered(&config)?, json)?,
        Some(Command::Completions { shell }) => manual::completions(shell)?,
        Some(Command::Manual { dir }) => return manual::write(&dir).map(|()| Exit::Done),
        Some(Command::Level { game }) => {
            let level = GameInfo::find(&game).and_then(|game| game.level.as_ref());
            level.map_or("", |level| level.text).into()
        }
        Some(Command::Presets { json }) => listing::presets(json)?,
        Some(Command::Config(ConfigCommand::Show(flags))) => {
            let (config, catalog) = load_remembered(&flags)?;
            let mut text = config.show();
            for (list, kind) in [(&config.inputs, Kind::Input), (&config.views, Kind::View)] {
                for entry in &list.entries {
                    let plugin = catalog.create(entry, kind)??;
                    text += &entry.show(&plugin.manifest().options);
                }
            }
            text
        }
    };
    print(&text).map(|()| Exit::Done)
}

/// Writes a result. A reader that has had enough is no error.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(plain(text).as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Unwritten::new(Path::new("standard output"), error).into())
        }
        _ => Ok(()),
    }
}

fn load(flags: &ConfigFlags) -> Result<(Config, Catalog)> {
    load_request(&flags.request()?, flags)
}

/// The same, over what was last picked in the menu.
fn load_remembered(flags: &ConfigFlags) -> Result<(Config, Catalog)> {
    load_request(&Request { remembers: true, ..flags.request()? }, flags)
}

fn load_request(request: &Request, flags: &ConfigFlags) -> Result<(Config, Catalog)> {
    let config = Config::load(request)?;
    for notice in &config.notices {
        tracing::warn!("{notice}");
    }
    let catalog = Catalog::new(BUNDLED, &config.settings.plugin_dirs, flags.isolation())?;
    Ok((config, catalog))
}
