//! The one loop that serves every display, on a virtual clock or a real one.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use headlong_loader::Wake;
use headlong_plugin_api::DeviceEvent;

use crate::clock::Clock;
use crate::display::Display;
use crate::{App, Signal};

/// After a stall this long the player's hands are elsewhere, so the game pauses.
const LONG_STALL: Duration = Duration::from_secs(2);
/// The longest the game holds still to learn whether a key was a press.
const LONGEST_UNDECIDED: Duration = Duration::from_millis(150);

/// Signals, each with the moment at which it was seen.
pub(crate) type Inbox = Receiver<(Instant, Signal)>;

impl App {
    /// Runs in real time. It sleeps until a signal, a deadline of the engine's, or the next frame.
    pub(crate) fn run_live(&mut self, display: &mut dyn Display, inbox: &Inbox) -> io::Result<()> {
        let rate = self.engine.settings().fps.unwrap_or(display.rate());
        let period = Duration::from_secs(1).checked_div(rate).unwrap_or_default();
        let epoch = Instant::now();
        if display.is_watched() && self.engine.settings().audio.speaker {
            self.desktop
                .audio
                .borrow_mut()
                .play_aloud(epoch, || headlong_loader::wake(Wake::Worker));
        }
        let mut clock = Clock::starting(epoch);
        let mut next_frame = epoch;
        let mut must_redraw = true;
        loop {
            let began = Instant::now();
            let frame_is_due = self.engine.is_moving() && began >= next_frame;
            if frame_is_due {
                // Frames keep to their beat, but lost ones are not made up.
                next_frame = (next_frame + period).max(began + period / 2);
                // A mouse can report a thousand times a second, so its moves are added up for each frame.
                if let Some(by) = display.take_motion() {
                    self.engine.device(&DeviceEvent::MouseMoved { by });
                }
            }
            self.present(display, must_redraw || frame_is_due)?;
            display.capture(self.engine.session.captures());
            self.records.flush_log()?;
            if self.engine.is_finished() {
                return Ok(());
            }

            let mut planned = clock.after(self.engine.next_call_in());
            if self.engine.is_moving() {
                planned = planned.min(next_frame);
            }
            let first = wait(inbox, planned);
            let stall = clock.woke(planned, Instant::now());
            if stall.is_some_and(|stall| stall > LONG_STALL) && self.engine.is_played_by_hand() {
                self.engine.session.suspend();
            }
            must_redraw = self.handle_all(first, inbox, &mut clock, display);
            self.keep_time(&mut clock, Instant::now());
        }
    }

    /// Handles each signal at its own moment. Returns whether the views should draw again.
    fn handle_all(
        &mut self,
        mut next: Option<(Instant, Signal)>,
        inbox: &Inbox,
        clock: &mut Clock,
        display: &mut dyn Display,
    ) -> bool {
        let mut must_redraw = false;
        // While a key is undecided, time stands at that key, whatever else signals meanwhile.
        let mut held_until = None;
        while let Some((when, signal)) = next {
            if held_until.is_none() || matches!(signal, Signal::Device(_) | Signal::Undecided) {
                self.keep_time(clock, when);
                held_until = (signal == Signal::Undecided).then(|| when + LONGEST_UNDECIDED);
            }
            must_redraw |= self.handle(signal, display);
            self.engine.obey();
            next = match held_until {
                Some(until) => wait(inbox, until),
                None => inbox.try_recv().ok(),
            };
        }
        must_redraw
    }

    fn keep_time(&mut self, clock: &mut Clock, moment: Instant) {
        self.engine.pass(clock.count_to(moment) * self.engine.speed);
        self.engine.set_real_time(clock.elapsed());
    }

    fn handle(&mut self, signal: Signal, display: &mut dyn Display) -> bool {
        match signal {
            Signal::Device(DeviceEvent::KeyDown(key)) if self.tool.is_some() => {
                if self.with_tool(|tool, app| tool.intercept(&key, app)) != Some(true) {
                    let claimed = self.engine.device(&DeviceEvent::KeyDown(key.clone()));
                    self.with_tool(|tool, app| tool.key(&key, claimed, app));
                }
                return true;
            }
            Signal::Device(DeviceEvent::FocusLost)
                if self.tool.as_ref().is_some_and(|tool| tool.plays_unfocused()) => {}
            Signal::Device(event) => _ = self.engine.device(&event),
            Signal::Nudge => return !self.engine.is_moving(),
            Signal::Plugin(Wake::Input) => {
                self.engine.session.wake_inputs();
                // Someone may have joined.
                return !self.engine.is_moving();
            }
            Signal::Plugin(Wake::Worker) => {
                self.collect_pictures(self.engine.views.wait);
                self.engine.session.check_inputs();
                return self.engine.views.is_behind() && !self.engine.is_moving();
            }
            Signal::Redraw => {
                display.invalidate();
                return true;
            }
            Signal::QuitKey if !self.engine.session.heeds_the_quit_key() => {}
            Signal::QuitKey | Signal::Quit => self.engine.quit(),
            Signal::Undecided => {}
        }
        false
    }

    /// Runs as fast as it goes, a frame at a time. The same config gives the same run.
    pub(crate) fn run_virtual(
        &mut self,
        display: &mut dyn Display,
        inbox: &Inbox,
    ) -> io::Result<()> {
        let mut rate =
            f64::from(self.engine.settings().fps.filter(|&fps| fps > 0).unwrap_or(display.rate()));
        if self.engine.views.is_empty() && !display.is_watched() {
            // With nothing to draw or tell, the steps are only there to keep the news short.
            rate = 0.1;
        }
        // Frame times are counted, not summed, so that they are round numbers.
        let mut start = self.engine.session.game_time();
        let mut frame = 0.0;
        loop {
            self.present(display, true)?;
            let is_told_to_quit = inbox
                .try_iter()
                .any(|(_, signal)| matches!(signal, Signal::Quit | Signal::QuitKey));
            if self.engine.is_finished() || self.engine.speed == 0.0 || is_told_to_quit {
                return Ok(());
            }
            let before = self.engine.session.game_time();
            frame += 1.0;
            self.engine.skip_to(start + frame / rate);
            if self.engine.session.game_time() < before {
                start = self.engine.session.game_time();
                frame = 0.0;
            }
        }
    }
}

fn wait(inbox: &Inbox, until: Instant) -> Option<(Instant, Signal)> {
    inbox.recv_timeout(until.saturating_duration_since(Instant::now())).ok()
}
