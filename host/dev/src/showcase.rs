//! `headlong showcase`: many views on one run, as a grid or one after another.

use std::env::consts::DLL_SUFFIX;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, ensure};
use headlong_config::{Config, Entry, List, Region};
use headlong_kit::Submission;
use headlong_loader::{Catalog, Isolation, Plugin};
use headlong_play::{App, Signals, Tool};
use headlong_plugin_api::prelude::*;
use headlong_plugin_api::wire::Kind;
use tempfile::TempDir;

use crate::flash_guard::FlashGuard;

/// More tiles than this are too small to judge, so a larger grid has pages.
const GRID: usize = 16;

/// How to show the views.
#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    /// One at a time, in place of a grid.
    pub playlist: bool,
    /// Seconds for each page.
    pub seconds: f64,
    /// Numbers in place of names, in a shuffled order.
    pub anonymous: bool,
}

/// The tool of `headlong showcase`.
pub struct Showcase {
    /// Each view's id is its caption.
    pages: Vec<Vec<Entry>>,
    page: usize,
    seconds: f64,
    /// The show's clock when the page was turned.
    turned_at: f64,
    guard: FlashGuard,
    _libraries: TempDir,
}

impl Showcase {
    /// Builds the views. One that does not build is left out, with a message.
    pub fn new(
        mut plugins: Vec<Submission>,
        how: Arrangement,
        config: &mut Config,
        catalog: &Catalog,
    ) -> Result<Self> {
        if how.anonymous {
            let dice = RandomState::new();
            plugins.sort_by_cached_key(|plugin| dice.hash_one(&plugin.path));
        }
        if plugins.iter().any(Submission::is_source) {
            headlong_kit::prepare_to_build()?;
        }
        let (libraries, mut views) = (headlong_loader::scratch_folder()?, Vec::new());
        for (index, plugin) in plugins.iter().enumerate() {
            let path = libraries.path().join(format!("{index}{DLL_SUFFIX}"));
            let caption = if how.anonymous {
                format!("View {}", views.len() + 1)
            } else {
                plugin.name.clone()
            };
            let built = plugin
                .build(&path, |_| {})
                .and_then(|()| Plugin::open(&caption, &path, Isolation::Quarantine));
            let progress = format!("[{}/{}] {}", index + 1, plugins.len(), plugin.name);
            match built.map(|opened| opened.manifest().kind) {
                Ok(Kind::View) => {
                    tracing::info!(
                        "{progress}{}",
                        if how.anonymous { format!(" is {caption}") } else { String::new() }
                    );
                    let mut view = Entry::view(&path.display().to_string());
                    view.id = caption;
                    view.player = Some(0);
                    view.region = Some(Region::Tile);
                    views.push(view);
                }
                Ok(Kind::Input) => tracing::warn!("{progress} is left out: it is an input"),
                Err(error) => tracing::warn!(
                    "{progress} is left out: {}",
                    format!("{error:#}").replace(&path.display().to_string(), "it")
                ),
            }
        }
        ensure!(!views.is_empty(), "there is no view to show.");
        let guard = FlashGuard::new(&views, catalog)?;
        config.views = List { entries: Vec::new(), is_default: false };
        if std::mem::take(&mut config.inputs.is_default) {
            // A bot that sometimes slips shows how each view takes a miss.
            let slips = headlong_plugin_api::core::options::Value::Number(0.1);
            config.inputs.entries = crate::autopilots(config.settings.players)
                .map(|bot| bot.with("error_rate", slips.clone()))
                .collect();
        }
        config.settings.record = false;
        let per_page =
            if how.playlist { 1 } else { views.len().div_ceil(views.len().div_ceil(GRID)) };
        let pages = views.chunks(per_page).map(<[Entry]>::to_vec).collect();
        Ok(Self {
            pages,
            page: 0,
            seconds: how.seconds,
            turned_at: 0.0,
            guard,
            _libraries: libraries,
        })
    }

    fn turn_to(&mut self, page: usize, app: &mut App) {
        self.page = page % self.pages.len();
        self.turned_at = app.engine.play_time;
        if let Err(error) = app.engine.set_views(self.pages[self.page].clone()) {
            tracing::error!("{error:#}");
        }
        for id in self.guard.held_back() {
            app.engine.views.hold_back(id);
        }
    }
}

impl Tool for Showcase {
    fn begin(&mut self, app: &mut App, _: &Signals) -> Result<()> {
        app.desktop.quarantine();
        self.turn_to(0, app);
        Ok(())
    }

    fn update(&mut self, app: &mut App) {
        crate::keep_playing(app);
        // A failure's message holds the author's paths, which a projector should not.
        for (caption, _) in app.engine.views.take_failures() {
            app.engine.views.notify(&format!("{caption} has stopped."));
        }
        if self.pages.len() > 1 && app.engine.play_time - self.turned_at >= self.seconds {
            self.turn_to(self.page + 1, app);
        }
    }

    fn intercept(&mut self, key: &Key, app: &mut App) -> bool {
        let step = match key.name() {
            "tab" | "v" | "pagedown" => 1,
            "pageup" => self.pages.len() - 1,
            _ => return false,
        };
        self.turn_to(self.page + step, app);
        true
    }

    fn review(&mut self, app: &mut App) {
        self.guard.review(app);
    }

    fn plays_unfocused(&self) -> bool {
        true
    }

    fn draw(&mut self, _: &Snapshot, app: &App, canvas: &mut Canvas) {
        let theme = canvas.theme();
        for (caption, layer) in app.engine.views.pictures() {
            let (area, size) = (layer.area, (layer.area.height * 0.05).max(14.0));
            canvas.stroke(area, 3.0, Color::BLACK);
            if self.guard.held_back().iter().any(|id| id == caption) {
                let words = "Held back:\nthis view flashes too much to show safely.";
                canvas
                    .text(words, area.center())
                    .size(1.2 * size)
                    .color(theme.text)
                    .wrap(area.width * 0.85);
            }
            let text = canvas
                .text(caption, area.at(0.5, 1.0) - Vec2::Y * 0.6 * size)
                .anchor(Anchor::BOTTOM);
            text.size(size).bold().plate(theme.panel).fit(area.width * 0.85);
        }
    }
}
