//! Quiz: puts an answer on each exit, and is a gate that lets only the right one through. The first
//! wrong answer to a question costs a life, so that trying each in turn does not pay.
//!
//! Every segment is then a junction of all the ways, so no view can give the answer away.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Direction, Event, EventKind, Refusal, Sign, Topic};

use super::Questions;
use crate::dice::Dice;

pub(super) struct Quiz {
    questions: Questions,
    seed: u64,
    index: u64,
    question: Sign,
    /// Each exit with its answer, the right one first.
    answers: Vec<(Direction, Sign)>,
    is_open: bool,
    has_erred: bool,
}

impl Quiz {
    pub(super) fn new(questions: Questions, seed: u64) -> Self {
        Self {
            questions,
            seed,
            index: 0,
            question: Sign::default(),
            answers: Vec::new(),
            is_open: false,
            has_erred: false,
        }
    }

    fn right_way(&self) -> Option<Direction> {
        self.answers.first().map(|(side, _)| *side)
    }
}

impl Controller for Quiz {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "quiz",
            hears: &[ActiveTrackChanged, TurnWindowOpened, TurnRequested],
            publishes: &[TurnRefused, PlayerHurt],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        match event.kind {
            EventKind::ActiveTrackChanged { index, exits, .. } => {
                let (question, answers) =
                    self.questions.ask(self.seed, index, exits.iter().count());
                let sides = Dice::new(self.seed, 3, index).shuffled(exits.iter().collect());
                (self.index, self.question) = (index, question);
                (self.is_open, self.has_erred) = (false, false);
                self.answers = sides.into_iter().zip(answers).collect();
            }
            EventKind::TurnWindowOpened { .. } => self.is_open = true,
            // An early answer is early whichever it is, or its refusal would tell.
            EventKind::TurnRequested { direction }
                if self.is_open && Some(direction) != self.right_way() =>
            {
                out.publish(EventKind::TurnRefused {
                    direction,
                    reason: Refusal::WrongWay,
                    early_by: None,
                });
                if !std::mem::replace(&mut self.has_erred, true) {
                    out.publish(EventKind::PlayerHurt);
                }
                out.stop();
            }
            _ => {}
        }
    }

    fn amend(&self, page: &mut Page) {
        let Some(cue) = page.cue(self.index) else { return };
        (cue.question, cue.answer) =
            (Some(self.question.clone()), self.right_way().map(Direction::action));
        cue.choices.retain_mut(|choice| {
            let answer = self.answers.iter().find(|(side, _)| *side == choice.side);
            answer
                .map(|(_, sign)| {
                    (choice.label, choice.look) = (sign.words.clone(), sign.look.clone())
                })
                .is_some()
        });
    }
}
