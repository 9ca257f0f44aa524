//! What a controller can work out from `MotionChanged` and `ActiveTrackChanged`.

use headlong_core::{Event, EventKind, Exits, Motion};

/// The player's course along the current segment.
#[derive(Default)]
pub(crate) struct Course {
    pub(crate) motion: Motion,
    pub(crate) index: u64,
    pub(crate) exits: Exits,
    /// The total distance at which the segment ends.
    pub(crate) end: f64,
}

impl Course {
    pub(crate) fn follow(&mut self, event: &Event) {
        match event.kind {
            EventKind::MotionChanged { motion } => self.motion = motion,
            EventKind::ActiveTrackChanged { index, exits, end, .. } => {
                *self = Self { motion: self.motion, index, exits, end };
            }
            _ => {}
        }
    }

    /// When the player will be `metres` from the segment's end; `None` while standing still.
    pub(crate) fn time_within(&self, metres: f64) -> Option<f64> {
        self.motion.time_at(self.end - metres)
    }
}
