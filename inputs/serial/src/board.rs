//! The conversation with a board: opening its port, asking if it must be asked, and feeding.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::Feed;
use serialport::SerialPort;

use crate::clocks::Clocks;
use crate::lines::{Lines, MOST_NUMBERS};
use crate::ports::{self, Trouble};

/// How long a wait for bytes may keep the thread from seeing that it is no longer wanted.
const PATIENCE: Duration = Duration::from_millis(100);
/// A board takes up to 3 s to restart. One with no numbers well after that is set up wrongly.
const LONGEST_START: Duration = Duration::from_secs(6);

#[derive(Clone, Debug)]
pub struct Board {
    /// `None` for the only USB port, whatever its name is by then.
    pub port: Option<String>,
    pub baud: u32,
    pub poll: Option<Poll>,
    /// The places in a line that the triggers name.
    pub wanted: Vec<usize>,
}

/// How to ask a board that speaks only when spoken to.
#[derive(Clone, Debug)]
pub struct Poll {
    pub line: String,
    pub period: Duration,
}

impl Board {
    pub fn open(&self) -> Result<Box<dyn SerialPort>, Trouble> {
        let name = self.port.clone().map_or_else(|| ports::only_usb(&ports::list()), Ok)?;
        let wait = self.poll.as_ref().map_or(PATIENCE, |poll| poll.period.min(PATIENCE));
        // A Leonardo is silent until DTR is raised.
        let builder = serialport::new(&name, self.baud).timeout(wait).dtr_on_open(true);
        builder.open().map_err(|error| ports::explain(&name, &error))
    }

    /// Feeds the port's numbers until they are no longer wanted, or the port fails.
    pub fn read(&self, mut port: Box<dyn SerialPort>, feed: &Feed) -> Result<()> {
        let name = port.name().unwrap_or_default();
        let gone = |error| format!("lost {name}: {error}. Plug the board back in.");
        let signals: Vec<_> = (0..MOST_NUMBERS).map(|place| place.to_string()).collect();
        let (mut lines, mut clocks, mut buffer) = (Lines::default(), Clocks::default(), [0; 4096]);
        let mut next_poll = Instant::now();
        let (mut complain_at, mut has_spoken) = (Some(next_poll + LONGEST_START), false);
        while feed.is_wanted() {
            let now = Instant::now();
            if let Some(poll) = self.poll.as_ref().filter(|_| now >= next_poll) {
                next_poll = (next_poll + poll.period).max(now);
                patiently(port.write(poll.line.as_bytes())).map_err(gone)?;
            }
            let size = patiently(port.read(&mut buffer)).map_err(gone)?;
            has_spoken |= size > 0;
            lines.take(&buffer[..size], |numbers| {
                let is_learning = feed.is_learning();
                clocks.watch(numbers);
                for (place, &value) in numbers.iter().enumerate() {
                    let is_fed =
                        if is_learning { !clocks.has(place) } else { self.wanted.contains(&place) };
                    if is_fed {
                        feed.value(&signals[place], value);
                        complain_at = None;
                    }
                }
            });
            if complain_at.take_if(|time| now >= *time).is_some() {
                warn!("{name} {}", self.complaint(has_spoken));
            }
        }
        Ok(())
    }

    fn complaint(&self, has_spoken: bool) -> String {
        if has_spoken {
            let baud = self.baud;
            format!("prints no numbers that a trigger names. Is `baud` right? It is {baud}.")
        } else {
            "is silent. If the board must be asked for its numbers, set `poll`.".into()
        }
    }
}

/// The bytes moved, where running out of time is no failure and the end of the stream is one.
fn patiently(moved: io::Result<usize>) -> io::Result<usize> {
    match moved {
        Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => Ok(0),
        // On Windows this is how a write runs out of time.
        Ok(0) if cfg!(unix) => Err(ErrorKind::UnexpectedEof.into()),
        other => other,
    }
}
