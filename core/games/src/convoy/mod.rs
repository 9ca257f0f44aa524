//! Convoy: one player drives a buggy over a sea of honey, and the other works its turret.

mod blasts;
mod buggy;
mod checkpoints;
mod flyover;
mod honey;
pub(crate) mod kinds;
mod pollen;
mod trap;
mod turret;

use headlong_core::bus::Bus;
use headlong_core::options::{Options, Read};
use headlong_core::{Action, Axis, PlayerId};

use crate::Game;
use crate::countdown::Countdown;
use crate::game::GameFlow;
use crate::seats::{Billing, with};
use crate::time_limit::TimeLimit;
use crate::world::*;

static ROLES: [Role; 2] = [
    Role {
        name: "Driver",
        kind: &kinds::BUGGY,
        gait: Some(Gait { notice: 15.0, ahead: 7.0, stopping: 15.0 }),
        looks: false,
    },
    Role { name: "Gunner", kind: &kinds::TURRET, gait: None, looks: true },
];

/// `[convoy]`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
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
    pub(crate) fn top_speed(&self) -> f32 {
        self.handling.top_speed
    }

    /// The most metres without ground that the buggy may get over on the flat: 8, at its usual speed.
    pub(crate) fn widest_gap(&self) -> f32 {
        8.0 * (self.handling.top_speed / buggy::Handling::USUAL.top_speed).max(1.0)
    }

    pub(crate) fn read(o: &mut Options) -> Read<Self> {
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

pub(crate) fn build(game: &Game, players: PlayerId) -> Bus {
    let (settings, common) = (&game.convoy, &game.settings);
    let mut world = World::new(&game.level);
    let turret = turret::Turret::new(settings.turret, settings.aiming.slack, &mut world);
    let roles = Roles::new(&ROLES, settings.driver, &mut world);
    let (respawns, checkpoints) =
        (Respawns::new(&world, false), checkpoints::Checkpoints::new(&world));
    let world = Shared::new(world);

    let mut bus = Bus::new(players);
    bus.add_all(
        None,
        [
            with(GameFlow::new(players, common.rules.countdown, 0.0)),
            world.with(Clock::new(common.session.pace)),
            world.with(roles),
            with(flyover::Flyover::new(settings.flyover)),
            with(Countdown::default()),
        ],
    );
    for player in 0..players {
        bus.add_all(
            Some(player),
            [
                world.with(Controls::new(player, false)),
                world.with(Assist::new(player, settings.aiming)),
                world.with(Aim::new(player, settings.aiming)),
                world.with(Progress::default()),
                common.session.seconds.map(TimeLimit::new).and_then(with),
                world.with(Guide::new(
                    player,
                    common.movements.of(player).unwrap_or(common.movement),
                    settings.aiming.slack,
                )),
            ],
        );
    }
    let axes = [Axis::STEER, Axis::ADVANCE, Axis::YAW, Axis::PITCH]
        .into_iter()
        .filter(|_| !settings.is_guided);
    bus.add_all(
        None,
        [
            world.with(buggy::Buggy(settings.handling)),
            world.with(pollen::Pollen::new(settings.pollen)),
            world.with(turret),
            world.with(honey::Honey),
            world.with(Damage),
            world.with(blasts::Blasts(settings.blasts)),
            world.with(Triggers::default()),
            world.with(trap::Trap::new(settings.trap)),
            world.with(checkpoints),
            world.with(respawns),
            world.with(Splitter::default()),
            world.with(Finish::new(game.time_limit())),
            with(Billing {
                actions: vec![Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::FIRE],
                axes: axes.chain([Axis::FIRE]).collect(),
                counts_points: true,
                ..Billing::default()
            }),
        ],
    );
    bus
}
