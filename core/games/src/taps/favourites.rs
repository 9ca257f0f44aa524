//! Favourites: swipe each card left or right against a timer. Those swiped right come back more often,
//! and the player keeps the one that is showing when the time is up.

use std::sync::Arc;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Choice, Cue, Direction, Event, EventKind, Gauge, Look, Sign, Topic};

use crate::Movement;
use crate::dice::Dice;
use crate::running::Running;
use crate::variants::look_of;

/// Seconds to look at a new card before it can be swiped, beside the player's own recovery.
/// It also keeps cards from changing twice a second, which could count as flashing.
const GLANCE: f64 = 0.55;
/// What a swipe multiplies or divides a card's chance by, and how far that can go.
const SWAY: f64 = 3.0;
const MOST_SWAY: f64 = 27.0;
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

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Settings {
    deck: Arc<[Sign]>,
    seconds: f64,
}

fn card(name: &str, color: Option<[u8; 3]>, is_verbatim: bool) -> Sign {
    Sign { words: name.into(), look: Look { color, shape: Some(name.into()) }, is_verbatim }
}

impl Settings {
    pub(super) fn read(o: &mut Options) -> Read<Self> {
        // The host reads the file into `cards`, so that a recording holds them.
        o.file(
            "file",
            "A sheet of your own cards, with the columns name and, if you like, colour",
        )?;
        o.text("tab", "The tab of that workbook to read, if several hold cards", "")?;
        let help =
            "Your own cards, each like { name = \"Pizza\", colour = \"orange\" }; avatars if unset";
        let mut deck = o.rows("cards", help, |row| {
            let (name, typed) = (row.text("name", "What it says", "")?, row.text("colour", "A colour's name, or #rrggbb", "")?);
            let color = look_of(&typed).and_then(|look| look.color);
            if color.is_none() && !typed.trim().is_empty() {
                return Err(row.error("colour", format!("is {typed:?}. Use red, blue, yellow, green, orange, purple, pink, white or #rrggbb.")));
            }
            Ok(card(row.required("name", Some(name.trim()).filter(|name| !name.is_empty()))?, color, true))
        })?;
        match deck.len() {
            0 => deck = AVATARS.map(|(name, color)| card(name, Some(color), false)).into(),
            1 => return Err(o.error("cards", "has one card, which leaves no choice. Add another.")),
            _ => {}
        }
        Ok(Self {
            deck: deck.into(),
            seconds: o.number("seconds", "The time to choose in", 20.0, 1.0..=3600.0)?,
        })
    }
}

pub(super) struct Favourites {
    settings: Settings,
    movement: Movement,
    dice: Dice,
    running: Running,
    /// Each card's share of the draws.
    weights: Vec<f64>,
    showing: usize,
    swipes: u64,
    /// When the card appeared, and when it can be swiped.
    cue: (f64, f64),
    ends: Option<f64>,
}

impl Favourites {
    pub(super) fn new(settings: &Settings, movement: Movement, seed: u64) -> Self {
        let (mut dice, count) = (Dice::new(seed, 8, 0), settings.deck.len());
        let (showing, weights, running) = (dice.below(count), vec![1.0; count], Running::default());
        Self {
            settings: settings.clone(),
            movement,
            dice,
            running,
            weights,
            showing,
            swipes: 0,
            cue: (0.0, 0.0),
            ends: None,
        }
    }

    /// Any card but the one that is showing, by its weight.
    fn draw(&mut self) -> usize {
        let others = || self.weights.iter().enumerate().filter(|&(index, _)| index != self.showing);
        let mut left = self.dice.fraction() * others().map(|(_, weight)| weight).sum::<f64>();
        let is_reached = |&(_, weight): &(usize, &f64)| {
            left -= weight;
            left < 0.0
        };
        others().find(is_reached).or(others().next_back()).map_or(0, |(index, _)| index)
    }
}

impl Controller for Favourites {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "favourites",
            hears: &[ActionPerformed, GameStarted, Suspended, Continued, PlayerFinished],
            publishes: &[CardSwiped, CardKept, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.running.follow(event);
        let side = match event.kind {
            EventKind::GameStarted => {
                return (self.cue, self.ends) =
                    ((event.t, event.t + GLANCE), Some(event.t + self.settings.seconds));
            }
            EventKind::ActionPerformed { action: Action::LEFT } => Direction::Left,
            EventKind::ActionPerformed { action: Action::RIGHT } => Direction::Right,
            _ => return,
        };
        if self.running.is_on() && event.t > self.cue.1 {
            let (liked, weight) = (side == Direction::Right, &mut self.weights[self.showing]);
            *weight =
                (*weight * if liked { SWAY } else { 1.0 / SWAY }).clamp(1.0 / MOST_SWAY, MOST_SWAY);
            out.publish(EventKind::CardSwiped { card: self.showing as u32, liked });
            (self.showing, self.swipes) = (self.draw(), self.swipes + 1);
            self.cue = (event.t, event.t + GLANCE + self.movement.effort(side).recover);
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.ends.filter(|_| self.running.is_under_way())
    }

    fn wake(&mut self, out: &mut Outbox) {
        out.publish(EventKind::CardKept { card: self.showing as u32 });
        out.publish(EventKind::PlayerFinished);
    }

    fn describe(&self, page: &mut Page) {
        let (now, card, seconds) =
            (page.game.t, &self.settings.deck[self.showing], self.settings.seconds);
        let left = self.ends.map_or(seconds, |ends| (ends - now).max(0.0));
        page.gauge(Gauge::TIME, left, seconds);
        page.player().card = Some(card.clone());
        let choices = [(Direction::Left, "No"), (Direction::Right, "Like")];
        page.game.cues.extend(self.running.is_under_way().then(|| Cue {
            id: self.swipes,
            player: page.id,
            prompt: "Like".into(),
            question: Some(card.clone()),
            age: (now - self.cue.0) as f32,
            opens_in: (self.cue.1 - now) as f32,
            closes_in: left as f32,
            choices: choices.map(|(side, label)| self.movement.fit(Choice::on(side, label))).into(),
            ..Cue::default()
        }));
    }
}
