//! `headlong dev`: builds, plays, and swaps the plugin in on every save.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use headlong_config::{Config, Entry, Request, Settings};
use headlong_engine::News;
use headlong_kit::{Form, Submission};
use headlong_loader::{Isolation, Plugin};
use headlong_play::{App, Signal, Signals, Tool};
use headlong_plugin_api::Key;
use headlong_plugin_api::core::options::suggestion;
use headlong_plugin_api::core::{Action, Snapshot};
use headlong_plugin_api::draw::Canvas;
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::{Failure, Kind};

use crate::builder::{self, Built};
use crate::console::{Typed, type_into};
use crate::controls::{Jump, jump};
use crate::panel::{Page, Panel};
use crate::reload::Reloader;
use crate::saves::Saves;
use crate::{AUTOPILOT, autopilots, keep_playing};

const SLOW_MOTION: f64 = 0.25;
/// How long after a file's last change the build begins.
const QUIET: Duration = Duration::from_millis(8);

/// How the first game begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    /// A game time to go to, and freeze at.
    pub at: Option<f64>,
    /// Whether the bot keeps its hands off.
    pub no_bot: bool,
}

/// The tool of `headlong dev`.
pub struct DevTool {
    plugin: Submission,
    start: Start,
    reloader: Reloader,
    /// `None` as a build begins, and then its result.
    builds: Option<Receiver<Option<Result<Built>>>>,
    input_failures: Vec<(String, String)>,
    panel: Panel,
}

impl DevTool {
    /// Adds the plugin to the flags' list, so that `views.NAME.KEY` reaches it, and says its kind.
    pub fn enlist(plugin: &Submission, request: &mut Request) -> Result<Kind> {
        let kind = match plugin.form {
            Form::Library => {
                let built = builder::build(plugin)?;
                let opened = Plugin::open(&plugin.name, &built.path, Isolation::Worker);
                let named = |error: anyhow::Error| {
                    let [copy, own] =
                        [&built.path, &plugin.path].map(|path| path.display().to_string());
                    anyhow::anyhow!(format!("{error:#}").replace(&copy, &own))
                };
                opened.map_err(named)?.manifest().kind
            }
            _ => plugin.likely_kind(),
        };
        let list = if kind == Kind::View { &mut request.views } else { &mut request.inputs };
        let name = Entry::name_for(&plugin.path);
        let path = std::path::absolute(&plugin.path)?.display().to_string();
        match list.iter_mut().find(|typed| Entry::view(typed).name == name) {
            Some(typed) => *typed = path,
            None => list.push(path),
        }
        Ok(kind)
    }

    /// Takes the plugin out of `config`, to be put back once it is built, and adds the bot.
    pub fn new(plugin: Submission, kind: Kind, start: Start, config: &mut Config) -> Result<Self> {
        let (name, views) = (Entry::name_for(&plugin.path), config.views.entries.clone());
        let list = if kind == Kind::View { &mut config.views } else { &mut config.inputs };
        let index =
            list.entries.iter().position(|entry| entry.name == name && entry.path.is_some());
        let entry = list.entries.remove(index.context("the plugin is not in its list")?);
        (config.inputs.is_default, config.settings.record) = (false, false);
        config.inputs.entries.extend(autopilots(config.settings.players));
        let panel = Panel::new(entry.id.clone(), !start.no_bot);
        let reloader = Reloader { entry, kind, views, builds: Vec::new(), problem: None };
        Ok(Self { plugin, start, reloader, builds: None, input_failures: Vec::new(), panel })
    }

    fn steer(&mut self, by_bot: bool, app: &mut App) {
        self.panel.bot_steers = by_bot;
        app.engine.session.mute(AUTOPILOT, !by_bot);
    }

    fn go_to(&mut self, moment: Jump, app: &mut App) {
        jump(moment, app);
        self.steer(self.panel.bot_steers, app);
    }

    fn send(&self, typed: &str, app: &mut App) {
        let known = Settings::actions();
        let Some(action) = Action::named(typed).filter(|action| !action.name().is_empty()) else {
            return;
        };
        if !known.contains(&action) {
            let names: Vec<_> = known.iter().map(Action::name).collect();
            tracing::warn!(
                "`{action}` is sent, but means nothing to the rules. {}",
                suggestion(typed, &names)
            );
        }
        app.engine.session.act(0, action);
    }
}

