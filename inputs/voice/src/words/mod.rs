//! A few words, taught by example: find where a sound begins and ends, and see which it is most like.

mod bands;
mod cutter;
mod distance;
mod print;
mod teacher;
mod vocabulary;

use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::core::options::Table;
use headlong_plugin_api::prelude::*;

use crate::ear::Frame;
use cutter::Cutter;
use teacher::Teacher;
use vocabulary::Vocabulary;

/// Frames in, actions out; or, in a lesson, examples out.
pub struct Words {
    cutter: Cutter,
    vocabulary: Vocabulary,
    /// There from the first moment of a lesson.
    teacher: Option<Teacher>,
}

impl Words {
    /// Reads the options `examples` and `tolerance`.
    pub fn new(options: &mut Options) -> Result<Self> {
        Ok(Self { cutter: Cutter::new(), vocabulary: Vocabulary::new(options)?, teacher: None })
    }

    /// Whether it has any example.
    pub fn is_taught(&self) -> bool {
        !self.vocabulary.is_empty()
    }

    /// Forgets a word that was half heard when the microphone was lost.
    pub fn interrupt(&mut self) {
        self.cutter = Cutter::new();
    }

    /// Takes the next frame. If that ends a word that it knows, gives the word's action.
    pub fn hear(&mut self, frame: &Frame) -> Option<Action> {
        let was_quiet = self.cutter.is_quiet();
        let utterance = self.cutter.hear(frame);
        let Some(teacher) = &mut self.teacher else {
            return self.vocabulary.recognise(&utterance?.print);
        };
        if was_quiet {
            teacher.note_quiet();
        }
        teacher.hear(utterance?);
        None
    }

    /// Learns what the player is being asked to say, and gives the options learned so far.
    pub fn learn(&mut self, lesson: Lesson) -> Table {
        let teacher = self.teacher.get_or_insert_default();
        teacher.ask(lesson.action);
        Table::from([("examples".into(), teacher.examples())])
    }
}
