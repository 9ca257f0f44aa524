//! From a config to a finished run: picks the display, builds the show, and writes its outputs.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use headlong_config::{Config, Display as Kind, Entry, List, data_folder};
use headlong_files::Unwritten;
use headlong_loader::Catalog;
use headlong_plugin_api::Source;
use headlong_plugin_api::core::Action;
use headlong_plugin_api::core::options::Value;
use headlong_plugin_api::glam::Vec2;
use headlong_recording::{Header, Recorder};
use headlong_render::Quality;

use crate::display::animation::{self, Animation};
use crate::display::{Display, Lines, Nowhere, Screen, Terminal};
use crate::event_log::EventLog;
use crate::menu::Menu;
use crate::outputs::{Outputs, check_outputs};
use crate::records::Records;
use crate::scores::Scores;
use crate::{Director, Outcome, Replay, Session, Show, Signal, Signals, Stage};

/// Plays until the user quits or the run ends. An error means that it could not begin.
pub fn play(
    mut config: Config,
    catalog: &Catalog,
    outputs: Outputs,
    director: Option<Box<dyn Director>>,
) -> Result<Outcome> {
    let (signals, receiver) = Signals::new();
    #[cfg(unix)]
    signals.catch_termination()?;
    let waker = signals.clone();
    headlong_loader::on_wake(move |why| waker.send(Signal::Plugin(why)));

    if outputs.animation.is_some() {
        ensure!(
            matches!(config.settings.display, None | Some(Kind::None)),
            "--animation is the display. Leave out --display."
        );
        (config.settings.display, config.settings.fps) = (Some(Kind::None), Some(animation::RATE));
    }
    let (wanted, size) = (config.settings.display, config.settings.size);
    let launch = Launch { config, catalog, outputs, director, signals: &signals, receiver };
    if wanted != Some(Kind::Window) && (wanted.is_some() || !Screen::may_exist()) {
        return launch.without_a_window();
    }
    Screen::run(size, &signals, |connected| {
        let stage = launch.stage(Kind::Window);
        match connected() {
            Ok(screen) => launch.perform(Kind::Window, stage?, || screen.open()),
            Err(why) if wanted.is_none() => {
                drop(stage);
                tracing::warn!("Playing without a window: {why:#}");
                launch.without_a_window()
            }
            Err(why) => bail!("there can be no window: {why:#}. Try --display terminal."),
        }
    })
}

/// All that a run is made from.
struct Launch<'a> {
    config: Config,
    catalog: &'a Catalog,
    outputs: Outputs,
    director: Option<Box<dyn Director>>,
    signals: &'a Signals,
    receiver: Receiver<(Instant, Signal)>,
}

impl Launch<'_> {
    fn without_a_window(mut self) -> Result<Outcome> {
        let kind = choose_display(self.config.settings.display)?;
        let is_demo = self.is_demo(kind);
        if is_demo {
            cast_demo(&mut self.config);
        }
        let (stage, signals) = (self.stage(kind)?, self.signals);
        let (size, animation) = (pixels(self.config.settings.size), self.outputs.animation.clone());
        self.perform(kind, stage, || {
            Ok(match (kind, animation) {
                (Kind::Terminal, _) => Box::new(Terminal::open(signals)?),
                (Kind::Lines, _) => Box::new(Lines::open(signals, is_demo)?),
                (_, Some(path)) => Box::new(Animation::create(&path, size)?),
                _ => Box::new(Nowhere(size)),
            })
        })
    }

    fn is_demo(&self, kind: Kind) -> bool {
        kind == Kind::Lines
            && is_unattended(kind)
            && self.config.inputs.is_default
            && self.outputs.replay.is_none()
    }

    /// Loads the views. The inputs wait until the display is sure, as they open devices and sockets.
    fn stage(&self, kind: Kind) -> Result<Stage> {
        let Self { config, catalog, outputs, .. } = self;
        check_outputs(outputs, kind)?;
        let (settings, unattended) = (&config.settings, is_unattended(kind));
        let views = perceived_views(config, outputs, kind, unattended);
        let mut stage = Stage::new(settings, &views, catalog, unattended)?;
        if kind == Kind::Lines {
            stage.sound.leave_speech_to_the_reader(settings);
        }
        Ok(stage)
    }

    fn perform(
        mut self,
        kind: Kind,
        stage: Stage,
        open: impl FnOnce() -> Result<Box<dyn Display>>,
    ) -> Result<Outcome> {
        let is_unwatched = kind == Kind::None || self.is_demo(kind);
        let mut show = build(self.config, self.catalog, kind, stage, &mut self.outputs)?;
        show.director = self.director;
        if show.director.as_ref().is_some_and(|director| director.card().is_some()) {
            show.unattended = false;
        } else if show.unattended || show.settings.duration.is_some() {
            show.session.act(0, Action::START);
        }
        show.direct(|director, show| director.begin(show, self.signals)).transpose()?;
        let is_virtual = is_unwatched && show.unattended && !show.session.has(Source::Device);
        run(&mut show, open()?, &self.receiver, is_virtual);
        Ok(finish(show, &self.outputs))
    }
}

