//! A sheet's cells, whatever sort of file they came from.

use anyhow::{Result, anyhow, ensure};

/// The most rows that a list can take from a sheet.
pub const MOST_ROWS: usize = 10_000;
/// Reading stops here. It leaves room for notes above the headings, and for headings that repeat.
pub const MOST_READ: usize = 3 * MOST_ROWS;
/// The most columns that a sheet can have.
pub const MOST_COLUMNS: usize = 100;
/// As much as fits on a card, in letters.
const LONGEST_CELL: usize = 300;

/// The cells of a text file, or of one tab of a workbook.
pub struct Grid {
    /// What messages call it.
    pub name: String,
    /// Its tab's name; empty for a text file.
    pub tab: String,
    /// The rows that are not blank.
    pub rows: Vec<Row>,
}

/// A row that is not blank.
pub struct Row {
    /// The line of a text file that it begins on, or its row in a workbook, from 1.
    pub number: usize,
    /// Trimmed, and ending with the last that is filled.
    pub cells: Vec<String>,
}

impl Row {
    /// The cell in a column; empty beyond the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Grid {
    /// Adds a row, unless it is blank.
    pub fn push(&mut self, number: usize, cells: impl Iterator<Item = impl AsRef<str>>) {
        let mut cells: Vec<String> = cells.map(|cell| cell.as_ref().trim().to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // A table that is pasted from a chat comes between lines of backticks.
        let is_fence = cells.len() == 1 && cells[0].starts_with("```");
        if !cells.is_empty() && !is_fence {
            self.rows.push(Row { number, cells });
        }
    }

    /// Refuses a sheet with too many rows or columns.
    pub fn check_size(&self) -> Result<()> {
        let name = &self.name;
        ensure!(
            self.rows.len() < MOST_READ,
            "{name}: it has over {MOST_ROWS} rows. Split it into several files."
        );
        match self.rows.iter().find(|row| row.cells.len() > MOST_COLUMNS) {
            Some(row) => {
                Err(self
                    .blame(row, format!("it has over {MOST_COLUMNS} columns. Delete the others.")))
            }
            None => Ok(()),
        }
    }

    /// The rows under the headings, less any that repeat them.
    pub fn rows_under(&self, headings: usize) -> impl Iterator<Item = &Row> {
        let repeated = &self.rows[headings].cells;
        self.rows[headings + 1..].iter().filter(move |row| row.cells != *repeated)
    }

    /// A row's place, for a message.
    pub fn place(&self, row: &Row) -> String {
        format!(
            "{}, {} {}",
            self.name,
            if self.tab.is_empty() { "line" } else { "row" },
            row.number
        )
    }

    /// An error about a row.
    pub fn blame(&self, row: &Row, problem: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}: {problem}", self.place(row))
    }

    /// A cell's words as they are shown, on one line.
    pub fn shown(&self, row: &Row, cell: &str) -> Result<String> {
        let words = cell.replace(char::is_control, " ");
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        if words.chars().count() > LONGEST_CELL {
            let advice = "Shorten it, or look for a quote that is not closed.";
            return Err(
                self.blame(row, format!("a cell is over {LONGEST_CELL} letters long. {advice}"))
            );
        }
        if ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"].contains(&cell) {
            let advice = "Type it again, with a ' in front if it starts with =, + or -.";
            return Err(self.blame(row, format!("a cell holds the error {cell}. {advice}")));
        }
        Ok(words)
    }

    /// Refuses a row that is longer than its headings.
    pub fn check_width(&self, row: &Row, columns: usize) -> Result<()> {
        if let Some(cell) = row.cells.iter().skip(columns).find(|cell| !cell.is_empty()) {
            let advice = "Add one, or put quotes round a cell that holds a comma.";
            return Err(self.blame(row, format!("{cell:?} is under no heading. {advice}")));
        }
        Ok(())
    }
}

/// Whether two cells say the same, in any case.
pub fn same(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
