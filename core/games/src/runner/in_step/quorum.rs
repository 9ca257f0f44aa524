//! Quorum: counts the players who have asked for the turn, and says when there are enough.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Gauge, PlayerId, Topic};

pub(crate) struct Quorum {
    needed: PlayerId,
    alive: PlayerId,
    committed: PlayerId,
}

impl Quorum {
    pub(crate) fn new(needed: PlayerId, players: PlayerId) -> Self {
        Self { needed, alive: players, committed: 0 }
    }
}

impl Controller for Quorum {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "quorum",
            hears: &[TurnCommitted, ActiveTrackChanged, PlayerDied],
            publishes: &[QuorumReached],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::TurnCommitted { direction } => {
                self.committed += 1;
                if self.committed == self.needed.min(self.alive) {
                    out.publish(EventKind::QuorumReached { direction });
                }
            }
            EventKind::PlayerDied => self.alive -= 1,
            _ => self.committed = 0,
        }
    }

    fn describe(&self, page: &mut Page) {
        let (value, max) = (self.committed.into(), Some(self.needed.min(self.alive).into()));
        page.game.gauges.push(Gauge { name: Gauge::READY.into(), player: None, value, max });
    }
}
