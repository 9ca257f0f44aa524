//! Deck: shows one card after another. Those swiped right come back more often.

use std::sync::Arc;

use headlong_core::bus::{Controller, Outbox, Page, Wiring};
use headlong_core::{
    Action, Ask, Choice, Direction, Event, EventKind, Exits, Gauge, Name, PlayerId, Sign, Topic,
};

use super::Favourites;
use crate::Movement;
use crate::kit::{Dice, Running};

/// Seconds to look at a new card before it can be swiped, beside the player's own recovery.
/// It also keeps cards from changing twice a second, which could count as flashing.
const GLANCE: f64 = 0.55;
/// What a swipe multiplies or divides a card's chance by, and how far that can go.
const SWAY: f64 = 3.0;
const MOST_SWAY: f64 = 27.0;

pub(super) struct Deck {
    cards: Arc<[Sign]>,
    seconds: f64,
    movement: Movement,
    dice: Dice,
    running: Running,
    /// Each card's share of the draws.
    weights: Vec<f64>,
    showing: usize,
    swipes: u64,
    /// When the card appeared, and when it can be swiped.
    appeared: f64,
    opens: f64,
    ends: Option<f64>,
}

impl Deck {
    pub(super) fn new(rules: &Favourites, player: PlayerId, seed: u64) -> Self {
        let mut dice = Dice::new(seed, 8, 0);
        Self {
            cards: Arc::clone(&rules.cards),
            seconds: rules.seconds,
            movement: rules.common.movement_of(player),
            showing: dice.below(rules.cards.len()),
            dice,
            running: Running::default(),
            weights: vec![1.0; rules.cards.len()],
            swipes: 0,
            appeared: 0.0,
            opens: 0.0,
            ends: None,
        }
    }

    /// Any card but the one that is showing, by its weight.
    fn draw(&mut self) -> usize {
        let others: Vec<_> = (0..self.cards.len()).filter(|&card| card != self.showing).collect();
        let total: f64 = others.iter().map(|&card| self.weights[card]).sum();
        let mut left = self.dice.fraction() * total;
        for &card in &others {
            left -= self.weights[card];
            if left < 0.0 {
                return card;
            }
        }
        others[others.len() - 1]
    }

    fn swipe(&mut self, side: Direction, now: f64, out: &mut Outbox) {
        if !self.running.is_on() || now <= self.opens {
            return;
        }
        let liked = side == Direction::Right;
        let weight = self.weights[self.showing] * if liked { SWAY } else { 1.0 / SWAY };
        self.weights[self.showing] = weight.clamp(1.0 / MOST_SWAY, MOST_SWAY);
        out.publish(EventKind::CardSwiped { card: self.showing as u32, liked });
        self.showing = self.draw();
        self.swipes += 1;
        self.appeared = now;
        self.opens = now + GLANCE + self.movement.effort(side).recover;
    }

    fn demand(&self) -> Option<Ask> {
        // The last card is kept, and not missed, so its window outlasts the timer.
        let closes = self.deadline()? + 0.001;
        Some(Ask::press(self.swipes, Name::new("card"), Exits::BOTH, self.opens, closes))
    }
}

impl Controller for Deck {
    fn wiring(&self) -> Wiring {
        use Topic::*;
        Wiring {
            name: "deck",
            hears: &[ActionPerformed, GameStarted, Suspended, Continued, PlayerFinished],
            publishes: &[CardSwiped, CardKept, PlayerFinished],
        }
    }

    fn hear(&mut self, event: &Event, out: &mut Outbox) {
        self.running.follow(event);
        match event.kind {
            EventKind::GameStarted => {
                self.appeared = event.t;
                self.opens = event.t + GLANCE;
                self.ends = Some(event.t + self.seconds);
            }
            EventKind::ActionPerformed { action: Action::LEFT } => {
                self.swipe(Direction::Left, event.t, out)
            }
            EventKind::ActionPerformed { action: Action::RIGHT } => {
                self.swipe(Direction::Right, event.t, out)
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.ends.filter(|_| self.running.is_under_way())
    }

    fn wake(&mut self, out: &mut Outbox) {
        out.publish(EventKind::CardKept { card: self.showing as u32 });
        out.publish(EventKind::PlayerFinished);
    }

    fn ask(&self, _: f64, ask: &mut Option<Ask>) {
        *ask = self.demand();
    }

    fn describe(&self, page: &mut Page) {
        let now = page.game.t;
        let card = &self.cards[self.showing];
        page.gauge(
            Gauge::TIME,
            self.ends.map_or(self.seconds, |ends| (ends - now).max(0.0)),
            self.seconds,
        );
        page.player().card = Some(card.clone());
        let Some(ask) = self.demand() else { return };
        let mut cue = ask.cue(page.id, self.appeared, now);
        cue.prompt = "Like".into();
        cue.question = Some(card.clone());
        for (side, label) in [(Direction::Left, "No"), (Direction::Right, "Like")] {
            cue.choices.push(self.movement.fit(Choice::on(side, label)));
        }
        page.game.cues.push(cue);
    }
}
