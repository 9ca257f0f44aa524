//! Bytes to rows of numbers, leaving out whatever is not a whole, ordinary line.

use std::mem;

/// More inputs than any board has.
pub const MOST_NUMBERS: usize = 64;
/// In bytes. A board at the wrong speed may never end its line.
const LONGEST_LINE: usize = 2048;

#[derive(Debug, Default)]
pub struct Lines {
    /// The line so far. `None` if it is too long, or is the first, whose start we may have missed.
    line: Option<Vec<u8>>,
    /// How many numbers the last line with any had.
    last_width: usize,
    /// The width that two lines in a row last agreed on. A line of another is a greeting, a message
    /// or damaged, and its numbers would land in the wrong places.
    width: usize,
}

impl Lines {
    /// Takes the next bytes, and gives the numbers of each line that they complete.
    pub fn take(&mut self, bytes: &[u8], mut give: impl FnMut(&[f32])) {
        for &byte in bytes {
            if byte == b'\n' || byte == b'\r' {
                let line = self.line.replace(Vec::new()).unwrap_or_default();
                if let Some(row) = numbers(&line).filter(|row| self.is_usual(row.len())) {
                    give(&row);
                }
            } else if let Some(line) = self.line.as_mut().filter(|line| line.len() < LONGEST_LINE) {
                line.push(byte);
            } else {
                self.line = None;
            }
        }
    }

    fn is_usual(&mut self, width: usize) -> bool {
        if mem::replace(&mut self.last_width, width) == width {
            self.width = width;
        }
        self.width == width
    }
}

/// `None` for a line that is garbled or has no numbers.
fn numbers(line: &[u8]) -> Option<Vec<f32>> {
    let is_garbled = |text: &str| text.contains(|c: char| c.is_control() && c != '\t');
    let text = str::from_utf8(line).ok().filter(|text| !is_garbled(text))?;
    let words = text.split([' ', '\t', ',', ';']);
    let row: Vec<_> = words.filter_map(number).take(MOST_NUMBERS).collect();
    (!row.is_empty()).then_some(row)
}

/// The number in a word such as `512`, `left:512` or `12.5kg`.
fn number(word: &str) -> Option<f32> {
    match word.rsplit([':', '=']).next()? {
        // Arduino prints this for a number too large. Like `nan`, it keeps its place.
        "ovf" => Some(f32::NAN),
        value => {
            value.parse().or_else(|_| value.trim_end_matches(char::is_alphabetic).parse()).ok()
        }
    }
}
