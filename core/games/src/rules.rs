//! What a game does once it has its settings.

use std::any::Any;
use std::fmt::Debug;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read, Value};
use headlong_core::{Event, Outcome, PlayerId, Snapshot};

/// One game, with its settings. Only `build` has to be written.
pub trait Rules: Comparable + Debug + Send + Sync {
    /// A new run, waiting at its title for `start`.
    fn build(&self, players: PlayerId, seed: u64) -> Bus;

    /// Refuses settings that cannot be played or won. It is asked only of the game that is played.
    fn check(&self, _options: &Options) -> Read<()> {
        Ok(())
    }

    /// Refuses a level that cannot be finished. A recording of such a level must still open, so this is
    /// not asked of recordings.
    fn check_level(&self, _options: &Options) -> Read<()> {
        Ok(())
    }

    /// What it asks for that neither left nor right does, in a few words.
    fn beyond_two_ways(&self) -> Option<&'static str> {
        None
    }

    /// The name of the preset that these settings are a form of, if that is not the game's own.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    /// Whether a run of these rules can go on as `other`, through [`retune`](Self::retune).
    fn can_become(&self, other: &dyn Rules) -> bool {
        self.equals(other)
    }

    /// Gives these settings to a run whose rules can become these.
    fn retune(&self, _run: &mut Bus) {}

    /// Whether the players all have the same cues at the same moments, and so can share one picture.
    fn is_in_step(&self) -> bool {
        false
    }

    /// What a picture that players in step share hears in place of one player's event.
    fn for_everyone(&self, event: &Event, _game: &Snapshot) -> Option<Event> {
        Some(*event)
    }

    /// If a single switch must scan this game's answers, the key that gives each answer its seconds.
    fn scan_key(&self) -> Option<&'static str> {
        None
    }

    /// The id of the message that says how to play, if it is not `aim-NAME`.
    fn aim(&self) -> Option<&'static str> {
        None
    }

    /// The ids of the messages that say how to play with one switch, and how to pause.
    fn switch_hints(&self) -> [&'static str; 2] {
        ["switch-presses", "switch-pauses"]
    }

    /// What to say to the players about one of this game's own events.
    fn tell(&self, _event: &Event, _game: &Snapshot) -> Option<Message> {
        None
    }

    /// What to show of the viewer's progress, beside the session's sets and time.
    fn progress(&self, _game: &Snapshot) -> Vec<Message> {
        Vec::new()
    }

    /// What else to say when the viewer asks for the score.
    fn status(&self, _game: &Snapshot) -> Vec<Message> {
        Vec::new()
    }

    /// The lines at the end of a game, if they are not just each player's score.
    fn result(&self, _game: &Snapshot) -> Vec<Message> {
        Vec::new()
    }

    /// What a report calls the thing that an outcome asked for.
    fn name_of(&self, outcome: &Outcome) -> String {
        outcome.asked.as_str().into()
    }

    /// A line for a report about one of this game's own events.
    fn report(&self, _event: &Event) -> Option<String> {
        None
    }

    /// This game's own help to a player whose window is scaled by so much, in a few words each.
    fn assists(&self, _window_scale: f64) -> Vec<String> {
        Vec::new()
    }
}

/// Lets the rules of any two games be compared. Every type with `PartialEq` has it.
pub trait Comparable: Any {
    /// Whether `other` is the same game with the same settings.
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// Something for the host to say in the players' language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// Its id in a game's `words`, or in the host's.
    pub id: String,
    /// The value for each of its blanks.
    pub blanks: Vec<(&'static str, Value)>,
}

impl Message {
    /// The message with this id.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), blanks: Vec::new() }
    }

    /// The same, with a number in one blank.
    pub fn number(mut self, blank: &'static str, number: f64) -> Self {
        self.blanks.push((blank, Value::Number(number)));
        self
    }

    /// The same, with a text in one blank.
    pub fn text(mut self, blank: &'static str, text: impl Into<String>) -> Self {
        self.blanks.push((blank, Value::Text(text.into())));
        self
    }

    /// The same, with so many seconds as a clock shows them, such as `1:05`.
    pub fn clock(self, blank: &'static str, seconds: f64) -> Self {
        let seconds = seconds.ceil() as u64;
        self.text(blank, format!("{}:{:02}", seconds / 60, seconds % 60))
    }
}
