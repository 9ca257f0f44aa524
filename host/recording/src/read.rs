//! Reads a recording, whole or cut short.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use headlong_core::{Event, PlayerId};
use headlong_games::migrate;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Cause, Header, Timed, VERSION, game_in};

/// In MiB: over a hundred hours of the runner.
const LARGEST: u64 = 512;
const NOT_ONE: &str =
    "this is not a headlong recording. Make one with --record; an --events log is not one.";

/// One line after the header.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Something done to the game.
    Cause(Timed),
    /// An event, and the line that it was written as.
    Event(Event, Box<str>),
}

impl Item {
    /// Its game time.
    pub fn t(&self) -> f64 {
        match self {
            Self::Cause(timed) => timed.t,
            Self::Event(event, _) => event.t,
        }
    }
}

/// A recording in memory.
#[derive(Clone, Debug)]
pub struct Recording {
    /// Its first line.
    pub header: Header,
    /// The rest, in order.
    pub items: Vec<Item>,
    /// Whether the program ended in the ordinary way. If not, the last moment may be missing.
    pub is_whole: bool,
}

/// Just enough of a line to tell what it is.
#[derive(Deserialize)]
struct Peek {
    headlong_recording: Option<u32>,
    event: Option<IgnoredAny>,
}

impl Recording {
    /// Reads a file. An error names it, and the line.
    pub fn open(path: &Path) -> Result<Self> {
        let read = || {
            let bytes =
                headlong_files::read(path, LARGEST).map_err(|error| match error.kind() {
                    ErrorKind::FileTooLarge => anyhow!("a recording can be at most {LARGEST} MiB."),
                    _ => anyhow!("cannot be read: {error}"),
                })?;
            Self::parse(&String::from_utf8_lossy(&bytes))
        };
        read().with_context(|| path.display().to_string())
    }

    fn parse(text: &str) -> Result<Self> {
        // A power cut can leave zeroes where the last lines should be.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\0');
        let mut lines =
            (1..).zip(text.split_inclusive('\n')).filter(|(_, line)| !line.trim().is_empty());
        let (_, first) = lines.next().context(NOT_ONE)?;
        let version = serde_json::from_str::<Peek>(first)
            .ok()
            .and_then(|peek| peek.headlong_recording)
            .context(NOT_ONE)?;
        ensure!(
            version <= VERSION,
            "a later version of headlong made this recording (format {version}). Upgrade to open it."
        );
        let mut header: Header = serde_json::from_str(first).context("line 1 is damaged")?;
        migrate(&mut header.config, version);
        let (_, mut most_players) = game_in(&header.config).context("line 1 is damaged")?;
        ensure!(
            header.players == most_players,
            "line 1 is damaged: it gives {} players",
            header.players
        );
        let mut items = Vec::new();
        for (number, line) in lines {
            match item(line.trim(), version, &mut most_players) {
                Ok(item) => items.push(item),
                // The program was stopped, or the disk filled, in the middle of this line.
                Err(_) if !line.ends_with('\n') => {}
                Err(error) => bail!(
                    "line {number} is damaged: {error}. Deleting from there on keeps what comes before."
                ),
            }
        }
        let is_whole = matches!(items.last(), Some(Item::Cause(Timed { cause: Cause::End, .. })));
        Ok(Self { header, items, is_whole })
    }
}

/// `most_players` is the most that any game so far has had.
fn item(line: &str, version: u32, most_players: &mut PlayerId) -> Result<Item> {
    let (item, player) = if serde_json::from_str::<Peek>(line)?.event.is_some() {
        let event: Event = serde_json::from_str(line)?;
        (Item::Event(event, line.into()), event.player)
    } else {
        let mut timed: Timed = serde_json::from_str(line)?;
        if let Cause::Change { config, .. } = &mut timed.cause {
            migrate(config, version);
            *most_players = game_in(config)?.1.max(*most_players);
        }
        let player = match &timed.cause {
            Cause::Act { player, .. } | Cause::Move { player, .. } | Cause::Look { player, .. } => {
                Some(*player)
            }
            _ => None,
        };
        (Item::Cause(timed), player)
    };
    ensure!((0.0..=1e9).contains(&item.t()), "its time is out of range");
    ensure!(
        player.is_none_or(|player| player < *most_players),
        "it names a player who was not there"
    );
    Ok(item)
}
