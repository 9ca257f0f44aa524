//! Writes a recording as the game goes, so that all but the last moment outlives any crash.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use headlong_core::{Action, Event, EventKind};
use serde::Serialize;

use crate::{Cause, Header, Timed};

/// A recording being written. It never overwrites a file.
pub struct Recorder {
    /// The file, or the folder to put it in once there is a game.
    path: PathBuf,
    file: Option<File>,
    /// The stem of a file that is named after its time.
    stem: String,
    has_game: bool,
    pending: Vec<u8>,
}

impl Recorder {
    /// Records to a new file at `path`.
    pub fn to_file(path: &Path, header: &Header) -> io::Result<Self> {
        Ok(Self { file: Some(File::create_new(path)?), ..Self::in_folder(path, header) })
    }

    /// Records to a file in `folder`, which is made only if a game is started.
    pub fn in_folder(folder: &Path, header: &Header) -> Self {
        let stem =
            header.started.chars().take(19).collect::<String>().replace('T', "_").replace(':', "-");
        let mut recorder =
            Self { path: folder.into(), file: None, stem, has_game: false, pending: Vec::new() };
        recorder.line(header);
        recorder
    }

    /// The file, or its folder if there is none yet.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Notes some events, and the new games, changes or end among them. Each of those comes with the number
    /// of events before it.
    pub fn write(&mut self, events: &[Event], causes: &[(usize, Timed)]) {
        for index in 0..=events.len() {
            for (_, cause) in causes.iter().filter(|(events_before, _)| *events_before == index) {
                self.line(cause);
            }
            if let Some(event) = events.get(index) {
                self.event(event);
            }
        }
    }

    /// Notes an event or, for an action, an axis or a look, its cause.
    fn event(&mut self, event: &Event) {
        self.has_game |= matches!(event.kind, EventKind::CountdownStarted { .. });
        let (t, player) = (event.t, event.player.unwrap_or(0));
        match event.kind {
            EventKind::ActionPerformed { action: Action::QUIT | Action::NEXT_VIEW } => {}
            EventKind::ActionPerformed { action } => {
                self.line(&Timed { t, cause: Cause::Act { player, action } });
            }
            EventKind::AxisMoved { axis, value } => {
                self.line(&Timed { t, cause: Cause::Move { player, axis, value } });
            }
            EventKind::Looked { right, up } => {
                self.line(&Timed { t, cause: Cause::Look { player, by: [right, up] } })
            }
            _ if event.is_logged() => self.line(event),
            _ => {}
        }
    }

    /// Hands what has been noted to the system.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.file.is_none() && self.has_game {
            self.create()?;
        }
        if let Some(file) = self.file.as_mut().filter(|_| !self.pending.is_empty()) {
            file.write_all(&self.pending)?;
            self.pending.clear();
        }
        Ok(())
    }

    fn create(&mut self) -> io::Result<()> {
        // How someone moves and plays is their own business.
        let mut folders = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(&self.path)?;
        for number in 1.. {
            let suffix = if number == 1 { String::new() } else { format!("_{number}") };
            let path = self.path.join(format!("{}{suffix}.jsonl", self.stem));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => {
                    (self.file, self.path) = (Some(created?), path);
                    break;
                }
            }
        }
        Ok(())
    }

    fn line(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.pending, value).expect("plain data always serialises");
        self.pending.push(b'\n');
    }
}
