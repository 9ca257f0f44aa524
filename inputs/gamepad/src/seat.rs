//! One player's place: the pads that they want, the pads that they have, and what those are doing.

use std::collections::{BTreeMap, BTreeSet};

use crate::driver::{Kind, PadId};
use crate::pad::{Change, Pad};

/// A worn stick rests nearer than this to its centre.
const SLACK: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Wish {
    pub kind: Option<Kind>,
    /// Part of the device's name, in lower case.
    pub name: String,
    pub pads: usize,
    pub both_arrows: bool,
    /// The signals that the triggers name, each with its value at rest.
    pub rests: BTreeMap<String, f32>,
}

impl Wish {
    pub fn is_choosy(&self) -> bool {
        self.kind.is_some() || !self.name.is_empty()
    }
}

/// Room for one pad.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    pub pad: Option<PadId>,
    /// Whether the player has touched this pad. Until then it may not be the one in their hands.
    pub is_used: bool,
    /// The kind and name of the last pad used here. Only that kind can follow it.
    pub tie: Option<(Kind, String)>,
    /// The signals that have been down since the pad came. They are not presses.
    held: BTreeSet<String>,
}

/// What a seat has to tell the signal stage.
#[derive(Debug)]
pub enum News {
    Here,
    Value(String, f32),
    Lost,
}

#[derive(Debug)]
pub struct Seat {
    pub wish: Wish,
    pub slots: Vec<Slot>,
    /// Whether every signal is wanted, and not only the triggers'.
    pub is_learning: bool,
    pub news: Vec<News>,
}

impl Seat {
    pub fn new(wish: Wish) -> Self {
        Self { slots: vec![Slot::default(); wish.pads], wish, is_learning: false, news: Vec::new() }
    }

    pub fn slot_of(&self, pad: PadId) -> Option<usize> {
        self.slots.iter().position(|slot| slot.pad == Some(pad))
    }

    pub fn accepts(&self, slot: usize, pad: &Pad) -> bool {
        let tie = self.slots[slot].tie.as_ref().map(|(kind, _)| *kind);
        self.wish.kind.or(tie).is_none_or(|kind| kind == pad.kind)
            && pad.name.to_lowercase().contains(&self.wish.name)
    }

    pub fn take(&mut self, slot: usize, pad: &Pad) {
        let down = pad.values.iter().filter(|&(signal, &value)| self.is_down(signal, value));
        let held = down.map(|(signal, _)| signal.clone()).collect();
        let tie = self.slots[slot].tie.take();
        self.slots[slot] = Slot { pad: Some(pad.id), is_used: false, tie, held };
    }

    /// Whether this change is the start of a press that would mean something here.
    pub fn is_press(&self, Change { signal, from, to }: &Change) -> bool {
        self.wants(signal) && !self.is_down(signal, *from) && self.is_down(signal, *to)
    }

    /// Notes a change on the pad in this slot.
    pub fn hear(&mut self, slot: usize, pad: &Pad, change: &Change) {
        let (is_press, is_down) = (self.is_press(change), self.is_down(&change.signal, change.to));
        let slot = &mut self.slots[slot];
        if is_press || !is_down {
            slot.held.remove(&change.signal);
        }
        if is_press {
            (slot.is_used, slot.tie) = (true, Some((pad.kind, pad.name.clone())));
        }
    }

    /// Tells where a signal stands: on two pads, wherever it is furthest from rest.
    pub fn tell(&mut self, signal: &str, pads: &[Pad]) {
        if !self.wants(signal) {
            return;
        }
        let rest = self.rest(signal);
        let values =
            (self.slots.iter().filter(|slot| !slot.held.contains(signal))).filter_map(|slot| {
                pads.iter().find(|pad| slot.pad == Some(pad.id))?.values.get(signal)
            });
        let furthest = values.max_by(|&a, &b| (a - rest).abs().total_cmp(&(b - rest).abs()));
        self.news.push(News::Value(signal.into(), furthest.copied().unwrap_or(rest)));
    }

    /// Tells everything. Pads report only changes, so a signal's rest must be told before it moves.
    pub fn tell_all(&mut self, pads: &[Pad]) {
        let own: Vec<_> = pads.iter().filter(|pad| self.slot_of(pad.id).is_some()).collect();
        if own.is_empty() {
            return self.news.push(News::Lost);
        }
        self.news.push(News::Here);
        let known = own.iter().flat_map(|pad| pad.values.keys()).chain(self.wish.rests.keys());
        for signal in known.cloned().collect::<BTreeSet<_>>() {
            self.tell(&signal, pads);
        }
    }

    fn wants(&self, signal: &str) -> bool {
        self.is_learning || self.wish.rests.contains_key(signal)
    }

    fn rest(&self, signal: &str) -> f32 {
        self.wish.rests.get(signal).copied().unwrap_or(0.0)
    }

    fn is_down(&self, signal: &str, value: f32) -> bool {
        (value - self.rest(signal)).abs() > SLACK
    }
}
