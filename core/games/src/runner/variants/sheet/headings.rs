//! What the heading of a column of a question sheet means.

use crate::sheet::{Grid, words_of};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Question,
    /// The right answer, or which option it is. Some headings say how that is written.
    Answer(Option<Writing>),
    Wrong(Cells),
    /// Answers of which any may be the right one.
    Options(Cells),
    /// The sort of question, as Quizizz has it.
    Sort,
    /// Something else, such as a time limit or a note.
    Other,
    /// It has to do with answers, but the heading does not say how.
    Unclear,
}

/// How many answers a heading promises in each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cells {
    One,
    Several,
    Unsaid,
}

/// How a right answer is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Writing {
    Text,
    Letter,
    Number,
    /// A number that may count from 0.
    Index,
}

const QUESTION: &[&str] =
    &["question", "q", "prompt", "stem", "term", "front", "word", "pregunta", "frage", "pergunta"];
const ANSWER: &[&str] = &[
    "answer",
    "ans",
    "solution",
    "definition",
    "back",
    "meaning",
    "translation",
    "respuesta",
    "réponse",
    "reponse",
    "antwort",
    "antworten",
    "resposta",
];
const RIGHT: &[&str] =
    &["correct", "right", "key", "correcta", "correcte", "bonne", "richtig", "richtige", "correta"];
const WRONG: &[&str] = &[
    "wrong",
    "incorrect",
    "distractor",
    "distracter",
    "foil",
    "decoy",
    "fake",
    "incorrecta",
    "incorrecte",
    "mauvaise",
    "falsch",
    "falsche",
    "incorreta",
    "errada",
];
const OPTION: &[&str] =
    &["option", "opt", "choice", "alternative", "response", "opción", "opcion", "choix", "opção"];
/// The headings among those that can as well mean something else.
const LOOSE: &[&str] = &[
    "q",
    "prompt",
    "stem",
    "term",
    "front",
    "word",
    "solution",
    "definition",
    "back",
    "meaning",
    "translation",
    "key",
];
/// A heading with one of these is about a question or its answer, and is neither.
const ABOUT: &[&str] = &[
    "explanation",
    "feedback",
    "hint",
    "note",
    "comment",
    "reason",
    "rationale",
    "image",
    "picture",
    "link",
    "url",
    "audio",
    "video",
    "time",
    "point",
    "score",
    "category",
    "topic",
    "difficulty",
    "level",
    "id",
    "count",
    "typing",
    "source",
    "tag",
    "rate",
    "percent",
];
/// Words that change nothing, as in "Question text" or "Answer 3 (optional)".
const FILLERS: &[&str] = &["text", "name", "title", "the", "possible", "multiple", "optional", "s"];
/// A pair of these heads a list of words to learn.
const LANGUAGES: &[&str] = &[
    "english",
    "spanish",
    "french",
    "german",
    "portuguese",
    "italian",
    "latin",
    "japanese",
    "korean",
    "chinese",
    "arabic",
    "español",
    "français",
    "deutsch",
    "português",
];

/// Whether a word is in a list, or is the plural of one that is.
fn is_among(word: &str, list: &[&str]) -> bool {
    list.contains(&word) || word.strip_suffix('s').is_some_and(|one| list.contains(&one))
}

/// Whether a word tells one of several columns from the others, as in "Option 2" or "Option B".
fn is_label(word: &str) -> bool {
    word.parse::<u8>().is_ok() || matches!(word.as_bytes(), [b'a'..=b'h'])
}

