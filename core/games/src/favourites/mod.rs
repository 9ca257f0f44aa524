//! Favourites: swipe each card left or right against a timer, and keep the one that shows when time is up.

mod deck;
mod sheet;

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Look, PlayerId, Sign, Snapshot};

use self::deck::Deck;
use crate::kit::{Facts, Judged, Tally, with};
use crate::runner::look_of;
use crate::session::Plan;
use crate::{Common, Feature, GameInfo, Message, Rules, SessionShape};

pub(crate) static INFO: GameInfo = GameInfo {
    view: "cards",
    sheet: Some(sheet::SHEET),
    cannot: &[
        (
            Feature::Sets,
            "It ends on its timer, and asks for no number of swipes. Leave the sets out, or play circuit.",
        ),
        (
            Feature::Adapting,
            "No card can be missed, so there is no window to change. Leave that out.",
        ),
        (
            Feature::Teams,
            "No swipe is right or wrong, so no one can win. Use --players alone, for a deck each.",
        ),
    ],
    ..GameInfo::new("favourites", read)
};

const AVATARS: [(&str, [u8; 3]); 8] = [
    ("Fox", [0xF0, 0x7F, 0x2E]),
    ("Owl", [0xA9, 0x7B, 0x50]),
    ("Frog", [0x5C, 0xB8, 0x4A]),
    ("Cat", [0x9A, 0x9F, 0xB5]),
    ("Panda", [0xF2, 0xF2, 0xF2]),
    ("Robot", [0x5B, 0xC8, 0xD6]),
    ("Whale", [0x3F, 0x7F, 0xDB]),
    ("Bee", [0xF5, 0xC9, 0x2B]),
];

#[derive(Debug, PartialEq)]
struct Favourites {
    common: Common,
    cards: Arc<[Sign]>,
    /// The time to choose in.
    seconds: f64,
}

fn card(name: &str, color: Option<[u8; 3]>, is_verbatim: bool) -> Sign {
    Sign { words: name.into(), look: Look { color, shape: Some(name.into()) }, is_verbatim }
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let (cards, seconds) = options.section("favourites", |o| {
        // The host reads the file into `cards`, so that a recording holds them.
        o.file(
            "file",
            "A sheet of your own cards, with the columns name and, if you like, colour",
        )?;
        o.text("tab", "The tab of that workbook to read, if several hold cards", "")?;
        let help =
            "Your own cards, each like { name = \"Pizza\", colour = \"orange\" }; avatars if unset";
        let cards = o.rows("cards", help, read_card)?;
        if cards.len() == 1 {
            return Err(o.error("cards", "has one card, which leaves no choice. Add another."));
        }
        let help = "The time to choose in, unless there is a `session.seconds`";
        Ok((cards, o.number("seconds", help, 20.0, 1.0..=3600.0)?))
    })?;
    let avatars = || AVATARS.map(|(name, color)| card(name, Some(color), false)).into();
    // A deck has its own timer, and cannot be lost.
    let session = SessionShape { seconds: None, ..common.session.clone() };
    Ok(Arc::new(Favourites {
        common: Common { lives: None, session, ..common.clone() },
        cards: if cards.is_empty() { avatars() } else { cards.into() },
        seconds: common.session.seconds.unwrap_or(seconds),
    }))
}

fn read_card(row: &mut Options) -> Read<Sign> {
    let name = row.text("name", "What it says", "")?;
    let typed = row.text("colour", "A colour's name, or #rrggbb", "")?;
    let color = look_of(&typed).and_then(|look| look.color);
    if color.is_none() && !typed.trim().is_empty() {
        let advice = "Use red, blue, yellow, green, orange, purple, pink, white or #rrggbb.";
        return Err(row.error("colour", format!("is {typed:?}. {advice}")));
    }
    let name = row.required("name", Some(name.trim()).filter(|name| !name.is_empty()))?;
    Ok(card(name, color, true))
}

impl Rules for Favourites {
    fn build(&self, players: PlayerId, seed: u64) -> Bus {
        let facts = Facts::of_presses(INFO.name, vec![Action::LEFT, Action::RIGHT]);
        self.common.build(players, Plan { facts, ..Plan::default() }, |player| {
            vec![with(Judged::new(Deck::new(self, player, seed), false)), with(Tally::default())]
        })
    }

    fn switch_hints(&self) -> [&'static str; 2] {
        ["switch-answers", "switch-pauses"]
    }

    fn result(&self, game: &Snapshot) -> Vec<Message> {
        let mut lines = Vec::new();
        for (id, player) in (0..).zip(&game.players) {
            let card = player.card.as_ref().map_or("", |card| &card.words);
            lines.push(match game.players.len() {
                1 => Message::new("you-keep").text("card", card),
                _ => Message::new("setting").text("name", game.name_of(id)).text("value", card),
            });
        }
        lines
    }
}
