//! Counts the frames that are shown, for the debug log.

use std::time::Instant;

#[derive(Default)]
pub(crate) struct FrameCounter {
    since: Option<Instant>,
    frames: u32,
}

impl FrameCounter {
    pub(crate) fn count(&mut self) {
        let seconds = self.since.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
        if seconds >= 1.0 {
            tracing::debug!("showed {:.1} frames a second", f64::from(self.frames) / seconds);
            *self = Self { since: Some(Instant::now()), frames: 0 };
        }
        self.frames += 1;
    }
}
