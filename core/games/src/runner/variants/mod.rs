//! Variants that change what a turn's cue shows or asks. Each is one more controller in the list.

mod coarse;
mod decoys;
mod one_life;
mod questions;
mod quiz;
mod sheet;

use headlong_core::options::{Options, Read};

pub(crate) use self::questions::{Questions, look_of};
pub(crate) use self::sheet::SHEET;
use crate::kit::{Slot, with};
use crate::runner::{Settings, Window};

/// `[cues]` and `[quiz]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Variants {
    /// The metres that shown distances are rounded up to; 0 for none.
    pub(crate) step: f64,
    pub(crate) has_decoys: bool,
    pub(crate) quiz: Option<Questions>,
    /// Whether a question can cost a life at the wrong answer, and another at the corner.
    costs_twice: bool,
    /// The seconds that each answer needs in the window; 0 for no such need.
    answer_seconds: f64,
}

impl Variants {
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
        let (step, has_decoys) = o.section("cues", |o| {
            let step = o.number(
                "step",
                "Show distances in steps of so many metres; 0 for exactly",
                0.0,
                0.0..=1000.0,
            )?;
            Ok((
                step,
                o.flag(
                    "decoys",
                    "Show a false distance, beyond the real one, on a side that is no exit",
                    false,
                )?,
            ))
        })?;
        o.section("quiz", |o| {
            let quiz = Questions::read(o)?;
            let help = "After a wrong answer, running out of path costs a second life";
            let costs_twice = o.flag("costs_twice", help, false)?;
            let help = "Stretches the track to give each answer so many seconds; one switch sets it to `switch.scan`";
            let answer_seconds = o.number("answer_seconds", help, 0.0, 0.0..=30.0)?;
            Ok(Self { step, has_decoys, quiz, costs_twice, answer_seconds })
        })
    }
}

/// Stretches a quiz, so that every answer can be read before the window opens, and has its turn in it.
pub(crate) fn make_time_for_answers(settings: &mut Settings) {
    let Settings { variants, rules, track, common, .. } = settings;
    let session = &mut common.session;
    if variants.quiz.is_none() || variants.answer_seconds == 0.0 {
        return;
    }
    let needed = variants.answer_seconds * track.ways.iter().count() as f64;
    let usual = match rules.window {
        Window::Seconds(seconds) => seconds,
        Window::Metres(metres) => metres / rules.top_speed(),
    };
    let window = usual.max(needed);
    rules.window = Window::Seconds(window);
    session.narrowest = session.narrowest.max(needed / window);

    let more_metres = (needed + window - usual) * rules.top_speed();
    track.start_length += more_metres;
    track.min_length += more_metres;
    track.max_length += more_metres;
    track.segments =
        track.segments.iter().map(|&(length, exits)| (length + more_metres, exits)).collect();
}

/// The gate that goes just before a player's lives, if there is one.
pub(crate) fn gate_before_lives(Settings { variants, .. }: &Settings) -> Slot {
    if variants.quiz.is_some() && !variants.costs_twice {
        with(one_life::OneLife::default())
    } else {
        None
    }
}

/// One player's controllers. They go after the other gates, as the quiz is one too.
pub(crate) fn controllers(Settings { variants, track, .. }: &Settings, seed: u64) -> [Slot; 3] {
    [
        variants.quiz.clone().and_then(|questions| with(quiz::Quiz::new(questions, seed))),
        variants.has_decoys.then_some(decoys::Decoys { seed, ways: track.ways }).and_then(with),
        (variants.step > 0.0)
            .then_some(coarse::Coarse { step: variants.step as f32 })
            .and_then(with),
    ]
}
