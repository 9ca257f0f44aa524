//! Milestones: marks each stretch of forest that is flown with no crash, for sounds and reports.

use headlong_core::bus::{Controller, Outbox, Wiring};
use headlong_core::{Event, EventKind, Topic};

use super::Settings;

pub(super) struct Milestones {
    /// Metres in a stretch: a straight and a slant.
    apart: f64,
    next: f64,
    is_clean: bool,
}

impl Milestones {
    pub(super) fn new(settings: &Settings) -> Self {
        let apart = 2.0 * settings.leg_metres();
        // They lie in the middle of the straights, clear of the cues.
        Self { apart, next: settings.start + 1.75 * apart, is_clean: true }
    }
}

impl Controller for Milestones {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring { name: "milestones", hears: &[PlaneMoved, PlayerHurt], publishes: &[Scored] }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::PlayerHurt => self.is_clean = false,
            EventKind::PlaneMoved { along, .. } if along >= self.next => {
                self.next += self.apart;
                if std::mem::replace(&mut self.is_clean, true) {
                    out.publish(EventKind::Scored { points: self.apart as u32 });
                }
            }
            _ => {}
        }
    }
}
