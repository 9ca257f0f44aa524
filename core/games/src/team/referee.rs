//! Referee: ends a contest when one player is left.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, PlayerId, Topic};

pub(super) struct Referee {
    /// Those who are still playing.
    playing: Vec<PlayerId>,
    /// When the last but one went out. The others' misses at that instant are heard first.
    due: Option<f64>,
}

impl Referee {
    pub(super) fn new(players: PlayerId) -> Self {
        Self { playing: (0..players).collect(), due: None }
    }
}

impl Controller for Referee {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "referee",
            hears: &[PlayerDied, PlayerFinished],
            publishes: &[PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        self.playing.retain(|&player| !event.concerns(player));
        self.due = (self.playing.len() == 1).then_some(event.t);
    }

    fn deadline(&self) -> Option<f64> {
        self.due
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.due = None;
        out.publish_for(self.playing[0], EventKind::PlayerFinished);
    }
}
