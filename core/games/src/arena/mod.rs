//! Arena: a first-person game among robots, with an overhead mode for commanding friendly ones.

mod armoury;
mod ballistics;
mod command;
mod enemies;
mod health;
mod kinds;
mod list;
mod machine;
mod parts;
mod recoil;
mod spread;
mod stances;
mod states;
mod stride;
mod walking;
mod weapons;

use std::any::Any;
use std::sync::Arc;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Event, EventKind, PlayerId, Snapshot};

use self::armoury::Armoury;
use crate::world::{Aiming, NO_ADAPTING, NO_SETS, NO_TEAMS, check_finishable, telling};
use crate::{Common, Feature, GameInfo, LevelInfo, Message, Parts, Rules};

/// The metres that a scout can clear by hopping.
const LONGEST_HOP: f32 = 10.0;

pub(crate) static INFO: GameInfo = GameInfo {
    players: Some(1),
    view: "3d",
    inputs: &["keyboard", "pointer"],
    actions: ACTIONS,
    cannot: &[
        NO_SETS,
        NO_ADAPTING,
        NO_TEAMS,
        (
            Feature::SlowMovement,
            "Its level takes about 240 movements, under fire. Use one of up to 2.5 s with its recovery, or play convoy.",
        ),
    ],
    is_busy: true,
    level: Some(LevelInfo {
        text: include_str!("level.toml"),
        kinds: kinds::ALL,
        start: &kinds::SCOUT,
    }),
    parts: Some(Parts { section: "arena.parts", names: &parts::PARTS }),
    ..GameInfo::new("arena", read)
};

/// Its actions, beside the four directions.
const ACTIONS: &[Action] = &[
    Action::FIRE,
    Action::LOOK_LEFT,
    Action::LOOK_RIGHT,
    Action::LOOK_UP,
    Action::LOOK_DOWN,
    Action::JUMP,
    Action::CROUCH,
    Action::SPRINT,
    Action::SIGHTS,
    Action::RELOAD,
    Action::NEXT_WEAPON,
    Action::PREVIOUS_WEAPON,
    Action::WEAPONS[0],
    Action::WEAPONS[1],
    Action::WEAPONS[2],
    Action::COMMAND,
];

#[derive(Debug, PartialEq)]
struct Arena {
    common: Common,
    settings: Settings,
}

fn read(options: &mut Options, common: &Common) -> Read<Arc<dyn Rules>> {
    let settings = options.section("arena", Settings::read)?;
    Ok(Arc::new(Arena { common: common.clone(), settings }))
}

/// `[arena]`.
#[derive(Clone, Debug, PartialEq)]
struct Settings {
    is_guided: bool,
    toggles_sights: bool,
    aiming: Aiming,
    stances: stances::Stances,
    body: stride::Body,
    robots: enemies::Robots,
    armoury: Armoury,
    off: Vec<&'static str>,
}

impl Settings {
    fn read(o: &mut Options) -> Read<Self> {
        Ok(Self {
            is_guided: o.flag(
                "guided",
                "Play by presses alone, each of which goes as far as its cue asks",
                false,
            )?,
            toggles_sights: o.choice(
                "sights",
                "How the sights are kept up",
                &[("hold", false), ("toggle", true)],
            )?,
            aiming: o.section("aim", |o| Aiming { slack: 2.0, ..Aiming::USUAL }.read(o))?,
            stances: o.section("stances", |o| stances::Stances::USUAL.read(o))?,
            body: o.section("body", |o| stride::Body::USUAL.read(o))?,
            robots: o.section("robots", |o| enemies::Robots::USUAL.read(o))?,
            armoury: o.section("weapons", Armoury::read)?,
            off: o.section("parts", parts::read)?,
        })
    }
}

impl Rules for Arena {
    fn build(&self, players: PlayerId, seed: u64) -> Bus {
        list::build(self, players, seed)
    }

    fn beyond_two_ways(&self) -> Option<&'static str> {
        Some("moving, aiming and firing")
    }

    fn check_level(&self, options: &Options) -> Read<()> {
        check_finishable(&self.common.level, LONGEST_HOP, options)
    }

    /// A run can take up new weapons and parts as it goes, and nothing else.
    fn can_become(&self, other: &dyn Rules) -> bool {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else { return false };
        let mut tuned = self.settings.clone();
        tuned.armoury.clone_from(&other.settings.armoury);
        tuned.off.clone_from(&other.settings.off);
        self.common == other.common && tuned == other.settings
    }

    fn retune(&self, run: &mut Bus) {
        run.retune(&self.settings);
    }

    fn tell(&self, event: &Event, game: &Snapshot) -> Option<Message> {
        let player = game.player();
        let id = match event.kind {
            EventKind::WeaponDrawn { by, .. } if player.holds == Some(by.into()) => {
                format!("name-{}", player.weapon.as_ref()?.name)
            }
            EventKind::ReloadStarted { by } if player.holds == Some(by.into()) => {
                "plugin-reload".into()
            }
            EventKind::ModeChanged { is_commanding: true } => "plugin-command".into(),
            EventKind::ModeChanged { is_commanding: false } => "go".into(),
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
