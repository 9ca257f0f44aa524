//! Runs a device and its [`Shaper`] off the game's thread, so that no flood of values reaches the loop.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use headlong_core::options::{Options, Read};
use headlong_core::{Action, Axis, Phase, Snapshot};
use serde::{Deserialize, Serialize};

use super::channel::nearest_turn;
use super::shaper::is_ordinary;
use super::{Shaper, Trigger, Tuning};
use crate::{Actions, Edge, Result, Waker};

/// How often time is let pass while a signal is on the move, and while all are still.
const TICKS: [Duration; 2] = [Duration::from_millis(5), Duration::from_millis(200)];
/// How soon a device that has failed is tried again.
const RETRY: Duration = Duration::from_millis(500);
/// A body tracker has about 500 signals.
const MOST_READINGS: usize = 2000;
/// More than a player makes in the time the host takes to ask. A flood's others are dropped.
const MOST_WAITING: usize = 200;
/// A shorter countdown leaves no time to come to rest after the movement that started the game.
const SHORTEST_COUNTDOWN: f64 = 2.0;

/// Every signal's latest value, for `headlong calibrate`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Readings {
    /// The values, by signal.
    pub values: BTreeMap<String, f32>,
    /// How they would be judged.
    pub tuning: Tuning,
}

#[derive(Debug)]
struct State {
    shaper: Shaper,
    waker: Waker,
    waiting: Vec<Edge>,
    sent: Vec<Action>,
    /// The game's axes, each with the level that the host was last told or woken for.
    axes: Vec<(Axis, f32)>,
    had_signal: bool,
    /// Whether the signal was lost since the last update, though it may be back.
    was_lost: bool,
    readings: Option<BTreeMap<String, f32>>,
    is_ticking_fast: bool,
    is_wanted: bool,
}

impl State {
    fn has_moved(&self) -> bool {
        self.axes.iter().any(|&(axis, level)| self.shaper.level_of(axis) != level)
    }

    fn note_levels(&mut self) {
        self.axes.iter_mut().for_each(|(axis, level)| *level = self.shaper.level_of(*axis));
    }

    /// Wakes the host if there is anything for it.
    fn report(&mut self) {
        let has_signal = self.shaper.has_signal();
        let has_changed = mem::replace(&mut self.had_signal, has_signal) != has_signal;
        self.was_lost |= has_changed && !has_signal;
        if has_changed || (self.shaper.has_edges() && self.waiting.is_empty()) {
            self.waker.wake();
        }
        let has_room = self.waiting.len() < MOST_WAITING;
        for edge in self.shaper.take_edges() {
            // A release always goes, if its press did, so that nothing is left held.
            let last = self.waiting.iter().rfind(|last| last.action == edge.action);
            if has_room || (!edge.is_down && last.is_none_or(|last| last.is_down)) {
                self.waiting.push(edge);
            }
        }
    }
}

/// Where a device's thread puts what it reads.
#[derive(Clone, Debug)]
pub struct Feed(Arc<(Mutex<State>, Condvar, Instant)>);

impl Feed {
    /// Gives a signal's value now. NaN and the infinities are passed over.
    pub fn value(&self, signal: &str, value: f32) {
        self.take(signal, value, false);
    }

    /// The same for an angle in degrees, where 359 is next to 1.
    pub fn angle(&self, signal: &str, degrees: f32) {
        self.take(signal, degrees, true);
    }

    /// Performs an action that the device has recognised by itself, such as a word.
    pub fn send(&self, action: Action) {
        let mut state = self.state();
        if state.sent.len() < MOST_WAITING {
            state.sent.push(action);
            state.waker.wake();
        }
    }

    /// Says that the device is there, though it has no value that a trigger names.
    pub fn hear(&self) {
        let mut state = self.state();
        state.shaper.hear(self.now());
        state.report();
    }

    /// Says that the device has gone, which pauses the game. The next value says that it is back.
    pub fn lose(&self) {
        let mut state = self.state();
        state.shaper.lose();
        state.report();
    }

    /// Whether the input is still in use. Look at least five times a second, and return if not.
    pub fn is_wanted(&self) -> bool {
        self.state().is_wanted
    }

    /// Whether `headlong calibrate` is running, and wants every signal that there is.
    pub fn is_learning(&self) -> bool {
        self.state().readings.is_some()
    }

    fn take(&self, signal: &str, value: f32, is_angle: bool) {
        let (now, state) = (self.now(), &mut *self.state());
        state.shaper.take(now, signal, value, is_angle);
        if let Some(readings) = state.readings.as_mut().filter(|_| is_ordinary(value)) {
            state.shaper.hear(now);
            if let Some(last) = readings.get_mut(signal) {
                *last = if is_angle { nearest_turn(value, *last) } else { value };
            } else if readings.len() < MOST_READINGS {
                readings.insert(signal.into(), value);
            }
        }
        state.report();
        if !state.is_ticking_fast && (state.shaper.is_unsettled() || state.has_moved()) {
            state.is_ticking_fast = true;
            self.0.1.notify_all();
        }
    }

