//! Signals in, presses, releases and axes out. It has no clock or thread: the caller says what time it is.

use std::collections::BTreeMap;
use std::mem;

use headlong_core::Axis;

use super::channel::Channel;
use super::tuning::LARGEST;
use super::{Trigger, Tuning};
use crate::Edge;

/// Baseline, smoothing, thresholds, dwell and return to rest, for all of an input's signals.
#[derive(Debug)]
pub struct Shaper {
    tuning: Tuning,
    channels: BTreeMap<String, Channel>,
    /// When a value last came, unless the signal is lost.
    heard: Option<f64>,
    edges: Vec<Edge>,
}

impl Shaper {
    /// One that has heard nothing yet.
    pub fn new(tuning: Tuning, triggers: &[Trigger]) -> Self {
        let channel = |first: &Trigger| {
            let on_it = triggers.iter().filter(|trigger| trigger.signal == first.signal);
            (first.signal.clone(), Channel::new(on_it, &tuning))
        };
        let channels = triggers.iter().map(channel).collect();
        Self { tuning, channels, heard: None, edges: Vec::new() }
    }

    /// Takes a signal's value at time `t`. One that no trigger names, or that is no ordinary number,
    /// is passed over.
    pub fn value(&mut self, t: f64, signal: &str, value: f32) {
        self.take(t, signal, value, false);
    }

    /// The same for an angle in degrees, where 359 is next to 1.
    pub fn angle(&mut self, t: f64, signal: &str, degrees: f32) {
        self.take(t, signal, degrees, true);
    }

    /// Lets the time pass until `t`, with every signal as it was.
    pub fn advance(&mut self, t: f64) {
        let timeout = self.tuning.timeout;
        if self.heard.is_some_and(|heard| timeout > 0.0 && t - heard > timeout) {
            self.lose();
        }
        for channel in self.channels.values_mut() {
            channel.advance(t, &self.tuning, &mut self.edges);
        }
    }

    /// Learns that the device is there, though it may have no value to give.
    pub fn hear(&mut self, t: f64) {
        self.heard = Some(t);
    }

    /// Learns that the device has gone.
    pub fn lose(&mut self) {
        if self.heard.take().is_some() {
            self.channels.values_mut().for_each(Channel::lose);
        }
    }

    /// Whether values are coming.
    pub fn has_signal(&self) -> bool {
        self.heard.is_some()
    }

    /// Takes where each still signal is now as its rest, unless its rest was given.
    pub fn measure_rest(&mut self) {
        self.channels.values_mut().for_each(Channel::measure_rest);
    }

    /// Takes the presses and releases since the last call.
    pub fn take_edges(&mut self) -> Vec<Edge> {
        mem::take(&mut self.edges)
    }

    /// Learns which axes the game answers to. An [analog](Tuning::analog) movement that stands for one of
    /// them then gives no press.
    pub fn answer_to(&mut self, axes: &[Axis]) {
        self.channels.values_mut().for_each(|channel| axes.clone_into(&mut channel.axes));
    }

    /// Where the signals hold an axis now.
    pub fn level_of(&self, axis: Axis) -> f32 {
        Axis::level(
            self.channels.values().map(|channel| channel.level_of(axis, &self.tuning)).sum(),
        )
    }

    pub(super) fn tuning(&self) -> Tuning {
        self.tuning
    }

    pub(super) fn has_edges(&self) -> bool {
        !self.edges.is_empty()
    }

    pub(super) fn is_unsettled(&self) -> bool {
        self.channels.values().any(Channel::is_unsettled)
    }

    pub(super) fn take(&mut self, t: f64, signal: &str, value: f32, is_angle: bool) {
        let Some(channel) = self.channels.get_mut(signal).filter(|_| is_ordinary(value)) else {
            return;
        };
        self.heard = Some(t);
        channel.advance(t, &self.tuning, &mut self.edges);
        channel.set(t, value, is_angle);
        channel.advance(t, &self.tuning, &mut self.edges);
    }
}

/// Whether a value is neither NaN, infinite nor so large that it must be a damaged packet's.
pub(super) fn is_ordinary(value: f32) -> bool {
    value.abs() <= LARGEST
}
