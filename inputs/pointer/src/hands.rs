//! The pointer in a game with roles. For one who aims, a captured mouse or a dragged finger looks, and a button or
//! a tap fires. For a driver, a hold drives and a drag steers. A finger along the top pauses.

use std::collections::BTreeMap;

use headlong_plugin_api::Pointer;
use headlong_plugin_api::core::options::Read;
use headlong_plugin_api::prelude::*;

use crate::stick::PAUSING;

/// What the mouse's first two buttons do. The ids from 16 up are fingers.
const BUTTONS: [Action; 2] = [Action::FIRE, Action::SIGHTS];
const FIRST_FINGER: u64 = 16;
/// Degrees that a finger turns by across the display's shorter side, and the share of that which is still a tap.
const SWEEP: f32 = 120.0;
const TAP: f32 = 0.02;
/// The share of that side that a driver drags by to steer fully.
const FULL_LOCK: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
enum Job {
    /// A menu is up, or the game has no roles.
    None,
    /// In the fly-over, and for a driver with no axes: each side presses its way, and the middle fires.
    Pressing,
    Aiming,
    Driving,
}

pub struct Hands {
    /// Degrees for each count of the mouse, to the right and up.
    sensitivity: Vec2,
    job: Job,
    /// Whether the player's role aims, if they have one.
    looks: Option<bool>,
    /// Each pointer that is down: where it landed, and where it is.
    down: BTreeMap<u64, (Vec2, Pointer)>,
}

impl Hands {
    pub fn read(o: &mut Options) -> Read<Self> {
        let degrees: f32 = o.number(
            "sensitivity",
            "Degrees that the aim turns for each count of the mouse",
            0.12,
            0.001..=5.0,
        )?;
        let up =
            if o.flag("invert", "Pushing the mouse away looks down", false)? { 1.0 } else { -1.0 };
        Ok(Self {
            sensitivity: vec2(1.0, up) * degrees,
            job: Job::None,
            looks: None,
            down: BTreeMap::new(),
        })
    }

    pub fn hint(&self) -> Option<&'static str> {
        self.looks.map(|looks| {
            if looks {
                "Aim with the mouse, and click to fire."
            } else {
                "Hold to drive, and drag to steer."
            }
        })
    }

    /// Whether the event was its own.
    pub fn takes(&mut self, event: &DeviceEvent, out: &mut Actions) -> bool {
        let button = |pointer: &Pointer| BUTTONS.get(pointer.id as usize).copied();
        match (event, self.job) {
            (DeviceEvent::PointerUp(pointer), _)
                if let Some((start, _)) = self.down.remove(&pointer.id) =>
            {
                let is_tap = start.distance(pointer.at) < TAP * pointer.display.min_element();
                match button(pointer) {
                    Some(action) => out.release(action),
                    None if is_tap && self.job == Job::Aiming => out.send(Action::FIRE),
                    None => {}
                }
            }
            (DeviceEvent::FocusLost, _) | (_, Job::None) => {
                self.down.clear();
                return false;
            }
            (DeviceEvent::PointerDown(pointer), Job::Pressing) => {
                let [column, row] = (3.0 * pointer.at / pointer.display)
                    .to_array()
                    .map(|third| (third as usize).min(2));
                out.send(
                    [Action::LEFT, [Action::UP, Action::FIRE, Action::DOWN][row], Action::RIGHT]
                        [column],
                );
            }
            (DeviceEvent::PointerDown(pointer), job)
                if (pointer.id >= FIRST_FINGER || job == Job::Driving)
                    && pointer.at.y < PAUSING * pointer.display.y =>
            {
                out.send(Action::PAUSE)
            }
            (DeviceEvent::PointerDown(pointer), job) => {
                self.down.insert(pointer.id, (pointer.at, *pointer));
                button(pointer)
                    .filter(|_| job == Job::Aiming)
                    .into_iter()
                    .for_each(|action| out.press(action));
            }
            (DeviceEvent::PointerMove(pointer), job)
                if let Some((_, last)) = self.down.get_mut(&pointer.id) =>
            {
                let moved = (pointer.at - std::mem::replace(last, *pointer).at)
                    / pointer.display.min_element();
                out.look += moved
                    * vec2(SWEEP, -SWEEP)
                    * f32::from(job == Job::Aiming && pointer.id >= FIRST_FINGER);
            }
            (DeviceEvent::MouseMoved { by }, Job::Aiming) => out.look += *by * self.sensitivity,
            (DeviceEvent::Wheel { is_up }, Job::Aiming) => {
                out.send(if *is_up { Action::PREVIOUS_WEAPON } else { Action::NEXT_WEAPON })
            }
            _ => return false,
        }
        true
    }

    pub fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.looks = game.player().role.is_some().then_some(game.player().looks);
        self.job =
            match self.looks.filter(|_| game.phase.is_running() && !game.preferences.one_switch) {
                None => Job::None,
                Some(_) if game.gauge(Gauge::FLYOVER).is_some() => Job::Pressing,
                Some(true) => Job::Aiming,
                Some(false) if !game.axes.contains(&Axis::STEER) => Job::Pressing,
                Some(false) => Job::Driving,
            };
        out.captures = self.job == Job::Aiming;
        if self.looks.is_none() {
            return;
        }
        for (id, axis) in [(0, Axis::FIRE), (1, Axis::SIGHTS)] {
            out.set(axis, (self.job == Job::Aiming && self.down.contains_key(&id)).into());
        }
        let held = self.down.values().next().filter(|_| self.job == Job::Driving);
        let drag =
            held.map(|(start, now)| (now.at - *start) / (FULL_LOCK * now.display.min_element()));
        out.set(Axis::STEER, drag.map_or(0.0, |drag| drag.x));
        // Dragging down slows, and then reverses.
        out.set(Axis::ADVANCE, drag.map_or(0.0, |drag| 1.3 - 1.5 * drag.y));
    }
}

