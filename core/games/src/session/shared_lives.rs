//! Shared lives: a co-operative team has one stock of lives, and loses one when too few are keeping up.
//!
//! A player who misses is behind until they next make a cue. So each game can run at its own player's
//! speed, and the team still stands or falls together.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Event, EventKind, PlayerId, Topic};

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    KeepingUp,
    Behind,
    /// The team has just lost a life, so a miss of that same cue by this player costs no other.
    Covered,
    Finished,
}

pub(super) struct SharedLives {
    /// `None` stands for unlimited.
    left: Option<u32>,
    at_start: Option<u32>,
    /// The most players who can be behind at no cost.
    spare: usize,
    standings: Vec<Standing>,
}

impl SharedLives {
    pub(super) fn new(lives: Option<u32>, quorum: PlayerId, players: PlayerId) -> Self {
        Self {
            left: lives,
            at_start: lives,
            spare: players.saturating_sub(quorum).into(),
            standings: vec![Standing::KeepingUp; players.into()],
        }
    }

    fn miss(&mut self, player: usize, out: &mut Outbox) {
        if self.standings[player] == Standing::Covered {
            self.standings[player] = Standing::KeepingUp;
            return;
        }
        // Enough have finished for the team, so there is no more to wait for.
        let playing = self.standings.iter().filter(|&&standing| standing != Standing::Finished);
        if playing.count() <= self.spare && self.left.is_some() {
            return out.publish_for(player as PlayerId, EventKind::PlayerFinished);
        }
        self.standings[player] = Standing::Behind;
        let behind = self.standings.iter().filter(|&&standing| standing == Standing::Behind);
        if behind.count() <= self.spare {
            return;
        }
        self.left = self.left.map(|left| left - 1);
        for (other, standing) in (0..).zip(&mut self.standings) {
            if self.left == Some(0) && *standing != Standing::Finished {
                out.publish_for(other, EventKind::PlayerDied);
            }
            *standing = match *standing {
                _ if self.left == Some(0) => Standing::Finished,
                Standing::KeepingUp => Standing::Covered,
                Standing::Behind => Standing::KeepingUp,
                unchanged => unchanged,
            };
        }
    }
}

impl Controller for SharedLives {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "shared lives",
            hears: &[CueEnded, PlayerFailed, PlayerHurt, PlayerFinished],
            publishes: &[PlayerDied, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        let Some(player) = event.player.map(usize::from) else { return };
        match event.kind {
            _ if self.standings[player] == Standing::Finished => {}
            EventKind::CueEnded { outcome } if outcome.is_success() => {
                self.standings[player] = Standing::KeepingUp;
            }
            EventKind::PlayerFailed | EventKind::PlayerHurt => self.miss(player, out),
            EventKind::PlayerFinished => self.standings[player] = Standing::Finished,
            _ => {}
        }
    }

    fn describe(&self, page: &mut Page) {
        for player in &mut page.game.players {
            player.lives = self.left;
            player.max_lives = self.at_start;
        }
    }
}