fn column_of(heading: &str) -> Column {
    // Quiz sites put their advice after a dash, in brackets or on a second line.
    let name = heading.split(['(', '\n', '–']).next().unwrap_or_default();
    let name = name.split(" - ").next().unwrap_or_default();
    if name.len() > 60 || name.ends_with('?') && name.contains(' ') {
        return Column::Other;
    }
    let words = words_of(name);
    let has = |list: &[&str]| words.iter().any(|word| is_among(word, list));
    let is_only = |lists: &[&[&str]]| {
        let is_known = |word: &String| lists.iter().any(|list| is_among(word, list));
        words.iter().all(|word| is_known(word) || is_label(word) || is_among(word, FILLERS))
    };
    let is_plural = words.iter().any(|word| word.len() > 4 && word.ends_with('s'));
    let cells = match words.iter().any(|word| is_label(word)) {
        true => Cells::One,
        false if is_plural => Cells::Several,
        false => Cells::Unsaid,
    };
    const WRITINGS: &[&str] = &["letter", "number", "no", "index", "position"];

    let is_options = match cells {
        Cells::One => is_only(&[ANSWER, OPTION, &["number"]]),
        _ => has(OPTION) && is_only(&[ANSWER, OPTION]),
    };
    if has(ABOUT) {
        Column::Other
    } else if has(&["type"]) {
        Column::Sort
    } else if has(QUESTION) && is_only(&[QUESTION]) {
        Column::Question
    } else if has(WRONG) && is_only(&[WRONG, ANSWER, OPTION, &["number"]]) {
        Column::Wrong(cells)
    } else if !has(RIGHT) && is_options {
        Column::Options(cells)
    } else if (has(RIGHT) || has(ANSWER)) && is_only(&[RIGHT, ANSWER, OPTION, WRITINGS]) {
        let said = [
            (&["letter"][..], Writing::Letter),
            (&["index"], Writing::Index),
            (WRITINGS, Writing::Number),
            (&["text"], Writing::Text),
        ];
        Column::Answer(said.into_iter().find(|(words, _)| has(words)).map(|(_, writing)| writing))
    } else if [ANSWER, RIGHT, WRONG, OPTION].into_iter().any(has) {
        Column::Unclear
    } else {
        Column::Other
    }
}

/// What each of a row of headings means, beside the others.
pub(super) fn columns_of(headings: &[String]) -> Vec<Column> {
    if let [first, second] = headings
        && [first, second].iter().all(|name| LANGUAGES.contains(&name.to_lowercase().as_str()))
    {
        return vec![Column::Question, Column::Answer(None)];
    }
    let mut columns: Vec<_> = headings.iter().map(|heading| column_of(heading)).collect();
    let is_answer = |column: &Column| matches!(column, Column::Answer(_));
    let is_options = |column: &Column| matches!(column, Column::Options(_));
    let named = |wanted: &[&str]| {
        headings.iter().position(|heading| wanted.contains(&heading.to_lowercase().as_str()))
    };

    // Beside a `question` and an `answer`, a `term` or a `translation` is only a remark.
    let is_loose = |heading: &String| is_among(&heading.to_lowercase(), LOOSE);
    let plain: Vec<_> = columns
        .iter()
        .zip(headings)
        .filter(|(_, name)| !is_loose(name))
        .map(|(&it, _)| it)
        .collect();
    for (column, heading) in columns.iter_mut().zip(headings) {
        let has_rival =
            plain.contains(column) || (is_answer(column) && plain.iter().any(is_answer));
        if is_loose(heading) && has_rival {
            *column = Column::Other;
        }
    }
    let answers = columns.iter().filter(|column| is_answer(column)).count();
    let options = columns.iter().filter(|column| is_options(column)).count();
    if let Some(place) = named(&["answers"]).filter(|_| answers == 2) {
        columns[place] = Column::Options(Cells::Several);
    }
    // "A" alone is short for the answer, and "Answer 1" alone is the only one.
    if let Some(place) =
        named(&["a", "answer 1", "answer1"]).filter(|_| (answers, options) == (0, 1))
    {
        columns[place] = Column::Answer(None);
    }
    // Kahoot, Blooket and Quizizz always give the right option's number.
    let is_kahoots = |heading: &String| heading.to_lowercase().starts_with("correct answer(s)");
    let is_quizizz = named(&["question text"]).is_some() && named(&["question type"]).is_some();
    for (column, heading) in columns.iter_mut().zip(headings) {
        if *column == Column::Answer(None) && options > 1 && (is_quizizz || is_kahoots(heading)) {
            *column = Column::Answer(Some(Writing::Number));
        }
    }
    columns
}

/// The place of the row that heads a question and its answers.
pub(super) fn find(grid: &Grid) -> Option<usize> {
    /// No one writes more notes than this above their headings.
    const MOST_NOTES: usize = 200;
    let mut with_options_only = None;
    for (place, row) in grid.rows.iter().take(MOST_NOTES).enumerate() {
        let columns = columns_of(&row.cells);
        if !columns.contains(&Column::Question) {
            continue;
        }
        if columns.iter().any(|column| matches!(column, Column::Answer(_))) {
            return Some(place);
        }
        if columns.iter().any(|column| matches!(column, Column::Options(_) | Column::Wrong(_))) {
            with_options_only.get_or_insert(place);
        }
    }
    with_options_only
}
