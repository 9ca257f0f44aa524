//! Coarse: shows distances only in steps, so that the player must judge the rest. It changes no rule.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Cue, Event};

pub(super) struct Coarse {
    /// In metres.
    pub(super) step: f32,
}

impl Coarse {
    fn blur(&self, cue: &mut Cue, segment: f32) {
        cue.progress_step = (self.step / segment).min(1.0);
        for metres in cue.choices.iter_mut().filter_map(|choice| choice.distance.as_mut()) {
            *metres = (*metres / self.step).ceil() * self.step;
        }
        for decoy in &mut cue.decoys {
            self.blur(decoy, segment);
        }
    }
}

impl Controller for Coarse {
    fn wiring(&self) -> Wiring {
        Wiring { name: "coarse", hears: &[], publishes: &[] }
    }

    fn hear(&mut self, _: &Event, _: &mut Outbox) {}

    fn amend(&self, page: &mut Page) {
        let segment = page.player().distances.segment as f32;
        let own = page.game.cues.iter_mut().filter(|cue| cue.player == page.id);
        for cue in own {
            self.blur(cue, segment);
        }
    }
}
