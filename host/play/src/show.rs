//! The one loop that serves every display.

use std::io::{self, ErrorKind};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use headlong_config::{Config, Settings};
use headlong_loader::Wake;
use headlong_plugin_api::core::{Event, EventKind, Phase, Snapshot};
use headlong_plugin_api::draw::{Canvas, Frame};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::{DeviceEvent, Source};

use crate::clock::Clock;
use crate::display::Display;
use crate::menu::Menu;
use crate::narrator::Moment;
use crate::records::Records;
use crate::{Director, Session, Signal, Stage};

/// An unwatched game with no `--duration` stops at this `t`.
const HOUR: f64 = 3600.0;
/// Seconds of frames after game over, for the views to finish what they were showing.
const AFTERMATH: f64 = 1.5;
/// After a stall this long the player's hands are elsewhere, so the game pauses.
const LONG_STALL: Duration = Duration::from_secs(2);
/// Seconds that a run with no one watching waits for a lost signal.
const LONGEST_LOSS: f64 = 5.0;
/// The longest the game holds still to learn whether a key was a press.
const LONGEST_UNDECIDED: Duration = Duration::from_millis(150);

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
}

impl Show {
    /// Runs as fast as it goes, a frame at a time. The same config gives the same run.
    pub(crate) fn run_virtual(
        &mut self,
        display: &mut dyn Display,
        signals: &Receiver<(Instant, Signal)>,
    ) -> io::Result<()> {
        // With nothing to draw or tell, the steps are only there to keep the news short.
        let rate = self.settings.fps.filter(|&fps| fps > 0).unwrap_or(display.rate());
        let rate =
            if self.stage.is_empty() && !display.is_watched() { 0.1 } else { f64::from(rate) };
        // Frame times are counted, not summed, so that they are round numbers.
        let (mut start, mut frame) = (self.session.now(), 0.0);
        loop {
            self.present(display, true)?;
            if self.is_finished()
                || self.speed == 0.0
                || signals.try_iter().any(|(_, signal)| signal == Signal::Quit)
            {
                return Ok(());
            }
            let before = self.session.now();
            frame += 1.0;
            self.session.advance_to((start + frame / rate).min(self.last_moment()));
            if self.session.now() < before {
                (start, frame) = (self.session.now(), 0.0);
            }
            self.clock += (self.session.now() - before).max(0.0);
            self.set_now(self.clock);
        }
    }

    /// Runs in real time. It sleeps until a signal, a deadline of the game's, or the next frame.
    pub(crate) fn run_live(
        &mut self,
        display: &mut dyn Display,
        signals: &Receiver<(Instant, Signal)>,
    ) -> io::Result<()> {
        let rate = self.settings.fps.unwrap_or(display.rate());
        let period = Duration::from_secs(1).checked_div(rate).unwrap_or_default();
        let epoch = Instant::now();
        let (mut clock, mut next_frame, mut redraw) = (Clock::starting(epoch), epoch, true);
        if display.is_watched() && self.settings.audio.speaker {
            self.stage.sound.audio.play_aloud(epoch, || headlong_loader::wake(Wake::Worker));
        }
        loop {
            let began = Instant::now();
            let frame_is_due = self.is_moving() && began >= next_frame;
            if frame_is_due {
                // Frames keep to their beat, but lost ones are not made up.
                next_frame = (next_frame + period).max(began + period / 2);
            }
            self.present(display, redraw || frame_is_due)?;
            self.records.flush_log()?;
            if self.is_finished() {
                return Ok(());
            }

            let game = self.session.deadline().filter(|_| self.speed > 0.0);
            let game = game.map(|t| {
                clock.after((t.min(self.last_moment()) - self.session.now()) / self.speed)
            });
            let gives_up = self
                .session
                .loss()
                .filter(|_| self.unattended)
                .map(|(when, _)| when + LONGEST_LOSS);
            let alarms =
                [self.session.alarm(), self.menu.alarm(self.now), gives_up].into_iter().flatten();
            let alarm = alarms.reduce(f64::min).map(|due| clock.after(due - self.now));
            let planned =
                [game, alarm, self.is_moving().then_some(next_frame), self.stage.deadline()];
            let planned = planned.into_iter().flatten().min().unwrap_or(clock.after(HOUR));
            let mut next =
                signals.recv_timeout(planned.saturating_duration_since(Instant::now())).ok();
            let stall = clock.woke(planned, Instant::now());
            if stall.is_some_and(|stall| stall > LONG_STALL) && self.is_played_by_hand() {
                self.session.suspend();
            }
            redraw = false;
            // While a key is undecided, time stands at that key, whatever else signals meanwhile.
            let mut held_until: Option<Instant> = None;
            while let Some((when, signal)) = next {
                if held_until.is_none() || matches!(signal, Signal::Device(_) | Signal::Undecided) {
                    self.keep_time(&mut clock, when);
                    held_until = (signal == Signal::Undecided).then(|| when + LONGEST_UNDECIDED);
                }
                redraw |= self.handle(signal, display);
                self.obey();
                next = match held_until {
                    Some(until) => {
                        signals.recv_timeout(until.saturating_duration_since(Instant::now())).ok()
                    }
                    None => signals.try_recv().ok(),
                };
            }
            self.keep_time(&mut clock, Instant::now());
        }
    }

