//! The one loop that serves every display, on a virtual clock or a real one.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use headlong_loader::Wake;
use headlong_plugin_api::DeviceEvent;

use crate::clock::Clock;
use crate::display::Display;
use crate::show::{HOUR, LONGEST_LOSS};
use crate::{Show, Signal};

/// After a stall this long the player's hands are elsewhere, so the game pauses.
const LONG_STALL: Duration = Duration::from_secs(2);
/// The longest the game holds still to learn whether a key was a press.
const LONGEST_UNDECIDED: Duration = Duration::from_millis(150);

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
                || signals
                    .try_iter()
                    .any(|(_, signal)| matches!(signal, Signal::Quit | Signal::QuitKey))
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
            // A mouse can report a thousand times a second, so its moves are added up for each frame.
            if let Some(by) = frame_is_due.then(|| display.take_motion()).flatten() {
                self.session.device(&DeviceEvent::MouseMoved { by });
            }
            self.present(display, redraw || frame_is_due)?;
            display.capture(self.session.captures());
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
            let planned = [
                game,
                alarm,
                self.is_moving().then_some(next_frame),
                self.stage.deadline().filter(|_| !self.waits_for_frames()),
            ];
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
            Signal::Plugin(Wake::Input) => {
                self.session.wake_inputs();
                // Someone may have joined.
                return !self.is_moving();
            }
            Signal::Plugin(Wake::Worker) => {
                self.stage.collect();
                self.session.check_inputs();
                return self.stage.is_behind() && !self.is_moving();
            }
            Signal::Redraw => {
                display.invalidate();
                return true;
            }
            Signal::QuitKey => self.is_done |= self.session.heeds_the_quit_key(),
            Signal::Quit => self.is_done = true,
            Signal::Undecided => {}
        }
        false
    }
}
