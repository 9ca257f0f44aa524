//! The instructor's own questions and cards, from a CSV file as a spreadsheet saves it.
//!
//! The rows become an ordinary list in the config. So the rules never open a file, and a recording holds
//! all that it needs.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use headlong_core::options::{Options, Table, Value};

use crate::layers::read_text;
use crate::{Origin, Traced};

const MOST_ROWS: usize = 10_000;
/// Reading stops here. It leaves room for notes above the headings, and for headings that repeat.
const MOST_READ: usize = 3 * MOST_ROWS;
/// As much as fits on a card, in letters.
const LONGEST_CELL: usize = 300;

struct Sheet {
    section: &'static str,
    list: &'static str,
    /// The columns that every row must fill.
    needed: &'static [&'static str],
    /// Each key of a row, with what its column's heading may begin with. The first that fits is taken.
    headings: &'static [(&'static str, &'static [&'static str])],
}

const SHEETS: [Sheet; 2] = [
    Sheet {
        section: "quiz",
        list: "questions",
        needed: &["question", "answer"],
        headings: &[
            ("wrong", &["wrong", "incorrect", "distractor"]),
            ("question", &["question"]),
            ("answer", &["answer", "correct", "right"]),
        ],
    },
    Sheet {
        section: "favourites",
        list: "cards",
        needed: &["name"],
        headings: &[("name", &["name", "card"]), ("colour", &["colour", "color"])],
    },
];

/// Puts the rows of each section's `file` in place of its list.
pub(crate) fn load(traced: &mut Traced) -> Result<()> {
    for sheet in &SHEETS {
        let key = format!("{}.file", sheet.section);
        let Some(Value::Text(typed)) = traced.value(&key) else { continue };
        let path = Options::new(traced.given()).resolve(&key, typed)?;
        let rows = sheet
            .read(&path)
            .with_context(|| format!("{}: `{key}`", traced.origin(&key).unwrap_or("the config")))?;
        if let Some(Value::Table(section)) = traced.values.get_mut(sheet.section) {
            section.insert(sheet.list.into(), Value::List(rows));
        }
        traced.origins.insert(
            format!("{}.{}", sheet.section, sheet.list),
            Origin::named(path.display().to_string()),
        );
    }
    Ok(())
}

/// The cells of each row that is not blank, with the line that it begins on.
fn split(text: &str, delimiter: u8) -> Vec<(usize, Vec<String>)> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    let row = |record: csv::StringRecord| {
        // The reader's own count leaves out blank lines, and the second half of a CRLF.
        let before = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[before..].trim_start_matches(['\r', '\n']).len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        (
            line,
            record
                .iter()
                .map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" "))
                .collect(),
        )
    };
    let is_filled = |record: &csv::StringRecord| !record.as_slice().trim().is_empty();
    reader.records().flatten().filter(is_filled).take(MOST_READ).map(row).collect()
}

impl Sheet {
    /// The key that a heading names. A number may follow it, as in "Wrong answer 2".
    fn key_of(&self, heading: &str) -> Option<&'static str> {
        let heading = heading.to_lowercase();
        let mut words =
            heading.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        let first = words.next()?.trim_end_matches('s');
        let is_bare = words.all(|word| ["answer", "answers", "text", "name"].contains(&word));
        self.headings
            .iter()
            .find(|(_, names)| is_bare && names.contains(&first))
            .map(|(key, _)| *key)
    }

    fn read(&self, path: &Path) -> Result<Vec<Value>> {
        let name = path.display();
        let is_workbook = path.extension().is_some_and(|end| {
            ["xlsx", "xls", "ods", "numbers"].iter().any(|known| end.eq_ignore_ascii_case(known))
        });
        ensure!(!is_workbook, "{name}: this is a workbook. Save it as \"CSV UTF-8\".");
        let text = read_text(path)?;
        // A spreadsheet splits with whatever its locale uses, and the headings show which that is.
        let tables = [b',', b';', b'\t'].into_iter().filter_map(|delimiter| {
            let rows = split(text.trim_start_matches('\u{FEFF}'), delimiter);
            let keys =
                |cells: &[String]| cells.iter().map(|cell| self.key_of(cell)).collect::<Vec<_>>();
            let top = rows.iter().position(|(_, cells)| {
                self.needed.iter().all(|key| keys(cells).contains(&Some(key)))
            })?;
            let is_whole = rows.len() < MOST_READ;
            Some((
                keys(&rows[top].1),
                rows[top].1.clone(),
                is_whole,
                rows.into_iter().skip(top + 1),
            ))
        });
        let Some((keys, headings, is_whole, rows)) =
            tables.rev().max_by_key(|(keys, ..)| keys.len())
        else {
            bail!(
                "{name}: no row has the headings. Put `{}` above the columns.",
                self.needed.join("` and `")
            );
        };
        ensure!(is_whole, "{name}: it has over {MOST_ROWS} rows. Split it into several files.");
        for (index, (key, heading)) in
            keys.iter().zip(&headings).enumerate().filter(|(_, (_, heading))| !heading.is_empty())
        {
            match key {
                None => tracing::warn!("{name}: the column {heading:?} is not used."),
                Some(key) if *key != "wrong" && keys[..index].contains(&Some(key)) => {
                    bail!(
                        "{name}: two columns are the `{key}`. Rename {heading:?}: a wrong answer's heading is `wrong`."
                    )
                }
                _ => {}
            }
        }
        let rows = rows.filter(|(_, cells)| *cells != headings);
        let rows = rows.map(|(line, cells)| {
            self.row(&keys, cells).with_context(|| format!("{name}, line {line}"))
        });
        let rows: Vec<_> = rows.collect::<Result<_>>()?;
        ensure!(
            (1..=MOST_ROWS).contains(&rows.len()),
            "{name}: it has {} rows under its headings, and needs from 1 to {MOST_ROWS}.",
            rows.len()
        );
        Ok(rows)
    }

    fn row(&self, keys: &[Option<&str>], cells: Vec<String>) -> Result<Value> {
        let (mut row, mut wrong) = (Table::new(), Vec::new());
        for (index, cell) in cells.into_iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            ensure!(
                cell.chars().count() <= LONGEST_CELL,
                "a cell is over {LONGEST_CELL} letters long. Shorten it, or look for a quote that is not closed."
            );
            match keys.get(index).with_context(|| format!("{cell:?} is under no heading. Add one, or put quotes round a cell that holds a comma."))? {
                Some("wrong") => wrong.push(Value::Text(cell)),
                Some(key) => drop(row.insert(key.to_string(), Value::Text(cell))),
                None => {}
            }
        }
        if let Some(key) = self.needed.iter().find(|key| !row.contains_key(**key)) {
            bail!("its `{key}` is empty. Fill it in, or delete the row.");
        }
        row.extend((!wrong.is_empty()).then(|| ("wrong".into(), Value::List(wrong))));
        Ok(Value::Table(row))
    }
}
