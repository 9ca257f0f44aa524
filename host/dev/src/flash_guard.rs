//! Keeps a showcase from flashing. Each view is watched through whole games before the show, and the
//! whole display is watched during it, as views can flash together or do what they did not before.

use anyhow::Result;
use headlong_check::flash::Watcher;
use headlong_check::{Report, Rubric};
use headlong_config::Entry;
use headlong_kit::Submission;
use headlong_loader::Catalog;
use headlong_play::App;
use headlong_plugin_api::glam::{Vec2, vec2};
use headlong_render::{Quality, Renderer};

/// The width at which the display is watched.
const WIDTH: usize = 128;

pub(crate) struct FlashGuard {
    /// The ids of the views that are not to be shown.
    held_back: Vec<String>,
    watcher: Watcher,
    /// Its own, as the stage's keeps what it needs for drawing at full size.
    renderer: Renderer,
}

impl FlashGuard {
    /// Runs the check for flashing on each view.
    pub(crate) fn new(views: &[Entry], catalog: &Catalog) -> Result<Self> {
        tracing::info!("Watching each view for flashing, through whole games.");
        let mut count = 0;
        let progress = |_: &Report| {
            count += 1;
            tracing::info!("[{count}/{}] watched", views.len());
        };
        let library = |view: &Entry| {
            Submission::library(view.id.clone(), view.path.clone().unwrap_or_default())
        };
        let libraries: Vec<_> = views.iter().map(library).collect();
        let mut held_back = Vec::new();
        for report in
            headlong_check::check_all(&libraries, &Rubric::of_flashes(), catalog, progress)?
        {
            if let Some(picture) = report.checks.iter().find_map(|verdict| verdict.picture.as_ref())
            {
                tracing::warn!(
                    "{} is held back, as it flashes. That area is outlined in {picture}",
                    report.name
                );
                held_back.push(report.name);
            }
        }
        Ok(Self { held_back, watcher: Watcher::wary([0, 0]), renderer: Renderer::default() })
    }

    pub(crate) fn held_back(&self) -> &[String] {
        &self.held_back
    }

    /// Looks at what the display is about to get, and holds back views until that is within the limits.
    pub(crate) fn review(&mut self, app: &mut App) {
        let now = app.engine.session.real_time();
        let layers = app.engine.layers();
        let display = layers.iter().map(|layer| layer.area.at(1.0, 1.0)).fold(Vec2::ONE, Vec2::max);
        let scale = WIDTH as f32 / display.x;
        let size = [WIDTH, ((display.y * scale) as usize).clamp(1, 4 * WIDTH)];
        if self.watcher.size() != size {
            self.watcher = Watcher::wary(size);
        }
        let pixels =
            self.renderer.pixels(&layers, size.map(|side| side as u16), scale, Quality::Live);
        self.watcher.see(now, &pixels.rgba);

        let center_of =
            |spot: usize| (vec2((spot % WIDTH) as f32, (spot / WIDTH) as f32) + 0.5) / scale;
        while let Some(flash) = self.watcher.verdict(now) {
            let flashing = self.watcher.flashing(flash, now);
            let mut worst: (Vec<usize>, String) = Default::default();
            for (id, layer) in app.engine.views.pictures() {
                let is_its_own =
                    |spot: &usize| flashing[*spot] && layer.area.contains(center_of(*spot));
                let spots: Vec<_> = (0..flashing.len()).filter(is_its_own).collect();
                if spots.len() > worst.0.len() {
                    worst = (spots, id.to_owned());
                }
            }
            let (spots, id) = worst;
            if spots.is_empty() {
                break;
            }
            for spot in spots {
                self.watcher.forget(spot);
            }
            tracing::warn!("{id} is held back, as it has begun to flash.");
            app.engine.views.hold_back(&id);
            self.held_back.push(id);
        }
    }
}
