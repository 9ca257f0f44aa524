//! The event log: one JSON object a line.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};
use headlong_files::Unwritten;
use headlong_plugin_api::core::Event;
use headlong_safe_text::plain;

pub(crate) struct EventLog {
    out: BufWriter<Box<dyn Write>>,
    /// Whether it is shown in a terminal, which a name in a level could otherwise command.
    is_terminal: bool,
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
                    .map_err(|error| Unwritten::new(path, error))
                    .context("--events")?,
            ),
        };
        let is_terminal = !path.is_file() && io::stdout().is_terminal();
        Ok(Self { out: BufWriter::new(out), is_terminal, originals })
    }

    pub(crate) fn write(&mut self, events: &[Event]) -> io::Result<()> {
        for event in events.iter().filter(|event| event.is_logged()) {
            let line = match self.originals.as_mut().map(VecDeque::pop_front) {
                None => serde_json::to_string(event)?,
                Some(Some(original)) => original.into(),
                Some(None) => break,
            };
            writeln!(self.out, "{}", if self.is_terminal { plain(&line) } else { line })?;
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
