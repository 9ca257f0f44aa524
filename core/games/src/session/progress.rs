//! What to say of how far through their session a player is.

use headlong_core::{Gauge, Snapshot};

use crate::{Game, Message};

impl Game {
    /// The viewer's repetitions, set and time left, as far as the session has them, and then the game's own.
    pub fn progress(&self, game: &Snapshot) -> Vec<Message> {
        let mut messages = Vec::new();
        if let Some(&Gauge { value, max: Some(all), .. }) = game.gauge(Gauge::REPETITIONS) {
            messages.push(Message::new("repetitions").number("done", value).number("all", all));
        }
        if let Some(&Gauge { value, max: Some(all), .. }) = game.gauge(Gauge::SET)
            && all > 1.0
        {
            messages.push(Message::new("set").number("set", value).number("all", all));
        }
        if let Some(time) = game.gauge(Gauge::TIME) {
            messages.push(Message::new("time-left").clock("clock", time.value));
        }
        messages.extend(self.rules.progress(game));
        messages
    }

    /// A lone player's repetitions in all their sets, in a session that counts them.
    pub fn dose(&self, game: &Snapshot) -> Option<Message> {
        if game.players.len() > 1 {
            return None;
        }
        let this_set = game.gauge(Gauge::REPETITIONS)?;
        let set = game.gauge(Gauge::SET)?;
        let done = (set.value - 1.0) * this_set.max? + this_set.value;
        let all = set.max? * this_set.max?;
        Some(Message::new("repetitions").number("done", done).number("all", all))
    }
}
