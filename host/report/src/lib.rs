//! `headlong report`: turns recordings into a summary, a sheet of attempts and a page of charts.
//!
//! Everything is read from the stored outcomes, so a report knows no game and never changes when the rules
//! do. Only a recording from before there were outcomes is played again, to get them.

mod attempts;
mod charts;
mod page;
mod tally;

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use headlong_recording::{Recording, game_in};
use headlong_safe_text::{Sheet, plain};

pub use page::page;

use crate::attempts::{Attempt, Reader};
use crate::tally::{Tally, percent, seconds};

/// The sheet's headings. docs/recordings.md says what each means.
const COLUMNS: &str = "recording,started,game,player,turn,t,side,pressed,outcome,early_by,late_by,reaction,assists,asked";

/// One recording's attempts.
pub struct Report {
    name: String,
    started: String,
    players: u8,
    is_whole: bool,
    /// Seconds of play, over all its games.
    played: f64,
    attempts: Vec<Attempt>,
    notes: Vec<String>,
}

impl Report {
    /// Reads a recording, and keeps only what a report needs.
    pub fn open(path: &Path) -> Result<Self> {
        let recording = Recording::open(path)?;
        let (game, players) = game_in(&recording.header.config)?;
        let mut reader = Reader::new(game, players, recording.header.has_bot);
        if recording.header.has_outcomes() {
            for item in &recording.items {
                reader.read(item);
            }
        } else if recording.play(|item| reader.read(&item)).is_err() {
            tracing::warn!(
                "{} has been changed, so it is reported only as far as it replays.",
                path.display()
            );
        }
        let name =
            plain(&path.file_name().unwrap_or_default().to_string_lossy()).replace('\n', " ");
        let started = plain(&recording.header.started).replace('\n', " ");
        Ok(Self {
            name,
            started,
            players: reader.most_players,
            is_whole: recording.is_whole,
            played: reader.played,
            attempts: reader.attempts,
            notes: reader.notes,
        })
    }

    /// Puts sessions in the order they were played, whatever their time zones.
    pub fn sort(reports: &mut [Self]) {
        reports.sort_by_cached_key(|report| report.started.parse::<jiff::Timestamp>().ok());
    }

    /// The day and the time, to the minute.
    fn when(&self) -> String {
        self.started.chars().take(16).collect::<String>().replace('T', " ")
    }

    fn of(&self, player: u8) -> impl Iterator<Item = &Attempt> + Clone {
        self.attempts.iter().filter(move |attempt| attempt.player == player)
    }
}

/// Each player, with the sessions they were in. Different people are never averaged together.
fn by_player(reports: &[Report]) -> impl Iterator<Item = (u8, Vec<&Report>)> {
    let most = reports.iter().map(|report| report.players).max().unwrap_or(0);
    (0..most)
        .map(|player| (player, reports.iter().filter(|report| report.players > player).collect()))
}

/// The table that the terminal and the page share: its headings, and a row for each session.
fn table(player: u8, reports: &[&Report]) -> Vec<[String; 9]> {
    let headings = [
        "Started",
        "Minutes",
        "Cues",
        "In time",
        "Left",
        "Right",
        "Reaction",
        "Slips",
        "Recording",
    ];
    let row = |when: String, played: f64, name: String, tally: Tally| {
        let [all, left, right] =
            [&tally.all, &tally.left, &tally.right].map(|side| percent(side.rate()));
        let (cues, slips) = (tally.all.cues.to_string(), tally.slips.to_string());
        [
            when,
            format!("{:.1}", played / 60.0),
            cues,
            all,
            left,
            right,
            seconds(tally.all.reaction),
            slips,
            name,
        ]
    };
    let rows = reports.iter().map(|report| {
        let name = format!("{}{}", report.name, if report.is_whole { "" } else { " (cut short)" });
        row(report.when(), report.played, name, Tally::of(report.of(player)))
    });
    let total = (reports.len() > 1).then(|| {
        let played = reports.iter().map(|report| report.played).sum();
        row(
            "All".into(),
            played,
            String::new(),
            Tally::of(reports.iter().flat_map(|report| report.of(player))),
        )
    });
    [headings.map(String::from)].into_iter().chain(rows).chain(total).collect()
}

/// What the games have to say of themselves, such as a level's time and accuracy.
fn notes(reports: &[Report]) -> Vec<String> {
    let mut lines = Vec::new();
    for report in reports {
        lines.extend(report.notes.iter().map(|note| format!("{}: {note}", report.name)));
    }
    lines
}

/// For the terminal.
pub fn summary(reports: &[Report]) -> Result<String> {
    let mut text = String::new();
    for (player, own) in by_player(reports) {
        if reports.iter().any(|report| report.players > 1) {
            writeln!(text, "Player {}", player + 1)?;
        }
        for [when, minutes, cues, all, left, right, reaction, slips, name] in table(player, &own) {
            let row = format!(
                "{when:16} {minutes:>7} {cues:>6} {all:>8} {left:>5} {right:>5} {reaction:>9} {slips:>6}  {name}"
            );
            writeln!(text, "{}", row.trim_end())?;
        }
        writeln!(text)?;
    }
    for note in notes(reports) {
        writeln!(text, "{note}")?;
    }
    Ok(
        text + "Reaction is the median, from the window opening. A slip is a press that was early, wrong or locked out.\n"
    )
}

/// A row for each attempt.
pub fn sheet(reports: &[Report], out: impl std::io::Write) -> Result<()> {
    let mut sheet = Sheet::new(out)?;
    sheet.row(COLUMNS.split(','))?;
    let number = |value: Option<f64>| value.map(|value| format!("{value:.3}")).unwrap_or_default();
    for report in reports {
        for a in &report.attempts {
            let [game, player, turn] =
                [a.game, a.player.into(), a.cue].map(|count| count.to_string());
            let [t, early_by, late_by, reaction] =
                [Some(a.t), a.early_by, a.late_by, a.reaction].map(number);
            let pressed = a.pressed.as_ref().map_or("", |action| action.name());
            let cells: [&str; _] = [
                &report.name,
                &report.started,
                &game,
                &player,
                &turn,
                &t,
                &a.side(),
                pressed,
                a.mark.name(),
                &early_by,
                &late_by,
                &reaction,
                &a.assists,
                &a.asked,
            ];
            sheet.row(cells)?;
        }
    }
    Ok(sheet.finish()?.flush()?)
}
