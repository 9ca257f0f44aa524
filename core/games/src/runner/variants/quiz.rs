//! Quiz: puts an answer on each exit, and is a gate that lets only the right one through. The first
//! wrong answer to a question costs a life, so that trying each in turn does not pay.
//!
//! Every segment is then a junction of all the ways, so no view can give the answer away.

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{Ask, Direction, Event, EventKind, Exits, Refusal, Sign, Topic};

use super::Questions;
use crate::kit::Dice;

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
                self.index = index;
                self.question = question;
                self.is_open = false;
                self.has_erred = false;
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
                if !self.has_erred {
                    self.has_erred = true;
                    out.publish(EventKind::PlayerHurt);
                }
                out.stop();
            }
            _ => {}
        }
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        if let (Some(ask), Some(side)) = (ask, self.right_way()) {
            ask.sides = Exits::only(side);
        }
    }

    fn amend(&self, page: &mut Page) {
        let Some(cue) = page.cue(self.index) else { return };
        cue.question = Some(self.question.clone());
        cue.answer = self.right_way().map(Direction::action);
        for mut choice in std::mem::take(&mut cue.choices) {
            if let Some((_, sign)) = self.answers.iter().find(|(side, _)| *side == choice.side) {
                choice.label = sign.words.clone();
                choice.look = sign.look.clone();
                cue.choices.push(choice);
            }
        }
    }
}
