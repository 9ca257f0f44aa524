//! What is kept of an utterance: each band's strength every 20 ms. It can be written as text.

use std::array;

use super::bands::{Bands, COUNT};
use super::cutter::LONGEST;

/// A letter for each decibel under the utterance's peak.
const LETTERS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Begins a print's text. Change it with the bands, so that old prints are refused and not misread.
const VERSION: &str = "v1:";

/// For each band, whole decibels under the utterance's peak.
pub type Slice = [u8; COUNT];

#[derive(Clone, Debug, PartialEq)]
pub struct Print {
    /// The room's noise at the time.
    pub noise: Slice,
    /// The utterance, less that noise.
    pub slices: Vec<Slice>,
}

impl Print {
    /// Takes powers. Measuring from the peak makes a shout and a murmur alike.
    pub fn new(frames: &[Bands], noise: &Bands) -> Self {
        let clean = |pair: &[Bands]| -> Bands {
            array::from_fn(|band| ((pair[0][band] + pair[1][band]) / 2.0 - noise[band]).max(0.0))
        };
        let powers: Vec<_> = frames.chunks_exact(2).map(clean).collect();
        let totals = powers.iter().map(|bands| bands.iter().sum());
        let peak = totals.fold(f32::MIN_POSITIVE, f32::max);
        let deepest = (LETTERS.len() - 1) as f32;
        let depth = |power: f32| (-10.0 * (power / peak).log10()).round().clamp(0.0, deepest) as u8;
        let slices = powers.iter().map(|bands| bands.map(depth)).collect();
        Self { noise: noise.map(depth), slices }
    }

    pub fn to_text(&self) -> String {
        let depths = self.noise.iter().chain(self.slices.as_flattened());
        VERSION.chars().chain(depths.map(|&depth| LETTERS[usize::from(depth)].into())).collect()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let depth = |letter| Some(LETTERS.iter().position(|&known| known == letter)? as u8);
        let depths: Vec<u8> =
            text.strip_prefix(VERSION)?.bytes().map(depth).collect::<Option<_>>()?;
        let ([noise, slices @ ..], []) = depths.as_chunks() else { return None };
        (1..=LONGEST).contains(&slices.len()).then(|| Self { noise: *noise, slices: slices.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_print_survives_as_text_and_a_damaged_one_is_refused() {
        let frames: Vec<Bands> =
            (0..10).map(|frame| array::from_fn(|band| (frame * band) as f32)).collect();
        let print = Print::new(&frames, &[0.5; COUNT]);
        let text = print.to_text();
        assert_eq!(Print::from_text(&text), Some(print));
        let only_noise = &text[..VERSION.len() + COUNT];
        for damaged in ["", &text[1..], &text[..text.len() - 1], only_noise, "v1:é"] {
            assert_eq!(Print::from_text(damaged), None, "{damaged}");
        }
    }
}
