//! Decides who gets in, and as what.

use std::net::IpAddr;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use headlong_plugin_api::prelude::PlayerId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::hub::lock;
use crate::limits::Guesses;
use crate::protocol::{Join, Reason};
use crate::seats::{Seats, Ticket};
use crate::{name, secret};

/// Each is sent every player's state, so they cost more than phones do.
pub const MOST_DISPLAYS: usize = 8;

pub enum Guest {
    Player(Ticket),
    Display { _place: OwnedSemaphorePermit },
}

pub struct Door {
    code: String,
    guesses: Mutex<Guesses>,
    displays: Arc<Semaphore>,
}

impl Door {
    pub fn new(code: &str) -> Self {
        let displays = Semaphore::new(MOST_DISPLAYS).into();
        Self { code: code.into(), guesses: Mutex::default(), displays }
    }

    /// Lets in whoever sent `join` from `ip`, to one of the `open` seats or to watch.
    pub fn admit(
        &self,
        join: Join,
        ip: IpAddr,
        seats: &mut Seats,
        open: Range<PlayerId>,
        now: f64,
    ) -> Result<Guest, Reason> {
        if join.watch {
            self.check(&join.code, ip, now)?;
            let place = self.displays.clone().try_acquire_owned().map_err(|_| Reason::Full)?;
            return Ok(Guest::Display { _place: place });
        }
        // A token cannot be guessed, so no number of wrong codes keeps a player from coming back.
        let (player, token) = match seats.kept_by(&join.token, open.clone()) {
            Some(player) => (player, join.token),
            None => {
                self.check(&join.code, ip, now)?;
                let player = seats.for_newcomer(open, now).ok_or(Reason::Full)?;
                (player, secret::fresh_token().map_err(|_| Reason::Busy)?)
            }
        };
        Ok(Guest::Player(seats.sit(player, token, name::clean(&join.name))))
    }

    fn check(&self, typed: &str, ip: IpAddr, now: f64) -> Result<(), Reason> {
        // A page that opens with an old token and no code has guessed nothing.
        if typed.is_empty() {
            return Err(Reason::WrongCode);
        }
        let mut guesses = lock(&self.guesses);
        let left = guesses.of(ip, now);
        // The right code waits too. If it did not, "busy" would only be another word for "wrong".
        if !left.has_any(now) {
            return Err(Reason::Busy);
        }
        if secret::matches(&self.code, &secret::tidy(typed)) {
            return Ok(());
        }
        left.take(now);
        Err(Reason::WrongCode)
    }
}
