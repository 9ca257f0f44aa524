//! The system's speaker. A thread opens it, watches it, and opens it again whenever it is lost.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::mixer::{Entry, Mixer};
use crate::{Frame, RATE};

/// Seconds from mixing a frame until the system takes it on: two of our 10 ms buffers.
const LEAD: f64 = 0.02;
/// Calls come in bursts, so the mixer keeps its own time unless it is this many seconds out.
const SLACK: f64 = 0.05;
/// Unplugged headphones may only stop the calls, so this long without one is a loss.
const PATIENCE: Duration = Duration::from_millis(700);

/// What the system's audio thread calls for more frames.
#[derive(Clone)]
struct Pump {
    mixer: Arc<Mutex<Mixer>>,
    epoch: Instant,
    /// Whether the last try to open the speaker failed.
    is_missing: Arc<AtomicBool>,
}

impl Pump {
    fn fill(&self, out: &mut [Frame], rate: u32) {
        let (mut mixer, due) = (self.mixer(), self.epoch.elapsed().as_secs_f64() + LEAD);
        if (mixer.time - due).abs() > SLACK {
            mixer.jump_to(due);
        }
        mixer.rate = rate;
        mixer.mix(out);
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep_open(&self, is_wanted: impl Fn() -> bool, changed: fn()) {
        let note = |is_missing| {
            let is_news = self.is_missing.swap(is_missing, Ordering::Relaxed) != is_missing;
            is_news.then(changed).is_some()
        };
        while is_wanted() {
            match system::open(self.clone()) {
                Ok((name, _stream)) => {
                    if note(false) {
                        tracing::info!("Sound is back, on {name}.");
                    }
                    // An idle sound server can take two seconds to ask for its first frames.
                    let mut last = self.mixer().time;
                    thread::sleep(3 * PATIENCE);
                    while is_wanted() && std::mem::replace(&mut last, self.mixer().time) != last {
                        thread::sleep(PATIENCE);
                    }
                }
                Err(error) => {
                    if note(true) {
                        tracing::warn!("There is no sound: {error:#}");
                    }
                    thread::sleep(2 * PATIENCE);
                }
            }
        }
    }
}

pub(crate) struct Device {
    pump: Pump,
    /// Present once the thread has been started, which ends when this is dropped.
    lifeline: Option<Arc<()>>,
    changed: fn(),
}

impl Device {
    pub(crate) fn new(epoch: Instant, changed: fn()) -> Self {
        Self {
            pump: Pump {
                mixer: Arc::new(Mutex::new(Mixer::new(RATE))),
                epoch,
                is_missing: Arc::default(),
            },
            lifeline: None,
            changed,
        }
    }

    pub(crate) fn add(&mut self, entry: Entry, now: f64) {
        self.pump.mixer().add(entry, now);
        if self.lifeline.is_none() {
            let (pump, lifeline) =
                (self.pump.clone(), Arc::downgrade(self.lifeline.insert(Arc::new(()))));
            let changed = self.changed;
            thread::spawn(move || pump.keep_open(|| lifeline.strong_count() > 0, changed));
        }
    }

    pub(crate) fn is_missing(&self) -> bool {
        self.pump.is_missing.load(Ordering::Relaxed)
    }

    pub(crate) fn is_speaking(&self) -> bool {
        self.pump.mixer().is_speaking(self.pump.epoch.elapsed().as_secs_f64())
    }
}

/// The name of the speaker that would be used. An error says what to install.
pub fn probe() -> Result<String> {
    system::open(Device::new(Instant::now(), || ()).pump).map(|(name, _)| name)
}
