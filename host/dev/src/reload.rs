//! Swaps each new build in, and goes back to the last good one when it fails.

use anyhow::Result;
use headlong_config::Entry;
use headlong_play::App;
use headlong_plugin_api::wire::Kind;

use crate::builder::Built;

pub(crate) struct Reloader {
    /// The plugin's entry, with its options.
    pub(crate) entry: Entry,
    pub(crate) kind: Kind,
    /// Every view to show, when the plugin is one. Its own is the one with its id.
    pub(crate) views: Vec<Entry>,
    /// The builds that have not failed, the running one last.
    pub(crate) builds: Vec<Built>,
    /// What is wrong with the latest build.
    pub(crate) problem: Option<String>,
}

impl Reloader {
    pub(crate) fn is_running(&self) -> bool {
        !self.builds.is_empty()
    }

    pub(crate) fn offer(&mut self, built: Result<Built>, app: &mut App) {
        let loaded = built.and_then(|built| {
            let shown = self.load(&built, app);
            // The copy's path would mean nothing to the author.
            shown.map_err(|error| {
                anyhow::anyhow!(format!("{error:#}").replace(
                    &format!("{}: {}", self.entry.origin(), built.path.display()),
                    "the new build"
                ))
            })?;
            Ok(built)
        });
        match loaded {
            Ok(built) => {
                self.builds.drain(..self.builds.len().saturating_sub(1));
                self.builds.push(built);
                self.problem = None;
            }
            Err(error) => {
                tracing::error!("{error:#}");
                self.problem = Some(format!("{error:#}"));
            }
        }
    }

    /// The running build has failed with `message`, which has been logged.
    pub(crate) fn fall_back(&mut self, message: String, app: &mut App) {
        app.engine.views.clear_notice();
        // If the build before fails in the same way, the first message is still the one to read.
        self.problem.get_or_insert(message);
        self.builds.pop();
        while let Some(Err(_)) = self.builds.last().map(|good| self.load(good, app)) {
            self.builds.pop();
        }
        if !self.is_running() && self.kind == Kind::View {
            let others =
                self.views.iter().filter(|view| view.id != self.entry.id).cloned().collect();
            let _ = app.engine.set_views(others);
        }
    }

    fn load(&self, built: &Built, app: &mut App) -> Result<()> {
        let mut entry = self.entry.clone();
        entry.path = Some(built.path.clone());
        if self.kind == Kind::Input {
            return app.engine.session.plug_in(&entry);
        }
        let swap = |view: &Entry| if view.id == entry.id { entry.clone() } else { view.clone() };
        app.engine.set_views(self.views.iter().map(swap).collect())?;
        if self.views.len() == 1 && app.engine.views.is_only_overlays() {
            // An overlay is made to be seen over something.
            app.engine.set_views(vec![Entry::view("whack-a-mole"), entry])?;
        }
        Ok(())
    }
}
