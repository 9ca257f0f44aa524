//! Convoy's list of controllers.

use headlong_core::bus::Bus;
use headlong_core::{Action, Axis, PlayerId};

use super::{
    Convoy, INFO, blasts, buggy, checkpoints, flyover, honey, kinds, pollen, trap, turret,
};
use crate::kit::{Countdown, Facts, GameFlow, with};
use crate::session::TimeLimit;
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

pub(super) fn build(game: &Convoy, players: PlayerId) -> Bus {
    let Convoy { common, settings } = game;
    let pacing = Pacing::of(common, players);
    let mut world = World::new(&common.level);
    let turret = turret::Turret::new(settings.turret, settings.aiming.slack, &mut world);
    let roles = Roles::new(&ROLES, settings.driver, &mut world);
    let (respawns, checkpoints) =
        (Respawns::new(&world, false), checkpoints::Checkpoints::new(&world));
    let world = Shared::new(world);

    let mut bus = Bus::new(players);
    bus.add_all(
        None,
        [
            with(GameFlow::new(players, common.countdown, 0.0)),
            world.with(Clock::new(pacing.pace)),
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
                world.judging(Guide::new(
                    player,
                    common.movement_of(player),
                    settings.aiming.slack,
                    pacing.slowness,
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
            world.with(Finish::new(pacing.time_limit)),
            with(Facts {
                name: INFO.name,
                actions: vec![Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::FIRE],
                axes: axes.chain([Axis::FIRE]).collect(),
                counts_points: true,
                ..Facts::default()
            }),
        ],
    );
    bus
}
