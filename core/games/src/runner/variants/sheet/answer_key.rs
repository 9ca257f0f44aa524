//! Works out how a sheet says which of a question's options is right. One way must fit the whole
//! sheet. If two do, and they disagree, the sheet is refused.

use anyhow::{Result, bail};

use super::headings::Writing;
use super::lists::{SEPARATORS, without_label};
use super::questions::Draft;
use crate::sheet::{Grid, same, words_of};

/// One way to read the column of right answers.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// It repeats the option.
    Text,
    Letter,
    /// It counts the options from this number.
    Number(usize),
    /// It is an answer of its own, and every option is wrong.
    Apart,
}

impl Reading {
    fn describe(self) -> String {
        match self {
            Self::Text | Self::Apart => "the answer itself".into(),
            Self::Letter => "an option's letter".into(),
            Self::Number(first) => format!("an option's number, from {first}"),
        }
    }

    /// The place of the one option that `key` names.
    fn place(self, key: &str, options: &[String]) -> Option<usize> {
        // "B", "b)", "Option B" and "option_b" all name the second.
        let words = words_of(key);
        let label = match &words[..] {
            [label] if !key.starts_with('-') => label.as_str(),
            [word, label] if ["option", "choice", "answer"].contains(&word.as_str()) => label,
            _ => "",
        };
        let place = match self {
            Self::Text => {
                let exact = options.iter().position(|option| option == key);
                let is_it = |(place, option): (usize, &String)| {
                    same(option, without_label(key, place).unwrap_or(key))
                };
                exact.or_else(|| options.iter().enumerate().position(is_it))?
            }
            Self::Letter => ('a'..='z').position(|letter| label == letter.to_string())?,
            Self::Number(first) => label.parse::<usize>().ok()?.checked_sub(first)?,
            Self::Apart => return None,
        };
        options.get(place).filter(|option| !option.is_empty()).map(|_| place)
    }

    /// The right answers to one question, if it can be read this way.
    fn right_answers(self, draft: &Draft) -> Option<Vec<String>> {
        let (key, options) = (draft.key.as_str(), &draft.options);
        if self == Self::Apart || options.iter().all(String::is_empty) {
            let is_option = Self::Text.place(key, options).is_some();
            return (!is_option).then(|| vec![key.to_owned()]);
        }
        if let Some(place) = self.place(key, options) {
            return Some(vec![options[place].clone()]);
        }
        // Several are right: "1,3", "A and C", "AC".
        let key = key.replace(" and ", ",").replace('&', ",");
        let mut parts: Vec<String> = key.split(SEPARATORS).map(|part| part.trim().into()).collect();
        if self == Self::Letter && parts.len() == 1 && key.is_ascii() && key == key.to_uppercase() {
            parts = key.chars().filter(|letter| *letter != ' ').map(String::from).collect();
        }
        parts.iter().map(|part| Some(options[self.place(part, options)?].clone())).collect()
    }

    fn read_all(self, drafts: &[Draft]) -> Option<Vec<Vec<String>>> {
        drafts.iter().map(|draft| self.right_answers(draft)).collect()
    }
}

/// The ways that a sheet may be meant, given what its heading says.
fn readings(said: Option<Writing>, drafts: &[Draft]) -> Vec<Reading> {
    let has_a_zero = drafts.iter().any(|draft| draft.key == "0");
    let number = Reading::Number(if has_a_zero { 0 } else { 1 });
    match said {
        Some(Writing::Text) => vec![Reading::Text],
        Some(Writing::Letter) => vec![Reading::Letter],
        Some(Writing::Number) if number.read_all(drafts).is_some() => vec![number],
        Some(Writing::Index) => vec![Reading::Number(0), Reading::Number(1)],
        _ => vec![Reading::Text, Reading::Letter, number],
    }
}

/// Whether every question's key names one of its options.
pub(super) fn is_key(drafts: &[Draft]) -> bool {
    // Among numbers, a small one is no sign of a key.
    let said = is_all_numbers(drafts).then_some(Writing::Text);
    readings(said, drafts).iter().any(|reading| reading.read_all(drafts).is_some())
}

fn is_all_numbers(drafts: &[Draft]) -> bool {
    let is_number = |text: &String| text.is_empty() || text.parse::<f64>().is_ok();
    drafts.iter().all(|draft| is_number(&draft.key) && draft.options.iter().all(is_number))
}

/// The right answers to each question.
pub(super) fn read(
    grid: &Grid,
    drafts: &[Draft],
    said: Option<Writing>,
) -> Result<Vec<Vec<String>>> {
    let mut readings = readings(said, drafts);
    let names_an_option = |draft: &&Draft| {
        let has_options = draft.options.iter().any(|option| !option.is_empty());
        has_options && readings.iter().any(|reading| reading.right_answers(draft).is_some())
    };
    let named = drafts.iter().filter(names_an_option).count();
    // Beside options that are numbers, "2" may be an answer that is not among them.
    if matches!(said, None | Some(Writing::Text)) && (is_all_numbers(drafts) || named == 0) {
        readings.push(Reading::Apart);
    }

    let mut fitting = readings.iter().filter_map(|&way| Some((way, way.read_all(drafts)?)));
    let Some((first, answers)) = fitting.next() else {
        // One slip in a column of numbers should be blamed on its own row.
        if let Some(draft) = drafts.iter().find(|draft| {
            readings.iter().all(|&way| way == Reading::Apart || way.right_answers(draft).is_none())
        }) {
            return Err(names_no_option(grid, draft));
        }
        return drafts.iter().map(|draft| read_alone(grid, draft, &readings)).collect();
    };
    for (second, others) in fitting {
        if let Some(place) = (0..drafts.len()).find(|&place| answers[place] != others[place]) {
            return refuse(
                grid,
                &drafts[place],
                [(first, &answers[place]), (second, &others[place])],
            );
        }
    }
    Ok(answers)
}

/// For a sheet that writes its answers in several ways. A bare number is then not taken for an option's,
/// as it may be a slip in an answer's text.
fn read_alone(grid: &Grid, draft: &Draft, readings: &[Reading]) -> Result<Vec<String>> {
    let mut fitting = Vec::new();
    for &reading in readings {
        if matches!(reading, Reading::Text | Reading::Letter) {
            fitting.extend(reading.right_answers(draft).map(|answers| (reading, answers)));
        }
    }
    match &fitting[..] {
        [(first, one), (second, other)] if one != other => {
            refuse(grid, draft, [(*first, one), (*second, other)])
        }
        [(_, answers), ..] => Ok(answers.clone()),
        [] => Err(names_no_option(grid, draft)),
    }
}

fn names_no_option(grid: &Grid, draft: &Draft) -> anyhow::Error {
    let options: Vec<_> = draft.options.iter().filter(|option| !option.is_empty()).collect();
    let problem = format!(
        "its answer {:?} is none of its options {options:?}. Give an option's text, letter or number, the same way in every row.",
        draft.key
    );
    grid.blame(draft.row, problem)
}

fn refuse<T>(grid: &Grid, draft: &Draft, both: [(Reading, &Vec<String>); 2]) -> Result<T> {
    let [one, other] =
        both.map(|(reading, answers)| format!("{:?} ({})", answers.join(", "), reading.describe()));
    bail!(
        "{}: its answer {:?} could mean {one} or {other}. Head that column `answer text`, `answer letter` or `answer number`.",
        grid.place(draft.row),
        draft.key
    )
}