#[cfg(test)]
mod tests {
    use DeviceEvent::*;

    use super::*;

    fn after(looks: bool, events: &[DeviceEvent]) -> Actions {
        let players = vec![Player { role: Some("Any".into()), looks, ..Player::default() }];
        let game = Snapshot {
            phase: Phase::Playing,
            players,
            axes: vec![Axis::STEER],
            ..Snapshot::default()
        };
        let (mut hands, mut out) =
            (Hands::read(&mut Options::default()).unwrap(), Actions::default());
        hands.update(&game, &mut out);
        assert!(events.iter().all(|event| hands.takes(event, &mut out)));
        hands.update(&game, &mut out);
        out
    }

    fn at(id: u64, x: f32, y: f32) -> Pointer {
        Pointer { id, at: vec2(x, y), display: vec2(1000.0, 500.0) }
    }

    #[test]
    fn a_mouse_or_a_finger_aims_and_fires() {
        let mouse =
            after(true, &[MouseMoved { by: vec2(100.0, 50.0) }, PointerDown(at(0, 9.0, 9.0))]);
        assert_eq!(
            (mouse.look, mouse.captures, mouse.value(Axis::FIRE)),
            (vec2(12.0, -6.0), true, Some(1.0))
        );
        let (start, end) = (at(16, 500.0, 300.0), at(16, 750.0, 300.0));
        let finger = after(
            true,
            &[
                PointerDown(start),
                PointerMove(end),
                PointerUp(end),
                PointerDown(end),
                PointerUp(end),
            ],
        );
        assert_eq!((finger.look.x, finger.performed()), (60.0, vec![Action::FIRE]));
    }

    #[test]
    fn a_driver_holds_to_go_and_drags_to_steer_and_reverse() {
        let levels = |x, y| {
            let out = after(false, &[PointerDown(at(0, 500.0, 200.0)), PointerMove(at(0, x, y))]);
            assert!(!out.captures && out.performed().is_empty());
            [Axis::STEER, Axis::ADVANCE].map(|axis| Axis::level(out.value(axis).unwrap()))
        };
        assert_eq!([levels(450.0, 200.0), levels(500.0, 400.0)], [[-0.5, 1.0], [0.0, -1.0]]);
    }
}
