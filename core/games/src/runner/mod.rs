//! The runner: run along a segment, and turn before it ends.

mod any_way;
mod cooldown;
mod course;
mod death_watcher;
mod distance;
mod failure;
mod generator;
mod in_step;
mod list;
mod outcomes;
mod pause_gate;
pub mod set_pieces;
mod settings;
mod steering;
mod temple;
mod track;
mod turn;
mod variants;
mod waiter;
mod winnable;

use std::any::Any;
use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Event, Exits, Gauge, ObstacleKind, PlayerId, Snapshot};

use self::course::Course;
pub use self::settings::{Handling, Settings, Track, Window};
use self::variants::Questions;
pub(crate) use self::variants::look_of;
use crate::{GameInfo, Message, Rules, Team};

pub(crate) static INFO: GameInfo = GameInfo {
    view: "3d",
    overlay: Some("text"),
    actions: &[Action::LANE_LEFT, Action::LANE_RIGHT],
    sheet: Some(variants::SHEET),
    replaced_keys: &[("rules.turn_distance", "rules.turn_seconds")],
    ..GameInfo::new("runner", |options, common| Ok(Arc::new(Settings::read(options, common)?)))
};

impl Rules for Settings {
    fn build(&self, players: PlayerId, seed: u64) -> Bus {
        list::build(self, players, seed)
    }

    fn check(&self, options: &Options) -> Read<()> {
        winnable::check(self, options)?;
        winnable::check_mix(self, options)
    }

    fn beyond_two_ways(&self) -> Option<&'static str> {
        let is_dodged =
            |kind: &ObstacleKind| matches!(kind, ObstacleKind::Block | ObstacleKind::Coin);
        if !self.obstacles.kinds.iter().all(is_dodged) {
            Some("jumps and slides")
        } else if self.track.steered() != Exits::BOTH {
            Some("turns in other directions")
        } else {
            None
        }
    }

    fn variant(&self) -> Option<&'static str> {
        match &self.variants.quiz {
            Some(Questions::Sums(_)) => Some("sums"),
            Some(Questions::Colors) => Some("colours"),
            Some(Questions::Shapes) => Some("shapes"),
            Some(Questions::Own(_)) => Some("quiz"),
            None if self.obstacles.is_on() => Some("temple"),
            None if self.track.steered() != Exits::BOTH => Some("compass"),
            None if self.variants.has_decoys => Some("decoys"),
            None if self.variants.step > 0.0 => Some("coarse"),
            None => None,
        }
    }

    /// Anything but a change of the plain runner's numbers needs another list of controllers, or was laid
    /// out ahead for the old numbers.
    fn can_become(&self, other: &dyn Rules) -> bool {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else { return false };
        let has_the_shape = self.common.session.has_the_shape_of(&other.common.session)
            && self.variants == other.variants;
        self == other || (self.is_plain() && other.is_plain() && has_the_shape)
    }

    fn retune(&self, run: &mut Bus) {
        if self.is_plain() {
            run.retune(self);
            run.retune(&self.common);
        }
    }

    /// Rests, a window that adapts and waiting for a rival or at an obstacle would each put a team out of step.
    /// Its players then run at their own speeds, as in any other game.
    fn is_in_step(&self) -> bool {
        let session = &self.common.session;
        let is_steady = session.repetitions.is_none() && session.target_success.is_none();
        match self.common.team {
            Team::Race => false,
            Team::Versus => is_steady && !session.wait,
            Team::Coop(_) => is_steady && !self.waits_at_obstacles(),
        }
    }

    fn for_everyone(&self, event: &Event, game: &Snapshot) -> Option<Event> {
        in_step::for_everyone(event, game)
    }

    fn scan_key(&self) -> Option<&'static str> {
        self.variants.quiz.as_ref().and(Some("quiz.answer_seconds"))
    }

    fn aim(&self) -> Option<&'static str> {
        if self.variants.quiz.is_some() {
            Some("aim-quiz")
        } else if self.obstacles.is_on() {
            Some("aim-temple")
        } else {
            None
        }
    }

    fn switch_hints(&self) -> [&'static str; 2] {
        let how = if self.variants.quiz.is_some() { "switch-answers" } else { "switch-turns" };
        [how, "switch-pauses"]
    }

    fn progress(&self, game: &Snapshot) -> Vec<Message> {
        let mut messages = Vec::new();
        if let Some(coins) = game.gauge(Gauge::COINS) {
            messages.push(Message::new("coins").number("number", coins.value));
        }
        if let Some(&Gauge { value, max: Some(all), .. }) = game.gauge(Gauge::READY) {
            messages.push(Message::new("players-ready").number("done", value).number("all", all));
        }
        messages
    }

    fn result(&self, game: &Snapshot) -> Vec<Message> {
        if game.players.len() > 1 || game.counts_points {
            return Vec::new();
        }
        vec![Message::new("you-ran").number("metres", game.player().score.floor())]
    }

    fn assists(&self, window_scale: f64) -> Vec<String> {
        let mut assists = vec![match self.rules.window {
            Window::Metres(metres) => format!("window {:.2} m", metres * window_scale),
            Window::Seconds(seconds) => format!("window {:.2} s", seconds * window_scale),
        }];
        if self.rules.acceleration == 0.0 {
            assists.push("no speed-up".into());
        }
        if self.rules.cooldown == 0.0 {
            assists.push("no cool-down".into());
        }
        assists
    }
}
