//! Convoy: one player drives a buggy over a sea of honey, and the other works its turret.

mod blasts;
mod buggy;
mod checkpoints;
mod flyover;
mod honey;
mod kinds;
mod list;
mod pollen;
mod trap;
mod turret;

use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Event, EventKind, PlayerId, Snapshot};

use crate::world::{
    Aiming, NO_ADAPTING, NO_SETS, NO_TEAMS, Pacing, check_finishable, check_time, telling,
};
use crate::{Common, GameInfo, LevelInfo, Message, Rules};

const PLAYERS: PlayerId = 2;

pub(crate) static INFO: GameInfo = GameInfo {
    players: Some(PLAYERS),
    view: "3d",
    inputs: &["keyboard", "pointer"],
    actions: &[Action::FIRE],
    cannot: &[NO_SETS, NO_ADAPTING, NO_TEAMS],
    is_busy: true,
    level: Some(LevelInfo {
        text: include_str!("level.toml"),
        kinds: kinds::ALL,
        start: &kinds::BUGGY,
    }),
    ..GameInfo::new("convoy", read)
};

#[derive(Debug, PartialEq)]
struct Convoy {
    common: Common,
    settings: Settings,
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let settings = options.section("convoy", Settings::read)?;
    Ok(Arc::new(Convoy { common: common.clone(), settings }))
}

/// `[convoy]`.
#[derive(Clone, Debug, PartialEq)]
struct Settings {
    driver: PlayerId,
    is_guided: bool,
    flyover: f64,
    aiming: Aiming,
    handling: buggy::Handling,
    turret: turret::Gun,
    pollen: pollen::Supply,
    blasts: blasts::Sizes,
    trap: trap::Timing,
}

impl Settings {
    /// The most metres without ground that the buggy may get over on the flat: 8, at its usual speed.
    fn widest_gap(&self) -> f32 {
        8.0 * (self.handling.top_speed / buggy::Handling::USUAL.top_speed).max(1.0)
    }

    fn read(o: &mut Options) -> Read<Self> {
        Ok(Self {
            driver: o.number(
                "driver",
                "The player who drives, unless one claims a role",
                0,
                0..=1,
            )?,
            is_guided: o.flag(
                "guided",
                "Play by presses alone, each of which goes as far as its cue asks",
                false,
            )?,
            flyover: o.number("flyover", "Seconds of the fly-over", 9.0, 0.0..=60.0)?,
            aiming: o.section("aim", |o| {
                Aiming { slack: 5.0, turn_rate: 100.0, ..Aiming::USUAL }.read(o)
            })?,
            handling: o.section("buggy", |o| buggy::Handling::USUAL.read(o))?,
            turret: o.section("turret", |o| turret::Gun::USUAL.read(o))?,
            pollen: o.section("pollen", |o| pollen::Supply::USUAL.read(o))?,
            blasts: o.section("blasts", |o| blasts::Sizes::USUAL.read(o))?,
            trap: o.section("trap", |o| trap::Timing::USUAL.read(o))?,
        })
    }
}

impl Rules for Convoy {
    fn build(&self, players: PlayerId, _: u64) -> Bus {
        list::build(self, players)
    }

    fn beyond_two_ways(&self) -> Option<&'static str> {
        Some("moving, aiming and firing")
    }

    fn check_level(&self, options: &Options) -> Read<()> {
        let level = &self.common.level;
        if Pacing::of(&self.common, PLAYERS).time_limit.is_some() {
            check_time(level, self.settings.handling.top_speed, options)?;
        }
        check_finishable(level, self.settings.widest_gap(), options)
    }

    fn tell(&self, event: &Event, game: &Snapshot) -> Option<Message> {
        let id = match event.kind {
            EventKind::CountdownStarted { .. } if !game.preferences.one_switch => {
                "plugin-roles".into()
            }
            EventKind::RoleClaimed { role } => format!("plugin-{}", role.as_str()),
            EventKind::TrapSprung => "plugin-trap".into(),
            EventKind::TrapEnded { is_won: true } => "good".into(),
            _ => return telling::tell(event),
        };
        Some(Message::new(id))
    }

    fn switch_hints(&self) -> [&'static str; 2] {
        telling::SWITCH_HINTS
    }

    fn status(&self, game: &Snapshot) -> Vec<Message> {
        telling::status(game)
    }

    fn result(&self, game: &Snapshot) -> Vec<Message> {
        telling::result(game)
    }

    fn report(&self, event: &Event) -> Option<String> {
        telling::report(event)
    }
}
