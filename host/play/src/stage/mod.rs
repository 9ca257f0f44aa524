//! The stage: runs the views, lays them out, and puts the menus on top.

mod cast;
mod easel;
mod layout;
mod overlays;
pub(crate) mod progress;
pub(crate) mod shared;
mod sound;
mod view;

use std::time::{Duration, Instant};

use anyhow::Result;
use headlong_config::{Entry, List, Settings};
use headlong_loader::Catalog;
use headlong_plugin_api::core::Snapshot;
use headlong_plugin_api::draw::{Canvas, Frame, Rect};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::Failure;
use headlong_render::{Layer, Picture, Renderer};

pub(crate) use self::sound::Sound;
use self::view::View;
use crate::Card;
use crate::narrator::Moment;

/// Shown when no other view can be. It needs no graphics adapter.
const LAST_RESORT: &str = "color-bar";

/// The views on show.
pub struct Stage {
    pub(crate) catalog: Catalog,
    pub(crate) settings: Settings,
    configured: List,
    views: Vec<View>,
    /// The view that was swapped in, in place of the configured pictures.
    swapped: Option<String>,
    /// The configured views that only sound, which stay through every swap.
    unseen: Vec<Entry>,
    /// Whether every view is waited for, so that the run is repeatable.
    waits: bool,
    has_failed: bool,
    /// The id of each view that has failed since these were last taken, with the message.
    failures: Vec<(String, String)>,
    /// Whether the layers differ from the ones last taken.
    changed: bool,
    /// Whether the views have changed since they were last asked to draw.
    recast: bool,
    notice: Option<(String, Instant)>,
    /// The menus, and then the director's picture.
    front: [(Rect, Picture); 2],
    renderer: Renderer,
    /// The menu that is up, and where each of its items was last drawn.
    card: Option<Card>,
    items: Vec<(crate::menu::Spot, Rect)>,
    pub(crate) sound: Sound,
}

impl Stage {
    /// Loads the views. With `waits`, every frame waits for every view.
    pub fn new(settings: &Settings, views: &List, catalog: &Catalog, waits: bool) -> Result<Self> {
        let mut stage = Self {
            catalog: catalog.clone(),
            settings: settings.clone(),
            configured: views.clone(),
            views: Vec::new(),
            swapped: None,
            waits,
            has_failed: false,
            failures: Vec::new(),
            changed: true,
            recast: true,
            notice: None,
            front: Default::default(),
            renderer: Renderer::default(),
            unseen: Vec::new(),
            card: None,
            items: Vec::new(),
            sound: Sound::new(settings, waits),
        };
        stage.renderer.hurries = settings.hurries;
        stage.set_list(views.clone())?;
        stage.keep_playable();
        Ok(stage)
    }

    /// Whether a view has failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether there is no view at all.
    pub fn is_empty(&self) -> bool {
        self.views.is_empty()
    }

    /// Whether there are views, and none of them draws.
    pub(crate) fn is_only_heard(&self) -> bool {
        !self.is_empty() && self.views.iter().all(View::is_unseen)
    }

    /// Whether a view has asked for frames even when nothing happens.
    pub fn animates(&self) -> bool {
        self.views.iter().any(|view| view.animates)
    }

    /// When the stage next needs a [`draw`](Self::draw) for reasons of its own.
    pub fn deadline(&self) -> Option<Instant> {
        if self.recast { Some(Instant::now()) } else { self.notice.as_ref().map(|notice| notice.1) }
    }

    /// Shows a line over the views, for about as long as it takes to read twice.
    pub fn notify(&mut self, notice: &str) {
        let notice: String = notice.chars().take(600).collect();
        let until = Instant::now() + Duration::from_millis(1500 + 70 * notice.len() as u64);
        (self.notice, self.recast) = (Some((notice, until)), true);
    }

    /// Takes away the line that [`notify`](Self::notify) shows.
    pub fn clear_notice(&mut self) {
        self.recast |= self.notice.take().is_some();
    }

