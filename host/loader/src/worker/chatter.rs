//! Passes on what a worker prints and logs, and stops it from flooding the host.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use headlong_plugin_api::wire::{self, Failure, Notice, Reply};
use tracing::Level;

use crate::notices::{self, Wake};

/// A longer line counts as several.
const LONGEST_LINE: u64 = 2000;
/// Several lines each frame are shown. Past this they are counted and dropped.
const MOST_SHOWN_A_SECOND: usize = 500;
/// This many in one call, or in one second between calls, ends the plugin.
const FLOOD: usize = 20_000;

pub(super) struct Chatter {
    plugin: String,
    failures: Sender<Reply>,
    counts: Mutex<Counts>,
    finished: AtomicBool,
}

struct Counts {
    second_began: Instant,
    this_second: usize,
    this_call: usize,
    last_lines: VecDeque<String>,
}

impl Chatter {
    pub(super) fn new(plugin: &str, failures: Sender<Reply>) -> Self {
        let counts = Counts {
            second_began: Instant::now(),
            this_second: 0,
            this_call: 0,
            last_lines: VecDeque::new(),
        };
        Self {
            plugin: plugin.into(),
            failures,
            counts: Mutex::new(counts),
            finished: AtomicBool::new(false),
        }
    }

    /// Reads what the worker prints, until it ends.
    pub(super) fn listen(&self, printed: impl Read) {
        let (mut printed, mut bytes) = (BufReader::new(printed), Vec::new());
        while printed
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)
            .is_ok_and(|read| read > 0)
        {
            let line = String::from_utf8_lossy(&bytes).trim_end().to_owned();
            bytes.clear();
            if self.admit() {
                notices::log(&self.plugin, Level::INFO, &line);
            }
            let last_lines = &mut self.counts().last_lines;
            last_lines.push_front(line);
            last_lines.truncate(50);
        }
        self.finished.store(true, Ordering::Release);
    }

    pub(super) fn notice(&self, bytes: &[u8]) {
        if matches!(wire::decode(bytes), Ok(Notice::Wake)) || self.admit() {
            notices::deliver(&self.plugin, bytes);
        }
    }

    /// Begins the count for a new call.
    pub(super) fn start_afresh(&self) {
        self.counts().this_call = 0;
    }

    pub(super) fn last_words(&self) -> String {
        self.counts().last_lines.iter().map(String::as_str).collect()
    }

    /// Waits for the last lines of a worker that has ended, so that they are not lost at exit.
    pub(super) fn let_finish(&self) {
        super::ending::wait_briefly(|| self.finished.load(Ordering::Acquire));
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a line, and says whether to show it.
    fn admit(&self) -> bool {
        let mut counts = self.counts();
        if counts.second_began.elapsed() > Duration::from_secs(1) {
            (counts.second_began, counts.this_second, counts.this_call) = (Instant::now(), 0, 0);
        }
        counts.this_second += 1;
        counts.this_call += 1;
        if counts.this_call == FLOOD {
            let cause = format!(
                "printed a flood of over {FLOOD} lines at once. Look for a `println!` in a loop."
            );
            let _ = self.failures.send(Err(Failure::new(cause)));
            notices::wake(Wake::Worker);
        }
        if counts.this_second == MOST_SHOWN_A_SECOND + 1 {
            let note = format!(
                "printed over {MOST_SHOWN_A_SECOND} lines this second; the rest are left out"
            );
            notices::log(&self.plugin, Level::WARN, &note);
        }
        counts.this_second <= MOST_SHOWN_A_SECOND
    }
}