impl Tool for DevTool {
    fn begin(&mut self, app: &mut App, signals: &Signals) -> Result<()> {
        let (log, nudges) = (self.panel.log.clone(), signals.clone());
        headlong_play::messages::tap(move |line| {
            log.add(line);
            nudges.send(Signal::Nudge);
        });
        self.steer(self.panel.bot_steers, app);
        let path = self.plugin.path.as_path();
        let mut saves = if self.plugin.form == Form::Crate {
            Saves::of_crate(path)
        } else {
            Saves::of_files([path])
        }?;
        // A game that starts by itself cannot wait on its title for the build.
        let is_built = !app.engine.mode.is_attended() || app.engine.settings().duration.is_some();
        if is_built {
            self.reloader.offer(builder::build(&self.plugin), app);
        }
        if !app.engine.mode.is_attended() && !self.reloader.is_running() {
            bail!(Failure::new("there is no build to play"));
        }

        let ((sender, builds), plugin, nudges) =
            (mpsc::channel(), self.plugin.clone(), signals.clone());
        self.builds = Some(builds);
        std::thread::spawn(move || {
            let tell = |news| sender.send(news).map(|()| nudges.send(Signal::Nudge)).is_ok();
            let mut is_stale = !is_built;
            while (std::mem::take(&mut is_stale) || saves.wait(QUIET).is_ok()) && tell(None) {
                tell(Some(builder::build(&plugin)));
            }
        });
        Ok(())
    }

    fn update(&mut self, app: &mut App) {
        while let Some(news) = self.builds.as_ref().and_then(|builds| builds.try_recv().ok()) {
            self.panel.is_building = news.is_none();
            news.into_iter().for_each(|built| self.reloader.offer(built, app));
        }
        for (id, message) in
            app.engine.views.take_failures().into_iter().chain(self.input_failures.drain(..))
        {
            if id == self.reloader.entry.id {
                self.reloader.fall_back(message, app);
            }
        }
        if !self.reloader.is_running() {
            return;
        }
        if self.panel.bot_steers || self.start.no_bot && app.engine.session.ended_at().is_none() {
            keep_playing(app);
        }
        if let Some(t) = self.start.at.take() {
            let hurried = app.hurry_to(t, |event| self.panel.log.add_event(event));
            hurried.unwrap_or_else(|error| tracing::error!("{error}"));
            app.engine.speed = 0.0;
        }
    }

    fn hear(&mut self, news: &News) {
        news.events.iter().for_each(|event| self.panel.log.add_event(event));
        self.input_failures.extend_from_slice(&news.failures);
    }

    fn intercept(&mut self, key: &Key, app: &mut App) -> bool {
        if let Some(mut action) = self.panel.action.take() {
            match type_into(&mut action, key) {
                Typed::More => self.panel.action = Some(action),
                Typed::Entered => self.send(&action, app),
                Typed::Cancelled => {}
            }
        } else if self.panel.is_filtering {
            let typed = type_into(&mut self.panel.filter, key);
            (self.panel.is_filtering, self.panel.scroll) = (typed == Typed::More, 0);
            if typed == Typed::Cancelled {
                self.panel.filter.clear();
            }
        } else {
            return false;
        }
        true
    }

    fn key(&mut self, key: &Key, claimed: bool, app: &mut App) {
        let toggle = |speed: f64| if app.engine.speed == speed { 1.0 } else { speed };
        match if key.label.as_deref() == Some("/") { "/" } else { key.name() } {
            _ if claimed => self.steer(false, app),
            "1" => self.panel.toggle(Page::Console),
            "2" => self.panel.toggle(Page::Snapshot),
            "3" => app.engine.speed = toggle(0.0),
            "4" => {
                app.engine.speed = 0.0;
                app.engine.pass(1.0 / 60.0);
            }
            "5" => app.engine.speed = toggle(SLOW_MOTION),
            "6" => self.go_to(Jump::Junction, app),
            "7" => self.go_to(Jump::Miss, app),
            "8" => self.go_to(Jump::GameOver, app),
            "9" => self.steer(!self.panel.bot_steers, app),
            "0" => self.panel.ask_for_action(),
            "/" => self.panel.ask_for_filter(),
            "pageup" => self.panel.scroll(-1),
            "pagedown" => self.panel.scroll(1),
            // The host's own keys, and those on the way to a shortcut, take nothing from the bot.
            "tab" | "v" | "p" | "q" | "escape" | "enter" => {}
            name if ["shift", "control", "alt", "super"]
                .iter()
                .any(|held| name.starts_with(held)) => {}
            _ => self.steer(false, app),
        }
    }

    /// The author is in their editor, and watches the game beside it.
    fn plays_unfocused(&self) -> bool {
        self.panel.bot_steers
    }

    fn room_for_views(&self, display: Vec2) -> Vec2 {
        self.panel.room_for_views(display)
    }

    fn draw(&mut self, game: &Snapshot, app: &App, canvas: &mut Canvas) {
        let own = app
            .engine
            .views
            .pictures()
            .find(|(id, _)| *id == self.reloader.entry.id && app.engine.views.has_drawn(id));
        // Many views rightly draw nothing while nothing is asked of the player.
        let blank = own
            .filter(|_| game.cue().is_some())
            .map(|(_, layer)| layer.picture.why_blank(layer.area.size()));
        self.panel.note_blank(blank, game.t, app.engine.speed == 0.0);
        self.panel.draw(game, app.engine.speed, &self.reloader, canvas);
    }
}
