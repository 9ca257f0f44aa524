//! Decoys: shows a false turn on a side that is no exit. It is always further off than the real one, so
//! the player must pick the nearer. Taking it is the wrong way, as any other would be.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Choice, Cue, Event, Exits};

use crate::kit::Dice;

/// More than this many would hide the real one.
const MOST_DECOYS: usize = 2;

pub(super) struct Decoys {
    pub(super) seed: u64,
    pub(super) ways: Exits,
}

impl Controller for Decoys {
    fn wiring(&self) -> Wiring {
        Wiring { name: "decoys", hears: &[], publishes: &[] }
    }

    fn hear(&mut self, _: &Event, _: &mut Outbox) {}

    fn amend(&self, page: &mut Page) {
        let Some(&segment) = page.player().track.first() else { return };
        let player = page.player().distances;
        let Some(cue) = page.cue(segment.index) else { return };
        let mut dice = Dice::new(self.seed, 2, segment.index);
        let sides =
            dice.shuffled(self.ways.iter().filter(|&side| !segment.exits.contains(side)).collect());
        for side in sides.into_iter().take(MOST_DECOYS) {
            // Its window would open only after the real one has closed.
            let windows = dice.between(1.1, 1.8);
            let later = windows as f32 * (cue.closes_in - cue.opens_in).max(0.05);
            cue.decoys.push(Cue {
                id: cue.id,
                player: cue.player,
                age: cue.age,
                opens_in: (cue.opens_in + later).max(cue.closes_in + 0.01),
                closes_in: cue.closes_in + later,
                choices: vec![Choice::turn(side, (player.death + windows * player.turn) as f32)],
                ..Cue::default()
            });
        }
    }
}
