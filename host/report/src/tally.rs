//! Counts attempts.

use headlong_core::Exits;

use crate::attempts::{Attempt, Outcome};

/// The turns to one side, or all of them.
pub(crate) struct Side {
    pub(crate) turns: usize,
    pub(crate) in_time: usize,
    /// The median, over the turns that got a press.
    pub(crate) reaction: Option<f64>,
}

pub(crate) struct Tally {
    pub(crate) all: Side,
    /// T-junctions count in neither side: the player chose.
    pub(crate) left: Side,
    pub(crate) right: Side,
    pub(crate) slips: usize,
}

impl Side {
    fn of<'a>(turns: impl Iterator<Item = &'a Attempt> + Clone) -> Self {
        let mut reactions: Vec<_> = turns.clone().filter_map(|turn| turn.reaction).collect();
        reactions.sort_by(f64::total_cmp);
        let middle = |index: usize| reactions.get(index / 2).copied();
        let reaction = middle(reactions.len().saturating_sub(1))
            .zip(middle(reactions.len()))
            .map(|(a, b)| a.midpoint(b));
        Self {
            in_time: turns.clone().filter(|turn| turn.outcome == Outcome::Success).count(),
            turns: turns.count(),
            reaction,
        }
    }

    pub(crate) fn rate(&self) -> Option<f64> {
        (self.turns > 0).then(|| self.in_time as f64 / self.turns as f64)
    }
}

impl Tally {
    pub(crate) fn of<'a>(attempts: impl Iterator<Item = &'a Attempt> + Clone) -> Self {
        let turns = attempts.clone().filter(|attempt| attempt.outcome.decides());
        let [left, right] = [Exits::LEFT, Exits::RIGHT]
            .map(|side| Side::of(turns.clone().filter(move |turn| turn.exits == side)));
        Self {
            all: Side::of(turns),
            left,
            right,
            slips: attempts.filter(|attempt| !attempt.outcome.decides()).count(),
        }
    }
}

pub(crate) fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.0}%", share * 100.0))
}

pub(crate) fn seconds(time: Option<f64>) -> String {
    time.map_or("-".into(), |time| format!("{time:.2} s"))
}
