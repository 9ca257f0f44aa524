//! One connected device, and where each of its signals stands.

use std::collections::BTreeMap;

use crate::axis::Axis;
use crate::driver::{About, Control, Kind, PadId};

#[derive(Debug)]
pub struct Pad {
    pub id: PadId,
    pub name: String,
    pub kind: Kind,
    /// From 0 to 1, by signal.
    pub values: BTreeMap<String, f32>,
    /// By the signal of the low end.
    axes: BTreeMap<String, Axis>,
}

#[derive(Debug)]
pub struct Change {
    pub signal: String,
    pub from: f32,
    pub to: f32,
}

impl Pad {
    pub fn new(id: PadId, About { name, kind, state }: About) -> Self {
        let mut pad = Self { id, name, kind, values: BTreeMap::new(), axes: BTreeMap::new() };
        for (control, value) in state {
            pad.take(control, value, false);
        }
        pad
    }

    /// Takes a control's new value, and returns what that changed.
    pub fn take(&mut self, control: Control, value: f32, both_arrows: bool) -> Vec<Change> {
        let values = match control {
            _ if !value.is_finite() => Vec::new(),
            Control::Button(signal) => vec![(signal, value)],
            Control::Axis([low, high]) => {
                match self.axes.entry(low.clone()).or_default().is_both(value) && both_arrows {
                    true => vec![(low, 1.0), (high, 1.0)],
                    false => vec![(low, -value), (high, value)],
                }
            }
        };
        let changes = values.into_iter().map(|(signal, value)| {
            let to = value.clamp(0.0, 1.0);
            Change { from: self.values.insert(signal.clone(), to).unwrap_or(0.0), signal, to }
        });
        changes.filter(|change| change.from != change.to).collect()
    }
}
