//! Tells a held key from fresh presses.
//!
//! Most terminals report no releases, and send a held key as one press, a gap, and then a quick
//! stream of presses. The first of that stream looks just like a second tap. Only what follows it
//! tells them apart, so such a key is held back briefly and then judged at its own time.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crossterm::event::KeyEventKind;
use headlong_plugin_api::{DeviceEvent, Key};

use crate::Signal;

/// Longer than the usual delay before a key starts to repeat (250 to 660 ms).
const FIRST_REPEAT: Duration = Duration::from_millis(700);
/// Longer than the usual gap between repeats (30 to 90 ms), and shorter than a finger's.
const NEXT_REPEAT: Duration = Duration::from_millis(100);

type Stamped = Vec<(Instant, Signal)>;

#[derive(Default)]
pub(super) struct Repeats {
    /// Whether the terminal has shown that it reports releases, which makes guessing needless.
    has_releases: bool,
    down: BTreeSet<String>,
    last: Option<(String, Instant)>,
    /// Whether `last` is being held back.
    is_undecided: bool,
}

fn key(label: &str) -> Key {
    Key { place: None, label: Some(label.into()) }
}

fn tap(label: &str, when: Instant) -> Stamped {
    [DeviceEvent::KeyDown, DeviceEvent::KeyUp]
        .map(|event| (when, Signal::Device(event(key(label)))))
        .into()
}

impl Repeats {
    pub(super) fn key(&mut self, label: String, kind: KeyEventKind, now: Instant) -> Stamped {
        self.has_releases |= kind != KeyEventKind::Press;
        if self.has_releases {
            let event = match kind {
                KeyEventKind::Press if self.down.insert(label.clone()) => {
                    Some(DeviceEvent::KeyDown(key(&label)))
                }
                KeyEventKind::Release if self.down.remove(&label) => {
                    Some(DeviceEvent::KeyUp(key(&label)))
                }
                _ => None,
            };
            return self
                .settle()
                .into_iter()
                .chain(event.map(|event| (now, Signal::Device(event))))
                .collect();
        }
        let gap = self.last.as_ref().filter(|last| last.0 == label).map(|last| now - last.1);
        if gap.is_some_and(|gap| gap < NEXT_REPEAT) {
            (self.last, self.is_undecided) = (Some((label, now)), false);
            return Vec::new();
        }
        let mut signals = self.settle();
        self.is_undecided = gap.is_some_and(|gap| gap < FIRST_REPEAT);
        signals.extend(if self.is_undecided {
            vec![(now, Signal::Undecided)]
        } else {
            tap(&label, now)
        });
        self.last = Some((label, now));
        signals
    }

    /// When silence will have shown the key held back to be a real press.
    pub(super) fn verdict_due(&self) -> Option<Instant> {
        self.last.as_ref().filter(|_| self.is_undecided).map(|last| last.1 + NEXT_REPEAT)
    }

    /// Lets the key held back through.
    pub(super) fn settle(&mut self) -> Stamped {
        let held = self.last.as_ref().filter(|_| std::mem::take(&mut self.is_undecided));
        held.map(|(label, when)| tap(label, *when)).unwrap_or_default()
    }

    pub(super) fn release_all(&mut self) {
        self.down.clear();
    }
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release, Repeat};

    use super::*;

    /// The times of the key-downs that come of `a` being reported at these milliseconds.
    fn downs(reports: impl IntoIterator<Item = (u64, KeyEventKind)>) -> Vec<u128> {
        let (start, mut repeats) = (Instant::now(), Repeats::default());
        let mut signals = Vec::new();
        for (ms, kind) in reports {
            signals.extend(repeats.key("a".into(), kind, start + Duration::from_millis(ms)));
        }
        signals.extend(repeats.settle());
        signals.retain(|(_, signal)| matches!(signal, Signal::Device(DeviceEvent::KeyDown(_))));
        signals.into_iter().map(|(when, _)| (when - start).as_millis()).collect()
    }

    #[test]
    fn a_key_held_for_five_seconds_is_one_press() {
        for (delay, gap) in [(250, 33), (500, 90), (660, 40)] {
            let times = [0].into_iter().chain((delay..5000).step_by(gap));
            assert_eq!(downs(times.map(|ms| (ms, Press))), [0]);
        }
    }

    #[test]
    fn quick_taps_all_count_at_their_own_times() {
        assert_eq!(downs([0, 200, 700, 2000].map(|ms| (ms, Press))), [0, 200, 700, 2000]);
    }

    #[test]
    fn a_terminal_that_reports_releases_gives_one_press_each() {
        let held = [(100, Press), (400, Repeat), (430, Press), (450, Release)];
        assert_eq!(downs([(0, Press), (50, Release)].into_iter().chain(held)), [0, 100]);
    }
}
