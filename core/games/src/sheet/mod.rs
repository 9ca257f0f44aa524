//! Sheets. The host reads a file into a [`Grid`], and a game makes the rows of one of its lists from that.

mod grid;

use anyhow::Result;
use headlong_core::options::Value;

pub use self::grid::{Grid, MOST_COLUMNS, MOST_READ, MOST_ROWS, Row, same};

/// A list of a game's that can be filled from the file that `SECTION.file` names.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    /// The section of the config.
    pub section: &'static str,
    /// The list's key in that section.
    pub list: &'static str,
    /// The place of the row of headings, if the grid has one.
    pub find_headings: fn(&Grid) -> Option<usize>,
    /// The list's rows, given that place.
    pub read: fn(&Grid, Option<usize>) -> Result<Vec<Value>>,
}

/// A heading's words and numbers, in lower case: `choiceA`, `choice_a` and `Choice A` are alike.
pub(crate) fn words_of(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in heading.chars() {
        let is_new_word = (last.is_lowercase() && letter.is_uppercase())
            || (last.is_numeric() != letter.is_numeric());
        if is_new_word {
            spaced.push(' ');
        }
        match letter {
            '#' => spaced += " number ",
            _ if letter.is_alphanumeric() => spaced.extend(letter.to_lowercase()),
            _ => spaced.push(' '),
        }
        last = letter;
    }
    spaced.split_whitespace().map(String::from).collect()
}
