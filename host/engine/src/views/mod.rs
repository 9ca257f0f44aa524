//! The running views: gives them their events, lays them out, and takes their pictures.

mod choosing;
mod layout;
mod view;

use std::mem;
use std::rc::Rc;

use anyhow::Result;
use headlong_config::{Config, Entry, List, Settings};
use headlong_games::shared_picture;
use headlong_plugin_api::core::{PlayerId, Snapshot};
use headlong_plugin_api::draw::{Frame, Rect};
use headlong_plugin_api::wire::Failure;
use headlong_render::Layer;

use self::choosing::Choice;
pub(crate) use self::view::Sounding;
use self::view::View;
use crate::{Platform, RunMode, Update, Wait};

/// What anyone will get of a run. A default view that no one would see or hear is left out.
#[derive(Clone, Copy, Debug)]
pub struct Senses {
    /// Whether pictures are shown or saved.
    pub sight: bool,
    /// Whether sounds are played or saved.
    pub hearing: bool,
}

/// The views on show.
pub struct Views {
    platform: Rc<dyn Platform>,
    senses: Senses,
    /// What the config last asked for.
    choice: Option<Choice>,
    /// The list that is on show, unless one view has been swapped in for its pictures.
    list: List,
    swapped_in: Option<String>,
    /// The list's views that only sound, which stay through every swap.
    sound_only: Vec<Entry>,
    running: Vec<View>,
    /// Whether the players look at one picture.
    pub(crate) is_shared: bool,
    /// How long a frame waits for each view.
    pub wait: Wait,
    /// Whether 3D is rendered coarsely, which makes a scene cheaper.
    pub has_fast_graphics: bool,
    has_failed: bool,
    /// The id of each view that has failed since these were last taken, with the message.
    failures: Vec<(String, String)>,
    /// A line to show over the views, and the real time at which it goes.
    notice: Option<(String, f64)>,
    pub(crate) real_time: f64,
    /// Whether the pictures differ from those last shown.
    pub(crate) has_changed: bool,
    /// Whether they should be drawn again, though the game has not moved.
    pub(crate) is_stale: bool,
}

impl Views {
    /// Loads a config's views.
    pub fn new(
        config: &Config,
        senses: Senses,
        mode: RunMode,
        platform: Rc<dyn Platform>,
    ) -> Result<Self> {
        let mut views = Self {
            platform,
            senses,
            choice: None,
            list: config.views.clone(),
            swapped_in: None,
            sound_only: Vec::new(),
            running: Vec::new(),
            is_shared: false,
            wait: if mode.is_attended() { Wait::Briefly } else { Wait::Forever },
            has_fast_graphics: false,
            has_failed: false,
            failures: Vec::new(),
            notice: None,
            real_time: 0.0,
            has_changed: true,
            is_stale: true,
        };
        views.follow(config)?;
        views.keep_playable(&config.settings);
        Ok(views)
    }

    /// Queues what has happened for each view.
    pub(crate) fn hear(&mut self, update: &Update, narration: &[String]) {
        let events = &update.news.events;
        let mut for_everyone = Vec::new();
        if self.is_shared {
            for_everyone = shared_picture::events(events, &update.game, &*update.played.rules);
        }
        for view in &mut self.running {
            view.hear(if view.is_shared { &for_everyone } else { events }, narration);
        }
    }

    /// Gives the views their events, and asks for their sounds and, if there is `room`, for their pictures.
    pub(crate) fn ask(
        &mut self,
        game: &Snapshot,
        room: Option<Rect>,
        play_time: f64,
        sounding: Option<Sounding>,
    ) {
        self.is_stale = false;
        if self.wait == Wait::Briefly
            && self.notice.as_ref().is_some_and(|&(_, until)| until <= self.real_time)
        {
            self.notice = None;
        }
        let pictures = self.running.iter().filter(|view| !view.is_sound_only());
        let places: Vec<_> = pictures.map(|view| (view.player, view.region())).collect();
        let mut areas =
            layout::share_out(&places, game.divider, room.unwrap_or_default()).into_iter();
        let for_everyone = self.is_shared.then(|| shared_picture::snapshot(game));
        for view in &mut self.running {
            let (area, overlay) = if view.is_sound_only() {
                Default::default()
            } else {
                areas.next().unwrap_or_default()
            };
            self.has_changed |= view.area != area;
            view.area = area;
            view.listening.is_alone = places.is_empty();
            let frame =
                Frame { clock: play_time, overlay, ..Frame::new(area.size(), &game.preferences) };
            let game = match &for_everyone {
                Some(shared) if view.is_shared => shared,
                _ => game,
            };
            view.ask(game, (area.size().min_element() >= 1.0).then_some(frame), sounding);
        }
    }

