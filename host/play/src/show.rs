//! A show: a session and its stage, and what passes between them in each turn of the loop.

use std::io::{self, ErrorKind};
use std::time::Instant;

use headlong_config::{Config, GameKind, Settings};
use headlong_plugin_api::Source;
use headlong_plugin_api::core::{Event, EventKind, Phase, Snapshot};
use headlong_plugin_api::draw::{Canvas, Frame};
use headlong_plugin_api::glam::Vec2;

use crate::display::Display;
use crate::menu::Menu;
use crate::narrator::Moment;
use crate::records::Records;
use crate::tally::Tally;
use crate::{Director, Session, Stage};

/// An unwatched game with no `--duration` stops at this `t`.
pub(crate) const HOUR: f64 = 3600.0;
/// Seconds of frames after game over, for the views to finish what they were showing.
const AFTERMATH: f64 = 1.5;
/// Seconds that a run with no one watching waits for a lost signal.
pub(crate) const LONGEST_LOSS: f64 = 5.0;
/// The most players whose every press gets a frame of its own.
const MOST_ANSWERED_AT_ONCE: u8 = 4;

/// How a run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// As it should.
    Done,
    /// A plugin failed with no one watching, or an output could not be written.
    Failed,
}

/// A session, its stage and their outputs, ready to run.
pub struct Show {
    /// The inputs and the rules.
    pub session: Session,
    /// The views.
    pub stage: Stage,
    /// The settings in force.
    pub settings: Settings,
    /// Game seconds for each real one. At 0 the game is frozen, with no pause screen.
    pub speed: f64,
    /// What those settings were read from.
    pub config: Config,
    pub(crate) menu: Menu,
    /// The best score before this game.
    pub(crate) best: Option<f64>,
    /// Whether the player has asked to be told the score.
    pub(crate) wants_status: bool,
    /// Real seconds since the start.
    pub(crate) now: f64,
    pub(crate) director: Option<Box<dyn Director>>,
    pub(crate) records: Records,
    /// Whether no one is at the keys, so that the run ends with its game.
    pub unattended: bool,
    /// Seconds since the start, not counting pauses.
    pub(crate) clock: f64,
    pub(crate) is_done: bool,
    pub(crate) outcome: Outcome,
    pub(crate) tally: Tally,
}

impl Show {
    /// Has the views draw once more, at `size`, with the graphics adapter ready if they need it.
    pub(crate) fn compose(&mut self, size: Vec2) {
        let game = self.session.snapshot();
        self.stage.wait_for_views();
        self.draw(&game, Some(size));
        self.prepare(&game, size);
    }

