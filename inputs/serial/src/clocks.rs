//! Spots the timestamps and counters in a board's lines, which calibration would take for movements.

/// What each place in the lines has done so far.
#[derive(Debug, Default)]
pub struct Clocks(Vec<History>);

#[derive(Clone, Debug, Default)]
struct History {
    last: Option<f32>,
    has_fallen: bool,
    /// The lines on which it rose, less those on which it stayed.
    lead: i64,
}

impl Clocks {
    pub fn watch(&mut self, numbers: &[f32]) {
        self.0.resize(numbers.len(), History::default());
        for (history, &value) in self.0.iter_mut().zip(numbers) {
            if let Some(last) = history.last.replace(value) {
                history.has_fallen |= value < last;
                history.lead += if value > last { 1 } else { -1 };
            }
        }
    }

    /// Whether this place has never fallen, and rises at least as often as not. No plate does that.
    pub fn has(&self, place: usize) -> bool {
        self.0.get(place).is_some_and(|history| !history.has_fallen && history.lead >= 0)
    }
}
