//! `headlong report`: turns recordings into a summary, a sheet of attempts and a page of charts.
//!
//! Everything is read from the stored events. No game is played again, so a report never changes
//! when the rules do.

mod assists;
mod attempts;
mod charts;
mod page;
mod tally;

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use headlong_recording::Recording;
use headlong_safe_text::{Sheet, plain};

pub use page::page;

use crate::attempts::Attempt;
use crate::tally::{Tally, percent, seconds};

/// One recording's attempts.
pub struct Session {
    name: String,
    started: String,
    players: u8,
    is_whole: bool,
    /// Seconds of play, over all its games.
    played: f64,
    attempts: Vec<Attempt>,
}

impl Session {
    /// Reads a recording, and keeps only what a report needs.
    pub fn open(path: &Path) -> Result<Self> {
        let recording = Recording::open(path)?;
        let (attempts, played) = attempts::in_recording(&recording);
        let name =
            plain(&path.file_name().unwrap_or_default().to_string_lossy()).replace('\n', " ");
        let started = plain(&recording.header.started).replace('\n', " ");
        Ok(Self {
            name,
            started,
            players: recording.header.players,
            is_whole: recording.is_whole,
            played,
            attempts,
        })
    }

    /// Puts sessions in the order they were played, whatever their time zones.
    pub fn sort(sessions: &mut [Self]) {
        sessions.sort_by_cached_key(|session| session.started.parse::<jiff::Timestamp>().ok());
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
fn by_player(sessions: &[Session]) -> impl Iterator<Item = (u8, Vec<&Session>)> {
    let most = sessions.iter().map(|session| session.players).max().unwrap_or(0);
    (0..most).map(|player| {
        (player, sessions.iter().filter(|session| session.players > player).collect())
    })
}

/// The table that the terminal and the page share: its headings, and a row for each session.
fn table(player: u8, sessions: &[&Session]) -> Vec<[String; 9]> {
    let headings = [
        "Started",
        "Minutes",
        "Turns",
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
        let (turns, slips) = (tally.all.turns.to_string(), tally.slips.to_string());
        [
            when,
            format!("{:.1}", played / 60.0),
            turns,
            all,
            left,
            right,
            seconds(tally.all.reaction),
            slips,
            name,
        ]
    };
    let rows = sessions.iter().map(|session| {
        let name =
            format!("{}{}", session.name, if session.is_whole { "" } else { " (cut short)" });
        row(session.when(), session.played, name, Tally::of(session.of(player)))
    });
    let total = (sessions.len() > 1).then(|| {
        let played = sessions.iter().map(|session| session.played).sum();
        row(
            "All".into(),
            played,
            String::new(),
            Tally::of(sessions.iter().flat_map(|session| session.of(player))),
        )
    });
    [headings.map(String::from)].into_iter().chain(rows).chain(total).collect()
}

/// For the terminal.
pub fn summary(sessions: &[Session]) -> Result<String> {
    let mut text = String::new();
    for (player, own) in by_player(sessions) {
        if sessions.iter().any(|session| session.players > 1) {
            writeln!(text, "Player {}", player + 1)?;
        }
        for [when, minutes, turns, all, left, right, reaction, slips, name] in table(player, &own) {
            let row = format!(
                "{when:16} {minutes:>7} {turns:>6} {all:>8} {left:>5} {right:>5} {reaction:>9} {slips:>6}  {name}"
            );
            writeln!(text, "{}", row.trim_end())?;
        }
        writeln!(text)?;
    }
    Ok(
        text + "Reaction is the median, from the window opening. A slip is a press that was early, wrong or locked out.\n"
    )
}

/// A row for each attempt.
pub fn sheet(sessions: &[Session], out: impl std::io::Write) -> Result<()> {
    let mut sheet = Sheet::new(out)?;
    sheet.row([
        "recording",
        "started",
        "game",
        "player",
        "turn",
        "t",
        "side",
        "pressed",
        "outcome",
        "early_by",
        "late_by",
        "reaction",
        "assists",
    ])?;
    let number = |value: Option<f64>| value.map(|value| format!("{value:.3}")).unwrap_or_default();
    for session in sessions {
        for a in &session.attempts {
            let [game, player, turn] =
                [a.game, a.player.into(), a.turn].map(|count| count.to_string());
            let [t, early_by, late_by, reaction] =
                [Some(a.t), a.early_by, a.late_by, a.reaction].map(number);
            let pressed = a.pressed.map_or("", |direction| direction.name());
            let cells: [&str; _] = [
                &session.name,
                &session.started,
                &game,
                &player,
                &turn,
                &t,
                a.side(),
                pressed,
                a.outcome.name(),
                &early_by,
                &late_by,
                &reaction,
                &a.assists,
            ];
            sheet.row(cells)?;
        }
    }
    Ok(sheet.finish()?.flush()?)
}
