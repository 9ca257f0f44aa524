//! `--display lines`: appended plain text, with no escape codes, for screen readers and pipes.

use std::io::{self, IsTerminal, Write};

use headlong_engine::{Detail, Narrator, Update};
use headlong_plugin_api::glam::Vec2;
use headlong_safe_text::is_command;

use super::Display;
use super::terminal::{Mode, RawTerminal};
use crate::Signals;

pub(crate) struct Lines {
    /// Present when someone is at the keys.
    terminal: Option<RawTerminal>,
    narrator: Narrator,
}

impl Lines {
    pub(crate) fn open(signals: &Signals, is_demo: bool) -> io::Result<Self> {
        let terminal = io::stdin()
            .is_terminal()
            .then(|| RawTerminal::take(Mode::Lines, signals))
            .transpose()?;
        let narrator = Narrator::new(if terminal.is_some() { Detail::Brief } else { Detail::Full });
        let lines = Self { terminal, narrator };
        if is_demo {
            // A closed pipe is noticed at the next line.
            let _ = lines
                .say("There is no keyboard to play with here, so the bot shows one short game.");
        }
        Ok(lines)
    }

    fn say(&self, line: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let is_raw = self.terminal.is_some() && out.is_terminal();
        write!(out, "{}{}", line.replace(is_command, " "), if is_raw { "\r\n" } else { "\n" })
    }
}

impl Display for Lines {
    fn size(&self) -> Option<Vec2> {
        None
    }

    fn tell(&mut self, update: &Update) -> io::Result<()> {
        for line in self.narrator.tell(update) {
            self.say(&line)?;
        }
        Ok(())
    }
}
