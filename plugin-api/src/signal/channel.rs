//! One signal, on its way from rest through a movement and back.

use headlong_core::{Action, Axis};

use super::{Trigger, Tuning};
use crate::Edge;

/// Seconds over which a rest is measured.
const MEASURING: f64 = 0.5;
/// A signal that wanders by less than this share of its reach is still enough to be a rest.
const STILL: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    /// Not to be heeded until it has stayed at rest, where it has been since this time.
    Returning(Option<f64>),
    Ready,
    /// This trigger has been over the threshold since this time.
    Dwelling(usize, f64),
    Acting(usize),
}

#[derive(Debug)]
pub(super) struct Channel {
    /// Each trigger's action and reach.
    triggers: Vec<(Action, f32)>,
    is_analog: bool,
    /// The axes that the game answers to now.
    pub(super) axes: Vec<Axis>,
    rest: Option<f32>,
    is_rest_given: bool,
    state: State,
    /// `None` until a value comes, and while the signal is lost.
    trace: Option<Trace>,
}

/// A value holds until the next, as some senders report only changes.
#[derive(Clone, Copy, Debug)]
struct Trace {
    began: f64,
    t: f64,
    raw: f32,
    smooth: f32,
    /// The mean of the last moments, and how far the signal has strayed from that.
    mean: f32,
    stray: f32,
}

/// The share of the way to its goal that an average over `span` seconds goes in `seconds`.
fn share(seconds: f64, span: f64) -> f32 {
    if span > 0.0 { 1.0 - (-seconds / span).exp() as f32 } else { 1.0 }
}

/// The angle that points as `degrees` does, and is nearest to `reference`.
pub(super) fn nearest_turn(degrees: f32, reference: f32) -> f32 {
    reference + (degrees - reference + 180.0).rem_euclid(360.0) - 180.0
}

impl Channel {
    pub(super) fn new<'a>(
        triggers: impl Iterator<Item = &'a Trigger> + Clone,
        tuning: &Tuning,
    ) -> Self {
        let rest = triggers.clone().find_map(|trigger| trigger.rest).or(tuning.rest);
        let is_analog = tuning.analog && triggers.clone().all(|trigger| !trigger.is_button);
        let triggers = triggers.map(|trigger| (trigger.action, trigger.reach)).collect();
        Self {
            triggers,
            is_analog,
            axes: Vec::new(),
            rest,
            is_rest_given: rest.is_some(),
            state: State::Ready,
            trace: None,
        }
    }

    /// Takes a value. Call [`advance`](Self::advance) to its time before and after.
    pub(super) fn set(&mut self, t: f64, value: f32, is_angle: bool) {
        let reference = self.rest.or(self.trace.map(|trace| trace.mean)).filter(|_| is_angle);
        let raw = reference.map_or(value, |reference| nearest_turn(value, reference));
        let first = Trace { began: t, t, raw, smooth: raw, mean: raw, stray: 0.0 };
        self.trace.get_or_insert(first).raw = raw;
    }

    pub(super) fn advance(&mut self, t: f64, tuning: &Tuning, edges: &mut Vec<Edge>) {
        let Some(trace) = &mut self.trace else { return };
        let seconds = (t - trace.t).max(0.0);
        trace.t += seconds;
        trace.smooth += (trace.raw - trace.smooth) * share(seconds, tuning.smoothing);
        // While the trace is young this is a plain mean, so that its first value weighs no more.
        let recent =
            share(seconds, MEASURING).max((seconds / (trace.t - trace.began + 1e-9)) as f32);
        trace.mean += (trace.raw - trace.mean) * recent;
        trace.stray += ((trace.smooth - trace.mean).abs() - trace.stray) * recent;
        let Trace { began, smooth, mean, .. } = *trace;
        let Some(rest) = self.rest.or((t - began >= MEASURING).then_some(mean)) else { return };

        let level = |index: usize| (smooth - rest) / self.triggers[index].1;
        let all = 0..self.triggers.len();
        let Some(highest) = all.max_by(|&a, &b| level(a).total_cmp(&level(b))) else { return };
        let is_at_rest = level(highest) < tuning.release;
        let follows = self.state == State::Ready && is_at_rest && tuning.drift > 0.0;
        let drift = if follows { (smooth - rest) * share(seconds, tuning.drift) } else { 0.0 };
        self.rest = Some(rest + drift);
        loop {
            let mut edge = |index: usize, is_down| {
                let action = self.triggers[index].0;
                let has_axis = Axis::behind(action).any(|(axis, _)| self.axes.contains(&axis));
                // A release always goes, as its press may have been made under a menu.
                if !(is_down && self.is_analog && has_axis) {
                    edges.push(Edge { action, is_down });
                }
            };
            self.state = match self.state {
                State::Returning(Some(_)) if !is_at_rest => State::Returning(None),
                State::Returning(None) if is_at_rest => State::Returning(Some(t)),
                State::Returning(Some(since)) if t - since >= tuning.settle => State::Ready,
                State::Ready if level(highest) >= tuning.threshold => State::Dwelling(highest, t),
                State::Dwelling(index, _) if level(index) < tuning.threshold => State::Ready,
                State::Dwelling(index, since) if t - since >= tuning.dwell => {
                    edge(index, true);
                    State::Acting(index)
                }
                State::Acting(index) if level(index) < tuning.release => {
                    edge(index, false);
                    // A stick can be flicked from one side to the other between two reports.
                    if tuning.settle > 0.0 { State::Returning(None) } else { State::Ready }
                }
                _ => return,
            };
        }
    }

    /// How far this signal holds an axis over. The level rises from where the signal leaves rest.
    pub(super) fn level_of(&self, axis: Axis, tuning: &Tuning) -> f32 {
        let Some((trace, rest)) = self.trace.zip(self.rest) else { return 0.0 };
        let level = |(index, &(action, reach)): (usize, &(Action, f32))| {
            let (_, full) = Axis::behind(action).find(|&(other, _)| other == axis)?;
            if !self.is_analog {
                // Its presses steer and drive already, but only a hold can keep a brake or a trigger on.
                return (![Axis::STEER, Axis::ADVANCE].contains(&axis)
                    && self.state == State::Acting(index))
                .then_some(full);
            }
            let beyond = (trace.smooth - rest) / reach - tuning.release;
            Some(full * (beyond / (1.0 - tuning.release)).clamp(0.0, 1.0))
        };
        self.triggers.iter().enumerate().filter_map(level).sum()
    }

    /// Whether time alone, with no new value, may change its state.
    pub(super) fn is_unsettled(&self) -> bool {
        let Some(trace) = self.trace else { return false };
        self.rest.is_none()
            || matches!(self.state, State::Dwelling(..) | State::Returning(Some(_)))
            || (trace.raw - trace.smooth).abs() > 0.01 * self.least_reach()
    }

    /// Takes where the signal is now as its rest, if it is still and no rest was given.
    pub(super) fn measure_rest(&mut self) {
        let is_still = |trace: &Trace| trace.stray < STILL * self.least_reach();
        if let Some(trace) = self.trace.filter(is_still).filter(|_| !self.is_rest_given) {
            self.rest = Some(trace.mean);
        }
    }

    /// Forgets the signal. When it is back it must come to rest before it does anything.
    pub(super) fn lose(&mut self) {
        (self.trace, self.state) = (None, State::Returning(None));
    }

    fn least_reach(&self) -> f32 {
        self.triggers.iter().map(|(_, reach)| reach.abs()).fold(f32::INFINITY, f32::min)
    }
}
