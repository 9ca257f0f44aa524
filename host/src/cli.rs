//! The command line.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use headlong_config::{Request, Source};
use headlong_loader::Isolation;
use headlong_play::Outputs;

use crate::calibrating::CalibrateFlags;
use crate::checking::CheckFlags;
use crate::reviewing::{ReplayFlags, ReportFlags};
use crate::simulating::SimulateFlags;
use crate::watching::{DevFlags, ShowcaseFlags};

const KEYS: &str = "\
Keys: A and D or the arrows turn. Enter starts, P pauses and opens the menu, Tab shows the next view, Q quits.

Examples:
  headlong --preset easy --view whack-a-mole
  headlong --view color-bar --set views.color-bar.style=radial
  headlong --input bot --display none --duration 10 --events -";

/// Run, and turn before the path ends: with any input, in any view.
#[derive(Parser)]
#[command(name = "headlong", version, args_conflicts_with_subcommands = true, after_help = KEYS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a new plugin crate that works as it is
    New {
        /// What to make
        kind: NewKind,
        /// A new or empty folder for it
        dir: PathBuf,
        /// Start from this crate, zip or .rs file
        #[arg(long, value_name = "PATH")]
        template: Option<PathBuf>,
    },
    /// Build a plugin, play it, and swap it in on every save
    Dev(DevFlags),
    /// Check and grade plugins
    Check(CheckFlags),
    /// Zip a plugin for hand-in
    Pack {
        /// The crate's folder
        #[arg(default_value = ".")]
        dir: PathBuf,
        /// The zip to write [default: DIR/NAME.zip]
        #[arg(long, short, value_name = "FILE.zip")]
        output: Option<PathBuf>,
    },
    /// Show many views on one run
    Showcase(ShowcaseFlags),
    /// See how a modelled player fares under a config
    Simulate(SimulateFlags),
    /// Play a recording again, with any views
    Replay(ReplayFlags),
    /// Summarise recordings
    Report(ReportFlags),
    /// Teach an input your movements by showing them, and write a config
    Calibrate(CalibrateFlags),
    /// List what works on this machine, and what to install for the rest
    Doctor {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        config: ConfigFlags,
    },
    /// List the views and inputs, with their options
    Plugins {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        config: ConfigFlags,
    },
    /// List the presets
    Presets {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a game's level, to start your own from
    Level {
        /// The game
        #[arg(value_parser = headlong_config::LEVELS.map(|(name, _)| name), ignore_case = true)]
        game: String,
    },
    /// Look at the config
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages
    Manual {
        /// The folder for them, such as ~/.local/share/man/man1
        dir: PathBuf,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NewKind {
    /// A way to show the game
    View,
    /// A way to play it
    Input,
}

#[derive(Subcommand)]
pub enum ConfigCommand {
    /// Print the merged config, with each value's origin
    Show(ConfigFlags),
    /// Print a JSON Schema for config files, with the plugins' options, for an editor
    Schema(ConfigFlags),
}

#[derive(Args)]
pub struct PlayFlags {
    #[command(flatten)]
    pub config: ConfigFlags,
    /// Write the event log, as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE|-")]
    events: Option<PathBuf>,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Save up to a minute as an animated picture, with no display
    #[arg(long, value_name = "FILE.gif")]
    animation: Option<PathBuf>,
    /// Save all the sound
    #[arg(long, value_name = "FILE.wav")]
    audio_out: Option<PathBuf>,
    /// Write the recording to this new file, in place of the data folder
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// Values are taken as text and checked by the config, so that a flag and a file get one message.
#[derive(Args)]
#[command(allow_negative_numbers = true, args_override_self = true)]
pub struct ConfigFlags {
    /// A view to show, by name or path; repeat it to tile several
    #[arg(long, value_name = "NAME|PATH")]
    view: Vec<String>,
    /// An input to play with, by name or path; repeatable
    #[arg(long, value_name = "NAME|PATH")]
    input: Vec<String>,
    /// A TOML file of settings; files and presets are layered in the order given
    #[arg(long, value_name = "FILE")]
    config: Vec<PathBuf>,
    /// A built-in config, such as easy or hard; see `headlong presets`
    #[arg(long, value_name = "NAME")]
    preset: Vec<String>,
    /// Whose settings to use, and to save the menu's changes to; layered like a file
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Set any config key, such as rules.lives=5
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// The game to play
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// The number that makes the track [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// How many play
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// A folder of more plugins to find by name; repeatable
    #[arg(long, value_name = "DIR")]
    plugin_dir: Vec<PathBuf>,
    /// window, terminal, lines or none [default: the first that works]
    #[arg(long, value_name = "WHERE")]
    display: Option<String>,
    /// The size of the window and the screenshot [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// Frames a second, or 0 for no cap [default: the screen's rate]
    #[arg(long, value_name = "N")]
    fps: Option<String>,
    /// Start at once, and stop at this game time
    #[arg(long, value_name = "SECONDS")]
    duration: Option<String>,
    /// Run every plugin in this process, for a debugger
    #[arg(long)]
    in_process: bool,
    /// The files and presets, in the order typed.
    #[arg(skip)]
    sources: Vec<Source>,
}

pub fn assignment(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) = typed.split_once('=').ok_or("write KEY=VALUE, like rules.lives=5")?;
    Ok((key.trim().into(), value.into()))
}

impl Cli {
    /// Reads the command line, or exits with its help or its mistake.
    pub fn read() -> Self {
        let matches = Self::command().get_matches();
        let mut cli = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let mut innermost = &matches;
        while let Some((_, inner)) = innermost.subcommand() {
            innermost = inner;
        }
        match &mut cli.command {
            None => cli.play.config.order(innermost),
            Some(
                Command::Plugins { config, .. }
                | Command::Doctor { config, .. }
                | Command::Calibrate(CalibrateFlags { config, .. })
                | Command::Config(ConfigCommand::Show(config) | ConfigCommand::Schema(config))
                | Command::Simulate(SimulateFlags { config, .. }),
            ) => config.order(innermost),
            Some(
                Command::Dev(DevFlags { play, .. })
                | Command::Showcase(ShowcaseFlags { play, .. })
                | Command::Replay(ReplayFlags { play, .. }),
            ) => play.config.order(innermost),
            Some(_) => {}
        }
        cli
    }
}

pub fn seconds(typed: &str) -> Result<f64, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or("give a number from 0 to 86400")
}

/// Refuses outputs that would overwrite an input, or one another. Each comes with its flag.
pub fn distinct<'a>(
    inputs: impl Iterator<Item = (&'a str, &'a Path)>,
    outputs: impl IntoIterator<Item = (&'a str, &'a Option<PathBuf>)>,
) -> Result<()> {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<_> = inputs.map(|(flag, path)| (flag, real(path))).collect();
    for (flag, path) in outputs {
        let Some(path) = path else { continue };
        if let Some((other, _)) = taken.iter().find(|(_, other)| *other == real(path)) {
            bail!(
                "{flag} would overwrite {}, which {other} names too. Choose another file.",
                path.display()
            );
        }
        if headlong_recording::is_recording(path) {
            bail!(
                "{flag} would overwrite {}, which is a recording. Choose another file.",
                path.display()
            );
        }
        taken.push((flag, real(path)));
    }
    Ok(())
}

