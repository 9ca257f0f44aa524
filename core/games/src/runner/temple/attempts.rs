//! Keeps each cue that an obstacle has had, and the move made on it, until the runner gets there.

use headlong_core::bus::Outbox;
use headlong_core::{Action, Ask, EventKind, Outcome, Verdict};

/// One cue. A wall has one for each jump, and a block one for each lane that it is met in.
struct Attempt {
    /// Its obstacle's metres before the segment's end, which no other on the segment shares.
    place: f64,
    ask: Ask,
    press: Option<(Action, f64)>,
}

#[derive(Default)]
pub(super) struct Attempts(Vec<Attempt>);

impl Attempts {
    /// Notes that this cue is up, for the obstacle at `place`.
    pub(super) fn note(&mut self, place: f64, ask: Ask) {
        let earlier = self.0.extract_if(.., |attempt| attempt.ask.id == ask.id).next();
        self.0.push(Attempt { place, ask, press: earlier.and_then(|attempt| attempt.press) });
    }

    /// Notes a move, made while the cue with this id was up.
    pub(super) fn moved(&mut self, id: u64, action: Action, t: f64) {
        if let Some(attempt) = self.0.iter_mut().find(|attempt| attempt.ask.id == id) {
            attempt.press = Some((action, t));
        }
    }

    pub(super) fn has(&self, place: f64) -> bool {
        self.0.iter().any(|attempt| attempt.place == place)
    }

    /// Ends the cues of the obstacle at `place`. Its last cue gets the verdict, so each obstacle has one.
    pub(super) fn end(&mut self, place: f64, is_clear: bool, out: &mut Outbox) {
        let mut own: Vec<_> = self.0.extract_if(.., |attempt| attempt.place == place).collect();
        let Some(last) = own.pop() else { return };
        for earlier in own {
            earlier.end(Verdict::Dropped, out);
        }
        let is_early = last.press.is_some_and(|(_, t)| t < last.ask.opens);
        let verdict = match (is_clear, is_early) {
            (false, _) => Verdict::Missed,
            (true, true) => Verdict::Slipped,
            (true, false) => Verdict::Made,
        };
        last.end(verdict, out);
    }

    /// Ends the cues of obstacles that the runner will now never reach.
    pub(super) fn drop_all(&mut self, out: &mut Outbox) {
        for attempt in self.0.drain(..) {
            attempt.end(Verdict::Dropped, out);
        }
    }
}

impl Attempt {
    fn end(self, verdict: Verdict, out: &mut Outbox) {
        let late_by = self.press.map(|(_, t)| (t - self.ask.closes) as f32);
        let outcome = Outcome {
            cue: self.ask.id,
            asked: self.ask.what,
            sides: self.ask.sides,
            chosen: self.press.map(|(action, _)| action),
            verdict,
            opened: self.ask.opens,
            decided: self.press.map_or(out.now(), |(_, t)| t),
            late_by: late_by.filter(|&seconds| seconds > 0.0),
        };
        out.publish(EventKind::CueEnded { outcome });
    }
}
