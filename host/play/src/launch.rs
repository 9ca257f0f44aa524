//! From a config to a finished run: picks the display, builds the app, and writes its outputs.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use headlong_config::{Config, Display as Kind, Entry};
use headlong_engine::{Engine, RunMode, Senses, Views, Wait};
use headlong_loader::Catalog;
use headlong_plugin_api::Source;
use headlong_plugin_api::core::{Snapshot, options::Value};
use headlong_plugin_api::glam::Vec2;
use headlong_render::Quality;

use crate::display::animation::{self, Animation};
use crate::display::{Display, Lines, Nowhere, Screen, Terminal};
use crate::looping::Inbox;
use crate::{App, Desktop, Exit, Outputs, Signal, Signals, Tool};

/// Plays until the user quits or the run ends. An error means that it could not begin.
pub fn play(
    mut config: Config,
    catalog: &Catalog,
    outputs: Outputs,
    tool: Option<Box<dyn Tool>>,
) -> Result<Exit> {
    let (signals, inbox) = Signals::new();
    #[cfg(unix)]
    signals.catch_termination()?;
    let waker = signals.clone();
    headlong_loader::on_wake(move |why| waker.send(Signal::Plugin(why)));

    if outputs.animation.is_some() {
        ensure!(
            matches!(config.settings.display, None | Some(Kind::None)),
            "--animation is the display. Leave out --display."
        );
        config.settings.display = Some(Kind::None);
        config.settings.fps = Some(animation::RATE);
    }
    let (wanted, size) = (config.settings.display, config.settings.size);
    let launch = Launch { config, catalog, outputs, tool, signals: &signals, inbox };
    if wanted != Some(Kind::Window) && (wanted.is_some() || !Screen::may_exist()) {
        return launch.without_a_window();
    }
    Screen::run(size, &signals, |connected| {
        let loaded = launch.load_views(Kind::Window, RunMode::Played);
        match connected() {
            Ok(screen) => launch.run(RunMode::Played, loaded?, || screen.open()),
            Err(why) if wanted.is_none() => {
                drop(loaded);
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
    tool: Option<Box<dyn Tool>>,
    signals: &'a Signals,
    inbox: Inbox,
}

impl Launch<'_> {
    fn without_a_window(mut self) -> Result<Exit> {
        let kind = choose_display(self.config.settings.display)?;
        let mode = match kind {
            Kind::Window | Kind::Terminal => RunMode::Played,
            Kind::Lines if io::stdin().is_terminal() => RunMode::PlayedAsLines,
            Kind::Lines if self.config.inputs.is_default && self.outputs.replay.is_none() => {
                RunMode::Demo
            }
            Kind::Lines => RunMode::Transcript,
            Kind::None => RunMode::Unwatched,
        };
        if mode == RunMode::Demo {
            // With no screen and no terminal no one can play, so a clumsy bot shows one short game.
            self.config.inputs.entries =
                vec![Entry::input("bot").with("error_rate", Value::Number(0.3))];
            self.config.settings.duration.get_or_insert(60.0);
        }
        let loaded = self.load_views(kind, mode)?;
        let signals = self.signals;
        let size = pixels(self.config.settings.size);
        let animation = self.outputs.animation.clone();
        self.run(mode, loaded, || {
            Ok(match (kind, animation) {
                (Kind::Terminal, _) => Box::new(Terminal::open(signals)?),
                (Kind::Lines, _) => Box::new(Lines::open(signals, mode == RunMode::Demo)?),
                (_, Some(path)) => Box::new(Animation::create(&path, size)?),
                _ => Box::new(Nowhere(size)),
            })
        })
    }

    /// Loads the views. The inputs wait until the display is sure, as they open devices and sockets.
    fn load_views(&self, kind: Kind, mode: RunMode) -> Result<(Views, Rc<Desktop>)> {
        let Self { config, catalog, outputs, .. } = self;
        outputs.check(kind)?;
        let senses = Senses {
            sight: mode == RunMode::Played
                || outputs.screenshot.is_some()
                || outputs.animation.is_some(),
            hearing: mode.is_attended() || outputs.audio_out.is_some(),
        };
        let desktop = Desktop::new(catalog, &config.settings, !mode.is_attended());
        Ok((Views::new(config, senses, mode, desktop.clone())?, desktop))
    }

    fn run(
        mut self,
        mode: RunMode,
        (views, desktop): (Views, Rc<Desktop>),
        open: impl FnOnce() -> Result<Box<dyn Display>>,
    ) -> Result<Exit> {
        let (recording, replay) = self.outputs.replay.take().unzip();
        let mut engine = Engine::new(self.config, replay, views, mode, desktop.clone())?;
        if mode == RunMode::Unwatched
            && engine.settings().seed.is_none()
            && !engine.session.is_replay()
        {
            tracing::info!("seed {}", engine.session.snapshot().seed);
        }
        // The files are created last, so that a mistake elsewhere leaves an earlier log as it was.
        let wav = self.outputs.open_wav()?;
        let records = self.outputs.open_records(&engine, recording)?;
        if wav.is_some() {
            desktop.audio.borrow_mut().keep_tape();
        }
        // A tool with a card of its own has someone to show it to, and no game to start.
        if self.tool.as_ref().is_some_and(|tool| tool.card().is_some()) {
            engine.mode = if mode.is_lines() { RunMode::PlayedAsLines } else { RunMode::Played };
        } else {
            engine.start_unless_attended();
        }
        let mut app = App::new(engine, desktop, self.tool, records, wav);
        app.with_tool(|tool, app| tool.begin(app, self.signals)).transpose()?;

        let mut display = open()?;
        let needs_no_clock = matches!(app.engine.mode, RunMode::Demo | RunMode::Unwatched);
        let ran = if needs_no_clock && !app.engine.session.has(Source::Device) {
            app.run_virtual(display.as_mut(), &self.inbox)
        } else {
            app.run_live(display.as_mut(), &self.inbox)
        };
        drop(display);
        Ok(finish(app, ran, &self.outputs))
    }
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

fn finish(mut app: App, ran: io::Result<()>, outputs: &Outputs) -> Exit {
    // Ending the run ends its cues and rests too, and the last frame should still have them.
    let game = app.engine.session.snapshot();
    let closed = app.records.close(&app.engine.finish());
    let sounded = app.finish_sound();
    app.note(ran.and(closed).and(sounded));
    if let Some(path) = &outputs.screenshot
        && let Err(error) = save_screenshot(&mut app, &game, path)
    {
        tracing::error!("--screenshot: {error:#}");
        return Exit::Failed;
    }
    if !app.engine.mode.is_attended() && app.engine.views.has_failed() {
        Exit::Failed
    } else {
        app.exit
    }
}

/// Has the views draw once more, and waits for them all.
fn save_screenshot(app: &mut App, game: &Snapshot, path: &Path) -> Result<()> {
    let size = app.engine.settings().size;
    app.engine.views.wait = Wait::Forever;
    app.collect_pictures(Wait::Forever);
    app.draw(game, Some(pixels(size)));
    app.start_3d_if_needed(game, pixels(size));
    let mut png = Vec::new();
    app.renderer.pixels(&app.engine.layers(), size, 1.0, Quality::Still).write_png(&mut png)?;
    Ok(headlong_files::save(path, &png)?)
}