    /// Takes the pictures that have arrived, and drops the views that have failed.
    pub fn collect(&mut self, settings: &Settings) {
        let mut failures = Vec::new();
        for mut view in mem::take(&mut self.running) {
            match view.collect(self.wait, self.has_fast_graphics, &*self.platform) {
                Ok(has_changed) => {
                    self.has_changed |= has_changed;
                    self.running.push(view);
                }
                Err(failure) => failures.push((view.entry.id, failure)),
            }
        }
        for (id, failure) in failures {
            self.report(&id, &failure);
            self.keep_playable(settings);
        }
    }

    fn report(&mut self, id: &str, failure: &Failure) {
        let message = format!("the view `{id}` {failure}");
        tracing::error!("{message}");
        self.notify(&message);
        self.failures.push((id.into(), message));
        self.has_failed = true;
        self.has_changed = true;
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = Layer<'_>> {
        self.running.iter().map(|view| Layer { area: view.area, picture: view.shown() })
    }

    /// Each view's id, and what it last drew where.
    pub fn pictures(&self) -> impl Iterator<Item = (&str, Layer<'_>)> {
        self.running
            .iter()
            .map(|view| (view.entry.id.as_str(), Layer { area: view.area, picture: &view.picture }))
    }

    /// The area of a player's first picture, and whether it is everyone's.
    pub(crate) fn first_of(&self, player: PlayerId) -> Option<(Rect, bool)> {
        let view =
            self.running.iter().find(|view| view.player == player && !view.is_sound_only())?;
        Some((view.area, view.is_shared))
    }

    /// Shows a line over the views, for about as long as it takes to read twice.
    pub fn notify(&mut self, notice: &str) {
        let notice: String = notice.chars().take(600).collect();
        let until = self.real_time + 1.5 + 0.07 * notice.len() as f64;
        self.notice = Some((notice, until));
        self.is_stale = true;
    }

    /// Takes away the line that [`notify`](Self::notify) shows.
    pub fn clear_notice(&mut self) {
        self.is_stale |= self.notice.take().is_some();
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(notice, _)| notice.as_str())
    }

    /// The real time at which to draw again, though the game has not moved.
    pub(crate) fn due_at(&self) -> Option<f64> {
        match &self.notice {
            _ if self.is_stale => Some(self.real_time),
            Some((_, until)) if self.wait == Wait::Briefly => Some(*until),
            _ => None,
        }
    }

    /// The labels of the sounds that the first player's views offer to play.
    pub(crate) fn previews(&self) -> Vec<String> {
        self.running
            .iter()
            .filter(|view| view.player == 0)
            .flat_map(|view| view.previews.clone())
            .collect()
    }

    /// Has one of those played.
    pub(crate) fn preview(&mut self, label: &str) {
        for view in self.running.iter_mut().filter(|view| view.player == 0) {
            view.listening.preview = Some(label.into());
        }
        self.is_stale = true;
    }

    /// Takes away the views with this id, and leaves their places empty.
    pub fn hold_back(&mut self, id: &str) {
        for view in self.running.iter_mut().filter(|view| view.entry.id == id) {
            view.hold_back();
        }
        self.has_changed = true;
        self.is_stale = true;
    }

    /// Takes the id and the message of each view that has failed since the last call.
    pub fn take_failures(&mut self) -> Vec<(String, String)> {
        mem::take(&mut self.failures)
    }

    /// Whether any view has ever failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether there is no view at all.
    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// Whether there are views, and none of them draws.
    pub(crate) fn is_only_heard(&self) -> bool {
        !self.is_empty() && self.running.iter().all(View::is_sound_only)
    }

    /// Whether there are views, and all declare themselves overlays.
    pub fn is_only_overlays(&self) -> bool {
        !self.is_empty() && self.running.iter().all(View::is_overlay)
    }

    /// Whether a view has asked for frames even when nothing happens.
    pub(crate) fn animates(&self) -> bool {
        self.running.iter().any(|view| view.animates)
    }

    /// Whether a view with this id has given its first picture.
    pub fn has_drawn(&self, id: &str) -> bool {
        self.running.iter().any(|view| view.entry.id == id && view.has_drawn)
    }

    /// Whether a view has answered late, and missed something meanwhile.
    pub fn is_behind(&self) -> bool {
        self.running.iter().any(|view| view.is_behind)
    }

    /// Whether a picture needs a graphics adapter.
    pub fn needs_3d(&self) -> bool {
        self.running.iter().any(|view| view.shown().has_scene())
    }
}