fn is_unattended(kind: Kind) -> bool {
    kind == Kind::None || (kind == Kind::Lines && !io::stdin().is_terminal())
}

fn pixels(size: [u16; 2]) -> Vec2 {
    size.map(f32::from).into()
}

fn choose_display(wanted: Option<Kind>) -> Result<Kind> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    ensure!(
        has_terminal || wanted != Some(Kind::Terminal),
        "--display terminal needs a terminal on standard input and output. Try --display lines."
    );
    Ok(wanted.unwrap_or(if has_terminal { Kind::Terminal } else { Kind::Lines }))
}

/// With no screen and no terminal no one can play, so a clumsy bot shows one short game.
fn cast_demo(config: &mut Config) {
    config.inputs.entries = vec![Entry::input("bot").with("error_rate", Value::Number(0.3))];
    config.settings.duration.get_or_insert(60.0);
}

/// The views, less those of the default mix that no one would see or hear.
fn perceived_views(config: &Config, outputs: &Outputs, kind: Kind, unattended: bool) -> List {
    let is_seen = matches!(kind, Kind::Window | Kind::Terminal)
        || outputs.screenshot.is_some()
        || outputs.animation.is_some();
    let is_heard = !unattended || outputs.audio_out.is_some();
    let mut views = config.views.clone();
    if views.is_default && views.entries.iter().all(|view| view.given(&[]).values.is_empty()) {
        views.entries.retain(|view| if view.name == "sound" { is_heard } else { is_seen });
    }
    views
}

fn build(
    config: Config,
    catalog: &Catalog,
    kind: Kind,
    mut stage: Stage,
    outputs: &mut Outputs,
) -> Result<Show> {
    let (settings, unattended) = (config.settings.clone(), is_unattended(kind));
    let (session, originals) = match outputs.replay.take() {
        Some(Replay { causes, lines }) => (Session::replaying(&settings, causes), Some(lines)),
        None => (Session::new(&settings, &config.inputs.entries, catalog)?, None),
    };
    let (is_interactive, has_bot) = (!unattended && !session.is_replay(), session.has(Source::Bot));
    let header = || Header::new(settings.players, has_bot, config.to_table());
    // The files are created last, so that a mistake elsewhere leaves an earlier log as it was.
    let log =
        outputs.events.as_deref().map(|path| EventLog::create(path, originals)).transpose()?;
    if let Some(path) = &outputs.audio_out {
        stage
            .sound
            .record(path)
            .map_err(|error| Unwritten::new(path, error))
            .context("--audio-out")?;
    }
    let recorder = match &outputs.record {
        Some(path) => Some(
            Recorder::to_file(path, &header())
                .map_err(|error| Unwritten::new(path, error))
                .context("--record")?,
        ),
        None => data_folder()
            .filter(|_| is_interactive && settings.record)
            .map(|data| Recorder::in_folder(&data.join("recordings"), &header())),
    };
    let scores = Scores::for_rules(config.rules_line())
        .filter(|_| is_interactive && settings.scores && !has_bot);
    let records = Records { log, recorder, scores, ..Records::default() };
    if kind == Kind::None && settings.seed.is_none() && !session.is_replay() {
        tracing::info!("seed {}", session.snapshot().seed);
    }
    Ok(Show {
        session,
        stage,
        settings,
        speed: 1.0,
        config,
        menu: Menu::new(kind == Kind::Lines),
        best: records.best(),
        wants_status: false,
        now: 0.0,
        director: None,
        records,
        unattended,
        clock: 0.0,
        is_done: false,
        outcome: Outcome::Done,
        tally: Default::default(),
    })
}

fn run(
    show: &mut Show,
    mut display: Box<dyn Display>,
    signals: &Receiver<(Instant, Signal)>,
    is_virtual: bool,
) {
    let result = match is_virtual {
        true => show.run_virtual(display.as_mut(), signals),
        false => show.run_live(display.as_mut(), signals),
    };
    let result = result.and(show.records.flush_log());
    let result = result.and(show.stage.sound.finish(show.session.ended_at().is_some()));
    show.note(result);
}

fn finish(mut show: Show, outputs: &Outputs) -> Outcome {
    show.records.close(&show.session.snapshot_now());
    if let Some(path) = &outputs.screenshot
        && let Err(error) = save_screenshot(&mut show, path)
    {
        tracing::error!("--screenshot: {error:#}");
        return Outcome::Failed;
    }
    if show.unattended && show.stage.has_failed() { Outcome::Failed } else { show.outcome }
}

fn save_screenshot(show: &mut Show, path: &Path) -> Result<()> {
    let size = show.settings.size;
    show.compose(pixels(size));
    let (layers, renderer) = show.stage.layers();
    let mut png = Vec::new();
    renderer.pixels(&layers, size, 1.0, Quality::Still).write_png(&mut png)?;
    Ok(headlong_files::save(path, &png)?)
}