    /// Takes the id and the message of each view that has failed since the last call.
    pub fn take_failures(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.failures)
    }

    /// Whether a view with this id has given its first picture.
    pub fn has_drawn(&self, id: &str) -> bool {
        self.views.iter().any(|view| view.entry.id == id && view.has_drawn)
    }

    /// Whether there are views, and all declare themselves overlays.
    pub fn is_only_overlays(&self) -> bool {
        !self.is_empty() && self.views.iter().all(View::is_overlay)
    }

    /// Each view's id, and what it last drew where.
    pub fn pictures(&self) -> impl Iterator<Item = (&str, Layer<'_>)> {
        self.views
            .iter()
            .map(|view| (view.entry.id.as_str(), Layer { area: view.area, picture: &view.picture }))
    }

    /// Runs the views that are loaded from now on away from the user's files, and from each other's.
    pub fn quarantine_views(&mut self) {
        self.catalog.quarantine();
    }

    /// Takes away the views with this id, and leaves their places empty.
    pub fn hold_back(&mut self, id: &str) {
        for view in self.views.iter_mut().filter(|view| view.entry.id == id) {
            view.hold_back();
        }
        self.changed = true;
        self.recast = true;
    }

    /// Shows other views from now on. After an error the old ones are still there.
    pub fn set_views(&mut self, entries: Vec<Entry>) -> Result<()> {
        self.set_list(List { entries, is_default: false })
    }

    pub(crate) fn set_list(&mut self, list: List) -> Result<()> {
        self.cast(&list.entries)?;
        let is_unseen = |entry: &&Entry| {
            self.views.iter().any(|view| view.entry == **entry && view.is_unseen())
        };
        self.unseen = list.entries.iter().filter(is_unseen).cloned().collect();
        (self.configured, self.swapped) = (list, None);
        self.show_the_chosen_view();
        Ok(())
    }

    /// Takes up new settings and, if there is one, a new list. After an error nothing has changed.
    pub(crate) fn retune(&mut self, settings: &Settings, list: Option<&List>) -> Result<()> {
        let old = std::mem::replace(&mut self.settings, settings.clone());
        if list.is_some()
            || old.show != settings.show
            || old.shares_display() != settings.shares_display()
        {
            self.set_list(list.unwrap_or(&self.configured).clone())
                .inspect_err(|_| self.settings = old)?;
        }
        self.sound.retune(settings);
        self.renderer.hurries = settings.hurries;
        self.recast = true;
        Ok(())
    }

    /// Queues events for the views, and puts up the moment's menu.
    pub(crate) fn hear(&mut self, moment: &Moment) {
        let narration = self.sound.narrate(moment);
        let for_all = if self.settings.shares_display() {
            shared::events(moment.events, moment.game)
        } else {
            Vec::new()
        };
        for view in &mut self.views {
            view.hear(if view.is_shared { &for_all } else { moment.events }, &narration);
        }
        self.recast |= !narration.is_empty() || self.card.as_ref() != moment.card;
        self.card = moment.card.cloned();
    }

    /// The labels of the sounds that the views offer to play.
    pub(crate) fn previews(&self) -> Vec<String> {
        let first_players = self.views.iter().filter(|view| view.player == 0);
        first_players.flat_map(|view| view.previews.clone()).collect()
    }

    /// Has one of those played.
    pub(crate) fn preview(&mut self, label: &str) {
        let first_players = self.views.iter_mut().filter(|view| view.player == 0);
        first_players.for_each(|view| view.listening.preview = Some(label.into()));
        self.recast = true;
    }

    /// The menu's item at a point of the display.
    pub(crate) fn item_at(&self, point: Vec2) -> Option<crate::menu::Spot> {
        self.items.iter().find(|(_, area)| area.contains(point)).map(|&(index, _)| index)
    }

    /// Gives the views their events and has them draw on a display of `size`, if there is one.
    pub fn draw(&mut self, game: &Snapshot, size: Option<Vec2>, clock: f64) {
        self.recast = false;
        let whole = size.map(|size| Rect::new(0.0, 0.0, size.x, size.y));
        let pictures = self.views.iter().filter(|view| !view.is_unseen());
        let places: Vec<_> = pictures.map(|view| (view.player, view.region())).collect();
        let list = whole
            .filter(|_| self.settings.shares_display() && self.settings.menus)
            .map(|whole| shared::list_area(game.players.len(), whole));
        let room = whole.map(|whole| Rect {
            width: whole.width - list.map_or(0.0, |list| list.width),
            ..whole
        });
        let for_all = self.settings.shares_display().then(|| shared::snapshot(game));
        let is_split = [0, 1].iter().all(|player| places.iter().any(|(own, _)| own == player));
        let areas = match game.divider.filter(|_| is_split) {
            Some(divider) => layout::divide(&places, divider, room.unwrap_or_default()),
            None => layout::arrange(
                &places.iter().map(|&(_, region)| region).collect::<Vec<_>>(),
                room.unwrap_or_default(),
            ),
        };
        let mut areas = areas.into_iter();
        for view in &mut self.views {
            let (area, overlay) =
                (!view.is_unseen()).then(|| areas.next()).flatten().unwrap_or_default();
            self.changed |= std::mem::replace(&mut view.area, area) != area;
            let frame = Frame { clock, overlay, ..Frame::new(area.size(), &game.preferences) };
            let game = for_all.as_ref().filter(|_| view.is_shared).unwrap_or(game);
            view.listening.is_alone = places.is_empty();
            view.ask(
                game,
                Some(frame).filter(|frame| frame.size.min_element() >= 1.0),
                &self.sound,
            );
        }
        self.collect();

        self.notice.take_if(|(_, until)| *until <= Instant::now() && !self.waits);
        let Some(whole) = whole else { return };
        // What the host draws makes its own room for larger text.
        let frame = Frame { text_scale: 1.0, ..Frame::new(whole.size(), &game.preferences) };
        let mut canvas = Canvas::for_frame(frame);
        self.items.clear();
        if self.settings.menus {
            // Each player's progress goes on their first view.
            for viewer in (0..self.settings.players).filter(|_| !game.gauges.is_empty()) {
                if let Some(view) =
                    self.views.iter().find(|view| view.player == viewer && !view.is_unseen())
                {
                    let is_for_all = self.settings.players == 1 || view.is_shared;
                    let area = room.filter(|_| is_for_all).unwrap_or(view.area);
                    let viewer = if view.is_shared { shared::lead(game) } else { viewer };
                    progress::draw(
                        &Snapshot { viewer, is_shared: view.is_shared, ..game.clone() },
                        self.settings.language,
                        area,
                        &mut canvas,
                    );
                }
            }
            list.into_iter().for_each(|area| shared::draw_list(game, area, &mut canvas));
            overlays::draw_countdown(game, &mut canvas);
            if let Some(card) = &self.card {
                self.items =
                    card.draw(game.preferences.text_scale, room.unwrap_or(whole), &mut canvas);
            }
        }
        if let Some((notice, _)) = &self.notice {
            overlays::draw_notice(notice, game.preferences.text_scale, &mut canvas);
        }
        self.put_in_front(0, &canvas);
    }

    /// Puts the director's picture over everything.
    pub(crate) fn decorate(&mut self, canvas: &Canvas) {
        self.put_in_front(1, canvas);
    }

    fn put_in_front(&mut self, index: usize, canvas: &Canvas) {
        self.front[index].0 = canvas.bounds();
        self.changed |= self.front[index].1.show(canvas).unwrap_or(true);
    }

    /// Takes the pictures that have arrived, and drops the views that have failed.
    pub fn collect(&mut self) {
        let mut failures = Vec::new();
        self.views.retain_mut(|view| {
            match view.collect(self.waits, &mut self.sound, self.renderer.is_hurried()) {
                Ok(changed) => {
                    self.changed |= changed;
                    true
                }
                Err(failure) => {
                    failures.push((view.entry.id.clone(), failure));
                    false
                }
            }
        });
        for (id, failure) in failures {
            self.report(&id, &failure);
            self.keep_playable();
        }
    }

    /// Waits, this once, for every view to answer.
    pub fn catch_up(&mut self) {
        let waits = std::mem::replace(&mut self.waits, true);
        self.collect();
        self.waits = waits;
    }

    /// From now on waits for every view, as the last frame must.
    pub fn wait_for_views(&mut self) {
        self.waits = true;
        self.collect();
    }

    /// Whether a view has answered late, and missed something meanwhile.
    pub fn is_behind(&self) -> bool {
        self.views.iter().any(|view| view.is_behind)
    }

    /// Starts the graphics adapter if a picture needs it. Where there is none, the views that do are
    /// replaced or dropped, and the result is `false`: draw again.
    pub fn prepare(&mut self) -> bool {
        let needs_3d = |view: &View| view.shown().has_scene();
        let Some(Err(why)) =
            self.views.iter().any(needs_3d).then(|| self.renderer.start_3d().map(drop))
        else {
            return true;
        };
        let dropped: Vec<_> = self.views.extract_if(.., |view| needs_3d(view)).collect();
        if self.swapped.is_some() {
            self.swap();
        } else if self.configured.is_default {
            let notice = format!("Showing {LAST_RESORT} in place of 3d, as {why}.");
            tracing::warn!("{notice}");
            self.notify(&notice);
            self.configured.entries = [&[Entry::view(LAST_RESORT)], &self.unseen[..]].concat();
            self.cast_or_report(&self.configured.entries.clone());
        } else {
            let advice =
                "Install a Vulkan driver (on Debian, mesa-vulkan-drivers), or pick another view.";
            for view in dropped {
                self.report(
                    &view.entry.id,
                    &Failure::new(format!("draws in 3D, but {why}. {advice}")),
                );
            }
            self.keep_playable();
        }
        false
    }

    /// Whether the layers differ from those last shown.
    pub(crate) fn has_changed(&self) -> bool {
        self.changed
    }

    /// Whether the layers have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// What to show, from back to front, and the renderer to show it with.
    pub fn layers(&mut self) -> (Vec<Layer<'_>>, &mut Renderer) {
        let views = self.views.iter().map(|view| Layer { area: view.area, picture: view.shown() });
        let front = self.front.iter().map(|(area, picture)| Layer { area: *area, picture });
        (views.chain(front).collect(), &mut self.renderer)
    }

    fn report(&mut self, id: &str, failure: &Failure) {
        let message = format!("the view `{id}` {failure}");
        tracing::error!("{message}");
        self.notify(&message);
        self.failures.push((id.into(), message));
        (self.has_failed, self.changed) = (true, true);
    }
}
