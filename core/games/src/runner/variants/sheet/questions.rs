//! Turns a sheet's rows into questions, each with its answer and its wrong answers.

use anyhow::{Result, bail};
use headlong_core::options::{Table, Value};

use super::headings::{Cells, Column, columns_of};
use super::{answer_key, headless, lists};
use crate::sheet::{Grid, Row, same};

/// A row's answers, before it is known which are right.
pub(super) struct Draft<'a> {
    pub(super) row: &'a Row,
    /// What its column of right answers says.
    pub(super) key: String,
    /// In their columns' order, with the empty ones, as a letter or a number counts those too.
    pub(super) options: Vec<String>,
    pub(super) wrong: Vec<String>,
}

/// A sheet whose columns are known.
struct Sheet<'a> {
    grid: &'a Grid,
    headings: &'a [String],
    columns: Vec<Column>,
    rows: Vec<&'a Row>,
}

/// `top` is the place of the row of headings.
pub(super) fn read(grid: &Grid, top: Option<usize>) -> Result<Vec<Value>> {
    let mut sheet = match top {
        Some(top) => {
            let headings = &grid.rows[top].cells;
            Sheet {
                grid,
                headings,
                columns: columns_of(headings),
                rows: grid.rows_under(top).collect(),
            }
        }
        None => {
            let (rows, columns) = headless::layout(grid)?;
            Sheet { grid, headings: &[], columns, rows }
        }
    };
    let question = sheet.only_column("question", |column| column == Column::Question)?;
    let answer = sheet.only_column("answer", |column| matches!(column, Column::Answer(_)))?;
    sheet.leave_out_other_rows(question, answer);
    sheet.check_unused_columns(question, answer)?;

    let drafts = sheet.drafts(question, answer)?;
    let writing = if let Column::Answer(writing) = sheet.columns[answer] { writing } else { None };
    let right_answers = answer_key::read(grid, &drafts, writing)?;
    let mut questions = Vec::new();
    for (draft, right) in drafts.iter().zip(right_answers) {
        questions.push(finish(grid, draft, draft.row.cell(question), &right)?);
    }
    Ok(questions)
}

fn finish(grid: &Grid, draft: &Draft, question: &str, right: &[String]) -> Result<Value> {
    if right.len() > 1 {
        tracing::warn!(
            "{}: several answers are right. {:?} is offered, and the others are left out.",
            grid.place(draft.row),
            right[0]
        );
    }
    let mut wrong = Vec::new();
    for answer in draft.options.iter().chain(&draft.wrong) {
        if !answer.is_empty() && !right.contains(answer) {
            wrong.push(Value::Text(grid.shown(draft.row, answer)?));
        }
    }
    let mut table = Table::new();
    table.insert("question".into(), Value::Text(grid.shown(draft.row, question)?));
    table.insert("answer".into(), Value::Text(grid.shown(draft.row, &right[0])?));
    if !wrong.is_empty() {
        table.insert("wrong".into(), Value::List(wrong));
    }
    Ok(Value::Table(table))
}

