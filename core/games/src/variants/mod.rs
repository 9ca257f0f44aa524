//! Variants that change what a turn's cue shows or asks. Each is one more controller in the list.

mod coarse;
mod decoys;
mod questions;
mod quiz;

use headlong_core::options::{Options, Read};

pub(crate) use self::questions::{Questions, look_of};
use crate::runner::Settings;
use crate::seats::{Seat, with};

/// `[cues]` and `[quiz]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Variants {
    /// The metres that shown distances are rounded up to; 0 for none.
    pub(crate) step: f64,
    pub(crate) has_decoys: bool,
    pub(crate) quiz: Option<Questions>,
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
        Ok(Self { step, has_decoys, quiz: o.section("quiz", Questions::read)? })
    }
}

/// One player's controllers. They go after the other gates, as the quiz is one too.
pub(crate) fn controllers(Settings { variants, track, .. }: &Settings, seed: u64) -> [Seat; 3] {
    [
        variants.quiz.clone().and_then(|questions| with(quiz::Quiz::new(questions, seed))),
        variants.has_decoys.then_some(decoys::Decoys { seed, ways: track.ways }).and_then(with),
        (variants.step > 0.0)
            .then_some(coarse::Coarse { step: variants.step as f32 })
            .and_then(with),
    ]
}
