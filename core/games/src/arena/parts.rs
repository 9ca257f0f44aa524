//! Parts: which features are switched off. A rule's part is its controller's name, and the others are the view's.

use std::any::Any;

use headlong_core::Event;
use headlong_core::bus::{Outbox, Wiring};
use headlong_core::options::{Options, Read};

use super::Settings;
use crate::world::{Rule, World, wiring};

/// Each part of the arena that can be switched off: its name, and what it is.
pub(super) const PARTS: [(&str, &str); 17] = [
    ("sprint", "Sprinting"),
    ("crouch", "Crouching"),
    ("sights", "Aiming down the sights"),
    ("weapons", "Everyone's weapons"),
    ("spread", "Shots going wide"),
    ("recoil", "Shots kicking the view"),
    ("assist", "Help with aiming and with finding the way"),
    ("enemies", "What robots do"),
    ("command", "The overhead mode"),
    ("bob", "The camera's bob on walking, landing and damage"),
    ("sway", "The weapon's bob, sway, idling and lag in a fall"),
    ("zoom", "The field of view's change on a sprint, a shot and the sights"),
    ("sparks", "Impact particles"),
    ("decals", "The marks that shots leave"),
    ("marker", "The hit marker"),
    ("crosshair", "The crosshair"),
    ("ammo", "The ammunition count and its alert"),
];

/// The names of those that are off.
pub(super) fn read(o: &mut Options) -> Read<Vec<&'static str>> {
    let is_off = |&(name, help): &(&'static str, &str)| {
        o.flag(name, help, true).map(|is_on| (!is_on).then_some(name)).transpose()
    };
    PARTS.iter().filter_map(is_off).collect()
}

/// It comes before every controller that it can switch.
pub(super) struct Parts;

impl Rule for Parts {
    const WIRING: Wiring = wiring!("parts": [] -> []);

    fn hear(&mut self, _: &Event, _: &mut World, _: &mut Outbox) {}

    fn retune(&mut self, settings: &dyn Any, world: &mut World) {
        if let Some(Settings { off, .. }) = settings.downcast_ref() {
            world.off.clone_from(off);
        }
    }
}
