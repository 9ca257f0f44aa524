//! The plan of a lesson, and the record of what the signals did in it.

use std::collections::BTreeMap;
use std::ops::Range;

use headlong_plugin_api::core::Action;
use headlong_plugin_api::core::options::Table;
use headlong_plugin_api::signal::{Readings, Tuning};

/// What to ask for. Time counts from the first signal.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The movements, in the order that they are asked for in each round.
    pub actions: Vec<Action>,
    /// How often each is asked for.
    pub rounds: usize,
    /// The time allowed for one movement and its return. Each rest is as long.
    pub seconds: f64,
}

impl Plan {
    /// Each demonstration's action and time, in order. A rest comes before each, and after the last.
    pub(crate) fn demonstrations(&self) -> impl Iterator<Item = (Action, Range<f64>)> {
        let start = |index: usize| (2 * index + 1) as f64 * self.seconds;
        let actions = self.actions.iter().cycle().take(self.rounds * self.actions.len());
        actions
            .enumerate()
            .map(move |(index, &action)| (action, start(index)..start(index) + self.seconds))
    }

    pub(crate) fn length(&self) -> f64 {
        (2 * self.rounds * self.actions.len() + 1) as f64 * self.seconds
    }

    /// Whether the player should be still at `t`. The first half of a rest is for getting there.
    pub(crate) fn is_still(&self, t: f64) -> bool {
        (t / self.seconds % 2.0 - 0.7).abs() < 0.25
    }
}

/// What an input reported through a lesson.
#[derive(Clone, Debug, Default)]
pub struct Take {
    pub(crate) times: Vec<f64>,
    /// Each signal's value at each of those times.
    pub(crate) signals: BTreeMap<String, Vec<f32>>,
    pub(crate) tuning: Tuning,
    /// The options that the input worked out by itself.
    pub(crate) learned: Table,
}

impl Take {
    /// Whether the input learned by example, and so gets no triggers.
    pub fn is_by_example(&self) -> bool {
        !self.learned.is_empty()
    }

    pub(crate) fn add(&mut self, t: f64, readings: Readings) {
        self.tuning = readings.tuning;
        for (signal, value) in readings.values {
            // A signal that comes late was at rest until then.
            let earlier = || vec![self.tuning.rest.unwrap_or(value); self.times.len()];
            self.signals.entry(signal).or_insert_with(earlier).push(value);
        }
        self.times.push(t);
        for values in self.signals.values_mut() {
            values.resize(self.times.len(), values[values.len() - 1]);
        }
    }

    /// A signal's values at the times that pass `test`.
    pub(crate) fn values(
        &self,
        signal: &str,
        test: impl Fn(f64) -> bool,
    ) -> impl Iterator<Item = f32> {
        let values = self.times.iter().zip(self.signals.get(signal).into_iter().flatten());
        values.filter(move |(t, _)| test(**t)).map(|(_, &value)| value)
    }
}
