//! Arena: a first-person game among robots, with an overhead mode for commanding friendly ones.

mod armoury;
mod ballistics;
mod command;
mod enemies;
mod health;
pub(crate) mod kinds;
mod machine;
mod parts;
mod recoil;
mod spread;
mod stances;
mod states;
mod stride;
mod walking;
mod weapons;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Axis, PlayerId};

use self::armoury::Armoury;
use crate::Game;
use crate::countdown::Countdown;
use crate::dice::Dice;
use crate::game::GameFlow;
use crate::seats::{Billing, with};
use crate::time_limit::TimeLimit;
use crate::world::*;

pub use self::parts::PARTS;

static ROLES: [Role; 1] = [Role {
    name: "Scout",
    kind: &kinds::SCOUT,
    gait: Some(Gait { notice: 1.4, ahead: 2.0, stopping: 2.5 }),
    looks: true,
}];

/// The actions that only this game has.
pub(crate) const ACTIONS: [Action; 15] = [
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

/// `[arena]`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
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
    pub(crate) fn read(o: &mut Options) -> Read<Self> {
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

    /// These settings, with the part of `other` that a run can take up as it goes.
    pub(crate) fn tuned_as(&self, other: &Self) -> Self {
        Self { armoury: other.armoury.clone(), off: other.off.clone(), ..self.clone() }
    }
}

pub(crate) fn build(game: &Game, players: PlayerId, seed: u64) -> Bus {
    let (settings, common) = (&game.arena, &game.settings);
    let mut world = World::new(&game.level);
    world.off.clone_from(&settings.off);
    let (roles, respawns) = (Roles::new(&ROLES, 0, &mut world), Respawns::new(&world, true));
    let (world, armoury, dice) =
        (Shared::new(world), || settings.armoury.clone(), |purpose| Dice::new(seed, purpose, 0));

    let mut bus = Bus::new(players);
    bus.add_all(
        None,
        [
            with(GameFlow::new(players, common.rules.countdown, 0.0)),
            with(Countdown::default()),
            world.with(parts::Parts),
            world.with(Clock::new(common.session.pace)),
            world.with(roles),
        ],
    );
    bus.add_all(
        Some(0),
        [
            world.with(Controls::new(0, settings.toggles_sights)),
            world.with(command::Command::default()),
            world.with(stances::Sprint(settings.stances)),
            world.with(stances::Crouch(settings.stances)),
            world.with(stances::Sights(settings.stances)),
            world.with(Assist::new(0, settings.aiming)),
            world.with(Aim::new(0, settings.aiming)),
            world.with(walking::Walking::new(settings.body)),
            world.with(Progress::default()),
            common.session.seconds.map(TimeLimit::new).and_then(with),
            world.with(Guide::new(
                0,
                common.movements.of(0).unwrap_or(common.movement),
                settings.aiming.slack,
            )),
        ],
    );
    let axes = [Axis::STEER, Axis::ADVANCE, Axis::YAW, Axis::PITCH]
        .into_iter()
        .filter(|_| !settings.is_guided);
    bus.add_all(
        None,
        [
            world.with(enemies::Enemies::new(settings.robots)),
            world.with(weapons::Weapons::new(armoury())),
            world.with(spread::Spread::new(armoury(), dice(0))),
            world.with(ballistics::Ballistics::new(
                armoury(),
                settings.aiming.slack,
                settings.robots.damage,
            )),
            world.with(recoil::Recoil::new(armoury(), dice(1))),
            world.with(health::Health::new(common.rules.lives.is_none())),
            world.with(Damage),
            world.with(Triggers::default()),
            world.with(respawns),
            world.with(Finish::new(game.time_limit())),
            with(Billing {
                actions: [
                    &[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::FIRE][..],
                    &ACTIONS,
                ]
                .concat(),
                axes: axes
                    .chain([Axis::FIRE, Axis::JUMP, Axis::CROUCH, Axis::SPRINT, Axis::SIGHTS])
                    .collect(),
                counts_points: true,
                ..Billing::default()
            }),
        ],
    );
    bus
}
