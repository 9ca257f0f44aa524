//! The pointer in a game that is steered. A drag steers, a hold brakes, a tap presses its side, and a
//! touch along the top pauses.

use std::collections::BTreeMap;

use headlong_plugin_api::core::options::Read;
use headlong_plugin_api::prelude::*;

/// The share of the display's height, from its top, in which a touch pauses.
pub const PAUSING: f32 = 0.14;
/// A finger that has moved by less than this share of a full drag has kept still.
const STILL: f32 = 0.15;

struct Finger {
    start: f32,
    /// The game time at which it landed; `None` until the next update says.
    since: Option<f64>,
    /// How far it is to the right of where it landed, in full drags.
    aside: f32,
    has_dragged: bool,
    brakes: bool,
}

pub struct Stick {
    drag: f32,
    brakes_after: f64,
    fingers: BTreeMap<u64, Finger>,
}

impl Stick {
    pub fn read(o: &mut Options) -> Read<Self> {
        let help = "The drag that steers fully, as a share of the display's shorter side";
        let drag = o.number("drag", help, 0.2, 0.01..=1.0)?;
        let help = "Seconds after which a touch that keeps still brakes";
        let brakes_after = o.number("brake_seconds", help, 0.25, 0.0..=60.0)?;
        Ok(Self { drag, brakes_after, fingers: BTreeMap::new() })
    }

    /// Whether the event was the stick's. A finger that landed while it was on stays so until it lifts.
    pub fn takes(&mut self, event: &DeviceEvent, is_on: bool, out: &mut Actions) -> bool {
        match event {
            DeviceEvent::PointerDown(pointer) if is_on => {
                if pointer.at.y < PAUSING * pointer.display.y {
                    out.send(Action::PAUSE);
                } else {
                    let start = pointer.at.x;
                    let finger = Finger {
                        start,
                        since: None,
                        aside: 0.0,
                        has_dragged: false,
                        brakes: false,
                    };
                    self.fingers.insert(pointer.id, finger);
                }
            }
            DeviceEvent::PointerMove(pointer)
                if let Some(finger) = self.fingers.get_mut(&pointer.id) =>
            {
                finger.aside =
                    (pointer.at.x - finger.start) / (self.drag * pointer.display.min_element());
                finger.has_dragged |= finger.aside.abs() > STILL;
            }
            DeviceEvent::PointerUp(pointer)
                if let Some(finger) = self.fingers.remove(&pointer.id) =>
            {
                if is_on && !finger.has_dragged && !finger.brakes {
                    out.send(crate::side_of(pointer));
                }
            }
            // A second mouse button can hide the first one's release.
            DeviceEvent::PointerDown(_) | DeviceEvent::FocusLost => {
                self.fingers.clear();
                return false;
            }
            _ => return false,
        }
        true
    }

    pub fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        for finger in
            self.fingers.values_mut().filter(|finger| !finger.has_dragged && !finger.brakes)
        {
            // A new game's clock starts again at zero.
            let since =
                *finger.since.insert(finger.since.map_or(game.t, |since| since.min(game.t)));
            finger.brakes = game.t >= since + self.brakes_after;
            if !finger.brakes {
                out.wake_at(since + self.brakes_after);
            }
        }
        let beyond_still = |finger: &Finger| finger.aside - finger.aside.clamp(-STILL, STILL);
        out.set(Axis::STEER, self.fingers.values().map(beyond_still).sum::<f32>() / (1.0 - STILL));
        out.set(Axis::BRAKE, self.fingers.values().any(|finger| finger.brakes).into());
    }
}

#[cfg(test)]
mod tests {
    use DeviceEvent::{FocusLost, PointerDown, PointerMove, PointerUp};
    use headlong_plugin_api::Pointer;

    use super::*;

    fn at(x: f32, y: f32) -> Pointer {
        Pointer { id: 16, at: vec2(x, y), display: vec2(1000.0, 500.0) }
    }

    /// The actions, the steering and the brake after these events, which come 0.2 s apart.
    fn after(events: &[DeviceEvent]) -> (Vec<Action>, [f32; 2]) {
        let (mut stick, mut out) =
            (Stick::read(&mut Options::default()).unwrap(), Actions::default());
        for (count, event) in (0..).zip(events) {
            stick.takes(event, true, &mut out);
            stick.update(&Snapshot { t: 0.2 * f64::from(count), ..Snapshot::default() }, &mut out);
        }
        (
            out.performed(),
            [Axis::STEER, Axis::BRAKE].map(|axis| Axis::level(out.value(axis).unwrap())),
        )
    }

    #[test]
    fn a_tap_presses_its_side_and_one_at_the_top_pauses() {
        let tap = |x, y| after(&[PointerDown(at(x, y)), PointerUp(at(x, y))]);
        assert_eq!(tap(900.0, 300.0), (vec![Action::RIGHT], [0.0; 2]));
        assert_eq!(tap(500.0, 30.0), (vec![Action::PAUSE], [0.0; 2]));
    }

    #[test]
    fn a_drag_steers_and_a_hold_brakes_until_the_finger_or_the_focus_goes() {
        let (down, to) = (|| PointerDown(at(500.0, 300.0)), |x| PointerMove(at(x, 300.0)));
        assert_eq!(after(&[down(), to(400.0), to(442.5)]), (vec![], [-0.5, 0.0]));
        let held = [down(), to(503.0), to(498.0), to(700.0)];
        assert_eq!(after(&held), (vec![], [1.0, 1.0]));
        for end in [PointerUp(at(700.0, 300.0)), FocusLost] {
            assert_eq!(after(&[&held[..], &[end]].concat()), (vec![], [0.0; 2]));
        }
    }
}
