//! Cells that hold several answers, and answers that carry their own letter.

/// What people put between the answers in one cell, the least likely to be part of an answer first.
pub(super) const SEPARATORS: [char; 4] = ['\n', '|', ';', ','];

/// The separator that a column of lists uses.
pub(super) fn separator_in(cells: &[&str]) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| cells.iter().any(|cell| cell.contains(separator)))
}

/// The answers in one cell: `a; b`, `A) a B) b`, or `["a", "b"]` as a program writes it.
pub(super) fn split(cell: &str, separator: Option<char>) -> Vec<String> {
    if let Some(items) = bracketed(cell).or_else(|| lettered(cell)) {
        return items;
    }
    let items = cell.split(|letter| Some(letter) == separator).map(str::trim);
    items.filter(|item| !item.is_empty()).map(String::from).collect()
}

/// Whether a cell marks its own answers off, and so needs no separator.
pub(super) fn is_marked_off(cell: &str) -> bool {
    bracketed(cell).or_else(|| lettered(cell)).is_some()
}

fn bracketed(cell: &str) -> Option<Vec<String>> {
    // TOML reads a list in either sort of quotes.
    let list: toml_edit::Value = cell.starts_with('[').then(|| cell.parse().ok())??;
    let text = |item: &toml_edit::Value| item.as_str().map_or(item.to_string(), String::from);
    Some(list.as_array()?.iter().map(|item| text(item).trim().to_owned()).collect())
}

/// The ways of writing the label of the answer at `place`.
fn labels(place: usize) -> Vec<String> {
    let mut labels = Vec::new();
    if let Some(letter) = ('a'..='z').nth(place) {
        for letter in [letter, letter.to_ascii_uppercase()] {
            labels.extend([format!("({letter})"), format!("{letter})")]);
            labels.extend([format!("{letter}. "), format!("{letter}: ")]);
        }
    }
    labels
}

fn lettered(cell: &str) -> Option<Vec<String>> {
    let (style, mut rest) = labels(0)
        .iter()
        .enumerate()
        .find_map(|(style, label)| Some((style, cell.strip_prefix(label)?)))?;
    let mut items = Vec::new();
    while let Some(label) = labels(items.len() + 1).get(style)
        && let Some((item, after)) = rest.split_once(label)
    {
        items.push(item);
        rest = after;
    }
    items.push(rest);
    let tidy = |item: &&str| item.trim().trim_end_matches(SEPARATORS).trim().to_owned();
    (items.len() > 1).then(|| items.iter().map(tidy).collect())
}

/// An answer without the letter of its place, if it begins with that: "B) eight" is "eight".
pub(super) fn without_label(answer: &str, place: usize) -> Option<&str> {
    labels(place).iter().find_map(|label| answer.strip_prefix(label)).map(str::trim)
}
