//! Chooses how many pixels a software adapter can afford, from how long its frames take.

use std::time::Duration;

/// What a frame's 3D may take. The rest of the frame, a few milliseconds, then fits in a thirtieth of a second.
const BUDGET: Duration = Duration::from_millis(21);
/// The heights of a 16:9 picture to choose from. They are few, as each has textures of its own.
const HEIGHTS: [f32; 9] = [1080.0, 900.0, 720.0, 630.0, 540.0, 450.0, 360.0, 300.0, 240.0];
/// Frames are judged this many at a time, by the middle one, so that compiling a shader changes nothing.
const JURY: usize = 9;

pub(super) struct Governor {
    step: usize,
    took: Vec<Duration>,
    /// Verdicts in a row that had time to spare.
    easy: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self { step: 3, took: Vec::new(), easy: 0 }
    }
}

fn pixels(step: usize) -> f32 {
    HEIGHTS[step].powi(2) * 16.0 / 9.0
}

impl Governor {
    /// The pixels that a frame's scenes may have between them.
    pub(super) fn pixels(&self) -> f32 {
        pixels(self.step)
    }

    pub(super) fn note(&mut self, frame: Duration) {
        self.took.push(frame);
        if self.took.len() < JURY {
            return;
        }
        self.took.sort();
        let middle = std::mem::take(&mut self.took)[JURY / 2];
        let finer = self.step.saturating_sub(1);
        // It is quick to go coarser and slow to go finer, so that the picture does not pump.
        self.easy =
            if middle.mul_f32(pixels(finer) / self.pixels()) < BUDGET { self.easy + 1 } else { 0 };
        if middle > BUDGET {
            self.step = (self.step + 1).min(HEIGHTS.len() - 1);
        } else if self.easy == 4 {
            (self.step, self.easy) = (finer, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The heights in the last hundred of many frames, on an adapter that takes so long at 720p.
    fn settled(milliseconds: f32) -> Vec<f32> {
        let mut governor = Governor::default();
        let heights = (0..500).map(|frame| {
            let hitch = if frame % 7 == 0 { 200.0 } else { 0.0 };
            governor.note(Duration::from_secs_f32(
                (milliseconds * governor.pixels() / pixels(2) + hitch) / 1e3,
            ));
            HEIGHTS[governor.step]
        });
        let mut heights = heights.collect::<Vec<_>>().split_off(400);
        heights.dedup();
        heights
    }

    #[test]
    fn it_settles_on_the_finest_picture_that_fits_in_spite_of_hitches() {
        assert_eq!(
            [5.0, 20.0, 36.0, 70.0, 900.0].map(settled),
            [[1080.0], [720.0], [540.0], [360.0], [240.0]]
        );
    }
}
