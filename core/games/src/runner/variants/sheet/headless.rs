//! A sheet with no headings: flash cards, or options with a column that says which is right.

use anyhow::{Result, bail};

use super::answer_key;
use super::headings::{Cells, Column};
use super::questions::Draft;
use crate::sheet::{Grid, Row};

/// The rows that hold questions, and what each column must be.
pub(super) fn layout(grid: &Grid) -> Result<(Vec<&Row>, Vec<Column>)> {
    let name = &grid.name;
    // A title, or Anki's notes on the file, may stand above them.
    let rows: Vec<&Row> = grid.rows.iter().skip_while(|row| row.cells.len() < 2).collect();
    let Some(first) = rows.first() else {
        bail!("{name}: no row has the headings. Put `question` and `answer` above the columns.");
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns = vec![Column::Options(Cells::One); width];

    // Empty columns, and one that numbers the rows, may come before the questions.
    let is_numbering = |column: usize| {
        let numbers = (1..).zip(&rows).all(|(number, row)| row.cell(column) == number.to_string());
        rows.iter().all(|row| row.cell(column).is_empty()) || (numbers && width - column > 2)
    };
    let question = (0..width).find(|&column| !is_numbering(column)).unwrap_or(0);
    columns[..question].fill(Column::Other);
    columns[question] = Column::Question;

    if width - question == 2 {
        tracing::warn!(
            "{name}: it has no headings, so each row is a question and its answer, starting with {:?} and {:?}. If those are headings, call them `question` and `answer`.",
            first.cell(question),
            first.cell(question + 1)
        );
        columns[question + 1] = Column::Answer(None);
        return Ok((rows, columns));
    }
    for key in [width - 1, question + 1] {
        let mut drafts = Vec::new();
        for &row in &rows {
            let others = (question + 1..width).filter(|&column| column != key);
            let options = others.map(|column| row.cell(column).to_owned()).collect();
            drafts.push(Draft { row, key: row.cell(key).into(), options, wrong: Vec::new() });
        }
        if width - question > 3 && answer_key::is_key(&drafts) {
            columns[key] = Column::Answer(None);
            return Ok((rows, columns));
        }
    }
    bail!(
        "{name}: no row has the headings, so the answer to {:?} could be {:?} or {:?}. Put `question`, `answer` and `wrong` above the columns.",
        first.cell(question),
        first.cell(question + 1),
        first.cells.last().map_or("", String::as_str)
    )
}
