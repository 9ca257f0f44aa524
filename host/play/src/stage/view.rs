//! One running view.

use std::mem;
use std::time::{Duration, Instant};

use headlong_audio::Part;
use headlong_config::{Entry, Region};
use headlong_loader::{Plugin, Wake};
use headlong_plugin_api::core::{Event, PlayerId, Snapshot};
use headlong_plugin_api::draw::{Frame, Rect};
use headlong_plugin_api::sound::Listening;
use headlong_plugin_api::wire::{Failure, Reply, Request, Step};
use headlong_render::Picture;

use super::Sound;
use super::easel::Easel;

/// How long a frame waits for a view in a worker. One that has taken longer is not waited for until
/// it is quick again, and its pictures are shown as they come.
const PATIENCE: Duration = Duration::from_millis(8);

/// A picture estimated to take more milliseconds than this is rendered on a thread of its own.
const HEAVY: f32 = 50.0;

pub(super) struct View {
    pub(super) entry: Entry,
    pub(super) player: PlayerId,
    /// Whether it is everyone's. It is then given its events and its viewer ready chosen.
    pub(super) is_shared: bool,
    pub(super) area: Rect,
    /// What it last drew.
    pub(super) picture: Picture,
    /// Present while its pictures are too slow to render in the loop.
    easel: Option<Easel>,
    pub(super) animates: bool,
    pub(super) has_drawn: bool,
    /// Whether it missed a step because it was still busy with an earlier one.
    pub(super) is_behind: bool,
    /// Whether it keeps its place, but is no longer asked for anything, nor shown.
    is_held_back: bool,
    plugin: Plugin,
    events: Vec<Event>,
    /// When the outstanding request was made, and whether it asked for a picture.
    asked: Option<(Instant, bool)>,
    is_slow: bool,
    /// What its next call for sounds will be told.
    pub(super) listening: Listening,
    /// The real time of the game that it was last asked for sounds about.
    listened_at: Option<f64>,
    part: Part,
    pub(super) previews: Vec<String>,
}

impl View {
    pub(super) fn new(entry: Entry, player: PlayerId, is_shared: bool, plugin: Plugin) -> Self {
        let (area, picture, events, listening, part, previews) = Default::default();
        Self {
            entry,
            player,
            is_shared,
            area,
            picture,
            easel: None,
            animates: false,
            has_drawn: false,
            is_behind: false,
            is_held_back: false,
            plugin,
            events,
            asked: None,
            is_slow: false,
            listening,
            listened_at: None,
            part,
            previews,
        }
    }

    pub(super) fn is_overlay(&self) -> bool {
        self.plugin.manifest().overlay
    }

    pub(super) fn region(&self) -> Region {
        self.entry.region.unwrap_or(if self.is_overlay() { Region::Overlay } else { Region::Tile })
    }

    pub(super) fn is_unseen(&self) -> bool {
        self.plugin.manifest().unseen
    }

    pub(super) fn hold_back(&mut self) {
        self.is_held_back = true;
        self.is_behind = false;
        self.picture = Picture::default();
        self.easel = None;
    }

    pub(super) fn hear(&mut self, events: &[Event], narration: &[String]) {
        if self.is_held_back {
            return;
        }
        self.listening.narration.extend_from_slice(narration);
        self.events
            .extend(events.iter().filter(|event| self.is_shared || event.concerns(self.player)));
    }

    /// Passes on the events so far, and asks for its sounds, and for a picture if there is a `frame`.
    pub(super) fn ask(&mut self, game: &Snapshot, frame: Option<Frame>, sound: &Sound) {
        if self.is_held_back {
            return;
        }
        self.is_behind = self.asked.is_some() || self.easel.as_ref().is_some_and(Easel::is_busy);
        if self.is_behind || (frame.is_none() && self.events.is_empty() && !sound.is_wanted()) {
            return;
        }
        self.asked = Some((Instant::now(), frame.is_some()));
        self.listened_at = sound.is_wanted().then_some(sound.now);
        let game = Snapshot {
            viewer: if self.is_shared { game.viewer } else { self.player },
            ..game.clone()
        };
        self.plugin.send(&Request::Step(Step {
            events: mem::take(&mut self.events),
            game,
            frame,
            listening: self.listened_at.map(|_| mem::take(&mut self.listening)),
            ..Step::default()
        }));
    }

    /// Takes its answer if that has come or, with `wait`, whenever it comes. Says whether its picture
    /// changed.
    pub(super) fn collect(
        &mut self,
        wait: bool,
        sound: &mut Sound,
        is_hurried: bool,
    ) -> Result<bool, Failure> {
        if self.is_held_back {
            return Ok(false);
        }
        let reply = match self.asked {
            Some(_) if wait => Some(self.plugin.wait()),
            Some((when, _)) if !self.is_slow => self.plugin.receive(when + PATIENCE),
            _ => self.plugin.receive(Instant::now()),
        };
        self.is_slow = self.asked.map_or(self.is_slow, |(when, _)| when.elapsed() >= PATIENCE);
        if self.is_behind && reply.is_some() {
            // An answer that was waited for wakes no one, and the step that it missed is still due.
            headlong_loader::wake(Wake::Worker);
        }
        let changed = reply.map_or(Ok(false), |reply| self.accept(reply, sound))?;
        let is_heavy = changed
            && self.picture.cost(self.area.size(), is_hurried).map_err(Failure::new)? > HEAVY;
        if wait || (changed && !is_heavy) {
            return Ok(self.easel.take().is_some() || changed);
        }
        if is_heavy {
            let easel = self.easel.get_or_insert_with(|| {
                tracing::warn!(
                    "the view `{}` draws too much to keep up, and will show fewer frames",
                    self.entry.id
                );
                Easel::new()
            });
            easel.start(self.picture.clone(), self.area.size());
        }
        Ok(self.easel.as_mut().is_some_and(Easel::collect))
    }

    /// What to show for it.
    pub(super) fn shown(&self) -> &Picture {
        self.easel.as_ref().map_or(&self.picture, Easel::picture)
    }

    fn accept(&mut self, reply: Reply, sound: &mut Sound) -> Result<bool, Failure> {
        let output = reply?;
        if let Some(now) = self.listened_at.take() {
            let played = sound.audio.play(&mut self.part, &output.soundtrack, now, sound.speed);
            played.map_err(|error| Failure::new(format!("{error:#}")))?;
            self.previews = output.soundtrack.previews;
        }
        self.has_drawn |= self.is_unseen();
        if !self.asked.take().is_some_and(|(_, drew)| drew) {
            return Ok(false);
        }
        (self.animates, self.has_drawn) = (output.animate, true);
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
