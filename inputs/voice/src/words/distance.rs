//! How unlike two prints are: cepstra (MFCC), lined up by dynamic time warping (DTW).

use std::array;
use std::f32::consts::PI;
use std::sync::LazyLock;

use super::bands::{Bands, COUNT};
use super::print::{Print, Slice};

/// The cosines that describe a slice's outline. Further ones would describe the voice's pitch.
const TERMS: usize = 10;
/// Decibels under the peak. Nothing softer is compared, even in a silent room.
const DEEPEST: f32 = 40.0;
/// The first term is a slice's overall level, which varies more than its outline does.
const LEVEL_WEIGHT: f32 = 0.4;
/// One print may be this many times as long as the other.
const MOST_STRETCH: f32 = 2.5;
/// What a step through both prints costs, in steps through one. Under 2, it favours an even pace.
const BOTH: f32 = 1.5;

type Cepstrum = [f32; TERMS];

static COSINES: LazyLock<[Bands; TERMS]> = LazyLock::new(|| {
    let cosine = |term, band| (PI * term as f32 * (band as f32 + 0.5) / COUNT as f32).cos();
    let weight = |term| if term == 0 { LEVEL_WEIGHT } else { 1.0 };
    array::from_fn(|term| array::from_fn(|band| weight(term) * cosine(term, band)))
});

/// 0 for prints that are the same, and up to about 1 for ones with nothing in common.
pub fn between(a: &Print, b: &Print) -> f32 {
    let lengths = a.slices.len() as f32 / b.slices.len() as f32;
    if lengths.max(1.0 / lengths) > MOST_STRETCH {
        return 1.0;
    }
    // What noise hid in either print is hidden in both. So a word taught in a quiet room is still
    // known in a loud one.
    let mask = array::from_fn(|band| f32::from(a.noise[band].min(b.noise[band])).min(DEEPEST));
    let (a, b) = (cepstra(a, &mask), cepstra(b, &mask));
    // Masking makes all prints more alike, so the cost is set against how much of them is left.
    let size = a.iter().chain(&b).map(|slice| apart(slice, &[0.0; TERMS])).sum::<f32>();
    warp(&a, &b) / size.max(f32::MIN_POSITIVE)
}

fn cepstra(print: &Print, mask: &Bands) -> Vec<Cepstrum> {
    let cepstrum = |slice: &Slice| {
        let over_mask = |band: usize| 10_f32.powf((mask[band] - f32::from(slice[band])) / 10.0);
        let levels: Bands = array::from_fn(|band| over_mask(band).ln_1p());
        COSINES.map(|cosine| cosine.iter().zip(levels).map(|(a, b)| a * b).sum())
    };
    print.slices.iter().map(cepstrum).collect()
}

fn apart(a: &Cepstrum, b: &Cepstrum) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

/// The least cost of walking through both in order, pairing every slice with one of the other's.
fn warp(a: &[Cepstrum], b: &[Cepstrum]) -> f32 {
    // One row of the table: the cost of reaching each slice of `b`, after a place before the first.
    let mut costs = vec![f32::INFINITY; b.len() + 1];
    costs[0] = 0.0;
    for ours in a {
        let mut diagonal = std::mem::replace(&mut costs[0], f32::INFINITY);
        for (index, theirs) in b.iter().enumerate() {
            let cost = apart(ours, theirs);
            let through_one = costs[index].min(costs[index + 1]) + cost;
            let through_both = diagonal + BOTH * cost;
            diagonal = std::mem::replace(&mut costs[index + 1], through_one.min(through_both));
        }
    }
    costs[b.len()]
}
