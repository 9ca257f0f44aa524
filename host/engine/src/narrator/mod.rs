//! Puts the game and its menus into words, for the `lines` display and for views that speak.

mod cues;
mod events;

use headlong_config::Language;
use headlong_games::shared_picture;
use headlong_plugin_api::core::{Cue, PlayerId, Snapshot};

use self::cues::Told;
use crate::{Card, Update};

/// The most players whose doings are each put into words. No voice could keep up with a class.
const MOST_TOLD: usize = 4;

/// How much is said. Each says what those before it do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Detail {
    /// The menus, lives and rests: what sounds cannot say.
    State,
    /// Also the cues, in a word each. A screen reader queues what it is given, and must keep up.
    Brief,
    /// Everything, for a transcript.
    Full,
}

/// Remembers what has been said, so that only what is new is said.
pub struct Narrator {
    detail: Detail,
    card: Option<Card>,
    /// The help on keys that was last given. Once is enough.
    keys: Vec<String>,
    /// Each player's cue, as it was at the last update.
    told: Vec<Told>,
}

impl Narrator {
    /// A narrator who has said nothing yet.
    pub fn new(detail: Detail) -> Self {
        Self { detail, card: None, keys: Vec::new(), told: Vec::new() }
    }

    /// The lines that are new in this update.
    pub fn tell(&mut self, update: &Update) -> Vec<String> {
        let game = &update.game;
        let mut lines = Vec::new();
        let mut say = |player: Option<PlayerId>, line: String| match player {
            Some(player) if game.players.len() > 1 => {
                lines.push(format!("{}: {line}", game.name_of(player)))
            }
            _ => lines.push(line),
        };
        let tells_each_player = self.detail == Detail::Full || game.players.len() <= MOST_TOLD;
        for event in &update.news.events {
            if (tells_each_player || event.player.is_none())
                && let Some(line) = events::words(event, update, self.detail)
            {
                say(event.player, line);
            }
        }
        // A menu leaves no cue, so after a pause the player hears the way again.
        let before = std::mem::take(&mut self.told);
        for (player, cue) in cues_to_tell(update) {
            let now = Told::of(player, &cue, game);
            let earlier = before.iter().find(|told| told.player == player && told.cue == cue.id);
            if let Some(line) = cues::words(&cue, &now, earlier, update, self.detail) {
                say(player, line);
            }
            self.told.push(now);
        }
        if update.wants_status {
            for viewer in 0..game.players.len() as PlayerId {
                say(Some(viewer), events::status(&Snapshot { viewer, ..game.clone() }, update));
            }
        }
        if self.card != update.card {
            if let Some(card) = &update.card {
                self.read_out(card, update.language, &mut lines);
            }
            self.card.clone_from(&update.card);
        }
        lines
    }

    /// Says what is new on a card, ending with the item that a press would take.
    fn read_out(&mut self, card: &Card, language: &Language, lines: &mut Vec<String>) {
        let blank = Card::default();
        let before =
            self.card.as_ref().filter(|before| before.heading == card.heading).unwrap_or(&blank);
        if before.heading != card.heading {
            lines.push(card.heading.clone());
        }
        lines.extend(card.lines.iter().filter(|line| !before.lines.contains(line)).cloned());
        if self.keys != card.keys && !card.keys.is_empty() {
            self.keys.clone_from(&card.keys);
            lines.extend_from_slice(&card.keys);
        }
        if let Some(item) = card.items.get(card.marked)
            && Some(item) != before.items.get(before.marked)
        {
            let blanks = [
                ("item", item.into()),
                ("number", (card.marked + 1).into()),
                ("all", card.items.len().into()),
            ];
            lines.push(language.fill("item-of", blanks));
        }
    }
}

/// Each person's soonest cue. Players who are in step have one between them.
fn cues_to_tell(Update { game, card, .. }: &Update) -> Vec<(Option<PlayerId>, Cue)> {
    let mut cues = Vec::new();
    if card.is_some() {
        return cues;
    }
    if game.is_in_step {
        cues.extend(shared_picture::snapshot(game).cue().map(|cue| (None, cue.clone())));
        return cues;
    }
    for (id, player) in (0..).zip(&game.players) {
        if let Some(cue) = game.cues.iter().find(|cue| cue.player == id)
            && !player.is_stand_in
        {
            cues.push((Some(id), cue.clone()));
        }
    }
    cues
}
