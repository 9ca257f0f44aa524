//! Where the game's thread and the server's meet. No lock here is held while a socket is waited for.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use headlong_plugin_api::prelude::*;
use tokio::sync::{Notify, watch};

use crate::door::Door;
use crate::scene::{Moment, Scenes};
use crate::seats::Seats;

/// However busy the game is, scenes are made no more often than this.
const SCENE_GAP: Duration = Duration::from_millis(30);
/// Far more than a class presses between two updates. It bounds memory if the game stalls.
const MOST_WAITING: usize = 8192;

pub struct Press {
    pub player: PlayerId,
    pub action: Action,
    /// When, by [`Hub::now`].
    pub made: f64,
}

pub struct Hub {
    pub door: Door,
    /// What there is to show; `None` before the first update. A slow phone skips to the latest.
    pub scenes: watch::Sender<Option<Scenes>>,
    began: Instant,
    seats: Mutex<Seats>,
    presses: Mutex<Vec<Press>>,
    moment: Mutex<Option<Moment>>,
    has_moment: Notify,
    waker: Waker,
    is_woken: AtomicBool,
}

impl Hub {
    pub fn new(code: &str, waker: Waker) -> Self {
        Self {
            door: Door::new(code),
            scenes: watch::Sender::new(None),
            began: Instant::now(),
            seats: Mutex::default(),
            presses: Mutex::default(),
            moment: Mutex::default(),
            has_moment: Notify::new(),
            waker,
            is_woken: AtomicBool::new(false),
        }
    }

    /// The host's clock, in seconds. Unlike the game's, it never stops or goes back.
    pub fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    pub fn seats(&self) -> MutexGuard<'_, Seats> {
        lock(&self.seats)
    }

    /// Asks for an update, unless one is on its way.
    pub fn wake(&self) {
        if !self.is_woken.swap(true, Ordering::SeqCst) {
            self.waker.wake();
        }
    }

    pub fn press(&self, press: Press) {
        let mut presses = lock(&self.presses);
        if presses.len() < MOST_WAITING {
            presses.push(press);
        }
        drop(presses);
        self.wake();
    }

    /// The presses since the last call, oldest first.
    pub fn take_presses(&self) -> Vec<Press> {
        // This comes first, so that whatever just misses this update asks for another.
        self.is_woken.store(false, Ordering::SeqCst);
        let mut presses = std::mem::take(&mut *lock(&self.presses));
        presses.sort_by(|a, b| a.made.total_cmp(&b.made));
        presses
    }

    /// Hands over the game as it was `at` that time, in place of any copy that is still waiting.
    pub fn show(&self, game: &Snapshot, feedback: &[Feedback], at: f64) {
        let moment = Moment { game: game.clone(), feedback: feedback.into(), at };
        *lock(&self.moment) = Some(moment);
        self.has_moment.notify_one();
    }

    /// Turns what is handed over into scenes, on the server's thread, for ever.
    pub async fn publish(&self) {
        let mut zero = f64::NEG_INFINITY;
        loop {
            self.has_moment.notified().await;
            let Some(moment) = lock(&self.moment).take() else { continue };
            zero = moment.zero(zero);
            self.scenes.send_replace(Some(Scenes::of(moment, zero)));
            tokio::time::sleep(SCENE_GAP).await;
        }
    }
}

/// A panic in one connection must not take the others with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
