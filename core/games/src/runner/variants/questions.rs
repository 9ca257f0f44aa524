//! Where a quiz's questions come from: sums, colours, shapes or the instructor's own.

use std::sync::Arc;

use headlong_core::options::{Options, Read, Value, words};
use headlong_core::{Look, Sign};

use crate::kit::Dice;
use crate::sheet::same;

const COLORS: [(&str, [u8; 3]); 8] = [
    ("Red", [0xE0, 0x32, 0x2C]),
    ("Blue", [0x2A, 0x6F, 0xE8]),
    ("Yellow", [0xF5, 0xD9, 0x2B]),
    ("Green", [0x2E, 0xA8, 0x4F]),
    ("Orange", [0xF5, 0x8A, 0x1F]),
    ("Purple", [0x94, 0x4B, 0xD1]),
    ("Pink", [0xFF, 0x9E, 0xC9]),
    ("White", [0xFF, 0xFF, 0xFF]),
];
const SHAPES: [&str; 5] = ["Circle", "Square", "Triangle", "Star", "Diamond"];

/// One of the instructor's own questions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    words: String,
    answer: String,
    wrong: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Questions {
    /// With answers up to this.
    Sums(u32),
    Colors,
    Shapes,
    Own(Arc<[Question]>),
}

/// A colour's name or `#rrggbb`, as a look.
pub(crate) fn look_of(typed: &str) -> Option<Look> {
    let named = COLORS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()))
        .map(|&(_, color)| color);
    let digits = typed.trim().strip_prefix('#').filter(|digits| digits.len() == 6);
    let hex = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes);
    Some(Look { color: Some(named.or(hex.map(|[_, color @ ..]| color))?), shape: None })
}

impl Questions {
    pub(super) fn read(o: &mut Options) -> Read<Option<Self>> {
        let kinds = [
            ("none", None),
            ("sums", Some(Self::Sums(0))),
            ("colours", Some(Self::Colors)),
            ("shapes", Some(Self::Shapes)),
        ];
        let kind = o.choice(
            "kind",
            "The questions that choose each turn, unless there are some of your own",
            &kinds,
        )?;
        let largest = o.number("largest", "The largest answer to a sum", 10, 2..=10_000)?;
        // The host reads the file into `questions`, so that a recording holds them.
        o.file("file", "A sheet of your own questions: .csv, .txt, .xlsx or .ods")?;
        o.text("tab", "The tab of that workbook to read, if several hold questions", "")?;
        let help = "Your own, each like { question = \"2 x 3\", answer = 6, wrong = [5, 8] }";
        let own = o.rows("questions", help, |row| {
            let mut text = |name, help| {
                row.text(name, help, "")
                    .map(|text| Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
            };
            let (question, answer) =
                (text("question", "What is asked")?, text("answer", "The right answer")?);
            let wrong = row.custom(
                "wrong",
                "Wrong answers; with none, other questions' answers are used",
                "a list",
                Value::List(vec![]),
                |value| match value {
                    Value::List(items) => items.iter().map(words).collect(),
                    one => words(one).map(|one| vec![one]),
                },
            )?;
            Ok(Question {
                words: row.required("question", question)?,
                answer: row.required("answer", answer)?,
                wrong,
            })
        })?;
        let has_one_answer = own.iter().all(|question| same(&question.answer, &own[0].answer));
        if let Some(lone) = own.iter().find(|question| {
            has_one_answer && question.wrong.iter().all(|wrong| same(wrong, &question.answer))
        }) {
            return Err(o.error(
                "questions",
                format!(
                    "has no wrong answer for {:?}. Add one, or a question with another answer.",
                    lone.words
                ),
            ));
        }
        Ok(match kind {
            _ if !own.is_empty() => Some(Self::Own(own.into())),
            Some(Self::Sums(_)) => Some(Self::Sums(largest)),
            other => other,
        })
    }

    /// A game's question of this number, and up to `most` different answers with the right one first.
    pub(super) fn ask(&self, seed: u64, number: u64, most: usize) -> (Sign, Vec<Sign>) {
        let mut dice = Dice::new(seed, 4, number);
        let matching = |signs: Vec<Sign>| (signs[0].clone(), signs);
        let (question, offered) = match self {
            Self::Sums(largest) => {
                let sum = 2 + dice.below(*largest as usize - 1);
                let first = 1 + dice.below(sum - 1);
                let near = dice.shuffled((sum.saturating_sub(most / 2 + 1)..=sum + most).collect());
                let answers =
                    [sum].into_iter().chain(near).map(|answer| Sign::saying(answer.to_string()));
                (Sign::saying(format!("{first} + {}", sum - first)), answers.collect())
            }
            Self::Colors => {
                let sign = |(name, color): (&str, _)| Sign {
                    look: Look { color: Some(color), shape: None },
                    ..Sign::saying(name)
                };
                matching(dice.shuffled(COLORS.map(sign).into()))
            }
            Self::Shapes => {
                let sign = |name: &str| Sign {
                    look: Look { color: None, shape: Some(name.to_lowercase()) },
                    ..Sign::saying(name)
                };
                matching(dice.shuffled(SHAPES.map(sign).into()))
            }
            Self::Own(all) => {
                // Each is asked once before any is asked again.
                let (round, place) = (number / all.len() as u64, number as usize % all.len());
                let asked =
                    &all[Dice::new(seed, 5, round).shuffled((0..all.len()).collect())[place]];
                // Another question's answer might be right here too, so those are a last resort.
                let has_own = asked.wrong.iter().any(|wrong| !same(wrong, &asked.answer));
                let others = all
                    .iter()
                    .filter(|other| !has_own && !same(&other.words, &asked.words))
                    .map(|other| &other.answer);
                let wrong = dice.shuffled(asked.wrong.iter().chain(others).collect());
                (
                    Sign { is_verbatim: true, ..Sign::saying(&asked.words) },
                    [&asked.answer].into_iter().chain(wrong).map(Sign::saying).collect(),
                )
            }
        };
        let mut answers: Vec<Sign> = Vec::new();
        for answer in offered {
            if answers.len() < most
                && !answers.iter().any(|earlier| same(&earlier.words, &answer.words))
            {
                answers.push(answer);
            }
        }
        (question, answers)
    }
}
