//! One running input.

use std::collections::HashMap;

use anyhow::{Result, anyhow};
use headlong_config::{Entry, Switching};
use headlong_plugin_api::core::{Axis, Event, PlayerId, Snapshot};
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::{Failure, Kind, Output, Request, Step};
use headlong_plugin_api::{Actions, DeviceEvent, Source};

use super::presses::Presses;
use crate::{Platform, Plugin, Wait};

/// No person or device does this much in a millisecond. An input that does is answering the events
/// caused by its own actions, and the game would never move on.
const MOST_BUSY: usize = 1000;

/// A crowd's actions in one update: more than a class makes through a long stall.
const MOST_REMOTE: usize = 10_000;

/// Any longer, in seconds, and the answer to a press would be felt to lag.
const LONGEST_ALLOWANCE: f64 = 0.15;

/// One input, and what it has yet to be told.
pub(super) struct Input {
    pub(super) id: String,
    pub(super) player: PlayerId,
    pub(super) hint: String,
    /// Whether its actions are thrown away.
    pub(super) is_muted: bool,
    /// Whether its device is there, if it has one.
    pub(super) has_signal: bool,
    /// Whether it wants the window to keep the mouse.
    pub(super) captures: bool,
    pub(super) presses: Presses,
    /// Where it holds each of the game's axes.
    pub(super) levels: HashMap<Axis, f32>,
    /// For a crowd: how late its actions may be, its players' names, and where more can join.
    pub(super) allowance: f64,
    pub(super) names: Vec<(PlayerId, String)>,
    pub(super) link: Option<String>,
    plugin: Box<dyn Plugin>,
    news: Step,
    /// The game time at which it asked to be updated.
    pub(super) wake: Option<f64>,
    /// The millisecond it was last updated in, and how much it has done in that.
    busy: (i64, usize),
}

/// Takes out what lies ahead of the other players, which in a class is nearly all of a snapshot.
fn keep_only_own(game: &mut Snapshot, player: PlayerId) {
    game.cues.retain(|cue| cue.player == player);
    for (_, other) in (0..).zip(&mut game.players).filter(|(number, _)| *number != player) {
        other.track.clear();
        other.behind = None;
        other.obstacles.clear();
    }
}

impl Input {
    pub(super) fn start(entry: &Entry, platform: &dyn Platform) -> Result<Self> {
        let blame = |failure: Failure| {
            anyhow!(failure).context(format!("the input `{}` could not start", entry.id))
        };
        let mut plugin = platform.create(entry, Kind::Input)?.map_err(blame)?;
        let hint = plugin.call(&Request::Start).map_err(blame)?.hint;
        Ok(Self {
            id: entry.id.clone(),
            player: entry.player.unwrap_or(0),
            hint,
            is_muted: false,
            has_signal: false,
            captures: false,
            allowance: 0.0,
            names: Vec::new(),
            link: None,
            presses: Presses::default(),
            levels: HashMap::new(),
            plugin,
            news: Step::default(),
            wake: Some(0.0),
            busy: (0, 0),
        })
    }

    pub(super) fn source(&self) -> Source {
        self.plugin.manifest().source
    }

    pub(super) fn stands_in(&self) -> bool {
        self.plugin.manifest().stands_in
    }

    pub(super) fn is_crowd(&self) -> bool {
        self.plugin.manifest().crowd
    }

    /// Forgets what is held, as its release will never be heard.
    pub(super) fn let_go(&mut self) {
        self.presses.clear();
        self.levels.clear();
    }

    /// Notes the controls that went down or came up at `real_time`.
    pub(super) fn note_presses(&mut self, actions: &Actions, real_time: f64, how: &Switching) {
        if actions.lost {
            self.let_go();
        } else {
            for &edge in &actions.edges {
                // Most terminals report a key's press and release together, so there it cannot be held.
                let is_instant = !edge.is_down && self.presses.began_at(edge.action, real_time);
                if is_instant && self.source() == Source::Window && how.hold > 0.0 {
                    self.presses.tap(edge.action, real_time, how);
                }
                self.presses.edge(edge, real_time, how);
            }
        }
        for &action in &actions.sent {
            self.presses.tap(action, real_time, how);
        }
    }

