//! Adds up the notes that are sounding. Each starts on the very frame of its time.

use std::sync::{Mutex, PoisonError, Weak};

use crate::Frame;
use crate::note::{Note, Progress, RAMP, Source};

/// The most notes that sound or wait. Later ones are dropped.
const MOST_NOTES: usize = 512;
/// A note that is this many seconds overdue, as when there was no device, is no longer news.
const STALE: f64 = 2.0;
/// Above this level the mix is squeezed, so that it never clips.
const KNEE: f32 = 0.7;

/// A note in a mixer.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    note: Note,
    /// For a named sound, the view's latest word on it. It is gone once the view stops asking.
    latest: Option<Weak<Mutex<Note>>>,
    /// `None` until it starts.
    progress: Option<Progress>,
    /// The gains now, which ease towards the note's.
    gains: [Frame; 2],
    is_cut: bool,
}

impl Entry {
    pub(crate) fn new(note: Note, latest: Option<Weak<Mutex<Note>>>) -> Self {
        Self { note, latest, progress: None, gains: Default::default(), is_cut: false }
    }

    fn refresh(&mut self) {
        match self.latest.as_ref().map(Weak::upgrade) {
            Some(Some(note)) => {
                self.note = note.lock().unwrap_or_else(PoisonError::into_inner).clone()
            }
            Some(None) => self.is_cut = true,
            None => {}
        }
    }

    fn is_speech_by(&self, t: f64) -> bool {
        matches!(self.note.source, Source::Speech(_)) && self.note.at < t && !self.is_cut
    }

    /// Adds itself to frames that begin at `time`, and says whether there is more of it to come.
    fn add_to(&mut self, out: &mut [Frame], time: f64, step: f64) -> bool {
        let wait = if self.progress.is_some() { 0.0 } else { (self.note.at - time) / step };
        let due = out.get_mut(wait.round() as usize..).filter(|due| !due.is_empty());
        let (Some(out), Some(seconds)) = (due, self.note.source.seconds()) else {
            return !self.is_cut;
        };
        let progress =
            self.progress.get_or_insert(Progress { seconds: self.note.skip, cycles: 0.0 });
        let goal = if self.is_cut { Default::default() } else { self.note.gains };
        let ease = (2.0 * step / RAMP) as f32;
        for frame in out {
            if progress.seconds >= seconds {
                return false;
            }
            let source = self.note.next(progress, step, seconds);
            for ((ear, gains), goal) in frame.iter_mut().zip(&mut self.gains).zip(goal) {
                *gains = [0, 1].map(|side| gains[side] + (goal[side] - gains[side]) * ease);
                *ear += gains[0] * source[0] + gains[1] * source[1];
            }
        }
        !self.is_cut || self.gains.as_flattened().iter().any(|&gain| gain > 1e-4)
    }
}

#[derive(Debug)]
pub(crate) struct Mixer {
    /// The time of the next frame.
    pub(crate) time: f64,
    pub(crate) rate: u32,
    entries: Vec<Entry>,
}

impl Mixer {
    pub(crate) fn new(rate: u32) -> Self {
        Self { time: 0.0, rate, entries: Vec::new() }
    }

    pub(crate) fn add(&mut self, entry: Entry, now: f64) {
        self.drop_stale(now);
        if self.entries.len() < MOST_NOTES {
            self.entries.push(entry);
        }
    }

    /// Goes to another time, as when a device has been away.
    pub(crate) fn jump_to(&mut self, time: f64) {
        self.drop_stale(time);
        self.time = time;
    }

    pub(crate) fn is_speaking(&self, now: f64) -> bool {
        now - self.time < STALE && self.entries.iter().any(|entry| entry.is_speech_by(now + RAMP))
    }

    /// Fills `out` with the next frames.
    pub(crate) fn mix(&mut self, out: &mut [Frame]) {
        let (time, step) = (self.time, 1.0 / f64::from(self.rate));
        self.time += out.len() as f64 * step;
        out.fill(Frame::default());
        self.entries.iter_mut().for_each(Entry::refresh);
        // Two voices at once cannot be understood, so the later one has the floor.
        let mut speeches: Vec<_> =
            self.entries.iter_mut().filter(|entry| entry.is_speech_by(self.time)).collect();
        speeches.sort_by(|a, b| a.note.at.total_cmp(&b.note.at));
        speeches.into_iter().rev().skip(1).for_each(|earlier| earlier.is_cut = true);

        self.entries.retain_mut(|entry| entry.add_to(out, time, step));
        for level in out.as_flattened_mut().iter_mut().filter(|level| level.abs() > KNEE) {
            let over = (level.abs() - KNEE) / (1.0 - KNEE);
            *level = (KNEE + (1.0 - KNEE) * over.tanh()).copysign(*level);
        }
    }

    fn drop_stale(&mut self, now: f64) {
        if now - self.time > STALE {
            self.entries.iter_mut().for_each(Entry::refresh);
            self.entries.retain(|entry| !entry.is_cut && now - entry.note.at < STALE);
        }
    }
}
