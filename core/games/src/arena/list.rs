//! The arena's list of controllers.

use headlong_core::bus::Bus;
use headlong_core::{Action, Axis, PlayerId};

use super::{
    ACTIONS, Arena, INFO, ballistics, command, enemies, health, kinds, parts, recoil, spread,
    stances, walking, weapons,
};
use crate::kit::{Countdown, Dice, Facts, GameFlow, with};
use crate::session::TimeLimit;
use crate::world::*;

static ROLES: [Role; 1] = [Role {
    name: "Scout",
    kind: &kinds::SCOUT,
    gait: Some(Gait { notice: 1.4, ahead: 2.0, stopping: 2.5 }),
    looks: true,
}];

pub(super) fn build(game: &Arena, players: PlayerId, seed: u64) -> Bus {
    let Arena { common, settings } = game;
    let pacing = Pacing::of(common, players);
    let mut world = World::new(&common.level);
    world.off.clone_from(&settings.off);
    let (roles, respawns) = (Roles::new(&ROLES, 0, &mut world), Respawns::new(&world, true));
    let (world, armoury, dice) =
        (Shared::new(world), || settings.armoury.clone(), |purpose| Dice::new(seed, purpose, 0));

    let mut bus = Bus::new(players);
    bus.add_all(
        None,
        [
            with(GameFlow::new(players, common.countdown, 0.0)),
            with(Countdown::default()),
            world.with(parts::Parts),
            world.with(Clock::new(pacing.pace)),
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
            world.judging(Guide::new(
                0,
                common.movement_of(0),
                settings.aiming.slack,
                pacing.slowness,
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
            world.with(health::Health::new(common.lives.is_none())),
            world.with(Damage),
            world.with(Triggers::default()),
            world.with(respawns),
            world.with(Finish::new(pacing.time_limit)),
            with(Facts {
                name: INFO.name,
                actions: [&[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN][..], ACTIONS]
                    .concat(),
                axes: axes
                    .chain([Axis::FIRE, Axis::JUMP, Axis::CROUCH, Axis::SPRINT, Axis::SIGHTS])
                    .collect(),
                counts_points: true,
                ..Facts::default()
            }),
        ],
    );
    bus
}
