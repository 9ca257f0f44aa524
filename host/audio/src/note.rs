//! A note: one sound with its time, ready for a mixer, and the way it becomes frames.

use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock, OnceLock};

use headlong_plugin_api::sound::Wave;

use crate::Frame;
use crate::clip::Clip;

/// Seconds over which a sound begins, ends or changes its loudness. Any quicker is heard as a click.
pub(crate) const RAMP: f64 = 0.004;
const TABLE: usize = 2048;

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Tone {
        wave: Wave,
        hertz: f64,
        glide: f64,
        seconds: f64,
    },
    Sample(Arc<Clip>),
    /// Empty until the system's voice has spoken it.
    Speech(Arc<OnceLock<Clip>>),
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub(crate) source: Source,
    /// When it starts.
    pub(crate) at: f64,
    /// How many seconds into its source it starts.
    pub(crate) skip: f64,
    pub(crate) pitch: f64,
    /// For each ear, how much it gets of the source's left and right.
    pub(crate) gains: [Frame; 2],
    pub(crate) fades: bool,
}

/// How far a note has got.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Seconds into its source.
    pub(crate) seconds: f64,
    /// A tone's cycles so far.
    pub(crate) cycles: f64,
}

impl Source {
    /// Its length; `None` while it is not ready.
    pub(crate) fn seconds(&self) -> Option<f64> {
        match self {
            Self::Tone { seconds, .. } => Some(*seconds),
            Self::Sample(clip) => Some(clip.seconds()),
            Self::Speech(clip) => clip.get().map(Clip::seconds),
        }
    }
}

impl Note {
    /// The source's next frame, `step` seconds on, before the gains. Its whole length is `seconds`.
    pub(crate) fn next(&self, progress: &mut Progress, step: f64, seconds: f64) -> Frame {
        let (done, left) = (progress.seconds / seconds, seconds - progress.seconds);
        let frame = match &self.source {
            Source::Tone { wave, hertz, glide, .. } => {
                let slide = if *glide == 1.0 { 1.0 } else { glide.powf(done) };
                progress.cycles += hertz * self.pitch * slide * step;
                progress.seconds += step;
                [shape(*wave, progress.cycles); 2]
            }
            Source::Sample(clip) => self.next_of(clip, progress, step),
            Source::Speech(clip) => {
                clip.get().map_or([0.0; 2], |clip| self.next_of(clip, progress, step))
            }
        };
        let envelope = if self.fades { (1.0 - done).powi(3) } else { (left / RAMP).min(1.0) };
        frame.map(|ear| ear * envelope as f32)
    }

    fn next_of(&self, clip: &Clip, progress: &mut Progress, step: f64) -> Frame {
        let frame = clip.at(progress.seconds);
        progress.seconds += step * self.pitch;
        frame
    }
}

/// A wave's height after so many cycles.
fn shape(wave: Wave, cycles: f64) -> f32 {
    // Seven harmonics give each its character, with none of the harshness of a true corner.
    static TABLES: LazyLock<[Vec<f32>; 4]> = LazyLock::new(|| {
        let harmonics: [[f32; 7]; 4] = [
            [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            [0.85, 0.0, -0.094, 0.0, 0.034, 0.0, -0.017],
            [0.85, 0.0, 0.283, 0.0, 0.17, 0.0, 0.121],
            [0.6, 0.3, 0.2, 0.15, 0.12, 0.1, 0.086],
        ];
        harmonics.map(|weights| {
            let height = |angle: f32| {
                (1_u8..).zip(weights).map(|(n, weight)| weight * (f32::from(n) * angle).sin()).sum()
            };
            (0..=TABLE).map(|index| height(TAU * index as f32 / TABLE as f32)).collect()
        })
    });
    let table = match wave {
        Wave::Noise => return noise(cycles * 2.0),
        Wave::Triangle => &TABLES[1],
        Wave::Square => &TABLES[2],
        Wave::Saw => &TABLES[3],
        _ => &TABLES[0],
    };
    let place = (cycles - (cycles as u64) as f64) as f32 * TABLE as f32;
    let index = (place as usize).min(TABLE - 1);
    table[index] + (table[index + 1] - table[index]) * (place - index as f32)
}

/// A line that passes through a new random height at each whole number.
fn noise(place: f64) -> f32 {
    let height = |index: u64| {
        let mixed = index.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as f32 / (1 << 23) as f32
            - 1.0
    };
    let (before, after) = (height(place as u64), height(place as u64 + 1));
    before + (after - before) * place.fract() as f32
}
