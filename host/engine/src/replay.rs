//! A recording, ready to be played in place of the inputs.

use std::collections::VecDeque;

use anyhow::Result;
use headlong_recording::{Item, Recording, Timed};

/// A recording that is known to play back as it was played.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) causes: VecDeque<Timed>,
}

impl Replay {
    /// Plays a recording through once, unseen. It is an error if today's rules give other events than the
    /// stored ones.
    pub fn check(recording: &Recording) -> Result<Self> {
        let mut causes = VecDeque::new();
        recording.play(|item| {
            if let Item::Cause(cause) = item {
                causes.push_back(cause);
            }
        })?;
        Ok(Self { causes })
    }
}
