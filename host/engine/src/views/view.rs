//! One running view.

use std::mem;

use headlong_config::{Entry, Region};
use headlong_plugin_api::core::{Event, PlayerId, Snapshot};
use headlong_plugin_api::draw::{Frame, Rect};
use headlong_plugin_api::sound::Listening;
use headlong_plugin_api::wire::{Failure, Output, Request, Step};
use headlong_render::Picture;

use crate::{Platform, Plugin, RenderThread, SoundTrack, Wait};

/// A picture estimated to take more milliseconds than this is rendered away from the loop.
const HEAVY: f32 = 50.0;

/// The moment that a view's sounds are wanted for.
#[derive(Clone, Copy)]
pub(crate) struct Sounding {
    pub(crate) real_time: f64,
    /// Game seconds for each real one.
    pub(crate) speed: f64,
}

/// What the request that is outstanding asked for.
#[derive(Clone, Copy)]
struct Asked {
    picture: bool,
    sounds: Option<Sounding>,
}

/// Where a heavy view's pictures are rendered, and the latest that is finished.
struct Aside {
    thread: Box<dyn RenderThread>,
    finished: Picture,
    is_busy: bool,
}

pub(super) struct View {
    pub(super) entry: Entry,
    pub(super) player: PlayerId,
    /// Whether it is everyone's. It is then given its events and its viewer ready chosen.
    pub(super) is_shared: bool,
    pub(super) area: Rect,
    /// What it last drew.
    pub(super) picture: Picture,
    pub(super) animates: bool,
    pub(super) has_drawn: bool,
    /// Whether it missed a step because it was still busy with an earlier one.
    pub(super) is_behind: bool,
    /// What its next call for sounds will be told.
    pub(super) listening: Listening,
    pub(super) previews: Vec<String>,
    /// Whether it keeps its place, but is no longer asked for anything, nor shown.
    is_held_back: bool,
    plugin: Box<dyn Plugin>,
    track: Box<dyn SoundTrack>,
    events: Vec<Event>,
    asked: Option<Asked>,
    aside: Option<Aside>,
}

impl View {
    pub(super) fn new(
        entry: Entry,
        player: PlayerId,
        is_shared: bool,
        plugin: Box<dyn Plugin>,
        track: Box<dyn SoundTrack>,
    ) -> Self {
        Self {
            entry,
            player,
            is_shared,
            area: Rect::default(),
            picture: Picture::default(),
            animates: false,
            has_drawn: false,
            is_behind: false,
            listening: Listening::default(),
            previews: Vec::new(),
            is_held_back: false,
            plugin,
            track,
            events: Vec::new(),
            asked: None,
            aside: None,
        }
    }

    pub(super) fn is_overlay(&self) -> bool {
        self.plugin.manifest().overlay
    }

    pub(super) fn is_sound_only(&self) -> bool {
        self.plugin.manifest().unseen
    }

    pub(super) fn region(&self) -> Region {
        self.entry.region.unwrap_or(if self.is_overlay() { Region::Overlay } else { Region::Tile })
    }

    /// What to show for it.
    pub(super) fn shown(&self) -> &Picture {
        self.aside.as_ref().map_or(&self.picture, |aside| &aside.finished)
    }

    pub(super) fn hold_back(&mut self) {
        self.is_held_back = true;
        self.is_behind = false;
        self.picture = Picture::default();
        self.aside = None;
    }

    pub(super) fn hear(&mut self, events: &[Event], narration: &[String]) {
        if !self.is_held_back {
            self.listening.narration.extend_from_slice(narration);
            self.events.extend(
                events.iter().filter(|event| self.is_shared || event.concerns(self.player)),
            );
        }
    }

    /// Passes on the events so far, and asks for a picture if there is a `frame`, and for its sounds.
    pub(super) fn ask(&mut self, game: &Snapshot, frame: Option<Frame>, sounds: Option<Sounding>) {
        if self.is_held_back {
            return;
        }
        self.is_behind =
            self.asked.is_some() || self.aside.as_ref().is_some_and(|aside| aside.is_busy);
        if self.is_behind || (frame.is_none() && sounds.is_none() && self.events.is_empty()) {
            return;
        }
        self.asked = Some(Asked { picture: frame.is_some(), sounds });
        let viewer = if self.is_shared { game.viewer } else { self.player };
        self.plugin.send(&Request::Step(Step {
            events: mem::take(&mut self.events),
            game: Snapshot { viewer, ..game.clone() },
            frame,
            listening: sounds.map(|_| mem::take(&mut self.listening)),
            ..Step::default()
        }));
    }

    /// Takes its answer, if that comes in time. Says whether what is shown for it has changed.
    pub(super) fn collect(
        &mut self,
        wait: Wait,
        has_fast_graphics: bool,
        platform: &dyn Platform,
    ) -> Result<bool, Failure> {
        if self.is_held_back {
            return Ok(false);
        }
        let mut has_changed = false;
        if let Some(reply) =
            self.plugin.receive(if self.asked.is_some() { wait } else { Wait::Briefly })
        {
            if self.is_behind {
                // An answer that was waited for wakes no one, and the step that it missed is still due.
                platform.wake();
            }
            has_changed = self.accept(reply?)?;
        }
        let is_heavy = has_changed
            && self.picture.cost(self.area.size(), has_fast_graphics).map_err(Failure::new)?
                > HEAVY;
        if wait == Wait::Forever || (has_changed && !is_heavy) {
            return Ok(self.aside.take().is_some() || has_changed);
        }
        if is_heavy {
            self.render_aside(platform);
        }
        let Some(aside) = &mut self.aside else { return Ok(false) };
        let Some(finished) = aside.thread.finished() else { return Ok(false) };
        aside.finished = finished;
        aside.is_busy = false;
        Ok(true)
    }

    fn render_aside(&mut self, platform: &dyn Platform) {
        let aside = self.aside.get_or_insert_with(|| {
            tracing::warn!(
                "the view `{}` draws too much to keep up, and will show fewer frames",
                self.entry.id
            );
            Aside { thread: platform.render_thread(), finished: Picture::default(), is_busy: false }
        });
        aside.thread.start(self.picture.clone(), self.area.size());
        aside.is_busy = true;
    }

    /// Plays a reply's sounds and checks its display list. Says whether its picture changed.
    fn accept(&mut self, output: Output) -> Result<bool, Failure> {
        let Some(asked) = self.asked.take() else { return Ok(false) };
        if let Some(Sounding { real_time, speed }) = asked.sounds {
            let played = self.track.play(&output.soundtrack, real_time, speed);
            played.map_err(|error| Failure::new(format!("{error:#}")))?;
            self.previews = output.soundtrack.previews;
        }
        self.has_drawn |= asked.picture || self.is_sound_only();
        if !asked.picture {
            return Ok(false);
        }
        self.animates = output.animate;
        let had_skipped = self.picture.skipped() > 0;
        let has_changed = self.picture.update(output.list).map_err(Failure::new)?;
        if !had_skipped && self.picture.skipped() > 0 {
            tracing::warn!(
                "the view `{}` was made for a later headlong; parts of it are left out",
                self.entry.id
            );
        }
        Ok(has_changed)
    }
}