impl<'a> Sheet<'a> {
    fn places(&self, is_wanted: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| is_wanted(self.columns[place])).collect()
    }

    fn only_column(&self, what: &str, is_wanted: fn(Column) -> bool) -> Result<usize> {
        let name = &self.grid.name;
        match self.places(is_wanted)[..] {
            [only] => Ok(only),
            [] => bail!(
                "{name}: no column says which answer is right. Add one, with the heading `answer`."
            ),
            [first, second, ..] => bail!(
                "{name}: two columns are the `{what}`: {:?} and {:?}. Rename one: a wrong answer's heading is `wrong`, and a note's is `note`.",
                self.headings[first],
                self.headings[second]
            ),
        }
    }

    /// Takes out a template's numbered empty rows, and Quizizz's advice and questions with no choice.
    fn leave_out_other_rows(&mut self, question: usize, answer: usize) {
        let used = self.places(|column| !matches!(column, Column::Other | Column::Sort));
        let sorts = self.places(|column| column == Column::Sort);
        self.rows.retain(|row| {
            let is_empty = used.iter().all(|&column| row.cell(column).is_empty());
            let is_advice = row.cell(question).starts_with("Text of the question");
            let is_unmarked = ["poll", "open-ended", "draw", "fill-in-the-blank"];
            let sort = sorts.first().map_or("", |&column| row.cell(column));
            if !is_empty
                && row.cell(answer).is_empty()
                && is_unmarked.iter().any(|it| same(it, sort))
            {
                tracing::warn!(
                    "{}: it is left out, as a {sort} has no right option.",
                    self.grid.place(row)
                );
                return false;
            }
            !is_empty && !is_advice
        });
    }

    /// Refuses to drop a column that may hold answers, and names any other that is dropped.
    fn check_unused_columns(&self, question: usize, answer: usize) -> Result<()> {
        let name = &self.grid.name;
        for (place, heading) in self.headings.iter().enumerate() {
            if !matches!(self.columns[place], Column::Other | Column::Unclear | Column::Sort) {
                continue;
            }
            let Some(row) = self.rows.iter().find(|row| !row.cell(place).is_empty()) else {
                continue;
            };
            // A column of options holds the right answer in some rows, and not in others.
            let repeats = |row: &&&Row| same(row.cell(place), row.cell(answer));
            let is_among_options = self.rows.iter().filter(repeats).count() * 8 > self.rows.len()
                && self.places(|column| matches!(column, Column::Options(_))).is_empty()
                && row.cell(place).parse::<f64>().is_err();
            let is_unheaded = heading.is_empty() && place > question.min(answer);
            if self.columns[place] == Column::Unclear || is_unheaded || is_among_options {
                let column =
                    if is_unheaded { "with no heading".into() } else { format!("{heading:?}") };
                bail!(
                    "{}: {:?}, in the column {column}, could be an answer or a note. Head that column `wrong`, `option` or `note`.",
                    self.grid.place(row),
                    row.cell(place)
                );
            }
            if !heading.is_empty() {
                let first_line = heading.lines().next().unwrap_or_default();
                tracing::warn!("{name}: the column {first_line:?} is not used.");
            }
        }
        Ok(())
    }

    fn drafts(&self, question: usize, answer: usize) -> Result<Vec<Draft<'a>>> {
        let mut drafts = Vec::new();
        for &row in &self.rows {
            self.grid.check_width(row, self.columns.len())?;
            for (what, column) in [("question", question), ("answer", answer)] {
                if row.cell(column).is_empty() {
                    let problem = format!("its `{what}` is empty. Fill it in, or delete the row.");
                    return Err(self.grid.blame(row, problem));
                }
            }
            let key = row.cell(answer).to_owned();
            drafts.push(Draft { row, key, options: Vec::new(), wrong: Vec::new() });
        }
        for (place, &column) in self.columns.iter().enumerate() {
            let (Column::Options(cells) | Column::Wrong(cells)) = column else { continue };
            let is_alone = self.places(|other| other == column).len() == 1;
            let answers =
                self.answers_in(place, if is_alone { cells } else { Cells::One }, answer)?;
            for (draft, answers) in drafts.iter_mut().zip(answers) {
                match column {
                    Column::Options(_) => draft.options.extend(answers),
                    _ => draft.wrong.extend(answers),
                }
            }
        }
        drop_labels(&mut drafts);
        Ok(drafts)
    }

    /// Each row's answers in one column, whose cells may be lists.
    fn answers_in(&self, place: usize, promised: Cells, answer: usize) -> Result<Vec<Vec<String>>> {
        let cells: Vec<&str> = self.rows.iter().map(|row| row.cell(place)).collect();
        let whole = cells.iter().map(|&cell| vec![cell.to_owned()]).collect();
        if promised == Cells::One {
            return Ok(whole);
        }
        let unmarked: Vec<&str> = cells
            .iter()
            .copied()
            .filter(|cell| !cell.is_empty() && !lists::is_marked_off(cell))
            .collect();
        let separator = lists::separator_in(&unmarked);
        let split = cells.iter().map(|cell| lists::split(cell, separator)).collect();
        let Some(separator) = separator else {
            return Ok(if promised == Cells::Several { split } else { whole });
        };

        let is_options = matches!(self.columns[place], Column::Options(_));
        let is_in_answers =
            !is_options && self.rows.iter().any(|row| row.cell(answer).contains(separator));
        let is_in_numbers = separator == ',' && unmarked.iter().any(|cell| has_thousands(cell));
        let is_in_every_cell = unmarked.iter().all(|cell| cell.contains(separator));
        match promised {
            Cells::Several if !is_in_answers && !is_in_numbers => return Ok(split),
            Cells::Unsaid
                if is_in_answers || !is_in_every_cell || [',', '\n'].contains(&separator) =>
            {
                return Ok(whole);
            }
            _ => {}
        }
        let row = self
            .rows
            .iter()
            .find(|row| row.cell(place).contains(separator))
            .unwrap_or(&self.rows[0]);
        let problem = format!(
            "{:?} could be one answer, or the answers {:?}. For one, head the column `wrong 1`. For several, give each a column, or head it `wrong answers` and put | between them.",
            row.cell(place),
            lists::split(row.cell(place), Some(separator))
        );
        Err(self.grid.blame(row, problem))
    }
}

/// Whether a cell has a comma where a large number would, as in 1,000.
fn has_thousands(cell: &str) -> bool {
    let is_digits = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_digit);
    cell.as_bytes()
        .windows(5)
        .any(|five| five[1] == b',' && is_digits(&five[..1]) && is_digits(&five[2..]))
}

/// Takes "A) " and "B) " off the options, if all have theirs: the game puts them in another order.
fn drop_labels(drafts: &mut [Draft]) {
    let is_labelled = |(place, option): (usize, &String)| {
        option.is_empty() || lists::without_label(option, place).is_some()
    };
    if !drafts.iter().all(|draft| draft.options.iter().enumerate().all(is_labelled)) {
        return;
    }
    for draft in drafts {
        for (place, option) in draft.options.iter_mut().enumerate() {
            *option = lists::without_label(option, place).unwrap_or_default().to_owned();
        }
    }
}