    /// Notes a failure to write an output. A reader that has had enough is not one.
    pub(crate) fn note(&mut self, result: io::Result<()>) {
        if let Some(error) = result.err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            tracing::error!("the game stopped, as its output could not be written: {error}");
            self.outcome = Outcome::Failed;
        }
    }

    /// Lets `seconds` of game time go by.
    pub fn pass(&mut self, seconds: f64) {
        if self.session.phase() != Phase::Suspended {
            self.clock += seconds;
        }
        let seconds = self.session.less_standstill(seconds);
        self.session.advance_to((self.session.now() + seconds).min(self.last_moment()));
    }

    /// Passes on the session's news and, if there is any or `draw` says so, shows a frame.
    /// Returns the events.
    pub(crate) fn present(
        &mut self,
        display: &mut dyn Display,
        draw: bool,
    ) -> io::Result<Vec<Event>> {
        self.direct(|director, show| director.update(show));
        if self.is_senseless() {
            self.session.suspend();
        }
        self.obey();
        let news = self.session.take_news();
        let game = self.session.snapshot();
        self.records.keep(&news, &game)?;
        self.direct(|director, _| director.hear(&news));
        if news.events.iter().any(|event| matches!(event.kind, EventKind::CountdownStarted { .. }))
        {
            self.best = self.records.best();
        }
        if let Some(mishap) = self.records.mishap.take() {
            self.stage.notify(&mishap);
            self.outcome = if self.unattended { Outcome::Failed } else { self.outcome };
        }
        for (_, failure) in news.failures {
            tracing::error!("{failure}");
            self.stage.notify(&failure);
            if self.unattended {
                (self.is_done, self.outcome) = (true, Outcome::Failed);
            }
        }

        let card = self.card(&game);
        let wants_status = std::mem::take(&mut self.wants_status);
        let moment = Moment {
            events: &news.events,
            game: &game,
            card: card.as_ref(),
            language: self.settings.language,
            wants_status,
        };
        display.tell(&moment)?;
        self.stage.hear(&moment);
        self.stage.sound.advance(self.now, self.speed)?;
        let has_news =
            !news.events.is_empty() || self.stage.deadline().is_some_and(|at| at <= Instant::now());
        if draw || (has_news && !self.waits_for_frames()) {
            self.draw(&game, display.size());
        }
        if let Some(size) = display.size().filter(|_| display.is_watched()) {
            self.prepare(&game, size);
            if self.stage.has_changed() {
                self.direct(|director, show| director.review(show));
            }
            let changed = self.stage.take_changed();
            if changed {
                self.tally.count();
            }
            let (layers, renderer) = self.stage.layers();
            display.show(&layers, renderer, changed)?;
        }
        Ok(news.events)
    }

    fn draw(&mut self, game: &Snapshot, size: Option<Vec2>) {
        let for_views = size
            .map(|size| self.director.as_ref().map_or(size, |director| director.stage_size(size)));
        self.stage.draw(game, for_views, self.clock);
        let blank = |size| {
            Canvas::for_frame(Frame { text_scale: 1.0, ..Frame::new(size, &game.preferences) })
        };
        if let Some(mut canvas) = size.filter(|_| self.director.is_some()).map(blank) {
            self.direct(|director, show| director.draw(game, show, &mut canvas));
            self.stage.decorate(&canvas);
        }
    }

    fn prepare(&mut self, game: &Snapshot, size: Vec2) {
        while !self.stage.prepare() {
            self.draw(game, Some(size));
        }
    }

    /// One player's press is drawn at once. A crowd's, and a world's many events, wait for the next frame, or there
    /// would be hundreds.
    pub(crate) fn waits_for_frames(&self) -> bool {
        (self.settings.players > MOST_ANSWERED_AT_ONCE
            || matches!(self.settings.game.kind, GameKind::Convoy | GameKind::Arena))
            && self.is_moving()
    }

    pub(crate) fn is_moving(&self) -> bool {
        match self.session.phase() {
            _ if self.speed == 0.0 || (self.session.is_replay() && !self.session.has_more()) => {
                false
            }
            Phase::Countdown | Phase::Playing => true,
            Phase::Suspended => false,
            _ => {
                self.stage.animates()
                    || self.session.ended_at().is_some_and(|t| self.session.now() < t + AFTERMATH)
            }
        }
    }

    /// Whether a player who goes by ear alone has lost the sound.
    pub(crate) fn is_senseless(&self) -> bool {
        self.stage.sound.audio.lacks_speaker()
            && !self.menu.is_lines
            && self.stage.is_only_heard()
            && self.is_played_by_hand()
    }

    pub(crate) fn is_played_by_hand(&self) -> bool {
        !self.unattended && self.settings.duration.is_none() && !self.session.has(Source::Bot)
    }

    pub(crate) fn last_moment(&self) -> f64 {
        self.settings.duration.unwrap_or(if self.unattended && !self.session.is_replay() {
            HOUR
        } else {
            f64::INFINITY
        })
    }

    pub(crate) fn is_finished(&self) -> bool {
        let is_late = self.session.now() >= self.last_moment();
        if self.session.is_replay() {
            return self.is_done || is_late || (self.unattended && !self.session.has_more());
        }
        if self.is_done || !self.unattended || self.session.ended_at().is_some() {
            return self.is_done || is_late || self.unattended;
        }
        let is_lost = self.session.loss().is_some_and(|(when, _)| self.now >= when + LONGEST_LOSS);
        let is_stuck =
            self.session.phase() == Phase::Suspended && !self.session.has(Source::Device);
        if is_lost {
            tracing::warn!("Stopped: an input's signal was lost, and has not come back.");
        } else if is_stuck {
            tracing::warn!("Stopped: the game is paused, and no input can continue it.");
        } else if is_late && self.settings.duration.is_none() {
            tracing::warn!("Stopped after an hour of game time. Set --duration to run for longer.");
        }
        is_lost || is_stuck || is_late
    }
}
