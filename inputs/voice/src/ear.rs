//! Cuts sound into overlapping frames, and measures each against the room's own noise.

use std::collections::VecDeque;

use crate::resampler::Resampler;

/// Samples a second, which is enough for speech.
pub const RATE: u32 = 16_000;
/// A frame's samples: 32 ms, or two periods of the lowest hum.
pub const WINDOW: usize = 512;
/// The samples from one frame to the next: 10 ms.
pub const HOP: usize = 160;

/// The frames that the room's noise is judged from: 6 s.
const MEMORY: usize = 600;
/// The room is as loud as the quietest fifth of those. So a sound can be held for almost 5 s before
/// it is taken for a fan that has started.
const QUIET_PART: usize = 5;
/// Decibels from full scale. A microphone that mutes itself in pauses would otherwise make a roar
/// of every breath.
const QUIETEST_ROOM: f32 = -65.0;
/// The first frames only teach the room's noise. A microphone may also pop as it opens.
const WARM_UP: usize = 30;
/// The pole of a filter that takes away a steady offset and rumble under about 50 Hz.
const RUMBLE: f32 = 0.98;

/// A moment of sound.
pub struct Frame {
    /// Its samples, at [`RATE`].
    pub samples: [f32; WINDOW],
    /// Decibels over the room's noise.
    pub loudness: f32,
}

/// Samples in, frames out. It keeps no more sound than one frame.
pub struct Ear {
    resampler: Resampler,
    /// The rumble filter's last input and output.
    last: (f32, f32),
    pending: Vec<f32>,
    /// The latest frames' levels, in decibels from full scale.
    levels: VecDeque<f32>,
}

impl Ear {
    /// An ear for one channel of `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        let resampler = Resampler::new(rate, RATE);
        Self { resampler, last: (0.0, 0.0), pending: Vec::new(), levels: VecDeque::new() }
    }

    /// Takes the next samples, and gives the frames that they complete.
    pub fn hear(&mut self, samples: &[f32]) -> Vec<Frame> {
        let mut frames = Vec::new();
        for sample in self.resampler.convert(samples) {
            self.last = (sample, sample - self.last.0 + RUMBLE * self.last.1);
            self.pending.push(self.last.1);
            if let Some(&samples) = self.pending.first_chunk() {
                self.pending.drain(..HOP);
                let loudness = self.loudness(&samples);
                if self.levels.len() > WARM_UP {
                    frames.push(Frame { samples, loudness });
                }
            }
        }
        frames
    }

    fn loudness(&mut self, samples: &[f32; WINDOW]) -> f32 {
        let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / WINDOW as f32;
        let level = (10.0 * power.log10()).max(QUIETEST_ROOM);
        if self.levels.len() == MEMORY {
            self.levels.pop_front();
        }
        self.levels.push_back(level);
        let mut levels = Vec::from(self.levels.clone());
        let (_, room, _) =
            levels.select_nth_unstable_by(self.levels.len() / QUIET_PART, f32::total_cmp);
        (level - *room).max(0.0)
    }
}