    pub(super) fn hear(&mut self, events: &[Event]) {
        let is_crowd = self.is_crowd();
        self.news
            .events
            .extend(events.iter().filter(|event| is_crowd || event.concerns(self.player)));
    }

    pub(super) fn hear_device(&mut self, event: &DeviceEvent) {
        self.news.devices.push(event.clone());
    }

    pub(super) fn is_due(&self, now: f64) -> bool {
        !self.news.events.is_empty()
            || !self.news.devices.is_empty()
            || self.wake.is_some_and(|t| t <= now)
    }

    /// Tells it the news, and returns what it does. The rules are at time `now`, which may be behind
    /// the `game` that it is shown.
    pub(super) fn update(&mut self, mut game: Snapshot, now: f64) -> Result<Actions, Failure> {
        let skips = self.plugin.manifest().skips_entities;
        game.entities
            .retain(|entity| !skips && entity.player.is_none_or(|owner| owner == self.player));
        if !self.is_crowd() {
            keep_only_own(&mut game, self.player);
        }
        let (lead, millisecond) = (game.t - now, (now * 1000.0) as i64);
        let has_menu = !game.phase.is_running();
        let is_prompted = !self.news.devices.is_empty();
        let step = Step {
            game: Snapshot { viewer: self.player, ..game },
            ..std::mem::take(&mut self.news)
        };
        let Output { mut actions, hint, .. } = self.plugin.call(&Request::Step(step))?;
        self.has_signal = actions.has_signal;
        self.captures = actions.captures;
        if self.is_crowd() {
            self.names = std::mem::take(&mut actions.names);
            self.link = actions.link.take();
            // Unlike `clamp`, `max` turns a NaN into zero.
            self.allowance = LONGEST_ALLOWANCE.min(actions.allowance.max(0.0));
        }
        // A plugin built before hints could change gives its own only as it starts.
        if has_menu && !hint.is_empty() {
            self.hint = hint;
        }
        if let Some(t) = actions.wake.filter(|t| !t.is_finite()) {
            return Err(Failure::new(format!(
                "asked to wake at the time {t}. Look for a division by zero."
            )));
        }
        self.wake = actions.wake.map(|t| if t - lead > now { t - lead } else { now + 0.001 });

        if actions.remote.len() > MOST_REMOTE {
            return Err(Failure::new(format!(
                "acted over {MOST_REMOTE} times in one update. Send each action only once."
            )));
        }

        // A whole crowd may press at once, so its actions count as one.
        let is_active =
            actions.wake.is_some() || !actions.remote.is_empty() || actions.look != Vec2::ZERO;
        let done = if self.busy.0 == millisecond && !is_prompted { self.busy.1 } else { 0 };
        self.busy =
            (millisecond, done + (actions.sent.len() + actions.edges.len()).max(is_active.into()));
        if self.busy.1 > MOST_BUSY {
            let advice =
                "Each action causes another `update`, so send one only once for each cue or key.";
            return Err(Failure::new(format!("acted {MOST_BUSY} times in an instant. {advice}")));
        }
        Ok(actions)
    }

    /// How its worker ended, if it has.
    pub(super) fn ending(&mut self) -> Option<Failure> {
        self.plugin.receive(Wait::Briefly)?.err()
    }

    /// Forgets how busy it has been. The game clock stands still in the menus, but real time does not.
    pub(super) fn rest(&mut self) {
        self.busy.1 = 0;
    }
}

#[cfg(test)]
mod tests {
    use headlong_games::Game;
    use headlong_plugin_api::core::Action;
    use headlong_plugin_api::core::options::Options;

    use super::*;

    #[test]
    fn an_input_keeps_all_of_its_own_player_and_the_standing_of_the_others() {
        let mut bus = Game::read(&mut Options::default()).unwrap().build(3, 1);
        bus.act(0.0, 0, Action::START);
        bus.advance_to(3.5);
        let (whole, mut own) = (bus.snapshot(), bus.snapshot());
        keep_only_own(&mut own, 1);

        assert_eq!(own.players[1], whole.players[1]);
        assert!(!own.cues.is_empty() && own.cues.len() * 3 == whole.cues.len());
        assert!(own.cues.iter().all(|cue| cue.player == 1));
        assert!(own.players[2].track.is_empty() && !whole.players[2].track.is_empty());
        assert_eq!(own.players[2].score, whole.players[2].score);
    }
}
