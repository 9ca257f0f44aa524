//! Who is there while a game runs.

/// Who is there while a game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// Someone is at a window or a terminal.
    Played,
    /// Someone is at the keys and reads lines of text, as with a screen reader.
    PlayedAsLines,
    /// Lines of text are written in real time, with no one at the keys.
    Transcript,
    /// No one could play, so the bot shows one short game as lines of text.
    Demo,
    /// Nothing is shown.
    Unwatched,
}

impl RunMode {
    /// Whether someone is at the keys. If not, the game starts by itself, the run ends with it, and every
    /// frame waits for every view, so that the run is repeatable.
    pub fn is_attended(self) -> bool {
        matches!(self, Self::Played | Self::PlayedAsLines)
    }

    /// Whether the display is lines of text.
    pub fn is_lines(self) -> bool {
        matches!(self, Self::PlayedAsLines | Self::Transcript | Self::Demo)
    }
}
