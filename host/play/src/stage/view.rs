//! One running view.

use std::mem;
use std::time::{Duration, Instant};

use headlong_config::Entry;
use headlong_loader::Plugin;
use headlong_plugin_api::core::{Event, PlayerId, Snapshot};
use headlong_plugin_api::draw::{Frame, Rect};
use headlong_plugin_api::wire::{Failure, Reply, Request, Step};
use headlong_render::Picture;

/// How long a frame waits for a view in a worker. One that has taken longer is not waited for until
/// it is quick again, and its pictures are shown as they come.
const PATIENCE: Duration = Duration::from_millis(8);

pub(super) struct View {
    pub(super) entry: Entry,
    pub(super) player: PlayerId,
    pub(super) area: Rect,
    pub(super) picture: Picture,
    pub(super) animates: bool,
    /// Whether it missed a step because it was still busy with an earlier one.
    pub(super) is_behind: bool,
    plugin: Plugin,
    events: Vec<Event>,
    /// When the outstanding request was made, and whether it asked for a picture.
    asked: Option<(Instant, bool)>,
    is_slow: bool,
}

impl View {
    pub(super) fn new(entry: Entry, player: PlayerId, plugin: Plugin) -> Self {
        let (area, picture, events) = Default::default();
        Self {
            entry,
            player,
            area,
            picture,
            animates: false,
            is_behind: false,
            plugin,
            events,
            asked: None,
            is_slow: false,
        }
    }

    pub(super) fn hear(&mut self, events: &[Event]) {
        self.events.extend(events.iter().filter(|event| event.concerns(self.player)));
    }

    /// Passes on the events so far, and asks for a picture if there is a `frame`.
    pub(super) fn ask(&mut self, game: &Snapshot, frame: Option<Frame>) {
        self.is_behind = self.asked.is_some();
        if self.is_behind || (frame.is_none() && self.events.is_empty()) {
            return;
        }
        self.asked = Some((Instant::now(), frame.is_some()));
        let game = Snapshot { viewer: self.player, ..game.clone() };
        self.plugin.send(&Request::Step(Step {
            events: mem::take(&mut self.events),
            game,
            frame,
            ..Step::default()
        }));
    }

    /// Takes its answer if that has come or, with `wait`, whenever it comes. Says whether its picture
    /// changed.
    pub(super) fn collect(&mut self, wait: bool) -> Result<bool, Failure> {
        let reply = match self.asked {
            Some(_) if wait => Some(self.plugin.wait()),
            Some((when, _)) if !self.is_slow => self.plugin.receive(when + PATIENCE),
            _ => self.plugin.receive(Instant::now()),
        };
        self.is_slow = self.asked.map_or(self.is_slow, |(when, _)| when.elapsed() >= PATIENCE);
        reply.map_or(Ok(false), |reply| self.accept(reply))
    }

    fn accept(&mut self, reply: Reply) -> Result<bool, Failure> {
        let output = reply?;
        if !self.asked.take().is_some_and(|(_, drew)| drew) {
            return Ok(false);
        }
        self.animates = output.animate;
        let skipped = self.picture.skipped();
        let changed = self.picture.update(output.list).map_err(Failure::new)?;
        if skipped == 0 && self.picture.skipped() > 0 {
            tracing::warn!(
                "the view `{}` was made for a later headlong; parts of it are left out",
                self.entry.id
            );
        }
        Ok(changed)
    }
}
