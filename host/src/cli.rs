//! The command line.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use headlong_config::{Request, Source};
use headlong_loader::Isolation;
use headlong_play::Outputs;
use headlong_safe_text::plain;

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
        #[arg(value_parser = headlong_config::games_with_levels(), ignore_case = true)]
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
    /// Start that profile, even if its name is close to another's
    #[arg(long, requires = "profile")]
    new_profile: bool,
    /// Set any config key, such as rules.lives=5
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// The game to play, such as temple or flappy; see `headlong presets`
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
        let matches = Self::command().try_get_matches().unwrap_or_else(|error| exit_with(&error));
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

/// A mistake quotes what was typed, which may be a file's name that the shell filled in.
fn exit_with(error: &clap::Error) -> ! {
    let message = error.to_string();
    let typed_is_plain = std::env::args_os().all(|typed| {
        let typed = typed.to_string_lossy();
        plain(&typed) == typed
    });
    if typed_is_plain || !error.use_stderr() {
        error.exit();
    }
    eprint!("{}", plain(&message));
    std::process::exit(error.exit_code())
}

pub fn seconds(typed: &str) -> Result<f64, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or("give a number from 0 to 86400")
}

impl PlayFlags {
    /// The files to write, which have yet to pass [the guard](crate::guarding::outputs).
    pub fn outputs(&self) -> Outputs {
        Outputs {
            events: self.events.clone(),
            screenshot: self.screenshot.clone(),
            animation: self.animation.clone(),
            audio_out: self.audio_out.clone(),
            record: self.record.clone(),
            replay: None,
        }
    }

    /// What these flags say about the config.
    pub fn request(&self) -> Result<Request> {
        let mut request = self.config.request()?;
        let outputs =
            [&self.events, &self.screenshot, &self.animation, &self.audio_out, &self.record];
        request.ignores_last_game = outputs.iter().any(|output| output.is_some());
        if self.animation.is_some() {
            request.flags.insert(0, ("--animation".into(), "display".into(), "none".into()));
        }
        Ok(request)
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

    /// What these flags say about the config. It may ask which profile is meant.
    pub fn request(&self) -> Result<Request> {
        let mut sources = self.sources.clone();
        for source in &mut sources {
            if let Source::Profile(name) = source {
                *name = crate::profiles::meant_by(name, self.new_profile)?;
            }
        }
        let Self { game, seed, players, display, size, fps, duration, .. } = self;
        let keys = ["game", "seed", "players", "display", "size", "fps", "duration"];
        let named = keys.into_iter().zip([game, seed, players, display, size, fps, duration]);
        let named =
            named.filter_map(|(key, value)| Some((format!("--{key}"), key.into(), value.clone()?)));
        let set = self.set.iter().map(|(key, value)| ("--set".into(), key.clone(), value.clone()));
        Ok(Request {
            sources,
            flags: named.chain(set).collect(),
            views: self.view.clone(),
            inputs: self.input.clone(),
            plugin_dirs: self.plugin_dir.clone(),
            ..Request::default()
        })
    }

    pub fn isolation(&self) -> Isolation {
        if self.in_process { Isolation::InProcess } else { Isolation::Worker }
    }
}
