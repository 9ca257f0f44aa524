//! A sheet of cards: a column of names and, if there is one, a column of colours.

use anyhow::{Result, bail};
use headlong_core::options::{Table, Value};

use crate::sheet::{Grid, Sheet, words_of};

pub(super) const SHEET: Sheet = Sheet { section: "favourites", list: "cards", find_headings, read };

/// The key that a heading names.
fn key_of(heading: &str) -> Option<&'static str> {
    let mut words = words_of(heading);
    words.retain(|word| word.parse::<u32>().is_err());
    let (first, rest) = words.split_first()?;
    if !rest.iter().all(|word| word == "name" || word == "text") {
        return None;
    }
    match first.trim_end_matches('s') {
        "name" | "card" => Some("name"),
        "colour" | "color" => Some("colour"),
        _ => None,
    }
}

fn find_headings(grid: &Grid) -> Option<usize> {
    grid.rows.iter().position(|row| row.cells.iter().any(|cell| key_of(cell) == Some("name")))
}

fn read(grid: &Grid, top: Option<usize>) -> Result<Vec<Value>> {
    let name = &grid.name;
    let Some(top) = top else {
        bail!("{name}: no row has the headings. Put `name` above the column.")
    };
    let headings = &grid.rows[top].cells;
    let mut columns: Vec<(usize, &str)> = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        match key_of(heading) {
            Some(key) if columns.iter().any(|&(_, earlier)| earlier == key) => {
                bail!("{name}: two columns are the `{key}`. Rename {heading:?}.")
            }
            Some(key) => columns.push((column, key)),
            None if heading.is_empty() => {}
            None => tracing::warn!("{name}: the column {heading:?} is not used."),
        }
    }

    let mut cards = Vec::new();
    for row in grid.rows_under(top) {
        grid.check_width(row, headings.len())?;
        let mut card = Table::new();
        for &(column, key) in &columns {
            if !row.cell(column).is_empty() {
                card.insert(key.into(), Value::Text(grid.shown(row, row.cell(column))?));
            }
        }
        if card.contains_key("name") {
            cards.push(Value::Table(card));
        } else if !card.is_empty() {
            return Err(grid.blame(row, "its `name` is empty. Fill it in, or delete the row."));
        }
    }
    Ok(cards)
}
