//! What an arena level is made of. The floor is at height 0.

use headlong_core::Matter::*;

use crate::world::Build::{Area, Body};
use crate::world::Motion::{Fixed, Level, Loose, Upright};
use crate::world::{Form, Kind};

const FLOOR: Kind =
    Kind { hangs: true, ..Kind::new("floor", Ground, Body(Fixed), [10.0, 3.0, 10.0]) };
const WALL: Kind = Kind::new("wall", Ground, Body(Fixed), [1.0, 4.5, 1.0]);
const BLOCK: Kind = Kind::new("block", Ground, Body(Fixed), [3.0, 1.0, 1.2]);
const PILLAR: Kind =
    Kind { form: Form::Drum, ..Kind::new("pillar", Ground, Body(Fixed), [1.6, 5.5, 1.6]) };
const GATE: Kind = Kind::new(Kind::GATE, Prop, Body(Fixed), [6.0, 4.5, 0.5]);
const CRATE: Kind = Kind { health: 60.0, ..Kind::new("crate", Prop, Body(Loose(0.5)), [1.1; 3]) };
const TARGET: Kind =
    Kind { health: 1.0, floor: 1.3, ..Kind::new("target", Target, Body(Fixed), [1.2, 1.2, 0.2]) };
const EXIT: Kind = Kind::new(Kind::EXIT, Prop, Area, [4.0, 4.0, 4.0]);

pub(super) const RIFLE: Kind = Kind::new("rifle", Prop, Area, [2.5, 2.0, 2.5]);
pub(super) const AMMO: Kind = Kind { name: "ammo", ..RIFLE };
pub(super) const REPAIR: Kind = Kind { name: "repair", ..RIFLE };

pub(crate) const SCOUT: Kind = Kind {
    form: Form::Pill,
    health: 100.0,
    ..Kind::new("scout", Player, Body(Upright(2.0)), [0.8, 1.8, 0.8])
};
/// A robot's body is clear of the floor, which saves a contact for each.
pub(super) const BUMPER: Kind = Kind {
    form: Form::Pill,
    health: 36.0,
    floor: 0.1,
    ..Kind::new("bumper", Foe, Body(Level(3.0)), [1.1, 1.4, 1.1])
};
pub(super) const SENTRY: Kind =
    Kind { name: "sentry", health: 48.0, size: [1.0, 2.1, 1.0], ..BUMPER };
pub(super) const HELPER: Kind =
    Kind { name: "helper", matter: Friend, health: 60.0, size: [0.8, 1.3, 0.8], ..BUMPER };

/// The kinds that a level may name.
pub(crate) const ALL: &[&Kind] = &[
    &SCOUT,
    &Kind::WAY,
    &FLOOR,
    &WALL,
    &BLOCK,
    &PILLAR,
    &GATE,
    &CRATE,
    &TARGET,
    &EXIT,
    &RIFLE,
    &AMMO,
    &REPAIR,
    &BUMPER,
    &SENTRY,
    &HELPER,
    &Kind::AREA,
];