    fn tick(&self) {
        let mut state = self.state();
        while state.is_wanted {
            state.shaper.advance(self.now());
            state.report();
            // Axes wake the host only from here, so at most once a tick however fast values come.
            let has_moved = state.has_moved();
            if has_moved {
                state.note_levels();
                state.waker.wake();
            }
            state.is_ticking_fast = has_moved || state.shaper.is_unsettled();
            let tick = TICKS[usize::from(!state.is_ticking_fast)];
            state = self.0.1.wait_timeout(state, tick).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn keep_reading(&self, mut read: impl FnMut(&Self) -> Result<()>) {
        let mut last_complaint = String::new();
        while self.is_wanted() {
            let result = read(self);
            if !self.is_wanted() {
                return;
            }
            if self.state().had_signal {
                last_complaint.clear();
            }
            self.lose();
            let Err(error) = result else { return };
            if mem::replace(&mut last_complaint, error.to_string()) != last_complaint {
                tracing::warn!("{error}");
            }
            drop(self.0.1.wait_timeout_while(self.state(), RETRY, |state| state.is_wanted));
        }
    }

    fn now(&self) -> f64 {
        self.0.2.elapsed().as_secs_f64()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An input's triggers, its tuning and its device's thread.
#[derive(Debug)]
pub struct Listener {
    triggers: Vec<Trigger>,
    feed: Feed,
    reader: Option<JoinHandle<()>>,
    phase: Phase,
}

impl Listener {
    /// Declares and reads the shared options, with this `tuning` and these `triggers` as defaults.
    pub fn new(options: &mut Options, tuning: Tuning, triggers: &[Trigger]) -> Read<Self> {
        let triggers = Trigger::read_all(options, triggers)?;
        let state = State {
            shaper: Shaper::new(tuning.read(options)?, &triggers),
            waker: Waker::default(),
            waiting: Vec::new(),
            sent: Vec::new(),
            axes: Vec::new(),
            had_signal: false,
            was_lost: false,
            readings: None,
            is_ticking_fast: false,
            is_wanted: true,
        };
        let feed = Feed(Arc::new((Mutex::new(state), Condvar::new(), Instant::now())));
        Ok(Self { triggers, feed, reader: None, phase: Phase::Title })
    }

    /// The triggers in force.
    pub fn triggers(&self) -> &[Trigger] {
        &self.triggers
    }

    /// Whether values are coming.
    pub fn has_signal(&self) -> bool {
        self.feed.state().had_signal
    }

    /// Runs `read` on a thread. It opens the device and feeds its values while they are wanted.
    /// If it returns an error the signal is lost, the error is logged, and it is run again.
    pub fn start(&mut self, waker: Waker, read: impl FnMut(&Feed) -> Result<()> + Send + 'static) {
        self.feed.state().waker = waker;
        let (ticked, fed) = (self.feed.clone(), self.feed.clone());
        thread::spawn(move || ticked.tick());
        self.reader = Some(thread::spawn(move || fed.keep_reading(read)));
    }

    /// Passes on what has happened. Call it from [`Input::update`](crate::Input::update).
    pub fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        if let Some(Err(_)) =
            self.reader.take_if(|reader| reader.is_finished()).map(JoinHandle::join)
        {
            panic!("the thread that reads its device panicked");
        }
        let mut state = self.feed.state();
        let phases = (mem::replace(&mut self.phase, game.phase), game.phase);
        if phases == (Phase::Countdown, Phase::Playing) && game.t >= SHORTEST_COUNTDOWN {
            state.shaper.measure_rest();
        }
        // The same movements work the menus, as presses.
        let is_played = game.phase.is_running() && game.lesson.is_none();
        let axes = if is_played { &game.axes[..] } else { &[] };
        state.shaper.answer_to(axes);
        state.axes = axes.iter().map(|&axis| (axis, 0.0)).collect();
        state.note_levels();
        game.axes.iter().for_each(|&axis| out.set(axis, state.shaper.level_of(axis)));
        out.edges.append(&mut state.waiting);
        out.sent.append(&mut state.sent);
        out.lost |= mem::take(&mut state.was_lost);
        out.has_signal = state.had_signal;
        if game.lesson.is_some() {
            let values = state.readings.get_or_insert_default().clone();
            out.readings = Some(Readings { values, tuning: state.shaper.tuning() });
        }
    }
}

impl Drop for Listener {
    /// Waits for the device to be closed, so that another input can open it.
    fn drop(&mut self) {
        self.feed.state().is_wanted = false;
        self.feed.0.1.notify_all();
        let began = Instant::now();
        while self.reader.as_ref().is_some_and(|reader| !reader.is_finished())
            && began.elapsed() < RETRY
        {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
