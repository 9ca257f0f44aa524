//! Counts attempts.

use headlong_core::Exits;

use crate::attempts::{Attempt, Mark};

/// The cues to one side, or all of them.
pub(crate) struct Side {
    pub(crate) cues: usize,
    pub(crate) in_time: usize,
    /// The median, over the cues that got a press.
    pub(crate) reaction: Option<f64>,
}

pub(crate) struct Tally {
    pub(crate) all: Side,
    /// A cue with a choice of sides counts in neither: the player chose.
    pub(crate) left: Side,
    pub(crate) right: Side,
    pub(crate) slips: usize,
}

impl Side {
    fn of<'a>(cues: impl Iterator<Item = &'a Attempt> + Clone) -> Self {
        let mut reactions: Vec<_> = cues.clone().filter_map(|cue| cue.reaction).collect();
        reactions.sort_by(f64::total_cmp);
        let middle = |index: usize| reactions.get(index / 2).copied();
        let reaction = middle(reactions.len().saturating_sub(1))
            .zip(middle(reactions.len()))
            .map(|(a, b)| a.midpoint(b));
        Self {
            in_time: cues.clone().filter(|cue| cue.mark == Mark::Success).count(),
            cues: cues.count(),
            reaction,
        }
    }

    pub(crate) fn rate(&self) -> Option<f64> {
        (self.cues > 0).then(|| self.in_time as f64 / self.cues as f64)
    }
}

impl Tally {
    pub(crate) fn of<'a>(attempts: impl Iterator<Item = &'a Attempt> + Clone) -> Self {
        let cues = attempts.clone().filter(|attempt| attempt.decides);
        let [left, right] = [Exits::LEFT, Exits::RIGHT]
            .map(|side| Side::of(cues.clone().filter(move |cue| cue.sides == side)));
        Self {
            all: Side::of(cues),
            left,
            right,
            slips: attempts.filter(|it| !it.decides || it.mark == Mark::Early).count(),
        }
    }
}

pub(crate) fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.0}%", share * 100.0))
}

pub(crate) fn seconds(time: Option<f64>) -> String {
    time.map_or("-".into(), |time| format!("{time:.2} s"))
}