    fn keep_time(&mut self, clock: &mut Clock, moment: Instant) {
        self.pass(clock.count_to(moment) * self.speed);
        self.set_now(clock.elapsed());
    }

    fn set_now(&mut self, now: f64) {
        self.now = now;
        self.session.set_clock(now);
    }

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

    /// Returns whether the views should draw again.
    fn handle(&mut self, signal: Signal, display: &mut dyn Display) -> bool {
        match signal {
            Signal::Device(DeviceEvent::KeyDown(key))
                if key.name() == "escape" && self.menu.back() => {}
            Signal::Device(DeviceEvent::KeyDown(key)) if self.director.is_some() => {
                if self.direct(|director, show| director.intercept(&key, show)) != Some(true) {
                    let claimed = self.session.device(&DeviceEvent::KeyDown(key.clone()));
                    self.direct(|director, show| director.key(&key, claimed, show));
                }
                return true;
            }
            Signal::Device(DeviceEvent::FocusLost)
                if self.director.as_ref().is_some_and(|d| d.plays_unfocused()) => {}
            Signal::Device(DeviceEvent::PointerDown(pointer)) if self.point_at(pointer.at) => {}
            Signal::Device(event) => _ = self.session.device(&event),
            Signal::Nudge => return !self.is_moving(),
            Signal::Plugin(Wake::Input) => self.session.wake_inputs(),
            Signal::Plugin(Wake::Worker) => {
                self.stage.collect();
                self.session.check_inputs();
                return self.stage.is_behind() && !self.is_moving();
            }
            Signal::Redraw => {
                display.invalidate();
                return true;
            }
            Signal::Quit => self.is_done = true,
            Signal::Undecided => {}
        }
        false
    }

    /// Lets `seconds` of game time go by.
    pub fn pass(&mut self, seconds: f64) {
        if self.session.phase() != Phase::Suspended {
            self.clock += seconds;
        }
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
        if draw
            || !news.events.is_empty()
            || self.stage.deadline().is_some_and(|at| at <= Instant::now())
        {
            self.draw(&game, display.size());
        }
        if let Some(size) = display.size().filter(|_| display.is_watched()) {
            self.prepare(&game, size);
            let changed = self.stage.take_changed();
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

    fn is_moving(&self) -> bool {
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

    fn is_played_by_hand(&self) -> bool {
        !self.unattended && self.settings.duration.is_none() && !self.session.has(Source::Bot)
    }

    pub(crate) fn last_moment(&self) -> f64 {
        self.settings.duration.unwrap_or(if self.unattended && !self.session.is_replay() {
            HOUR
        } else {
            f64::INFINITY
        })
    }

    fn is_finished(&self) -> bool {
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
