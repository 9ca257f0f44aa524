//! The event log: one JSON object a line.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use headlong_plugin_api::core::Event;

pub(crate) struct EventLog {
    out: BufWriter<Box<dyn Write>>,
    /// In a replay, the lines as they were first written, to be written again byte for byte.
    originals: Option<VecDeque<Box<str>>>,
}

impl EventLog {
    /// `-` is standard output.
    pub(crate) fn create(path: &Path, originals: Option<VecDeque<Box<str>>>) -> Result<Self> {
        let out: Box<dyn Write> = match path == Path::new("-") {
            true => Box::new(io::stdout()),
            false => Box::new(
                File::create(path)
                    .with_context(|| format!("--events: {} cannot be written", path.display()))?,
            ),
        };
        Ok(Self { out: BufWriter::new(out), originals })
    }

    pub(crate) fn write(&mut self, events: &[Event]) -> io::Result<()> {
        for event in events.iter().filter(|event| event.is_logged()) {
            match self.originals.as_mut().map(VecDeque::pop_front) {
                None => serde_json::to_writer(&mut self.out, event)?,
                Some(Some(original)) => self.out.write_all(original.as_bytes())?,
                Some(None) => break,
            }
            self.out.write_all(b"\n")?;
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
