//! The event log: one JSON object a line.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use headlong_plugin_api::core::{Audience, Event};

pub(crate) struct EventLog(BufWriter<Box<dyn Write>>);

impl EventLog {
    /// `-` is standard output.
    pub(crate) fn create(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self(BufWriter::new(Box::new(io::stdout()))));
        }
        let file = File::create(path)
            .with_context(|| format!("--events: {} cannot be written", path.display()))?;
        Ok(Self(BufWriter::new(Box::new(file))))
    }

    pub(crate) fn write(&mut self, events: &[Event]) -> io::Result<()> {
        for event in events {
            if event.kind.topic().is_some_and(|topic| topic.audience() == Audience::Log) {
                serde_json::to_writer(&mut self.0, event)?;
                self.0.write_all(b"\n")?;
            }
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
