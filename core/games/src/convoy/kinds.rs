//! What a convoy level is made of. The honey's surface is at height 0.

use headlong_core::Matter::{self, *};

use crate::world::Build::{self, Area, Body};
use crate::world::Motion::{Fixed, Loose, Upright};
use crate::world::{Form, Kind, Splitter};

/// The height of the land.
const LAND: f32 = 1.0;

const fn on_land(name: &'static str, matter: Matter, build: Build, size: [f32; 3]) -> Kind {
    Kind { floor: LAND, ..Kind::new(name, matter, build, size) }
}

const ROAD: Kind = Kind { hangs: true, ..on_land("road", Ground, Body(Fixed), [13.0, 3.0, 13.0]) };
/// It is a little higher than a road, so that where they overlap one is plainly on top.
const ISLAND: Kind =
    Kind { name: "island", form: Form::Drum, size: [26.0, 3.0, 26.0], floor: LAND + 0.06, ..ROAD };
pub(super) const BRIDGE: Kind =
    Kind { name: "bridge", size: [9.0, 0.6, 6.0], health: 30.0, armour: 60.0, ..ROAD };
pub(super) const RAFT: Kind =
    Kind { floor: -0.56, ..Kind::new("raft", Ground, Body(Loose(0.35)), [11.0, 1.6, 9.0]) };

const CRATE: Kind = Kind { health: 20.0, ..on_land("crate", Prop, Body(Loose(0.12)), [1.5; 3]) };
const BALL: Kind = Kind { form: Form::Pill, ..on_land("ball", Prop, Body(Loose(0.05)), [2.6; 3]) };
const MUSHROOM: Kind = Kind {
    form: Form::Drum,
    health: 30.0,
    ..on_land("mushroom", Prop, Body(Fixed), [1.2, 4.5, 1.2])
};
const WAX: Kind = Kind { health: 20.0, ..on_land("wax", Target, Body(Fixed), [4.3, 4.0, 1.6]) };
/// Only a blast breaks it.
const BOULDER: Kind =
    Kind { health: 30.0, armour: 25.0, ..on_land("boulder", Prop, Body(Fixed), [4.4, 3.6, 3.0]) };
const BELL: Kind = Kind {
    form: Form::Pill,
    health: 10.0,
    floor: LAND + 5.0,
    ..Kind::new("bell", Target, Body(Fixed), [2.0; 3])
};
const GATE: Kind = on_land(Kind::GATE, Prop, Body(Fixed), [13.0, 4.5, 0.8]);

pub(super) const KEG: Kind = Kind {
    form: Form::Drum,
    health: 10.0,
    ..on_land("keg", Target, Body(Loose(1.1)), [1.6, 2.0, 1.6])
};
/// The gunner's own pollen is too soft to set it off.
pub(super) const BOMB: Kind = Kind {
    form: Form::Drum,
    health: 10.0,
    armour: 25.0,
    ..on_land("bomb", Prop, Body(Loose(1.5)), [2.4; 3])
};
pub(super) const MINE: Kind = Kind {
    form: Form::Pill,
    health: 10.0,
    floor: -0.7,
    ..Kind::new("mine", Target, Body(Loose(0.3)), [2.4; 3])
};

pub(super) const FLOWER: Kind = on_land("flower", Prop, Area, [4.0, 2.0, 4.0]);
pub(super) const CHECKPOINT: Kind = on_land(Kind::CHECKPOINT, Prop, Area, [13.0, 3.0, 6.0]);
pub(super) const TRAP: Kind = Kind { name: "trap", ..CHECKPOINT };
pub(super) const HORNET: Kind = Kind {
    form: Form::Pill,
    health: 30.0,
    floor: LAND + 7.0,
    ..Kind::new("hornet", Foe, Body(Fixed), [3.6; 3])
};
const EXIT: Kind = on_land(Kind::EXIT, Prop, Area, [13.0, 9.0, 2.0]);

pub(crate) const BUGGY: Kind =
    Kind { floor: LAND + 0.8, ..Kind::new("buggy", Player, Body(Upright(6.0)), [2.4, 0.6, 3.6]) };
pub(super) const TURRET: Kind = Kind::new("turret", Player, Area, [1.0; 3]);
pub(super) const POLLEN: Kind = Kind::new("pollen", Prop, Area, [0.5; 3]);
pub(super) const STINGER: Kind = Kind::new("stinger", Prop, Area, [1.0; 3]);

/// The kinds that a level may name.
pub(crate) const ALL: &[&Kind] = &[
    &BUGGY,
    &Kind::WAY,
    &ROAD,
    &ISLAND,
    &BRIDGE,
    &RAFT,
    &CRATE,
    &BALL,
    &MUSHROOM,
    &WAX,
    &BOULDER,
    &BELL,
    &GATE,
    &KEG,
    &BOMB,
    &MINE,
    &FLOWER,
    &CHECKPOINT,
    &TRAP,
    &HORNET,
    &EXIT,
    &Kind::AREA,
    &Splitter::BESIDE,
    &Splitter::ABOVE,
];
