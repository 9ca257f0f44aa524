//! `headlong calibrate`.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use headlong_calibrate::{Plan, Taught, Teacher, analyse, config_text};
use headlong_config::{Display, Entry, List, Settings};
use headlong_files::{Format, Guard, Unwritten};
use headlong_play::{Exit, Outputs};
use headlong_plugin_api::core::Action;
use headlong_plugin_api::core::options::suggestion;
use headlong_plugin_api::wire::Kind;

use crate::cli::{ConfigFlags, seconds};

#[derive(Args)]
pub struct CalibrateFlags {
    /// An action to teach; repeatable. One alone is for one-switch play
    #[arg(long, value_name = "NAME", default_values = ["left", "right"])]
    action: Vec<String>,
    /// How often each movement is shown
    #[arg(long, value_name = "N", default_value = "3", value_parser = clap::value_parser!(u8).range(1..=20))]
    rounds: u8,
    /// The time for one movement and its return, and for each rest
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    seconds: f64,
    /// The new config file [default: INPUT.toml]
    #[arg(long, short, value_name = "FILE.toml")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub config: ConfigFlags,
}

impl CalibrateFlags {
    fn plan(&self, known: &[Action]) -> Result<Plan> {
        ensure!((0.5..=30.0).contains(&self.seconds), "--seconds: give a number from 0.5 to 30.");
        let mut actions = Vec::new();
        for typed in &self.action {
            let Some(action) = Action::named(typed).filter(|action| known.contains(action)) else {
                let names: Vec<_> = known.iter().map(Action::name).collect();
                bail!("--action: there is no action `{typed}`. {}", suggestion(typed, &names));
            };
            ensure!(
                !actions.contains(&action),
                "--action: `{action}` is there twice. Use --rounds to repeat it."
            );
            actions.push(action);
        }
        Ok(Plan { actions, rounds: self.rounds.into(), seconds: self.seconds })
    }
}

pub fn run(flags: &CalibrateFlags) -> Result<Exit> {
    let (mut config, catalog) = crate::load_remembered(&flags.config)?;
    let [entry] = &config.inputs.entries.clone()[..] else {
        bail!("one input is calibrated at a time. Name it, like --input sensor.");
    };
    let settings = &mut config.settings;
    let plan = flags.plan(&Settings::actions())?;
    let path = flags.output.clone().unwrap_or(format!("{}.toml", entry.name).into());
    Guard::default().writes("--output", &path, Format::Calibration)?;
    let manifest = catalog.create(entry, Kind::Input)??.manifest().clone();

    let is_watched = settings.display != Some(Display::None)
        && (std::io::stdin().is_terminal() || settings.display != Some(Display::Lines));
    let (sender, result) = mpsc::channel();
    let teacher = Teacher::new(plan.clone(), settings.language, is_watched, sender);
    settings.record = false;
    settings.menus = true;
    settings.players = 1;
    settings.duration = None;
    settings.show = None;
    // The player may be standing well back from the screen.
    settings.preferences.text_scale = 2.0;
    settings.preferences.one_switch = false;
    config.inputs.entries[0].player = None;
    // The prompts are spoken, unless it is a microphone that would hear them.
    let speaks = !manifest.microphone;
    config.views =
        List { entries: Vec::from_iter(speaks.then(|| Entry::view("sound"))), is_default: false };
    config.inputs.is_default = false;
    headlong_play::play(config, &catalog, Outputs::default(), Some(Box::new(teacher)))?;

    let take = result.try_recv().context("the lesson was left early").flatten();
    let (take, taught) =
        match take.and_then(|take| analyse(&take, &plan).map(|taught| (take, taught))) {
            Ok(both) => both,
            Err(error) => {
                tracing::error!("nothing was written: {}", error.to_string());
                return Ok(Exit::Failed);
            }
        };
    let text = config_text(entry, &manifest.options, &take, &taught)?;
    File::create_new(&path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| Unwritten::new(&path, format!("{error}. It would hold:\n{text}")))?;

    let mut summary = String::new();
    for Taught { trigger, recognised, perform, recover } in &taught {
        let (action, signal, rounds) = (trigger.action, &trigger.signal, plan.rounds);
        let what = if take.is_by_example() {
            "heard".into()
        } else {
            format!("{signal:?} moved by {:+.2}", trigger.reach)
        };
        writeln!(
            summary,
            "{action}: {what} in {recognised} of {rounds} tries. It takes {perform:.2} s, and {recover:.2} s to recover."
        )?;
    }
    crate::print(&format!("{summary}\nPlay with: headlong --config {}\n", path.display()))?;
    Ok(Exit::Done)
}
