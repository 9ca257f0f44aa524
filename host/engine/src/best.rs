//! The best score under the rules in force.

use std::rc::Rc;

use headlong_plugin_api::core::{Event, EventKind, Snapshot};

use crate::Platform;

pub(crate) struct BestScore {
    platform: Rc<dyn Platform>,
    /// The rules that scores are kept under; `None` in a run that keeps none.
    rules: Option<String>,
    /// Whether the rules changed during this game, so that its score compares with no other.
    is_mixed: bool,
    /// The best before this game.
    pub(crate) before: Option<f64>,
}

pub(crate) fn top_score(game: &Snapshot) -> f64 {
    game.players.iter().map(|player| player.score).fold(0.0, f64::max)
}

impl BestScore {
    pub(crate) fn new(rules: Option<String>, platform: Rc<dyn Platform>) -> Self {
        let mut best = Self { platform, rules, is_mixed: false, before: None };
        best.look_up();
        best
    }

    pub(crate) fn hear(&mut self, events: &[Event], game: &Snapshot) {
        for event in events {
            match event.kind {
                EventKind::GameOver => self.offer(game),
                EventKind::CountdownStarted { .. } => {
                    self.is_mixed = false;
                    self.look_up();
                }
                _ => {}
            }
        }
    }

    pub(crate) fn offer(&self, game: &Snapshot) {
        if let Some(rules) = &self.rules
            && !self.is_mixed
            && top_score(game) > 0.0
        {
            self.platform.offer_score(rules, top_score(game));
        }
    }

    /// Goes over to other rules, or with `None` keeps no more scores.
    pub(crate) fn change_rules(&mut self, rules: Option<String>, is_mid_game: bool) {
        if self.rules.is_some() {
            self.rules = rules;
            self.is_mixed = is_mid_game;
            self.look_up();
        }
    }

    fn look_up(&mut self) {
        self.before = match &self.rules {
            Some(rules) if !self.is_mixed => self.platform.best_score(rules),
            _ => None,
        };
    }
}
