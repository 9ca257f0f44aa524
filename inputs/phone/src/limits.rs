//! How often, and how many at once: limits that keep one device from spoiling the game for the rest.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A class that shares one address may mistype this often at once, and then once a second.
pub const MOST_GUESSES: f64 = 20.0;
/// Connections from one address that have not joined. A class may share an address.
pub const MOST_STRANGERS_EACH: usize = 64;
/// Addresses whose wrong codes are counted apart. Any more share one count.
const MOST_GUESSERS: usize = 1024;

/// A token bucket: it allows a burst, and then a steady rate.
pub struct Bucket {
    burst: f64,
    per_second: f64,
    /// When it will be full again, in seconds.
    full_at: f64,
}

impl Bucket {
    pub fn new(burst: f64, per_second: f64) -> Self {
        Self { burst, per_second, full_at: 0.0 }
    }

    pub fn has_any(&self, now: f64) -> bool {
        (self.full_at - now) * self.per_second <= self.burst - 1.0
    }

    /// Takes one, if there is one.
    pub fn take(&mut self, now: f64) -> bool {
        let has_any = self.has_any(now);
        if has_any {
            self.full_at = self.full_at.max(now) + 1.0 / self.per_second;
        }
        has_any
    }
}

/// Wrong codes, by address, so that a guesser holds up nobody else.
#[derive(Default)]
pub struct Guesses(HashMap<Option<IpAddr>, Bucket>);

impl Guesses {
    /// What is left of the wrong codes that `ip` may send.
    pub fn of(&mut self, ip: IpAddr, now: f64) -> &mut Bucket {
        self.0.retain(|_, bucket| bucket.full_at > now);
        let has_room = self.0.len() < MOST_GUESSERS || self.0.contains_key(&Some(ip));
        self.0.entry(has_room.then_some(ip)).or_insert_with(|| Bucket::new(MOST_GUESSES, 1.0))
    }
}

/// The connections that have not joined, by address.
#[derive(Default)]
pub struct Strangers(HashMap<IpAddr, Arc<Semaphore>>);

impl Strangers {
    /// A place for one more from `ip`, which is free again when it is dropped.
    pub fn admit(&mut self, ip: IpAddr) -> Option<OwnedSemaphorePermit> {
        self.0.retain(|_, places| places.available_permits() < MOST_STRANGERS_EACH);
        let places = self.0.entry(ip).or_insert_with(|| Semaphore::new(MOST_STRANGERS_EACH).into());
        places.clone().try_acquire_owned().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
    const OTHER: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 2));

    #[test]
    fn a_guesser_is_slowed_and_nobody_else_is() {
        let mut guesses = Guesses::default();
        let mut allowed = |ip, now| (0..99).filter(|_| guesses.of(ip, now).take(now)).count();
        assert_eq!([allowed(ONE, 1.0), allowed(OTHER, 1.0), allowed(ONE, 4.0)], [20, 20, 3]);
    }

    #[test]
    fn one_address_cannot_hold_every_connection() {
        let mut strangers = Strangers::default();
        let mut held: Vec<_> = (0..99).filter_map(|_| strangers.admit(ONE)).collect();
        assert_eq!(held.len(), MOST_STRANGERS_EACH);
        assert!(strangers.admit(OTHER).is_some());
        held.pop();
        assert!(strangers.admit(ONE).is_some());
    }
}
