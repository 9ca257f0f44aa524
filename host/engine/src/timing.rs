//! Time: how it is let pass, when the engine must next be called, and when a run is over.
//!
//! `real_time` is seconds since the program began. `game_time` is the `t` of events, which stops in a pause
//! and starts again with each game.

use headlong_plugin_api::Source;
use headlong_plugin_api::core::Phase;

use crate::Engine;

/// An unwatched game with no `--duration` stops at this game time.
const HOUR: f64 = 3600.0;
/// Seconds of frames after game over, for the views to finish what they were showing.
const AFTERMATH: f64 = 1.5;
/// Seconds that a run with no one watching waits for a lost signal.
const LONGEST_LOSS: f64 = 5.0;
/// The most players whose every press gets a frame of its own.
const MOST_ANSWERED_AT_ONCE: u8 = 4;

impl Engine {
    /// Lets `seconds` of game time go by.
    pub fn pass(&mut self, seconds: f64) {
        if self.session.phase() != Phase::Suspended {
            self.play_time += seconds;
        }
        let seconds = self.session.less_standstill(seconds);
        self.session.advance_to((self.session.game_time() + seconds).min(self.last_moment()));
    }

    /// Says what the real time is.
    pub fn set_real_time(&mut self, real_time: f64) {
        self.session.set_real_time(real_time);
        self.views.real_time = real_time;
    }

    /// Goes straight to a game time, where no real clock runs. Real time is then taken to keep up.
    pub fn skip_to(&mut self, game_time: f64) {
        let before = self.session.game_time();
        self.session.advance_to(game_time.min(self.last_moment()));
        self.play_time += (self.session.game_time() - before).max(0.0);
        self.set_real_time(self.play_time);
    }

    /// The real seconds until the engine must be called again, apart from the frames of a [moving](Self::is_moving) game.
    pub fn next_call_in(&self) -> f64 {
        let now = self.session.real_time();
        let mut real_times = vec![self.session.alarm(), self.menu.alarm(now)];
        if let Some(t) = self.session.deadline()
            && self.speed > 0.0
        {
            real_times.push(Some(
                now + (t.min(self.last_moment()) - self.session.game_time()) / self.speed,
            ));
        }
        if let Some(loss) = self.session.loss()
            && !self.mode.is_attended()
        {
            real_times.push(Some(loss.since + LONGEST_LOSS));
        }
        if !self.waits_for_frames() {
            real_times.push(self.views.due_at());
        }
        real_times.into_iter().flatten().fold(now + HOUR, f64::min) - now
    }

    /// Whether to draw at once, and not wait for the next frame, given whether there were events.
    pub fn wants_a_picture(&self, has_events: bool) -> bool {
        let is_due = self.views.due_at().is_some_and(|due| due <= self.session.real_time());
        (has_events || is_due) && !self.waits_for_frames()
    }

    /// One player's press is drawn at once. A crowd's, and a world's many events, wait for the next frame,
    /// or there would be hundreds.
    fn waits_for_frames(&self) -> bool {
        (self.settings().players > MOST_ANSWERED_AT_ONCE || self.session.game().info.is_busy)
            && self.is_moving()
    }

    /// Whether frames should come steadily.
    pub fn is_moving(&self) -> bool {
        if self.speed == 0.0 || (self.session.is_replay() && !self.session.has_more()) {
            return false;
        }
        match self.session.phase() {
            Phase::Countdown | Phase::Playing => true,
            Phase::Suspended => false,
            _ => {
                let has_just_ended = self
                    .session
                    .ended_at()
                    .is_some_and(|t| self.session.game_time() < t + AFTERMATH);
                has_just_ended || self.views.animates()
            }
        }
    }

    /// Whether a person plays, for as long as they like.
    pub fn is_played_by_hand(&self) -> bool {
        self.mode.is_attended()
            && self.settings().duration.is_none()
            && !self.session.has(Source::Bot)
    }

    /// The game time at which the run stops.
    pub fn last_moment(&self) -> f64 {
        let could_be_endless = !self.mode.is_attended() && !self.session.is_replay();
        self.settings().duration.unwrap_or(if could_be_endless { HOUR } else { f64::INFINITY })
    }

    /// Whether the run is over. Where that would be a surprise, it says why.
    pub fn is_finished(&self) -> bool {
        let is_late = self.session.game_time() >= self.last_moment();
        if self.has_quit || self.mode.is_attended() {
            return self.has_quit || is_late;
        }
        if self.session.is_replay() {
            return is_late || !self.session.has_more();
        }
        if self.session.ended_at().is_some() {
            return true;
        }
        let real_time = self.session.real_time();
        let is_lost =
            self.session.loss().is_some_and(|loss| real_time >= loss.since + LONGEST_LOSS);
        let is_stuck =
            self.session.phase() == Phase::Suspended && !self.session.has(Source::Device);
        if is_lost {
            tracing::warn!("Stopped: an input's signal was lost, and has not come back.");
        } else if is_stuck {
            tracing::warn!("Stopped: the game is paused, and no input can continue it.");
        } else if is_late && self.settings().duration.is_none() {
            tracing::warn!("Stopped after an hour of game time. Set --duration to run for longer.");
        }
        is_lost || is_stuck || is_late
    }
}