impl PlayFlags {
    /// The files to write, which must not be one another, a config or a recording.
    pub fn outputs(&self) -> Result<Outputs> {
        let configs = self.config.sources.iter().filter_map(|source| match source {
            Source::File(path) => Some(("--config", path.as_path())),
            _ => None,
        });
        let Self { events, screenshot, animation, audio_out, record, .. } = self;
        distinct(
            configs,
            [
                ("--events", events),
                ("--screenshot", screenshot),
                ("--animation", animation),
                ("--audio-out", audio_out),
                ("--record", record),
            ],
        )?;
        let [events, screenshot, animation, audio_out, record] =
            [events, screenshot, animation, audio_out, record].map(Clone::clone);
        Ok(Outputs { events, screenshot, animation, audio_out, record, replay: None })
    }
}

impl ConfigFlags {
    fn order(&mut self, matches: &ArgMatches) {
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let files = places("config").zip(self.config.drain(..).map(Source::File));
        let mut sources: Vec<_> =
            files.chain(places("preset").zip(self.preset.drain(..).map(Source::Preset))).collect();
        sources.extend(places("profile").last().zip(self.profile.take().map(Source::Profile)));
        sources.sort_by_key(|&(place, _)| place);
        self.sources = sources.into_iter().map(|(_, source)| source).collect();
    }

    pub fn request(&self) -> Request {
        let Self { game, seed, players, display, size, fps, duration, .. } = self;
        let keys = ["game", "seed", "players", "display", "size", "fps", "duration"];
        let named = keys.into_iter().zip([game, seed, players, display, size, fps, duration]);
        let named =
            named.filter_map(|(key, value)| Some((format!("--{key}"), key.into(), value.clone()?)));
        let set = self.set.iter().map(|(key, value)| ("--set".into(), key.clone(), value.clone()));
        Request {
            sources: self.sources.clone(),
            flags: named.chain(set).collect(),
            views: self.view.clone(),
            inputs: self.input.clone(),
            plugin_dirs: self.plugin_dir.clone(),
            ..Request::default()
        }
    }

    pub fn isolation(&self) -> Isolation {
        if self.in_process { Isolation::InProcess } else { Isolation::Worker }
    }
}
