//! The app: the engine, with the renderer, the files that it writes, and the tool that steers it.

use std::io::{self, ErrorKind};
use std::rc::Rc;

use headlong_audio::Wav;
use headlong_engine::{Engine, Wait};
use headlong_plugin_api::core::{Event, Snapshot};
use headlong_plugin_api::draw::{Canvas, Frame};
use headlong_plugin_api::glam::Vec2;
use headlong_recording::Cause;
use headlong_render::Renderer;

use crate::display::{Display, Nowhere};
use crate::frame_counter::FrameCounter;
use crate::records::Records;
use crate::{Desktop, Tool};

/// How a command went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// As it should.
    Done,
    /// A plugin failed with no one watching, or an output could not be written.
    Failed,
}

/// The engine and its outputs, ready to run.
pub struct App {
    /// The game, its inputs and its views.
    pub engine: Engine,
    /// The engine's platform.
    pub desktop: Rc<Desktop>,
    pub(crate) tool: Option<Box<dyn Tool>>,
    pub(crate) records: Records,
    pub(crate) wav: Option<Wav>,
    pub(crate) renderer: Renderer,
    pub(crate) exit: Exit,
    frames: FrameCounter,
}

impl App {
    pub(crate) fn new(
        engine: Engine,
        desktop: Rc<Desktop>,
        tool: Option<Box<dyn Tool>>,
        records: Records,
        wav: Option<Wav>,
    ) -> Self {
        let mut app = Self {
            engine,
            desktop,
            tool,
            records,
            wav,
            renderer: Renderer::default(),
            exit: Exit::Done,
            frames: FrameCounter::default(),
        };
        app.follow_the_settings();
        app
    }

    /// One turn of the loop: updates the engine, keeps its news and, if there is any or `is_due` says so,
    /// shows a frame. Returns the events.
    pub(crate) fn present(
        &mut self,
        display: &mut dyn Display,
        is_due: bool,
    ) -> io::Result<Vec<Event>> {
        self.with_tool(|tool, app| tool.update(app));
        self.engine.card = self.tool.as_ref().and_then(|tool| tool.card());
        let update = self.engine.update();
        let news = &update.news;
        if news.causes.iter().any(|(_, timed)| matches!(timed.cause, Cause::Change { .. })) {
            self.follow_the_settings();
        }
        self.records.keep(news)?;
        self.with_tool(|tool, _| tool.hear(news));
        let mishap = self.records.mishap.take();
        if let Some(mishap) = &mishap {
            self.engine.views.notify(mishap);
        }
        if !self.engine.mode.is_attended() && (mishap.is_some() || !news.failures.is_empty()) {
            self.exit = Exit::Failed;
        }
        display.tell(&update)?;
        self.save_sound_until(self.engine.session.real_time())?;

        if is_due || self.engine.wants_a_picture(!news.events.is_empty()) {
            self.draw(&update.game, display.size());
        }
        if let Some(size) = display.size()
            && display.is_watched()
        {
            self.start_3d_if_needed(&update.game, size);
            let has_changed = self.engine.take_changed();
            if has_changed {
                self.with_tool(|tool, app| tool.review(app));
                self.frames.count();
            }
            display.show(&self.engine.layers(), &mut self.renderer, has_changed)?;
        }
        Ok(update.news.events)
    }

    pub(crate) fn draw(&mut self, game: &Snapshot, size: Option<Vec2>) {
        self.engine.views.has_fast_graphics = self.renderer.has_fast_graphics();
        let (Some(size), Some(tool)) = (size, &self.tool) else {
            return self.engine.draw(game, size);
        };
        self.engine.draw(game, Some(tool.room_for_views(size)));
        let mut canvas =
            Canvas::for_frame(Frame { text_scale: 1.0, ..Frame::new(size, &game.preferences) });
        self.with_tool(|tool, app| tool.draw(game, app, &mut canvas));
        self.engine.decorate(&canvas);
    }

    /// Starts the graphics adapter if a picture needs it. Where there is none, other views are drawn.
    pub(crate) fn start_3d_if_needed(&mut self, game: &Snapshot, size: Vec2) {
        while self.engine.views.needs_3d()
            && let Err(why) = self.renderer.start_3d()
        {
            self.engine.views.give_up_3d(&why.to_string(), &self.engine.session.config().settings);
            self.draw(game, Some(size));
        }
    }

    /// Takes the pictures that have arrived, waiting for them so long.
    pub(crate) fn collect_pictures(&mut self, wait: Wait) {
        let usual = std::mem::replace(&mut self.engine.views.wait, wait);
        self.engine.views.collect(&self.engine.session.config().settings);
        self.engine.views.wait = usual;
    }

    /// Plays on to game time `t` at once, with the views drawing every frame on the way. The tool is busy
    /// calling this, so the events go to `hear`.
    pub fn hurry_to(&mut self, t: f64, mut hear: impl FnMut(&Event)) -> io::Result<()> {
        let mut unseen = Nowhere(self.engine.settings().size.map(f32::from).into());
        self.engine.is_hushed = true;
        loop {
            let session = &self.engine.session;
            let is_stopped = session.deadline().is_none()
                || (session.is_replay() && session.ended_at().is_some());
            if is_stopped || session.game_time() >= t.min(self.engine.last_moment()) {
                break;
            }
            for event in self.present(&mut unseen, true)? {
                hear(&event);
            }
            self.collect_pictures(Wait::Forever);
            self.engine.pass((t - self.engine.session.game_time()).min(1.0 / 60.0));
        }
        self.engine.is_hushed = false;
        Ok(())
    }

    /// Notes a failure to write an output. A reader that has had enough is not one.
    pub(crate) fn note(&mut self, result: io::Result<()>) {
        if let Err(error) = result
            && error.kind() != ErrorKind::BrokenPipe
        {
            tracing::error!("the game stopped, as its output could not be written: {error}");
            self.exit = Exit::Failed;
        }
    }

    /// Lends the app to its tool, if it has one.
    pub(crate) fn with_tool<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Tool, &mut Self) -> T,
    ) -> Option<T> {
        let mut tool = self.tool.take()?;
        let result = act(tool.as_mut(), self);
        self.tool = Some(tool);
        Some(result)
    }

    fn follow_the_settings(&mut self) {
        self.renderer.fast_graphics = self.engine.settings().fast_graphics;
        self.tune_sound();
    }
}
