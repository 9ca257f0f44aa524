//! Which phone is which player. A phone is known by its token, never by its address.

use std::collections::BTreeMap;
use std::ops::Range;

use headlong_plugin_api::prelude::PlayerId;
use tokio::sync::oneshot;

use crate::secret;

/// Seconds that a seat is kept from newcomers: long enough to unlock a phone or find the Wi-Fi again.
const KEPT_FOR: f64 = 60.0;

struct Seat {
    token: String,
    name: String,
    /// Dropping this ends the connection that holds the [`Ticket`].
    line: oneshot::Sender<()>,
    /// When that connection ended, in seconds.
    left_at: f64,
}

/// One connection's hold on a seat.
pub struct Ticket {
    pub player: PlayerId,
    pub token: String,
    /// Ends when a newer connection has the seat.
    pub line: oneshot::Receiver<()>,
}

#[derive(Default)]
pub struct Seats(BTreeMap<PlayerId, Seat>);

impl Seats {
    /// The seat among `open` that `token` keeps.
    pub fn kept_by(&self, token: &str, open: Range<PlayerId>) -> Option<PlayerId> {
        let mut seats = self.0.iter().filter(|(player, _)| open.contains(player));
        seats.find(|(_, seat)| secret::matches(&seat.token, token)).map(|(&player, _)| player)
    }

    /// The first free seat among `open`, or else the one that was given up longest ago.
    pub fn for_newcomer(&self, open: Range<PlayerId>, now: f64) -> Option<PlayerId> {
        open.clone().find(|player| !self.0.contains_key(player)).or_else(|| {
            let given_up = open
                .map(|player| (player, &self.0[&player]))
                .filter(|(_, seat)| seat.line.is_closed() && now - seat.left_at >= KEPT_FOR);
            given_up.min_by(|a, b| a.1.left_at.total_cmp(&b.1.left_at)).map(|(player, _)| player)
        })
    }

    pub fn sit(&mut self, player: PlayerId, token: String, name: String) -> Ticket {
        let (line, held) = oneshot::channel();
        self.0.insert(player, Seat { token: token.clone(), name, line, left_at: 0.0 });
        Ticket { player, token, line: held }
    }

    /// Notes that a connection has ended. Its seat stays its phone's.
    pub fn leave(&mut self, mut ticket: Ticket, now: f64) {
        ticket.line.close();
        if let Some(seat) = self.0.get_mut(&ticket.player) {
            seat.left_at = now;
        }
    }

    pub fn has_anyone(&self) -> bool {
        self.0.values().any(|seat| !seat.line.is_closed())
    }

    pub fn names(&self) -> Vec<(PlayerId, String)> {
        let named = self.0.iter().filter(|(_, seat)| !seat.name.is_empty());
        named.map(|(&player, seat)| (player, seat.name.clone())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_takes_a_seat_only_when_it_has_long_been_given_up_and_none_is_free() {
        let mut seats = Seats::default();
        let [_stays, late, early] = [1, 2, 3].map(|n| seats.sit(n, format!("t{n}"), "".into()));
        seats.leave(early, 10.0);
        seats.leave(late, 20.0);
        assert_eq!(seats.for_newcomer(1..4, 69.0), None);
        assert_eq!(seats.for_newcomer(1..4, 99.0), Some(3));
        assert_eq!(seats.for_newcomer(1..5, 99.0), Some(4));

        let _newcomer = seats.sit(3, "new".into(), "".into());
        assert_eq!([seats.kept_by("t2", 1..4), seats.kept_by("t3", 1..4)], [Some(2), None]);
        assert_eq!(seats.kept_by("t2", 1..2), None, "the game has shrunk");
    }
}
