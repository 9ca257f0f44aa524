//! Referee: ends a contest when all but one have died, and says who won.

use std::cmp::Ordering;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, Phase, Player, PlayerId, Topic, Verdict};

/// How one player has done.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// Cues that were missed, or made late or with a slip.
    faults: u32,
    died: bool,
    /// When they died or finished.
    ended: Option<f64>,
}

pub(super) struct Referee {
    standings: Vec<Standing>,
    /// When the last but one died. The others' misses at that instant are heard first.
    due: Option<f64>,
}

impl Referee {
    pub(super) fn new(players: PlayerId) -> Self {
        Self { standings: vec![Standing::default(); players.into()], due: None }
    }

    /// The player who is still playing after all the others have died.
    fn last_one_left(&self) -> Option<PlayerId> {
        let mut alive = (0..).zip(&self.standings).filter(|(_, standing)| !standing.died);
        let (player, standing) = alive.next()?;
        (alive.next().is_none() && standing.ended.is_none()).then_some(player)
    }
}

/// What a contest is decided by, in order. More is better.
fn merit(player: &Player, standing: &Standing) -> [f64; 5] {
    let ended = standing.ended.unwrap_or(0.0);
    [
        f64::from(!standing.died),
        player.score.floor(),
        f64::from(player.lives.unwrap_or(0)),
        -f64::from(standing.faults),
        if standing.died { ended } else { -ended },
    ]
}

impl Controller for Referee {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "referee",
            hears: &[CueEnded, PlayerDied, PlayerFinished],
            publishes: &[PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Outbox) {
        let Some(player) = event.player else { return };
        let standing = &mut self.standings[usize::from(player)];
        if let EventKind::CueEnded { outcome } = event.kind {
            standing.faults +=
                u32::from(!outcome.is_success() && outcome.verdict != Verdict::Dropped);
        } else {
            standing.died |= event.kind == EventKind::PlayerDied;
            standing.ended = Some(event.t);
            self.due = self.last_one_left().map(|_| event.t);
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.due
    }

    fn wake(&mut self, out: &mut Outbox) {
        self.due = None;
        if let Some(player) = self.last_one_left() {
            out.publish_for(player, EventKind::PlayerFinished);
        }
    }

    fn amend(&self, page: &mut Page) {
        if page.game.phase != Phase::Over {
            return;
        }
        let mut ranked = Vec::new();
        for (id, (player, standing)) in (0..).zip(page.game.players.iter().zip(&self.standings)) {
            ranked.push((merit(player, standing), id));
        }
        ranked.sort_by(|a, b| b.0.partial_cmp(&a.0).unwrap_or(Ordering::Equal));
        if let [(best, winner), (second, _), ..] = ranked[..]
            && best > second
        {
            page.game.winner = Some(winner);
        }
    }
}
