//! Synthetic speech from espeak-ng, and noise to hear it through.

use std::io::Cursor;
use std::process::Command;

use rand_core::Rng;
use rand_pcg::Pcg32;

/// The sample rate of espeak-ng.
pub const RATE: u32 = 22_050;
/// The level of a word, as the root of its mean square: 26 dB under full scale.
const LEVEL: f32 = 0.05;

/// A way of speaking: espeak-ng's voice, words a minute, and pitch from 0 to 99.
#[derive(Clone, Copy)]
pub struct Manner(pub &'static str, pub u32, pub u32);

/// The text's samples, without the silence around them.
pub fn say(text: &str, Manner(voice, speed, pitch): Manner) -> Vec<f32> {
    let manner = ["-v", voice, "-s", &speed.to_string(), "-p", &pitch.to_string()];
    let output = Command::new("espeak-ng").args(manner).args(["--stdout", text]).output();
    let wave = output.expect("espeak-ng should be installed").stdout;
    let mut reader = hound::WavReader::new(Cursor::new(wave)).expect("espeak-ng should speak");
    assert_eq!(reader.spec().sample_rate, RATE);
    // On a pipe the header claims more samples than there are, so they end in an error.
    let samples: Vec<_> = reader.samples::<i16>().map_while(Result::ok).map(f32::from).collect();
    let is_heard = |sample: &f32| sample.abs() > 100.0;
    let ends = samples.iter().position(is_heard).zip(samples.iter().rposition(is_heard));
    let (first, last) = ends.expect("espeak-ng should make a sound");
    at_level(&samples[first..=last], LEVEL)
}

/// What the room adds.
#[derive(Clone, Copy)]
pub struct Room {
    /// Decibels by which a word is louder than the noise.
    pub quietness: f32,
    /// 0 for a hiss (white noise); near 1 for a fan's rumble.
    pub dullness: f32,
    /// Whether the walls give echoes.
    pub echoes: bool,
}

impl Room {
    /// The room that words are taught in.
    pub const QUIET: Self = Self { quietness: 35.0, dullness: 0.5, echoes: false };

    /// `sound` as heard here, with these seconds of the room alone before and after it.
    pub fn around(self, sound: &[f32], [before, after]: [f32; 2], random: &mut Pcg32) -> Vec<f32> {
        let samples = |seconds: f32| (seconds * RATE as f32) as usize;
        let mut last = 0.0;
        let noise = (0..samples(before) + sound.len() + samples(after)).map(|_| {
            last = self.dullness * last + random.next_u32() as f32 / u32::MAX as f32 - 0.5;
            last
        });
        let level = LEVEL / 10_f32.powf(self.quietness / 20.0);
        let mut heard = at_level(&noise.collect::<Vec<_>>(), level);
        // Seconds late, and strength.
        let paths = [(0.0, 1.0), (0.013, 0.4), (0.029, -0.3), (0.061, 0.2), (0.107, -0.1)];
        for &(delay, gain) in &paths[..if self.echoes { paths.len() } else { 1 }] {
            let places = heard.iter_mut().skip(samples(before + delay));
            places.zip(sound).for_each(|(place, sample)| *place += gain * sample);
        }
        heard
    }
}

fn at_level(samples: &[f32], level: f32) -> Vec<f32> {
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
    samples.iter().map(|sample| sample * level / power.sqrt()).collect()
}
