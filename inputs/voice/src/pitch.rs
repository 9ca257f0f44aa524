//! Finds a frame's pitch: the shortest delay after which its wave repeats (the YIN method).

use crate::ear::{RATE, WINDOW};

/// Hertz, a little under a deep voice's lowest note.
pub const LOWEST: f32 = 65.0;
/// Hertz, a little over a child's high hum.
pub const HIGHEST: f32 = 900.0;
/// A wave repeats if it differs from its delayed self by less than this share of the usual.
const LIKENESS: f32 = 0.2;

/// The pitch in hertz; `None` for a sound that has none, such as a hiss or a clap.
pub fn of(samples: &[f32; WINDOW]) -> Option<f32> {
    let longest = (RATE as f32 / LOWEST) as usize;
    let difference = |delay: usize| -> f32 {
        let pairs = samples[..WINDOW - longest].iter().zip(&samples[delay..]);
        pairs.map(|(now, later)| (now - later).powi(2)).sum()
    };
    // Any wave is like itself after a tiny delay. Dividing by the mean so far hides that.
    let (mut scores, mut total) = (vec![1.0], f32::MIN_POSITIVE);
    for delay in 1..=longest {
        let difference = difference(delay);
        total += difference;
        scores.push(difference * delay as f32 / total);
    }
    let is_dip = |&delay: &usize| scores[delay] < LIKENESS && scores[delay] < scores[delay + 1];
    let hertz = RATE as f32 / (1..longest).find(is_dip)? as f32;
    (hertz <= HIGHEST).then_some(hertz)
}

/// How many semitones `hertz` is above `reference`.
pub fn semitones(hertz: f32, reference: f32) -> f32 {
    12.0 * (hertz / reference).log2()
}
