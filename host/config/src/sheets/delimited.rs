//! Sheets that are text, with commas, semicolons, tabs or bars between the columns.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::layers::read_text;
use headlong_games::sheet::{Grid, MOST_READ};

const DELIMITERS: [(u8, &str); 4] =
    [(b',', "commas"), (b';', "semicolons"), (b'\t', "tabs"), (b'|', "bars")];

/// A spreadsheet splits with whatever its locale uses. The headings show which that is or, if there
/// are none, the rows do.
pub(super) fn read(path: &Path, find_headings: fn(&Grid) -> Option<usize>) -> Result<Grid> {
    let text = read_text(path)?;
    ensure!(
        !text.starts_with("PK\u{3}\u{4}"),
        "{}: this is a workbook, and not text. Make its name end in .xlsx or .ods.",
        path.display()
    );
    let mut readings = Vec::new();
    for (delimiter, name) in DELIMITERS {
        if readings.is_empty() || text.as_bytes().contains(&delimiter) {
            readings.push((split(&text, delimiter, path), name));
        }
    }

    let headings = |grid: &Grid| find_headings(grid).map_or(0, |top| grid.rows[top].cells.len());
    let has_headings = readings.iter().any(|(grid, _)| headings(grid) > 0);
    let split_rows = |grid: &Grid| grid.rows.iter().filter(|row| row.cells.len() > 1).count();
    let fit = |grid: &Grid| if has_headings { headings(grid) } else { split_rows(grid) };
    let best = readings.iter().map(|(grid, _)| fit(grid)).max();
    readings.retain(|(grid, _)| Some(fit(grid)) == best);

    // No one types a tab inside a cell, as they might a comma.
    if let Some(place) = readings.iter().position(|(_, name)| *name == "tabs") {
        return Ok(readings.swap_remove(place).0);
    }
    if let [(first, one), (_, other), ..] = &readings[..]
        && !has_headings
        && split_rows(first) > 0
    {
        bail!(
            "{}: its columns could be split at the {one} or at the {other}. Put the headings above them, split the same way.",
            first.name
        );
    }
    Ok(readings.swap_remove(0).0)
}

fn split(text: &str, delimiter: u8, path: &Path) -> Grid {
    let text = close_up_quotes(text, delimiter.into());
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut grid = Grid { name: path.display().to_string(), tab: String::new(), rows: Vec::new() };
    let mut line = 1;
    let mut counted = 0;
    for record in reader.records().flatten() {
        // The reader's own count leaves out blank lines, and the second half of a CRLF.
        let before = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[before..].trim_start_matches(['\r', '\n']).len();
        line += text[counted..start].replace("\r\n", "\n").matches(['\r', '\n']).count();
        counted = start;
        grid.push(line, record.iter());
        if grid.rows.len() == MOST_READ {
            break;
        }
    }
    grid
}

/// People type a space after a comma, and the reader then takes a cell's quotes for part of its text.
fn close_up_quotes(text: &str, delimiter: char) -> String {
    let mut closed = String::with_capacity(text.len());
    let mut is_quoted = false;
    for letter in text.chars() {
        if letter == '"' && is_quoted {
            is_quoted = false;
        } else if letter == '"' {
            let before = closed.trim_end_matches(' ');
            let starts_a_cell = before.is_empty() || before.ends_with([delimiter, '\r', '\n']);
            // Inside quotes, a quote is written twice.
            is_quoted = starts_a_cell || closed.ends_with('"');
            if starts_a_cell {
                closed.truncate(before.len());
            }
        }
        closed.push(letter);
    }
    closed
}
