//! The event log: one JSON object a line.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::vec;

use anyhow::{Context, Result};
use headlong_files::Unwritten;
use headlong_plugin_api::core::Event;
use headlong_recording::{Header, Item, Recording};
use headlong_safe_text::plain;

pub(crate) struct EventLog {
    out: BufWriter<Box<dyn Write>>,
    /// Whether it is shown in a terminal, which a name in a level could otherwise command.
    is_terminal: bool,
    /// In a replay, the recording. Its lines are written again byte for byte, each as its event comes.
    original: Option<(Header, vec::IntoIter<Item>)>,
}

impl EventLog {
    /// `-` is standard output.
    pub(crate) fn create(path: &Path, replayed: Option<Recording>) -> Result<Self> {
        let mut out: Box<dyn Write> = Box::new(io::stdout());
        if path != Path::new("-") {
            let file = File::create(path).map_err(|error| Unwritten::new(path, error));
            out = Box::new(file.context("--events")?);
        }
        let is_terminal = !path.is_file() && io::stdout().is_terminal();
        let original = replayed.map(|recording| (recording.header, recording.items.into_iter()));
        Ok(Self { out: BufWriter::new(out), is_terminal, original })
    }

    pub(crate) fn write(&mut self, events: &[Event]) -> io::Result<()> {
        for event in events.iter().filter(|event| event.is_logged()) {
            let line = match &mut self.original {
                None => serde_json::to_string(event)?,
                Some((header, _)) if !header.logs(event) => continue,
                Some((_, items)) => match items.find(|item| matches!(item, Item::Event(..))) {
                    Some(Item::Event(_, line)) => line.into(),
                    _ => break,
                },
            };
            writeln!(self.out, "{}", if self.is_terminal { plain(&line) } else { line })?;
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
